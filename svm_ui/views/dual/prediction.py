"""f at a chosen place, as the sum of its support vectors' terms."""

from functools import partial

import numpy as np

from svm_core.analysis.optimality import prediction_terms
from svm_core.analysis.rounding import zeroed
from svm_core.arrays import Floats
from svm_core.errors import KernelError
from svm_core.model import Model
from svm_ui.compute.scene import Scene
from svm_ui.figures import theme
from svm_ui.figures.charts import waterfall
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.digits import alike, counted, vector
from svm_ui.figures.theme import Figure
from svm_ui.figures.traces import line
from svm_ui.parts import (
    Part,
    Plot,
    Text,
    column,
    notice,
    row,
)
from svm_ui.settings import Settings
from svm_ui.views.common import tools
from svm_ui.views.common.failure import needing_a_model
from svm_ui.views.common.plane import boundary_plot
from svm_ui.views.common.probes import Probes
from svm_ui.views.dual.optimality_figures import weight_name

MOST_TERMS = 12


@needing_a_model
def prediction_view(settings: Settings, scene: Scene, model: Model) -> Part:
    points, probes = scene.points, Probes(settings, scene.points, ["x"])
    plane = partial(
        boundary_plot, settings, "predict", scene, over=[probes.trace], tool=probes.tool
    )
    place = points.scaler.to_fitted(probes.places)
    try:
        terms, f = (
            zeroed(prediction_terms(model, place)),
            float(zeroed(model.decision_function(place))[0]),
        )
    except KernelError as error:
        return column(plane(), notice(str(error)))
    pulls = [
        line(
            "pull",
            np.array([probes.places[0], points.X[model.support[i]]]),
            _colour(scene, model, i),
            0.5 + 5 * abs(terms[i]) / (np.abs(terms).max() or 1),
            opacity=0.6,
        )
        for i in _largest(terms)
    ]
    offset, name = float(zeroed(model.theta_0)), scene.say("θ₀")
    extra = {name: offset} if model.has_offset else {}
    figure = terms_figure(scene, model, terms, extra, "f(x)", f"{weight_name(scene)}y K(xᵢ, x)")
    verdict = f"class {points.class_names[f > 0]}" if f else "on the boundary, with neither class"
    chart = Plot("terms", figure, "f as a sum of terms")
    total, added, value = alike([float(zeroed(terms.sum())), offset, f])
    to_f = f"{total} and {name} is {added}, so f" if model.has_offset else "f"
    sentence = (
        f"At x = {vector(probes.values[0], 4)}, the {counted(len(terms), 'term')} add up to "
        f"{to_f} = {value}: {verdict}." + tools.invitation(settings, "Click anywhere, or drag x.")
    )
    return column(row(plane(under=lambda _: pulls), chart, weights=(1.3, 1)), Text(sentence))


def terms_figure(
    scene: Scene, model: Model, terms: Floats, extra: dict[str, float], total: str, title: str
) -> Figure:
    """Draws the support vectors' largest terms one by one, then the rest together, and then
    `extra`.
    """
    shown = _largest(terms)
    parts = {f"#{scene.points.ids[model.support[i]]}": terms[i] for i in shown}
    if len(shown) < len(terms):
        parts[f"{len(terms) - len(shown):,} more"] = np.delete(terms, shown).sum()
    parts |= extra
    values = np.array(list(parts.values()))
    colours = [_colour(scene, model, i) for i in shown] + [theme.MUTED] * (len(parts) - len(shown))
    return waterfall(str(values), list(parts), values, colours, total, title)


def _colour(scene: Scene, model: Model, term: int) -> str:
    return class_colours(scene.points.class_names)[int(model.signs[model.support[term]] > 0)].solid


def _largest(terms: Floats) -> list[int]:
    return [int(i) for i in np.argsort(-np.abs(terms), kind="stable")[:MOST_TERMS]]
