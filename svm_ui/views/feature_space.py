"""The lifted points and their plane, beside the boundary of the same model."""

import numpy as np

from svm_core.analysis.lift import AXIS_SAMPLE, Lift
from svm_core.errors import KernelError
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions import act, sets, setting
from svm_ui.actions.model import show_circles
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import short
from svm_ui.figures.space import Space, space_figure
from svm_ui.parts import (
    Button,
    Choice,
    Part,
    Plot,
    Switch,
    Text,
    bar,
    column,
    notice,
    row,
)
from svm_ui.settings import Settings, presets
from svm_ui.views import tools
from svm_ui.views.failure import explanation
from svm_ui.views.plane import boundary_plot
from svm_ui.views.summary import errors_sentence

_LIFTS = {
    "Paraboloid (x₁, x₂, x₁² + x₂²)": presets.PARABOLOID,
    "Quadratic (x₁², x₂², √2·x₁x₂)": presets.QUADRATIC,
    "RBF": "rbf(gamma=0.5)",
}


def feature_space(settings: Settings) -> Part:
    scene = compute.scene(settings)
    in_space, sentence = explanation(settings, scene), ""
    if model := scene.model:
        try:
            in_space, sentence = _lifted(settings, scene, model)
        except KernelError as error:
            in_space = notice(f"The lifted plane cannot be drawn. {error}")
    in_plane = boundary_plot(settings, "lift_plane", scene)
    return column(
        not (settings.shows_example or settings.screen.is_alone) and _choices(settings, scene),
        row(column(in_space), in_plane, weights=(3, 2)),
        Text(sentence),
    )


def _choices(settings: Settings, scene: Scene) -> Part:
    options = [(text, name, sets(kernelised=1, kernel=text)) for name, text in _LIFTS.items()]
    style = "primary" if scene.kernel == Linear() else ""
    return bar(
        Choice("Lift", options, str(scene.kernel), style="tabs bare"),
        not settings.lesson.name
        and Button("Cut circles with a plane", act(show_circles), style=style),
        Switch("Sheet", settings.view.sheet, setting("sheet")),
    )


def _lifted(settings: Settings, scene: Scene, model: Model) -> tuple[Part, str]:
    lift = compute.lifted(scene, model)
    whole = compute.grid(scene, model, scene.points.frame)
    boundary = whole.level_curve(0) if model.norm else np.empty((0, 2))
    space = space_figure(scene, model, lift, boundary, settings.view.sheet)
    plot = Plot(
        "lift",
        space.figure,
        "The points in feature space",
        tool=tools.raiser(settings.shows_example),
    )
    return plot, _describe(scene, model, lift, space)


def _describe(scene: Scene, model: Model, lift: Lift, space: Space) -> str:
    count = len(scene.points)
    if scene.say.is_plain and model.norm and str(scene.kernel) == presets.PARABOLOID:
        text = (
            "Each point rises by its squared distance from the centre, into a bowl. A flat plane "
            "parts the classes there, and where it cuts the bowl is the curve on the right."
        )
        return text + space.caveats(count)
    if lift.variance_shown is None:
        of = " of the standardised x" if scene.points.is_standardised else ""
        text = f"This is φ itself{of}: ({', '.join(filter(None, lift.axis_names))}). "
        text += "The linear kernel lifts nothing. " * (scene.kernel == Linear())
    else:
        size = scene.kernel.dimension(2)
        dimensions = "infinitely many" if size is None else f"{size:,}"
        sampled = f" (of {AXIS_SAMPLE} sampled points)" * (count > AXIS_SAMPLE)
        text = (
            f"This is a projection from {dimensions} dimensions, showing "
            f"{lift.variance_shown:.0%} of the variance{sampled}; distances to the plane are true. "
        )
    if model.norm:
        text += (
            f"The fitted plane, with a band {short(model.band_width)} wide, "
            f"meets the sheet (the lifted input plane) along the boundary. {errors_sentence(model)}"
        )
    else:
        text += scene.say("θ = 0, so there is no plane.")
    return text + space.caveats(count)
