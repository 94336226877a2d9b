"""The same classifier, asked for by a share of the points in place of a price."""

import numpy as np

from svm_core.dual import Role
from svm_core.errors import NuError
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import short
from svm_ui.parts import Button, Number, Part, Text, column
from svm_ui.settings import Settings
from svm_ui.settings.values import LAM_RANGE
from svm_ui.views.common import tools
from svm_ui.views.common.failure import explanation
from svm_ui.views.common.layout import with_side
from svm_ui.views.common.plane import boundary_plot
from svm_ui.views.relatives import fits
from svm_ui.views.relatives.nu_remedies import refusal_of_nu
from svm_ui.views.relatives.status import certified, shares_around, unused_settings


def nu_view(settings: Settings) -> Part:
    nu = settings.relatives.nu
    scene = fits.at_nu(compute.unfitted(settings), nu)
    model, points = scene.model, scene.points
    plot = boundary_plot(settings, "nu", scene, tool=tools.editor(points))
    unused = unused_settings(settings, "This ν-SVM", has_classes=True)
    if model is None:
        if isinstance(scene.error, NuError):
            cause = refusal_of_nu(settings, scene, scene.error)
        else:
            cause = explanation(settings, scene)
        return column(with_side(settings, plot, {}, {"": cause}), unused)
    knob, (least, most) = scene.say.knob, LAM_RANGE
    same_fit = sets(lam=model.lam, hard=0, weighted=0, ratio=1, origin=0)
    use = same_fit if least <= model.lam <= most else None
    side = {
        "certificate": certified(settings, model),
        "keep": Button(f"Use this {knob}", use, help="On the other pages too."),
    }
    return column(
        with_side(settings, plot, _numbers(scene, model, nu), side),
        Text(
            f"ν names a share of the points in place of the price {knob}: at most that share is "
            "bound, and may violate its margin, and at least that share holds the boundary."
        ),
        unused,
    )


def _numbers(scene: Scene, model: Model, nu: float) -> dict[str, Number]:
    bound, say = int(np.sum(model.roles == Role.BOUND)), scene.say
    knob = f"The same as {say.knob} =", short(say.knob_at(model.lam)), ""
    return shares_around(nu, model, "bound", "Bound", bound) | {"knob": knob}
