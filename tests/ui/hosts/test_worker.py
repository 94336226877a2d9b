import os
from functools import partial

import numpy as np
import psutil
import pytest

from svm_core import NotSeparableError, SolverError, fit
from svm_core.checkpoints import checkpoint
from svm_core.datasets.generators import generate
from svm_ui.hosts.app.worker import Worker

DATA = generate("overlap", 500, 0.4, 0)


@pytest.fixture(scope="module")
def worker():
    return Worker()


def test_it_gives_the_same_model_and_reports_progress(worker):
    seen = []
    model = worker.run(partial(fit, DATA.X, DATA.y, "rbf", progress=checkpoint), seen.append)
    np.testing.assert_allclose(model.alpha, fit(DATA.X, DATA.y, "rbf").alpha, atol=1e-9)
    assert any(done is not None for done in seen)


def test_an_error_arrives_whole(worker):
    error = worker.run(partial(fit, DATA.X, DATA.y, lam=0), lambda _: None)
    assert isinstance(error, NotSeparableError)
    assert error.overlap
    assert error.weights.sum() == pytest.approx(2)


def test_aborting_leaves_no_process(worker):
    def abort(_):
        raise KeyboardInterrupt

    pid = worker.run(os.getpid, lambda _: None)
    with pytest.raises(KeyboardInterrupt):
        worker.run(os.getpid, abort)
    assert not psutil.pid_exists(pid)


def test_a_process_that_dies_is_an_error_with_a_remedy(worker):
    with pytest.raises(SolverError, match="sample"):
        worker.run(partial(os._exit, 1), lambda _: None)
