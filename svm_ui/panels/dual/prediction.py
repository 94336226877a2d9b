"""f at a chosen place, as the sum of its support vectors' terms."""

import numpy as np
import streamlit as st

from svm_core.analysis.optimality import prediction_terms
from svm_core.arrays import Floats
from svm_core.errors import KernelError
from svm_core.model import Model
from svm_ui import words
from svm_ui.canvas import figure as canvas
from svm_ui.figures import theme
from svm_ui.figures.charts import waterfall
from svm_ui.figures.markers import line
from svm_ui.figures.theme import Figure
from svm_ui.notation import counted, exact, vector
from svm_ui.panels.boundary import boundary_plot
from svm_ui.panels.probes import Probes
from svm_ui.scene import Scene

MOST_TERMS = 12


def prediction_view(scene: Scene, model: Model) -> None:
    points, probes = scene.points, Probes(scene.points, 1)
    place = points.scaler.to_fitted(probes.places)
    try:
        terms, f = prediction_terms(model, place), float(model.decision_function(place)[0])
    except KernelError as error:
        boundary_plot("predict", scene, over=probes.traces(["x"]), **probes.behaviour)
        words.notice(str(error))
        return
    pulls = [
        line(
            "pull",
            np.array([probes.places[0], points.X[model.support[i]]]),
            _colour(model, i),
            0.5 + 5 * abs(terms[i]) / (np.abs(terms).max() or 1),
            opacity=0.6,
        )
        for i in _largest(terms)
    ]
    left, right = st.columns([1.3, 1])
    with left:
        boundary_plot("predict", scene, ghosts=pulls, over=probes.traces(["x"]), **probes.behaviour)
    with right:
        figure = terms_figure(scene, model, terms, {"θ₀": model.theta_0}, "f(x)", "αy K(xᵢ, x)")
        canvas.draw("terms", figure, "f as a sum of terms")
    words.sentence(
        f"At x = {vector(probes.places[0], 4)}, the {counted(len(terms), 'term')} add up to "
        f"{exact(float(terms.sum()))} and θ₀ is {exact(model.theta_0)}, so f = {exact(f)}: "
        f"class {points.class_names[f > 0]}. Click anywhere, or drag x."
    )


def terms_figure(
    scene: Scene, model: Model, terms: Floats, extra: dict[str, float], total: str, title: str
) -> Figure:
    """The support vectors' largest terms one by one, the rest together, then `extra`."""
    shown = _largest(terms)
    parts = {f"#{scene.points.ids[model.support[i]]}": terms[i] for i in shown}
    if len(shown) < len(terms):
        parts[f"{len(terms) - len(shown):,} more"] = np.delete(terms, shown).sum()
    parts |= extra
    values = np.array(list(parts.values()))
    colours = [_colour(model, i) for i in shown] + [theme.MUTED] * (len(parts) - len(shown))
    return waterfall(str(values), list(parts), values, colours, total, title)


def _colour(model: Model, term: int) -> str:
    return theme.CLASS_COLOURS[int(model.signs[model.support[term]] > 0)]


def _largest(terms: Floats) -> list[int]:
    return [int(i) for i in np.argsort(-np.abs(terms), kind="stable")[:MOST_TERMS]]
