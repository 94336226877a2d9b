"""Every point's multiplier and margin, in two linked plots and a table."""

import numpy as np

from svm_core.analysis.optimality import kkt_residuals, slack_multipliers
from svm_core.analysis.rounding import zeroed
from svm_core.arrays import Indices
from svm_core.dual import Role
from svm_core.model import Model
from svm_ui.actions import setting
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import alike, short, table_column
from svm_ui.figures.markers import representative_rows
from svm_ui.figures.traces import selection_ring
from svm_ui.parts import Part, Plot, Text, column, row, table
from svm_ui.settings import Settings
from svm_ui.views.common import tools
from svm_ui.views.common.failure import needing_a_model
from svm_ui.views.common.plane import boundary_plot
from svm_ui.views.dual.optimality_figures import slackness_figure

MOST_ROWS = 1000
ROLE_NAMES = {Role.NONE: "not support", Role.FREE: "free", Role.BOUND: "bound"}

_VERDICTS = {
    Role.NONE: "is 0, so y·f must be at least 1",
    Role.FREE: "is between its bounds, so y·f must be exactly 1",
    Role.BOUND: "is at its cap, so y·f may be below 1",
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
            Plot("slackness", slackness, "Each multiplier against y·f", tool=tool),
            weights=(1.15, 1),
        ),
        Text(
            _describe(settings, scene, model, selected)
            + f" The right plot and the table hold a sample of {MOST_ROWS:,}." * is_sample
        ),
        _table(settings, scene, model, rows[np.argsort(-model.alpha[rows], kind="stable")]),
    )


def _cap_name(scene: Scene) -> str:
    cap = "1" if scene.symbols.multiplier == "a" else "C"
    return f"{cap}·weight".removeprefix("1·") if scene.is_weighted else cap


def _describe(settings: Settings, scene: Scene, model: Model, selected: Indices) -> str:
    name, scale = scene.symbols.multiplier, scene.symbols.scale
    if not len(selected):
        violator = f"one that violates it has {name} = {_cap_name(scene)}"
        return (
            f"Complementary slackness is this bent line: a point clear of its margin has {name} = "
            f"0, and {violator if model.lam else 'none may violate it'}."
            + tools.invitation(settings, "Click a point or a row.")
        )
    (at,) = selected
    multiplier, margin = alike([scale * model.alpha[at], zeroed(model.margins)[at]])
    return (
        f"Point #{scene.points.ids[at]} has {name} = {multiplier} and "
        f"y·f = {margin}. Its {name} {_VERDICTS[Role(model.roles[at])]}."
    )


def _table(settings: Settings, scene: Scene, model: Model, rows: Indices) -> Part:
    name, scale = scene.symbols.multiplier, scene.symbols.scale
    shown = scale * model.alpha
    numbers = {name: shown, f"y{name}": model.signs * shown + 0.0, "y·f": zeroed(model.margins)}
    if model.lam:
        mu = scale * slack_multipliers(model)
        numbers |= {"ξ": zeroed(model.slack), f"μ = {_cap_name(scene)} − {name}": mu}
    ids = scene.points.ids[rows].tolist()
    columns = {
        "#": ids,
        "y": ["+1" if sign > 0 else "−1" for sign in model.signs[rows]],
        **{name: table_column(values[rows]) for name, values in numbers.items()},
        "role": [ROLE_NAMES[role] for role in model.roles[rows].tolist()],
        "KKT residual": [short(value, 1) for value in kkt_residuals(model)[rows]],
    }
    selected = settings.view.selected
    return table("Each point", columns, ids=ids, selected=selected, action=setting("point"))
