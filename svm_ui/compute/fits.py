"""From points to a scene."""

from collections.abc import Callable

from svm_core import SVMError, fit
from svm_core.kernels import Kernel
from svm_core.limits import MAX_POINTS, max_points
from svm_core.model import Model
from svm_ui.compute.data import points
from svm_ui.compute.sizes import bytes_of
from svm_ui.compute.store import Store
from svm_ui.scene import Points, Scene
from svm_ui.settings import Settings
from svm_ui.worker import fit_apart

Progress = Callable[[float], None]

# A whole class may fit this many at once: their kernel matrix takes 18 MB.
LIGHT_POINTS = 1500
LIGHT_POINTS_FEW_COORDINATES = 5000
LATER_BYTES = 33  # a point, for what a model works out on first use
APART_FROM = 8000  # points with no short φ; with fewer, starting a process would cost the most

# Two stores, so that a flood of quick fits cannot push a slow one out.
_light, _heavy = Store(24), Store(32)


def scene(settings: Settings, progress: Progress | None = None) -> Scene:
    return fitted(points(settings.data), *settings.model.problem, progress)


def unfitted(settings: Settings) -> Scene:
    return Scene(points(settings.data), *settings.model.problem)


def fitted(shown: Points, kernel: Kernel, lam: float, progress: Progress | None = None) -> Scene:
    """`progress` is that of `fit`. If it raises, nothing is cached."""

    def make() -> Model:
        if APART_FROM <= len(shown) <= max_points(kernel, 2) == MAX_POINTS:
            return fit_apart(shown.fitted, shown.signs, kernel, lam, progress)
        model = fit(shown.fitted, shown.signs, kernel=kernel, lam=lam, progress=progress)
        _ = model.decision_values  # every page needs them, and they can cost as much as the fit
        return model

    heavy = is_heavy(kernel, *shown.X.shape)
    try:
        model = (_heavy if heavy else _light).get(
            (shown.digest, str(kernel), lam),
            make,
            lambda made: bytes_of(made) + LATER_BYTES * len(shown),
            heavy=heavy,
        )
    except SVMError as error:
        return Scene(shown, kernel, lam, error=error.with_traceback(None))
    return Scene(shown, kernel, lam, model=model)


def is_heavy(kernel: Kernel, rows: int, features: int) -> bool:
    """Not if there are too many rows: a refusal is not worth a wait."""
    most = max_points(kernel, features)
    return (LIGHT_POINTS_FEW_COORDINATES if most > MAX_POINTS else LIGHT_POINTS) < rows <= most
