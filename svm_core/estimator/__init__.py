"""The fits as scikit-learn estimators. Importing this imports scikit-learn."""

from svm_core.estimator.classifier import SVMClassifier
from svm_core.estimator.relatives import SVMOneClass, SVMRegressor

__all__ = ["SVMClassifier", "SVMOneClass", "SVMRegressor"]
