"""What one's own line costs at each point, and in all."""

import numpy as np

from svm_core.analysis.own_line import Line
from svm_ui.actions.data import BY_HAND_UP_TO
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import alike, table_column
from svm_ui.parts import Fold, Part, Text, caption, column, table

MOST_ROWS = 200


def hinge_table(scene: Scene, line: Line, *, is_typed: bool) -> Part:
    points = scene.points
    rows = np.sort(np.argsort(line.margins, kind="stable")[:MOST_ROWS])
    numbers = {"y·f": line.margins, "hinge loss ξ": line.hinge_losses}
    if scene.lam and scene.is_weighted:
        numbers |= {"weight s": scene.weights, "sξ": scene.weights * line.hinge_losses}
    columns = {
        "#": points.ids[rows].tolist(),
        **dict(zip(("x₁", "x₂"), points.fitted[rows].T, strict=False)),
        "y": ["+1" if sign > 0 else "−1" for sign in points.signs[rows]],
        **{name: table_column(values[rows]) for name, values in numbers.items()},
    }
    listing = column(
        table("Your line at each point", columns),
        len(rows) < len(points) and caption(f"These are the {MOST_ROWS} with the least y·f."),
    )
    is_wanted = is_typed or len(points) <= BY_HAND_UP_TO
    return column(
        Text(_sums(scene, line)),
        Fold("Each point's y·f and hinge loss", listing, "more", starts_open=is_wanted),
    )


def _sums(scene: Scene, line: Line) -> str:
    say, losses = scene.say, float(line.hinge_losses.sum())
    if not scene.lam:
        return f"Its hinge losses add up to {alike([losses])[0]}, and a hard margin needs 0."
    weighted = float(scene.weights @ line.hinge_losses)
    terms = np.array(
        [scene.symbols.cost(each) for each in (scene.lam * line.norm * line.norm / 2, weighted)]
    )
    total, weighted_total, penalty, slack, cost = alike([losses, weighted, *terms, terms.sum()])
    text = f"Its hinge losses add up to {total}"
    if scene.is_weighted:
        text += f", or {weighted_total} with the class weights"
    if say.is_plain:
        return f"{text}."
    objective = " + ".join(scene.symbols.cost_terms)
    return f"{text}, so {objective} = {penalty} + {slack} = {cost}."
