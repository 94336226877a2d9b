"""What a fit guarantees, or why there is none."""

from collections.abc import Callable

from svm_core.fitted import Fitted
from svm_core.limits import max_points
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import short
from svm_ui.parts import Button, Number, Part, caption, notice
from svm_ui.settings import DataSettings, Settings
from svm_ui.views.common.failure import too_many


def certified(settings: Settings, model: Fitted) -> Part:
    if settings.view.plain:
        return caption("✓ Certified optimal")
    return caption(f"✓ Certified: gap {short(abs(model.certificate.gap), 1)}")


def unused_settings(settings: Settings, subject: str, *, has_classes: bool = False) -> Part | None:
    """Names the classifier's settings that are on, but that this fit does not follow."""
    model, said = settings.model, []
    if model.through_origin:
        said.append(f"{subject} always has an offset, so “Through the origin” is not applied here.")
    if has_classes and (model.balanced or model.ratio != 1):
        said.append("ν counts every point equally, so the class weights are not applied here.")
    return caption(" ".join(said)) if said else None


def why_no_fit(
    data: DataSettings, scene: Scene, error: Exception, fewer: Callable[[int], Button]
) -> Part:
    """Says why there is no fit. `fewer` gives the button that keeps only so many points."""
    if len(scene.points) > (limit := max_points(scene.kernel, 2)):
        return too_many(data, scene, fewer(limit))
    if not len(scene.points):
        return notice("A blank canvas. Click the plot to add some points.", calm=True)
    return notice(scene.say(str(error)))


def shares_around(nu: float, model: Fitted, name: str, title: str, count: int) -> dict[str, Number]:
    """Shows ν between two shares: that of the `count` points, which it limits, and that of the
    support vectors.
    """
    n, support = len(model.X), len(model.support)
    return {
        name: (title, f"{count:,} of {n:,}", f"{count / n:.1%}: at most ν"),
        "nu": ("The share ν", f"{round(nu * n, 2):,g} of {n:,}", f"{nu:.1%}"),
        "support": ("Support vectors", f"{support:,} of {n:,}", f"{support / n:.1%}: at least ν"),
    }
