"""From points to a scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from svm_core import SVMError, fit
from svm_core.arrays import Floats
from svm_core.checkpoints import checkpoint
from svm_core.kernels import Kernel
from svm_core.limits import MAX_POINTS, max_points
from svm_core.model import Model
from svm_core.solvers.trail import Trail, following
from svm_ui.compute.data import points
from svm_ui.compute.scene import Scene
from svm_ui.compute.store import Store, trail
from svm_ui.settings import Settings

T = TypeVar("T")

_MANY = 1500  # points
_LEAST_SECONDS_A_POINT = 4e-5  # with no short φ; it spares a large fit the attempt at being light

# Two stores, so that a flood of small fits cannot push a large one out.
_small, _large = Store(24), Store(32)


def scene(settings: Settings) -> Scene:
    return fitted(unfitted(settings))


def unfitted(settings: Settings) -> Scene:
    model, shown = settings.model, points(settings.data)
    return Scene(
        shown.framed_with_zero() if model.through_origin else shown,
        *model.problem,
        model.balanced,
        settings.say,
        ratio=1.0 if model.balanced else model.ratio,
        has_offset=not model.through_origin,
    )


def fitted(posed: Scene) -> Scene:
    shown = posed.points
    try:
        model = (_large if len(shown) > _MANY else _small).work(
            posed.key,
            f"Fitting {len(shown):,} points",
            lambda: continuing(
                "classifier",
                posed,
                partial(
                    _fit,
                    shown.fitted,
                    shown.signs,
                    posed.kernel,
                    posed.lam,
                    posed.weights,
                    posed.has_offset,
                ),
            ),
        )
    except SVMError as error:
        return replace(posed, model=None, error=error.with_traceback(None))
    return replace(posed, model=model, error=None)


def continuing(kind: str, posed: Scene, job: Callable[[], T]) -> Callable[[], T]:
    """Makes a job in a gesture start from that gesture's last fit of this kind."""
    # A frame may fit all of a table's rows, and then its training rows alone. With class
    # weights, it also fits without them.
    return partial(_along, trail((kind, len(posed.points), posed.is_weighted)), job)


def _along(followed: Trail | None, job: Callable[[], T]) -> T:
    with following(followed):
        return job()


def _fit(
    X: Floats, signs: Floats, kernel: Kernel, lam: float, weights: Floats, offset: bool
) -> Model:
    if len(X) <= max_points(kernel, X.shape[1]) == MAX_POINTS:
        checkpoint(foreseen=len(X) * _LEAST_SECONDS_A_POINT)
    model = fit(
        X, signs, kernel, lam, weights=weights, offset=offset, progress=checkpoint, time_budget=None
    )
    _ = model.slack, model.misclassified  # every page needs f, which can cost as much as the fit
    return model
