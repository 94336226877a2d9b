"""Pictures of the optimality conditions."""

import numpy as np

from svm_core.analysis.optimality import offset_demands
from svm_core.analysis.rounding import zeroed
from svm_core.arrays import Floats, Indices
from svm_core.dual import Role
from svm_core.model import Model
from svm_ui.compute.scene import Scene
from svm_ui.figures import theme
from svm_ui.figures.charts import chart, round_reach
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.markers import Markers
from svm_ui.figures.theme import Figure
from svm_ui.figures.traces import line, scatter, segments, selection_ring


def slackness_figure(scene: Scene, model: Model, rows: Indices, selected: Indices) -> Figure:
    """Plots α against yf. Every point lies on one bent line, which is complementary slackness."""
    name, scale = scene.symbols.multiplier, scene.symbols.scale
    places = np.column_stack([zeroed(model.margins), scale * model.alpha])
    tops = scale * np.unique(model.caps) if model.lam else np.array([1.15 * model.alpha.max()])
    top, left, right = (
        tops[-1],
        -round_reach(1, -model.margins.min()),
        round_reach(2, model.margins.max()),
    )
    levels = [corner for cap in tops for corner in ([left, cap], [1, cap], [np.nan] * 2)]
    corners = levels * bool(model.lam) + [[1, top], [1, 0], [right, 0]]
    allowed = line(
        "allowed", np.array(corners), theme.ACCENT, 9, opacity=0.25, name="where KKT allows a point"
    )
    dots = Markers(scene, places[rows], rows).classes()
    for trace in dots:
        trace.pop("name", None)
    traces = [allowed, *dots, selection_ring(places[selected])]
    across = theme.axis("y·f", range=[1.05 * left, 1.05 * right])
    up = theme.axis(name, range=np.array([-0.05, 1.05]) * round_reach(top))
    return chart(scene.points.origin, traces, across, up)


def theta_figure(scene: Scene, model: Model) -> Figure:
    """Draws the terms αy·x end to end, with x measured from the centre of the support vectors."""
    rows = _alternating(model)
    terms = (model.alpha * model.signs)[rows, None] * (model.X[rows] - support_centre(model))
    ends = np.cumsum(terms, axis=0)
    traces, head = [], 0.03 * np.ptp(np.vstack([ends, [0, 0]]), axis=0).max()
    for side, name in enumerate(
        (f"−{weight_name(scene)}·x, class −1", f"+{weight_name(scene)}·x, class +1")
    ):
        chosen = (model.signs[rows] > 0) == side
        colour = class_colours(scene.points.class_names)[side].solid
        strokes = _arrows((ends - terms)[chosen], ends[chosen], head)
        traces.append(line("term", strokes, colour, 2, name=name))
    whole = _arrows(np.zeros((1, 2)), ends[-1:], 1.5 * head)
    traces.append(line("theta", whole, theme.INK, 3.5, name=scene.say("θ")))
    return chart(
        str(scene.key),
        traces,
        theme.axis(scene.say("θ₁")),
        theme.axis(scene.say("θ₂"), scaleanchor="x"),
    )


def weight_name(scene: Scene) -> str:
    """Writes α in terms of the multipliers that are shown."""
    return "α" if scene.symbols.multiplier == "α" else scene.say("(a/λ)", "Ca")


def support_centre(model: Model) -> Floats:
    """Returns the origin for drawing θ.

    Where Σαy = 0, any origin gives the same θ, but one far from the points would hide it.
    """
    centre: Floats = model.X[model.support].mean(axis=0)
    is_far = np.abs(centre).max() > 3 * np.ptp(model.X, axis=0).max()
    return centre if is_far and model.has_offset else np.zeros_like(centre)


def offset_figure(scene: Scene, model: Model, rows: Indices) -> Figure:
    """Draws each point's bound on θ₀: a lower bound, an upper bound, or both for a free support
    vector.
    """
    demands, roles = zeroed(offset_demands(model))[rows], model.roles[rows]
    is_floor = (roles == Role.NONE) == (model.signs[rows] > 0)
    groups = (
        ("at least this", (roles != Role.FREE) & is_floor, "triangle-right", theme.MUTED),
        ("exactly this", roles == Role.FREE, "circle", theme.INK),
        ("at most this", (roles != Role.FREE) & ~is_floor, "triangle-left", theme.MUTED),
    )
    traces = []
    for level, (_, chosen, symbol, colour) in enumerate(groups):
        heights = level + np.linspace(-0.3, 0.3, chosen.sum() + 2)[1:-1]
        marker = {"symbol": symbol, "color": colour, "size": 9}
        traces.append(scatter("demand", np.column_stack([demands[chosen], heights]), marker=marker))
    upright = np.array([[model.theta_0, -0.5], [model.theta_0, 2.5]])
    upright = zeroed(upright)
    traces.insert(0, line("offset", upright, theme.ACCENT, 2.5, name=scene.say("θ₀")))
    up = theme.axis(
        "", tickvals=[0, 1, 2], ticktext=[group[0] for group in groups], range=[-0.5, 2.5]
    )
    return chart(
        str(scene.key),
        traces,
        theme.axis(scene.say("θ₀ asked for: y − θ·φ(x)")),
        up,
    )


def matrix_figure(revision: str, P: Floats) -> Figure:
    reach = float(np.abs(P).max()) or 1
    heat = {
        "type": "heatmap",
        "meta": "matrix",
        "z": theme.in_single_precision(P),
        "zmin": -reach,
        "zmax": reach,
        "colorscale": [
            [0, "rgb(200,70,110)"],
            [0.5, "rgba(128,128,140,0.08)"],
            [1, "rgb(20,150,130)"],
        ],
        "colorbar": {"thickness": 10, "outlinewidth": 0},
        "hovertemplate": "P = %{z:.4~g}<extra></extra>",
    }
    bare = {"showgrid": False, "showticklabels": False, "constrain": "domain"}
    across = theme.axis("P: class −1, then class +1", **bare)
    return chart(
        revision, [heat], across, theme.axis("", autorange="reversed", scaleanchor="x", **bare)
    )


def _alternating(model: Model) -> Indices:
    """Orders the support vectors so that Σαy stays near 0, to keep the chain of arrows compact."""
    rows, positive = model.support, model.signs[model.support] > 0
    alpha = model.alpha[rows]
    spent = np.where(positive, np.cumsum(alpha * positive), np.cumsum(alpha * ~positive))
    return rows[np.argsort(spent - alpha / 2, kind="stable")]


def _arrows(starts: Floats, ends: Floats, head: float) -> Floats:
    """Returns the strokes of arrows whose heads are `head` long, or of plain lines if there are
    many.
    """
    if len(starts) > 100:
        return segments(starts, ends)
    back = (starts - ends) @ [1, 1j]
    back *= np.minimum(0.5, head / np.maximum(np.abs(back), 1e-300))
    barbs = [back * np.exp(turn) for turn in (0.45j, -0.45j)]
    tails = [starts, *(ends + np.column_stack([barb.real, barb.imag]) for barb in barbs)]
    return segments(np.vstack(tails[::-1]), np.tile(ends, (3, 1)))
