"""Why a ν has no model, and buttons that lead to one."""

from svm_core.errors import NuError
from svm_ui import compute
from svm_ui.actions import apply, sets
from svm_ui.compute.scene import Scene
from svm_ui.parts import Button, Part, bar, column, notice
from svm_ui.settings import Settings
from svm_ui.settings.values import NU_RANGE
from svm_ui.views.relatives import fits

_MOST_TRIED = 2000  # points; with more, trying another kernel would keep the refusal waiting


def refusal_of_nu(settings: Settings, scene: Scene, error: NuError) -> Part:
    nearest = _nearest_offered(settings, error)
    if nearest < NU_RANGE[0]:
        return notice(
            "ν cannot pass twice the smaller class's share of the points, and here that is below "
            f"{NU_RANGE[0]:g}, where the slider starts. Add points to the smaller class."
        )
    label, action = f"Set ν to {nearest:.6g}", sets(nu=nearest)
    if _is_on_the_slider(nearest):
        return column(notice(str(error)), bar(Button(label, action, style="primary")))
    can_try = len(scene.points) <= _MOST_TRIED and not settings.screen.is_held
    return column(
        notice(
            "No step of the ν slider gives a model with this kernel. The values that do, such as "
            f"{nearest:.6g}, all lie between two steps."
        ),
        bar(_with_rbf(settings) if can_try else None, Button(label, action)),
    )


def _with_rbf(settings: Settings) -> Button | None:
    """Offers a button for the RBF kernel, if a ν on the slider then fits.

    The button moves ν there if it must.
    """
    changes = {"kernelised": 1, "kernel": None, "standardise": 1}
    changed, nu = apply(settings, sets(**changes)).settings, settings.relatives.nu
    scene = fits.at_nu(compute.unfitted(changed), nu)
    if scene.model:
        return Button("Use the RBF kernel", sets(**changes), style="primary")
    if isinstance(scene.error, NuError):
        nu = _nearest_offered(settings, scene.error)
        if _is_on_the_slider(nu):
            return Button(
                f"Use the RBF kernel, at ν = {nu:g}", sets(**changes, nu=nu), style="primary"
            )
    return None


def _nearest_offered(settings: Settings, error: NuError) -> float:
    return min(error.offered, key=lambda end: abs(end - settings.relatives.nu))


def _is_on_the_slider(nu: float) -> bool:
    """Tells whether the slider, whose steps are hundredths, can take this ν."""
    return nu >= NU_RANGE[0] and nu == round(nu, 2)
