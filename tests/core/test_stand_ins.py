"""Each of Evaluate's stand-ins gives what its library gives."""

import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.io import savemat

from svm_core.files.formats.matlab import matlab_variables
from svm_core.numerics import measures, preparing
from tests.core.editions import both_ways

randoms = st.integers(0, 10**6).map(np.random.default_rng)
sizes = st.integers(4, 40)


def assert_alike(work, tolerance=1e-9):
    theirs, ours = both_ways(work)
    for one, other in zip(
        *(each if isinstance(each, tuple) else [each] for each in (theirs, ours)), strict=True
    ):
        np.testing.assert_allclose(other, one, atol=tolerance, strict=np.ndim(one) > 0)


@given(randoms, sizes)
def test_preparing(random, size):
    X = random.normal(size=(size, 3)) * [1, 3, 9]
    gappy = np.where(random.random(X.shape) < [0, 0.4, 1], np.nan, X)
    assert_alike(lambda: preparing.medians(gappy))
    assert_alike(lambda: preparing.principal_axes(X, 2, True))
    codes = random.integers(-2, 4, (size, 2)) * 1.0
    assert_alike(lambda: preparing.one_hot(codes, list(map(np.unique, codes[:3].T))))


@given(randoms, sizes, st.sampled_from([0, 1, 8]))
def test_measures(random, size, decimals):
    y, said = np.append([0, 1], random.integers(0, 2, size)), random.integers(0, 3, size + 2)
    f = (random.normal(size=len(y)) + random.choice([0, 9]) * y).round(decimals)
    assert_alike(lambda: (measures.balanced_accuracy(y, said), measures.mean_f1(y, said)))
    assert_alike(lambda: measures.roc_curve(y > 0, f))
    assert_alike(lambda: measures.precision_recall_curve(y > 0, f))
    assert_alike(lambda: measures.reliability(y > 0, measures.sigmoid(f), 4))
    assert_alike(lambda: measures.logistic_line(f, y, 10), 1e-6)
    pairs = np.sign(f[y > 0, None] - f[y == 0])
    assert measures.area_under_roc(y > 0, f) == pytest.approx((pairs.mean() + 1) / 2)


@given(randoms, sizes, st.booleans())
def test_matlab_variables(random, size, is_compressed):
    X, file = random.normal(size=(size, 3)), io.BytesIO()
    variables = {
        "X": X,
        "y": random.integers(0, 3, (size, 1)).astype(random.choice(["u1", "i2", "f4", "?"])),
        "names": np.array(["tit", "größe"], dtype=object)[random.integers(0, 2, size)],
        "padded": np.array(["owl", "wren"]),
        "inner": {"one": 2.5, "cube": X.reshape(size, 1, 3), "word": "text"},
        "thin": sparse.csc_array(X * (X > 1)),
    }
    savemat(file, variables, do_compression=is_compressed)
    theirs, ours = both_ways(lambda: matlab_variables(file.getvalue()))
    theirs["thin"] = theirs["thin"].toarray()
    np.testing.assert_equal(ours, {name: theirs[name] for name in variables})
