"""Every point's multiplier and margin, in two linked plots and a table."""

import numpy as np

from svm_core.analysis.optimality import kkt_residuals, slack_multipliers
from svm_core.arrays import Indices
from svm_core.model import Model, Role
from svm_ui.actions import setting
from svm_ui.canvas.parts import Part, Plot, Text, column, row, table
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import exact, short
from svm_ui.figures.markers import representative_rows
from svm_ui.figures.optimality import selection_ring, slackness_figure
from svm_ui.settings import Settings
from svm_ui.views import tools
from svm_ui.views.failure import needing_a_model
from svm_ui.views.plane import boundary_plot

MOST_ROWS = 1000
ROLE_NAMES = {Role.NONE: "not support", Role.FREE: "free", Role.BOUND: "bound"}

_BY_HAND_UP_TO = 30  # points; with more, columns are numbers, so that they sort
_VERDICTS = {
    Role.NONE: "α = 0, so y·f must be at least 1",
    Role.FREE: "α is between its bounds, so y·f must be exactly 1",
    Role.BOUND: "α is at its cap, so y·f may be below 1",
}


@needing_a_model
def points_view(settings: Settings, scene: Scene, model: Model) -> Part:
    points = scene.points
    selected = np.flatnonzero(points.ids == settings.view.selected)
    rows = np.union1d(selected, representative_rows(model, MOST_ROWS))
    tool, ring = tools.picker("points", setting("point")), selection_ring(points.X[selected])
    slackness = slackness_figure(scene, model, rows, selected)
    is_sample = len(points) > MOST_ROWS
    return column(
        row(
            boundary_plot(settings, "dual_plane", scene, over=[ring], tool=tool),
            Plot("slackness", slackness, "α against y·f", tool=tool),
            weights=(1.15, 1),
        ),
        Text(
            _describe(scene, model, selected)
            + f" The right plot and the table hold a sample of {MOST_ROWS:,}." * is_sample
        ),
        _table(settings, scene, model, rows[np.argsort(-model.alpha[rows], kind="stable")]),
    )


def _describe(scene: Scene, model: Model, selected: Indices) -> str:
    if not len(selected):
        return (
            "Complementary slackness is this bent line: a point beyond its margin has α = 0, "
            + ("and one inside it has α = C. " if model.lam else "and none may be inside it. ")
            + "Click a point or a row."
        )
    (at,) = selected
    return (
        f"Point #{scene.points.ids[at]} has α = {exact(model.alpha[at])} and "
        f"y·f = {exact(model.margins[at])}. Its {_VERDICTS[Role(model.roles[at])]}."
    )


def _table(settings: Settings, scene: Scene, model: Model, rows: Indices) -> Part:
    numbers = {"α": model.alpha, "yα": model.signs * model.alpha + 0.0, "y·f": model.margins}
    if model.lam:
        numbers |= {"ξ": model.slack, "μ = C − α": slack_multipliers(model)}
    by_hand = len(model.X) <= _BY_HAND_UP_TO
    ids = scene.points.ids[rows].tolist()
    columns = {
        "#": ids,
        "y": ["+1" if sign > 0 else "−1" for sign in model.signs[rows]],
        **{
            name: list(map(exact, values[rows])) if by_hand else values[rows]
            for name, values in numbers.items()
        },
        "role": [ROLE_NAMES[role] for role in model.roles[rows].tolist()],
        "KKT residual": [short(value, 1) for value in kkt_residuals(model)[rows]],
    }
    selected = settings.view.selected
    return table("Each point", columns, ids=ids, selected=selected, action=setting("point"))
