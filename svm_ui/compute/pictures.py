"""What pictures need beyond the fit."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

from svm_core.analysis.grid import Box, Grid, decision_grid
from svm_core.analysis.lift import Lift, lift
from svm_core.model import Model
from svm_ui.compute.scene import Scene
from svm_ui.compute.store import Store

T = TypeVar("T")

_pictures = Store(48)


def grid(shown: Scene, model: Model, box: Box) -> Grid:
    job = partial(decision_grid, model, shown.points.scaler, box)
    return job_result(("grid", shown.key, box), "Drawing the boundary", job)


def lifted(shown: Scene, model: Model) -> Lift:
    return _pictures.get(("lift", shown.key), lambda: lift(model))


def remembered(key: Hashable, make: Callable[[], T]) -> T:
    """Caches any other quick result. The key must hold all that the result depends on."""
    return _pictures.get(key, make)


def job_result(key: Hashable, label: str, job: Callable[[], T]) -> T:
    """Caches any other result that may be heavy.

    The job must be picklable, and must use no cache.
    """
    return _pictures.work(key, label, lambda: job)
