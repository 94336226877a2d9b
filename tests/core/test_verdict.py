"""The verdict's interval, against SciPy's."""

import numpy as np
import pytest
from scipy.stats import binomtest

from svm_core.evaluation.verdict import judge


@pytest.mark.parametrize("copies", [1, 3])
@pytest.mark.parametrize("right", [0, 16, 24])
def test_copies_of_a_row_are_no_more_evidence_than_the_row(right, copies):
    truth = np.arange(24) % 2
    predicted = np.where(np.arange(24) < right, truth, 1 - truth)
    rows = np.repeat(np.arange(24), copies)
    verdict = judge(truth[rows], predicted[rows], truth, groups=rows)
    known = binomtest(right, 24).proportion_ci(method="wilson")
    assert (verdict.low, verdict.high) == pytest.approx(tuple(known), abs=1e-12)
