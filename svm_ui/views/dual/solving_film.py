"""A method's steps as a film: the plane, the step itself, and the race to the optimum."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from svm_core.analysis.rivals import LOSSES
from svm_core.analysis.steps import MOST_STEPS, Step
from svm_core.arrays import Floats
from svm_core.model import Model
from svm_ui.compute.scene import Scene
from svm_ui.figures import theme
from svm_ui.figures.charts import Axis, on_panel, plane_with_panels, round_reach
from svm_ui.figures.class_colours import colour_at
from svm_ui.figures.digits import alike, exact, short
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import line, scatter, selection_ring
from svm_ui.settings.values import METHODS
from svm_ui.views.dual.films import LAST_BOUNDARY, Film, bare_points, curves, fitted_lattice

# Unlike any line in the plane, which shares their legend.
_COLOURS = {
    name: colour_at(place).solid for name, place in (("interior", 2), ("smo", 3), ("pegasos", 6))
}
_CROSS = {"symbol": "x-thin", "size": 11, "line": {"color": theme.ALERT, "width": 2.5}}
_ENDS = {"symbol": ["circle-open", "circle"], "size": 11, "color": theme.ACCENT}
_FILL = {"fill": "toself", "fillcolor": f"rgba{(*theme.ACCENT_TINT, 0.1)}"}
_CLOSEST = 1e-10  # to the optimum, on a logarithmic axis
_REACH = 3.0  # of y·f, under the hinge


@dataclass(frozen=True)
class _Panel:
    """Holds the parts of the picture that belong to one solving method."""

    axes: tuple[Axis, Axis]
    fixed: list[Trace]
    at: Callable[[Step], tuple[str, list[Trace]]]  # a caption, and traces


def steps_film(
    scene: Scene, model: Model, runs: Mapping[str, list[Step]], method: str, most: int | None
) -> Film:
    points, steps = scene.points, runs[method]
    smo = _box if model.has_offset else _parabola
    panel = {"interior": _bounds, "smo": smo, "pegasos": _hinge}[method](scene, model, steps)
    basis = model.kernel(fitted_lattice(points) - model.origin, model.X - model.origin)
    races = {name: _excess(model, run) for name, run in runs.items()}
    frames: list[dict[str, Any]] = []
    if method == "smo":  # so that a student can work the first step out before seeing it
        caption = f"SMO step 0: every {scene.symbols.multiplier} is 0. Step forward to begin"
        nothing_yet = on_panel(2, scatter("step", np.empty((0, 2))))  # or its axes would not show
        frames.append({"caption": caption, "traces": [nothing_yet]})
    for count, step in enumerate(steps[:most], 1):
        before, after = (
            curves(points, basis @ (move.alpha * model.signs) + move.offset if model.norm else None)
            for move in (step.before, step.after)
        )
        caption, own = panel.at(step)
        if step.number == MOST_STEPS:
            caption += ". Stopped here, unfinished"
        traces = [
            before[-1] | LAST_BOUNDARY,
            *after,
            _multipliers(scene, step.after.alpha),
            selection_ring(points.X[list(step.after.chosen)]) | {"cliponaxis": False},
            *(on_panel(2, trace) for trace in own),
            on_panel(3, _dotted("gap", races[method][:count], _COLOURS[method])),
        ]
        frames.append({"caption": caption, "traces": traces})
    fixed = [
        *bare_points(scene),
        *(on_panel(2, trace) for trace in panel.fixed),
        *(
            on_panel(3, line("race", race, _COLOURS[name], 1.5, name=METHODS[name]))
            for name, race in races.items()
        ),
    ]
    race_axes = (
        theme.axis("step", type="log", range=[-0.05, np.log10(MOST_STEPS)], dtick=1),
        theme.axis("above optimum", type="log", range=[np.log10(_CLOSEST) - 0.4, 4], dtick=4),
    )
    return Film(plane_with_panels(points, fixed, [panel.axes, race_axes], columns=1), frames)


def _excess(model: Model, steps: list[Step]) -> Floats:
    """Returns each step's number, and the fraction by which its objective exceeds the certified
    one.
    """
    shares = np.array([step.primal for step in steps]) / model.certificate.primal - 1
    return np.column_stack([[step.number for step in steps], np.maximum(shares, _CLOSEST)])


def _multipliers(scene: Scene, alpha: Floats) -> Trace:
    sizes = (9 + 16 * np.sqrt(alpha[alpha > 0] / np.abs(alpha).max())).round(1)
    ring = {"symbol": "circle-open", "size": sizes, "color": theme.MUTED, "line": {"width": 1.2}}
    name = f"{scene.symbols.multiplier}, by size"
    return scatter("alpha", scene.points.X[alpha > 0], marker=ring, name=name, cliponaxis=False)


def _dotted(role: str, places: Floats, colour: str, **name: str) -> Trace:
    dots = {"mode": "lines+markers", "marker": {"color": colour, "size": 6}}
    return line(role, places, colour, 2, **name) | dots


def _bounds(scene: Scene, model: Model, steps: list[Step]) -> _Panel:
    """Draws the interior-point panel, where the primal comes from above and the dual from below."""
    scale = scene.symbols.scale
    optimum, last = scale * model.certificate.primal, 5 * -(-steps[-1].number // 5)
    values = np.array([(step.number, scale * step.primal, scale * step.dual) for step in steps])

    def at(step: Step) -> tuple[str, list[Trace]]:
        so_far = values[values[:, 0] <= step.number]
        state = "not yet feasible" if np.isnan(step.gap) else f"gap {short(step.gap, 2)}"
        return f"Interior-point step {step.number} of {steps[-1].number}: {state}", [
            _dotted("primal", so_far[:, [0, 1]], theme.ALERT, name="primal"),
            _dotted("dual", so_far[:, [0, 2]], theme.INK, name="dual"),
        ]

    axes = (
        theme.axis("interior-point step", range=[0.5, last + 0.5], dtick=1 + last // 16),
        theme.axis("objective", range=np.array([-0.2, 2]) * round_reach(optimum)),
    )
    level = np.array([[0, optimum], [last + 1, optimum]])
    return _Panel(axes, [line("optimum", level, theme.RULE, 3)], at)


def _box(scene: Scene, model: Model, steps: list[Step]) -> _Panel:
    """Builds the SMO panel, where the pair's two multipliers move along a line inside a box."""
    name, scale = scene.symbols.multiplier, scene.symbols.scale
    largest = max(step.after.alpha[list(step.after.chosen)].max() for step in steps)
    reach = scale * min(model.caps.max(), 1.3 * largest)

    def at(step: Step) -> tuple[str, list[Trace]]:
        pair = list(step.after.chosen)
        start, end = scale * step.before.alpha[pair], scale * step.after.alpha[pair]
        along = np.array([-model.signs[pair].prod(), 1])  # keeps Σαy at 0
        # Far beyond the axes, Plotly no longer draws a line where it belongs.
        free = start + along * np.clip(
            scale * step.after.unclipped - start[1], -9 * reach, 9 * reach
        )
        wide, high = np.minimum(scale * model.caps[pair], 9 * reach)
        box = np.array([[0, 0], [wide, 0], [wide, high], [0, high], [0, 0]])
        is_clipped = not np.allclose(free, end, rtol=0, atol=1e-9 * reach)
        first, second = scene.points.ids[pair]
        values = " and ".join(alike(end, 3))
        return (
            f"SMO step {step.number:,}: #{first} and #{second} go to {name} = {values}"
            f"{', clipped' * is_clipped}. {_objectives(step, scale)}"
        ), [
            line("box", box, theme.MUTED, 1.5, **_FILL),
            line("constraint", start + 3 * reach * np.outer([-1, 1], along), theme.INK, 1),
            scatter("unclipped", free[None], marker=_CROSS, name="unclipped"),
            line("step", np.array([start, end]), theme.ACCENT, 3.5)
            | {"mode": "lines+markers", "marker": _ENDS},
        ]

    farthest = scale * max(step.after.unclipped for step in steps)
    span = np.array([-0.3 * reach, np.clip(1.15 * farthest, 1.3 * reach, 2.3 * reach)])
    axes = theme.axis(f"first {name}", range=span), theme.axis(f"second {name}", range=span)
    return _Panel(axes, [], at)


