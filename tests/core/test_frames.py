"""The columns of a data frame, whatever their labels are."""

import numpy as np
import pandas as pd
import pytest

from svm_core import DataError, fit, fit_regression
from svm_core.estimator import SVMClassifier, SVMRegressor

X, Y = np.array([[1, 6], [2, 7], [6, 1], [7, 2]]), np.array([0, 0, 1, 1])
FITS = [fit, fit_regression, SVMClassifier().fit, SVMRegressor().fit]


@pytest.mark.parametrize("fitting", FITS)
@pytest.mark.parametrize("labels", [[1, 2], [0, 1], [0.5, 1.5], [("a", 1), ("a", 2)]])
def test_reordered_columns_go_by_their_labels(fitting, labels):
    frame = pd.DataFrame(X, columns=labels)
    model = fitting(frame, Y)
    np.testing.assert_array_equal(model.predict(frame[labels[::-1]]), model.predict(X))
    np.testing.assert_array_equal(model.predict(pd.DataFrame(X)), model.predict(X))


@pytest.mark.parametrize("fitting", FITS)
def test_other_numbered_columns_are_refused(fitting):
    with pytest.raises(DataError, match=r"columns are \[2, 3\]"):
        fitting(pd.DataFrame(X, columns=[1, 2]), Y).predict(pd.DataFrame(X, columns=[2, 3]))
