"""What pictures need beyond the fit."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from svm_core.analysis.grid import Box, Grid, decision_grid
from svm_core.analysis.lift import Lift, lift
from svm_core.model import Model
from svm_ui.compute.sizes import bytes_of
from svm_ui.compute.store import Store
from svm_ui.scene import Scene

T = TypeVar("T")

_pictures = Store(48)


def grid(shown: Scene, model: Model, box: Box) -> Grid:
    return _pictures.get(
        ("grid", shown.key, box), lambda: decision_grid(model, shown.points.scaler, box)
    )


def lifted(shown: Scene, model: Model) -> Lift:
    return _pictures.get(("lift", shown.key), lambda: lift(model))


def remembered(key: Hashable, make: Callable[[], T], size: int = 0, *, heavy: bool = False) -> T:
    """Any other result. The key must hold all that it depends on.

    It is charged what it measures, or `size` bytes if that is more. A `heavy` one takes its turn.
    """
    return _pictures.get(key, make, lambda made: max(size, bytes_of(made)), heavy=heavy)
