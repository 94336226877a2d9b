import numpy as np
import psutil
import pytest

from svm_core import NotSeparableError, fit
from svm_core.data.generators import generate
from svm_core.kernels import RBF, Linear
from svm_ui.worker import fit_apart

DATA = generate("overlap", 500, 0.4, 0)


def test_it_gives_the_same_model_and_reports_progress():
    seen = []
    model = fit_apart(DATA.X, DATA.y, RBF(), 1, seen.append)
    np.testing.assert_allclose(model.alpha, fit(DATA.X, DATA.y, RBF()).alpha, atol=1e-9)
    assert seen[-1] == 1


def test_an_error_arrives_whole():
    with pytest.raises(NotSeparableError) as caught:
        fit_apart(DATA.X, DATA.y, Linear(), 0, None)
    assert caught.value.overlap
    assert caught.value.weights.sum() == pytest.approx(2)


def test_aborting_leaves_no_process():
    def abort(_):
        raise KeyboardInterrupt

    before = set(psutil.Process().children())
    with pytest.raises(KeyboardInterrupt):
        fit_apart(DATA.X, DATA.y, RBF(), 1, abort)
    assert set(psutil.Process().children()) <= before
