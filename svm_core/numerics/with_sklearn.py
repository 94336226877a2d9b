"""scikit-learn does these jobs wherever it is installed. Their stand-ins describe them."""

from svm_core.arrays import Floats


def perceptron(
    features: Floats, signs: Floats, weights: Floats, passes: int, has_offset: bool
) -> tuple[Floats, float]:
    from sklearn import config_context
    from sklearn.linear_model import Perceptron

    theirs = Perceptron(fit_intercept=has_offset, max_iter=passes, tol=None, random_state=0)
    with config_context(assume_finite=True, skip_parameter_validation=True):
        theirs.fit(features, signs, sample_weight=weights)
    return theirs.coef_[0], float(theirs.intercept_[0])