def _parabola(scene: Scene, model: Model, steps: list[Step]) -> _Panel:
    """Builds the panel for SMO through the origin, which shows the dual along the one multiplier
    that moves.
    """
    name, scale = scene.symbols.multiplier, scene.symbols.scale
    curvatures = model.kernel.diagonal(model.X - model.origin)
    reach = min(model.caps.max(), 1.3 * max(step.after.alpha.max() for step in steps))
    # Each step takes the best gain on offer, so the first is a fair measure of the rest.
    span, heights = np.array([-0.3, 1.6]) * reach, np.array([-1, 2]) * scale * steps[0].dual

    def at(step: Step) -> tuple[str, list[Trace]]:
        (row,), move = step.after.chosen, step.after
        start, end = step.before.alpha[row], move.alpha[row]

        def on_dual(*alphas: float) -> Floats:
            change = np.array(alphas) - start
            gains = change * (1 - move.margin - curvatures[row] * change / 2)
            return np.column_stack([scale * np.array(alphas), scale * gains])

        wide, (low, high) = scale * min(model.caps[row], 9 * reach), heights
        box = np.array([[0, low], [wide, low], [wide, high], [0, high], [0, low]])
        clipped = ", clipped" if abs(move.unclipped - end) > 1e-9 * reach else ""
        # Far beyond the axes, Plotly no longer draws a marker where it belongs.
        free = float(np.clip(move.unclipped, -9 * reach, 9 * reach))
        return (
            f"SMO step {step.number:,}: #{scene.points.ids[row]} goes to {name} = "
            f"{exact(scale * end, 3)}{clipped}. {_objectives(step, scale)}"
        ), [
            line("box", box, theme.MUTED, 1.5, **_FILL),
            line("dual", on_dual(*np.linspace(span[0], span[1], 80)), theme.INK, 1),
            scatter("unclipped", on_dual(free), marker=_CROSS, name="unclipped"),
            scatter("step", on_dual(start, end), marker=_ENDS),
        ]

    across = theme.axis(f"the chosen {name}", range=scale * span)
    return _Panel((across, theme.axis("gain in the dual", range=heights)), [], at)


