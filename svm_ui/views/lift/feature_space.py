"""The lifted points and their plane, beside the boundary of the same model."""

import numpy as np

from svm_core.analysis.lift import AXIS_SAMPLE, Lift
from svm_core.arrays import Floats
from svm_core.errors import KernelError
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import counted, short
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Button, Fold, Part, Plot, Text, column, group, notice, row
from svm_ui.settings import Settings, presets
from svm_ui.views.common import tools
from svm_ui.views.common.claims import errors_sentence
from svm_ui.views.common.failure import explanation
from svm_ui.views.common.layout import is_bare
from svm_ui.views.common.plane import boundary_plot, cover, plane_plot
from svm_ui.views.common.written_out import written_out
from svm_ui.views.lift.flat_figure import flat_figure, lifted_points
from svm_ui.views.lift.lift_controls import lift_controls
from svm_ui.views.lift.lifted_line import LiftedLine
from svm_ui.views.lift.space_figures import cloud_figure, curve_figure, space_figure

_RAISE = "Raise the points"
_SEPARATORS = {1: "threshold", 2: "line", 3: "plane"}  # by the dimensions that are drawn


def feature_space(settings: Settings) -> Part:
    if settings.view.raised or not shows(settings)("raise"):
        return _raised(settings)
    flat = boundary_plot(settings, "lift_plane", compute.unfitted(settings))
    if settings.screen.is_reel:  # nothing would answer a button there
        return column(flat, Fold(_RAISE, _raised(settings)))
    return column(flat, group("bar strip", Button(_RAISE, sets(raised=1), style="primary")))


def _raised(settings: Settings) -> Part:
    scene = compute.scene(settings)
    in_space, sentence = None, ""
    if model := scene.model:
        try:
            in_space, sentence = _lifted(settings, scene, model)
        except KernelError as error:
            in_space = notice(f"The lifted points cannot be drawn. {error}")
    is_first_look = settings.view.plain and is_bare(settings)  # which needs only one picture
    in_plane = not (is_first_look and in_space) and boundary_plot(settings, "lift_plane", scene)
    return column(
        not (settings.screen.is_alone or is_bare(settings))
        and lift_controls(settings, has_sheet=_has_sheet(scene)),
        row(column(in_space or explanation(settings, scene)), in_plane, weights=(3, 2)),
        not is_first_look and Text(sentence),
        model and _shows_formula(settings) and written_out(scene, model),
    )


def _shows_formula(settings: Settings) -> bool:
    return not settings.view.plain and shows(settings)("formula")


def _dimensions_drawn(scene: Scene) -> int:
    size = scene.kernel.dimension(len(scene.points.feature_names))
    return min(size, 3) if size else 3


def _has_sheet(scene: Scene) -> bool:
    """Tells whether the lifted inputs have fewer dimensions than the space, and so can be drawn
    within it.
    """
    return len(scene.points.feature_names) < _dimensions_drawn(scene)


def _lifted(settings: Settings, scene: Scene, model: Model) -> tuple[Part, str]:
    lift = compute.lifted(scene, model)
    draw = _in_space if _dimensions_drawn(scene) == 3 else _flat
    try:
        boundary = _boundary(scene, model) if _has_sheet(scene) else None
        plot, caveats = draw(settings, scene, model, lift, boundary)
    except KernelError:
        boundary = None
        plot, caveats = draw(settings, scene, model, lift, boundary)
        caveats += " Only the points are lifted, since φ is not finite everywhere around them."
    return plot, _describe(scene, model, lift, has_sheet=boundary is not None) + caveats


def _boundary(scene: Scene, model: Model) -> Floats:
    whole = compute.grid(scene, model, scene.points.frame)
    return whole.level_curve(0) if model.norm else np.empty((0, 2))


def _raiser(settings: Settings, scene: Scene) -> tools.Tool | None:
    """Offers to raise the points, unless φ leaves them where they are."""
    return (
        None
        if scene.kernel == Linear()
        else tools.raiser(settings.view.untouched or settings.view.raised)
    )


