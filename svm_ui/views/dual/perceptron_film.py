"""The perceptron's mistakes as a film: the plane, each point's count, and how many are wrong."""

import numpy as np

from svm_core.analysis.methods import Move, perceptron_margins
from svm_core.analysis.mistakes import MOST_IN_VAIN, PerceptronRun
from svm_core.analysis.rounding import zeroed
from svm_core.analysis.steps import MOST_STEPS
from svm_core.arrays import Floats
from svm_ui.compute.scene import Scene
from svm_ui.figures import theme
from svm_ui.figures.charts import Axis, on_panel, plane_with_panels, round_reach
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.digits import alike
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import line, scatter, selection_ring
from svm_ui.views.dual.films import LAST_BOUNDARY, Film, bare_points, curves, fitted_lattice

_MOST_TICKS = 6  # more would be turned on their sides on a phone
_MOST_WEIGHTS = 3
# Every one of the first mistakes, and then ever fewer.
_KEPT = {*range(MOST_IN_VAIN), *np.geomspace(MOST_IN_VAIN, MOST_STEPS, 20).round().tolist()}


def perceptron_film(scene: Scene, run: PerceptronRun, most_frames: int | None) -> Film:
    points, X, count = scene.points, scene.points.fitted, len(run.moves)
    K, basis = scene.kernel(X, X), scene.kernel(fitted_lattice(points), X)
    moves, passes = [Move(np.zeros(len(X)), 0.0), *run.moves], run.passes
    numbers = [number for number in range(1, count + 1) if number in _KEPT or number == count]
    wrong = [np.sum(perceptron_margins(K, points.signs, moves[number]) <= 0) for number in numbers]
    history = np.column_stack([numbers, wrong]).astype(float)

    def boundary(move: Move) -> Trace:
        pull = basis @ (move.alpha * points.signs)
        is_flat = not zeroed(np.ptp(pull) / (np.abs(basis).max() or 1))
        return curves(points, None if is_flat else pull + move.offset)[-1]

    frames = []
    for shown, number in enumerate(numbers[:most_frames], 1):
        move = moves[number]
        caption = f"Mistake {number:,}, in pass {passes[number - 1]:,}: {_update(scene, move)}"
        if number == count:
            caption += ". No point is wrong now" if run.has_settled else ". Stopped, unfinished"
        dot = {"color": theme.ACCENT, "size": 10}
        traces = [
            boundary(moves[number - 1]) | LAST_BOUNDARY,
            boundary(move),
            _counts(scene, move.alpha),
            selection_ring(points.X[list(move.chosen)]) | {"cliponaxis": False},
            on_panel(2, _bars(scene, move.alpha)),
            on_panel(3, scatter("step", history[shown - 1 : shown], marker=dot, cliponaxis=False)),
        ]
        frames.append({"caption": caption, "traces": traces})
    fixed = [*bare_points(scene), on_panel(3, line("wrong", history, theme.MUTED, 1.5))]
    panels = [
        (_point_axis(scene), _count_axis("its mistakes, α", moves[-1].alpha.max())),
        (_count_axis("mistakes so far", count), _count_axis("points wrong", history[:, 1].max())),
    ]
    return Film(plane_with_panels(points, fixed, panels, columns=1), frames)


def _update(scene: Scene, move: Move) -> str:
    points, (row,) = scene.points, move.chosen
    margin, *weights = alike([move.margin, *_short_theta(scene, move)], 3)
    effect = f"its α becomes {move.alpha[row]:.0f}"
    if weights:
        effect = f"θ = ({', '.join(weights)})" if len(weights) > 1 else f"θ = {weights[0]}"
    if scene.has_offset:
        effect += f" and θ₀ = {move.offset + 0.0:.0f}".replace("-", "−")
    return scene.say(f"#{points.ids[row]} had y·f = {margin}, so {effect}")


def _short_theta(scene: Scene, move: Move) -> Floats:
    """Returns θ for this move, or an empty array if φ is too long for a caption."""
    X = scene.points.fitted
    length = scene.kernel.dimension(X.shape[1])
    if not length or length > _MOST_WEIGHTS:
        return np.empty(0)
    features = scene.kernel.features(X)
    return zeroed((move.alpha * scene.points.signs) @ features, 1 / (np.abs(features).max() or 1))


def _counts(scene: Scene, alpha: Floats) -> Trace:
    places, frame = scene.points.X[alpha > 0], scene.points.frame
    is_high = places[:, 1] > frame.top - 0.15 * frame.height  # the figure's edge would cut it
    # The empty line moves a count clear of its point's marker and ring.
    text = [
        f" <br><b>{count:.0f}</b>" if goes_under else f"<b>{count:.0f}</b><br> "
        for count, goes_under in zip(alpha[alpha > 0], is_high, strict=True)
    ]
    sides = np.where(is_high, "bottom center", "top center").tolist()
    look = {"textposition": sides, "textfont": {"color": theme.INK, "size": 14}}
    return scatter("mistakes", places, mode="text", text=text, cliponaxis=False, **look)


def _bars(scene: Scene, alpha: Floats) -> Trace:
    colours = class_colours(scene.points.class_names)
    return {
        "type": "bar",
        "meta": "alpha",
        "x": np.arange(len(alpha)),
        "y": alpha,
        "width": 0.8,
        "marker": {"color": [colours[int(sign > 0)].solid for sign in scene.points.signs]},
        "customdata": scene.points.ids,
        "hovertemplate": "#%{customdata}: %{y}<extra></extra>",
    }


def _point_axis(scene: Scene) -> Axis:
    ids = scene.points.ids
    places = np.arange(0, len(ids), -(-len(ids) // _MOST_TICKS))
    ticks = {"tickvals": places.tolist(), "ticktext": [f"#{each}" for each in ids[places]]}
    return theme.axis("point", range=[-0.6, len(ids) - 0.4], showgrid=False, **ticks)


def _count_axis(title: str, largest: float) -> Axis:
    reach = max(1.0, float(largest))
    return theme.axis(title, range=[0, 1.08 * reach], dtick=round_reach(1, reach / 5))
