"""The hinge beside the losses of logistic regression and the perceptron."""

from functools import partial

import numpy as np

from svm_core.analysis.generalising import Errors
from svm_core.analysis.grid import Box, Grid, decision_grid
from svm_core.analysis.rivals import LOSSES, Rival, values_of
from svm_core.analysis.rounding import zeroed
from svm_core.analysis.short_map import short_function
from svm_core.arrays import Indices
from svm_core.model import Model
from svm_ui import compute
from svm_ui.actions import setting
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures.digits import percent, short, table_column
from svm_ui.figures.markers import representative_rows
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import selection_ring
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Number, Numbers, Part, Plot, Table, Text, column, group, row
from svm_ui.settings import Settings
from svm_ui.views.common import tools
from svm_ui.views.common.claims import pull_of_the_others
from svm_ui.views.common.failure import explanation
from svm_ui.views.common.plane import boundary_plot
from svm_ui.views.common.small_print import small_print
from svm_ui.views.common.summary import wrong_of
from svm_ui.views.common.written_out import fitted_function, units_caption
from svm_ui.views.relatives import fits
from svm_ui.views.relatives.figures import in_look_of, losses_figure

MOST_ON_THE_CURVE = 1000
NAMES = {"hinge": "SVM", "logistic": "Logistic regression", "perceptron": "Perceptron"}


def losses_view(settings: Settings) -> Part:
    scene, pick = compute.scene(settings), setting("point")
    points, model = scene.points, scene.model
    selected = np.flatnonzero(points.ids == settings.view.selected)
    plot = boundary_plot(
        settings,
        "rivals",
        scene,
        under=partial(_boundaries, points, fits.rivals_of(scene, model) if model else {}),
        over=[selection_ring(points.X[selected])],
        roles=False,
        tool=tools.editor(points) | {"pick": pick},
    )
    if model is None:
        return column(row(plot, explanation(settings, scene), weights=(1.2, 1)))
    rows = np.union1d(selected, representative_rows(model, MOST_ON_THE_CURVE))
    figure, is_shown = losses_figure(scene, model, rows, selected), shows(settings)
    chart = Plot("losses", figure, "Each loss against y·f", tool=tools.picker("points", pick))
    sampled = f" The curve holds a sample of {MOST_ON_THE_CURVE:,}." * (len(rows) < len(points))
    return column(
        row(plot, column(chart, is_shown("weights") and _weights(scene, model)), weights=(1.2, 1)),
        is_shown("test") and group("bar strip", Numbers(error_rates(settings, scene, model))),
        is_shown("sentence") and Text(_describe(settings, scene, model, selected) + sampled),
        small_print(settings, compute.tested(settings, scene)),
    )


def error_rates(settings: Settings, scene: Scene, model: Model) -> list[Number]:
    """Returns each method's error rate on the test points, or on the training points if there is no
    test.
    """
    tested, points = compute.tested(settings, scene), scene.points
    own = Errors.of(model.decision_values, model.signs)
    if tested and tested.scene.model:
        scene, model, points, own = (
            tested.scene,
            tested.scene.model,
            tested.points,
            tested.trial.test,
        )
    X, rivals = scene.points.scaler.to_fitted(points.X), fits.rivals_of(scene, model)
    others = compute.remembered(
        ("rivals' errors", scene.key, points.digest),
        lambda: {loss: Errors.of(f, points.signs) for loss, f in values_of(rivals, X).items()},
    )

    def count(errors: Errors) -> str:
        if tested:
            return f"wrong: {wrong_of(settings, tested, errors)}"
        return f"training error: {errors.wrong:,} of {errors.count:,}"

    every = {"hinge": own} | others
    return [(NAMES[loss], percent(errors.rate), count(errors)) for loss, errors in every.items()]


def _weights(scene: Scene, model: Model) -> Part | None:
    """Shows each method's θ and θ₀, if φ is short enough to list."""
    own = fitted_function(model)
    if own is None:
        return None
    functions = {"hinge": own} | {
        loss: function
        for loss, rival in fits.rivals_of(scene, model).items()
        if (function := short_function(rival.expansion, rival.origin, rival.offset, model.X))
    }
    weights = np.array([[*each.theta, each.theta_0] for each in functions.values()])
    names = [*map(str, own.coordinates)]
    if model.has_offset:
        names.append(scene.say("offset θ₀"))
    columns = [(name, table_column(each)) for name, each in zip(names, weights.T, strict=False)]
    methods = (scene.say("Weights θ"), [NAMES[loss] for loss in functions])
    return column(Table("Weights", [methods, *columns]), units_caption(scene.points))


def _boundaries(points: Points, rivals: dict[str, Rival], shaded: Grid) -> list[Trace]:
    box = Box(*shaded.xs[[0, -1]], *shaded.ys[[0, -1]])

    def boundary(loss: str, f: Rival) -> Trace:
        curve = decision_grid(f, points.scaler, box, finest=110).level_curve(0)
        return in_look_of(loss, loss, curve, NAMES[loss].lower())

    key = in_look_of("hinge", "key", np.empty((0, 2)), NAMES["hinge"])
    return [key, *(boundary(loss, f) for loss, f in rivals.items())]


def _describe(settings: Settings, scene: Scene, model: Model, selected: Indices) -> str:
    if not len(selected):
        effect = "a far, correct point cannot move the SVM"
        if pull := pull_of_the_others(scene, model):
            effect = f"a far, correct point costs the SVM nothing. It can still matter: {pull}"
        return (
            f"Beyond y·f = 1 the hinge is 0, so {effect}. The logistic loss never reaches 0."
            + tools.invitation(settings, "Drag such a point, and watch.")
        )
    margin = zeroed(model.margins)[selected]
    losses = ", ".join(f"{name} = {short(loss(margin)[0], 2)}" for name, loss in LOSSES.items())
    return f"Point #{scene.points.ids[selected[0]]} has y·f = {short(margin[0])}. Losses: {losses}."