def _in_space(
    settings: Settings, scene: Scene, model: Model, lift: Lift, boundary: Floats | None
) -> tuple[Part, str]:
    if boundary is None:
        space, tool = cloud_figure(scene, model, lift), None
    else:
        figure_of = curve_figure if scene.points.is_on_a_line else space_figure
        space = figure_of(scene, model, lift, boundary, settings.view.sheet)
        tool = _raiser(settings, scene)
    plot = Plot("lift", space.figure, "The points in feature space", tool=tool)
    return plot, space.caveats(len(scene.points))


def _flat(
    settings: Settings, scene: Scene, model: Model, lift: Lift, boundary: Floats | None
) -> tuple[Part, str]:
    key, lifted, line = "lift_flat", lifted_points(scene, model, lift), None
    if boundary is not None and settings.view.sheet:
        line = LiftedLine.of(scene.points, boundary)
    box = cover(settings, key, lifted)
    figure = flat_figure(scene, lifted, lift, box, line)
    plot = plane_plot(key, lifted, figure, box, _raiser(settings, scene))
    if lifted.is_on_a_line or lifted.scale_ratio:
        return plot, ""
    return plot, " The axes have different scales, so right angles do not look right."


def _describe(scene: Scene, model: Model, lift: Lift, *, has_sheet: bool) -> str:
    if story := scene.say.is_plain and model.norm and _in_plain_words(scene, model):
        return story
    if not model.norm:
        separator = _SEPARATORS[_dimensions_drawn(scene)]
        return _what_is_drawn(scene, lift) + scene.say(f"θ = 0, so there is no {separator}.")
    fit = _the_fit(scene, model, has_sheet=has_sheet)
    return f"{_what_is_drawn(scene, lift)}{fit} {errors_sentence(model)}"


def _in_plain_words(scene: Scene, model: Model) -> str:
    kernel, wrong = str(scene.kernel), int(model.misclassified.sum())
    centre = "the points' mean" if scene.points.is_standardised else "the origin"
    if scene.points.is_on_a_line and kernel in (presets.PARABOLA, presets.PARABOLOID):
        surface, separator = "parabola", "straight line"
    elif kernel == presets.PARABOLOID:
        surface, separator = "bowl", "flat plane"
    else:
        return ""
    outcome = f"There a {separator} separates the classes."
    if wrong:
        outcome = f"There the SVM's {separator} still gets {counted(wrong, 'point')} wrong."
    return (
        f"Each point rises by its squared distance from {centre}, onto a {surface}. {outcome} "
        f"Where it cuts the {surface} is the boundary in the other picture."
    )


def _what_is_drawn(scene: Scene, lift: Lift) -> str:
    if lift.variance_shown is None:
        of = " of the standardised x" if scene.points.is_standardised else ""
        text = f"This is φ itself{of}: ({', '.join(filter(None, lift.axis_names))}). "
        return f"{text}The linear kernel lifts nothing. " if scene.kernel == Linear() else text
    size = scene.kernel.dimension(len(scene.points.feature_names))
    dimensions = "infinitely many" if size is None else f"{size:,}"
    sampled = f" (of {AXIS_SAMPLE} sampled points)" if len(scene.points) > AXIS_SAMPLE else ""
    return (
        f"This is a projection from {dimensions} dimensions, showing "
        f"{lift.variance_shown:.0%} of the variance{sampled}; distances to the plane are true. "
    )


def _the_fit(scene: Scene, model: Model, *, has_sheet: bool) -> str:
    through = "" if model.has_offset else "through the origin and "
    fitted = (
        f"The fitted {_SEPARATORS[_dimensions_drawn(scene)]}, {through}with a band "
        f"{short(model.band_width)} wide,"
    )
    if not has_sheet:
        return f"{fitted} is where φ sends the boundary."
    if scene.points.is_on_a_line:
        return f"{fitted} meets the curve (the lifted input line) at the boundary."
    return f"{fitted} meets the sheet (the lifted input plane) along the boundary."
