"""Every point's multiplier and margin, in two linked plots and a table."""

from typing import Any

import numpy as np
import streamlit as st

from svm_core.analysis.optimality import kkt_residuals, slack_multipliers
from svm_core.arrays import Indices
from svm_core.model import Model, Role
from svm_ui import session, words
from svm_ui.canvas import figure as canvas
from svm_ui.canvas.channel import number
from svm_ui.figures.markers import representative_rows
from svm_ui.figures.optimality import selection_ring, slackness_figure
from svm_ui.notation import exact, short
from svm_ui.panels.boundary import boundary_plot
from svm_ui.scene import Scene

MOST_ROWS = 1000
ROLE_NAMES = {Role.NONE: "not support", Role.FREE: "free", Role.BOUND: "bound"}

_BY_HAND_UP_TO = 30  # points; with more, columns are numbers, so that they sort
_HEIGHT = "clamp(280px, calc(100vh - 400px), 700px)"
_VERDICTS = {
    Role.NONE: "α = 0, so y·f must be at least 1",
    Role.FREE: "α is between its bounds, so y·f must be exactly 1",
    Role.BOUND: "α is at its cap, so y·f may be below 1",
}


def points_view(scene: Scene, model: Model) -> None:
    points = scene.points
    selected = np.flatnonzero(points.ids == session.settings().view.selected)
    rows = representative_rows(model, MOST_ROWS)
    rows = np.concatenate(
        [np.setdiff1d(selected, rows), rows[np.argsort(-model.alpha[rows], kind="stable")]]
    )
    picking: dict[str, Any] = {"height": _HEIGHT, "picker": "points", "listener": _select}
    left, right = st.columns([1.15, 1])
    with left:
        boundary_plot("dual_plane", scene, over=[selection_ring(points.X[selected])], **picking)
    with right:
        canvas.draw(
            "slackness", slackness_figure(scene, model, rows, selected), "α against y·f", **picking
        )
    sampled = f" The right plot and the table hold a sample of {MOST_ROWS:,}." * (
        len(points) > MOST_ROWS
    )
    words.sentence(_describe(scene, model, selected) + sampled)
    _table(scene, model, rows, selected)


def _select(visit: session.Visit, operation: dict[str, Any]) -> None:
    visit.change(visit.settings.with_view(selected=max(0, int(number(operation, "id"))) or None))


def _describe(scene: Scene, model: Model, selected: Indices) -> str:
    if not len(selected):
        return (
            "Complementary slackness is this bent line: a point beyond its margin has α = 0, "
            + ("and one inside it has α = C. " if model.lam else "and none may be inside it. ")
            + "Click a point or a row."
        )
    row = selected[0]
    return (
        f"Point #{scene.points.ids[row]} has α = {exact(model.alpha[row])} and "
        f"y·f = {exact(model.margins[row])}. Its {_VERDICTS[Role(model.roles[row])]}."
    )


def _table(scene: Scene, model: Model, rows: Indices, selected: Indices) -> None:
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
    chosen = session.chosen_row(
        "dual_table",
        np.flatnonzero(np.isin(rows, selected)).tolist(),
        lambda settings, picked: settings.with_view(selected=ids[picked[0]] if picked else None),
    )
    digits = {name: st.column_config.NumberColumn(format="%.4g") for name in numbers if not by_hand}
    st.dataframe(
        columns, height=205, row_height=28, hide_index=True, column_config=digits, **chosen
    )