def _objectives(step: Step, scale: float) -> str:
    """States the dual and primal values.

    With a hard margin there is no primal value until the classes are separated.
    """
    dual = f"Dual {short(scale * step.dual, 4)}"
    return dual if np.isnan(step.primal) else f"{dual}, primal {short(scale * step.primal, 4)}"


def _hinge(scene: Scene, _: Model, __: list[Step]) -> _Panel:
    """Builds the Pegasos panel, which shows the chosen point on the hinge loss.

    The slope there gives the step.
    """

    def on_hinge(*margins: float) -> Floats:
        return np.column_stack([margins, LOSSES["hinge"](np.array(margins))])

    def at(step: Step) -> tuple[str, list[Trace]]:
        (row,), margin = step.after.chosen, step.after.margin
        effect = "steps along y·φ(x)" if margin < 1 else "only shrinks"
        dot = {"color": theme.ACCENT, "size": 13}
        return scene.say(
            f"Pegasos step {step.number:,}: #{scene.points.ids[row]} has y·f = "
            f"{short(margin, 2)}, so θ {effect}"
        ), [scatter("step", on_hinge(min(max(margin, -_REACH), _REACH)), marker=dot)]

    ticks = {"tickvals": [-3, -1, 0, 1, 3], "ticktext": ["≤ −3", "−1", "0", "1", "≥ 3"]}
    axes = (
        theme.axis("the chosen point's y·f", range=[-3.3, 3.3], **ticks),
        theme.axis("hinge loss", range=[-0.4, 4.4]),
    )
    return _Panel(axes, [line("hinge", on_hinge(-_REACH, 1, _REACH), theme.INK, 2)], at)
