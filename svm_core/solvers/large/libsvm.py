"""A rough β from LIBSVM, through scikit-learn's `SVC`. It only suggests the roles."""

from concurrent.futures import Future, wait
from threading import Thread

import numpy as np

from svm_core.arrays import Floats
from svm_core.checkpoints import checkpoint
from svm_core.dual import DualProblem
from svm_core.environment import has_library
from svm_core.kernels import RBF

FEWEST_POINTS = 1000  # with fewer, it saves much less than importing scikit-learn costs
FEWEST_FEATURES = 3  # in the plane K is nearly singular, and LIBSVM needs too many iterations
LARGEST_CAP = 1000  # and so it does beyond this
ITERATIONS_A_POINT = 25  # by then nearly every role is right; unbounded, it can run for hours
SECONDS_A_PAIR = 1e-8  # of points, roughly
LOOK_IN_EVERY = 0.05  # seconds


def suits_libsvm(problem: DualProblem) -> bool:
    """Tells whether this is a soft-margin RBF classifier of a size at which LIBSVM's guess saves
    time.
    """
    n, n_features = problem.gram.points.shape
    return (
        isinstance(problem.gram.kernel, RBF)
        and n >= FEWEST_POINTS
        and n_features >= FEWEST_FEATURES
        and problem.usual_cap <= LARGEST_CAP
        and not problem.total
        and np.array_equal(problem.targets, problem.signs)
        and has_library("sklearn")
    )


def ask_libsvm(problem: DualProblem) -> tuple[Floats, Floats]:
    """Returns LIBSVM's guess at β, within its box, and each point's t − f.

    LIBSVM cannot be interrupted, so it runs in a thread of its own while this one watches the
    clock. If the fit is stopped, that thread runs on to its last iteration, and is ignored.
    """
    checkpoint(foreseen=SECONDS_A_PAIR * len(problem.signs) ** 2)
    answer: Future[tuple[Floats, float]] = Future()

    def run() -> None:
        try:
            answer.set_result(_multipliers_and_offset(problem))
        except Exception as error:  # noqa: BLE001  # the waiting thread raises it
            answer.set_exception(error)

    Thread(target=run, name="LIBSVM", daemon=True).start()
    while not wait([answer], LOOK_IN_EVERY).done:
        problem.effort.step()
    beta, offset = answer.result()
    return beta, problem.targets - problem.gram.times(beta) - offset


def _multipliers_and_offset(problem: DualProblem) -> tuple[Floats, float]:
    from sklearn.svm import SVC

    class QuietSVC(SVC):  # type: ignore[misc]
        def _warn_from_fit_status(self) -> None:
            """Gives no warning: stopping early is intended, and a filter on warnings would affect
            every thread.
            """

    points, kernel = problem.gram.points, problem.gram.kernel
    assert isinstance(kernel, RBF)
    # LIBSVM expands ‖x − z‖² into products, which lose their digits far from 0.
    centred = (points - points.mean(axis=0)) * np.sqrt(kernel.gamma)
    # Under a small cap, digits come cheaply, and a narrow kernel needs them to tell roles apart.
    tolerance = float(np.clip(1e-7 * problem.usual_cap**2, 1e-7, 1e-3))
    most = ITERATIONS_A_POINT * len(points)
    svc = QuietSVC(gamma=1.0, tol=tolerance, max_iter=most, random_state=0)
    svc.fit(centred, problem.signs, sample_weight=problem.caps)
    beta = np.zeros(len(points))
    beta[svc.support_] = svc.dual_coef_[0]
    return beta.clip(problem.lower, problem.upper), float(svc.intercept_[0])
