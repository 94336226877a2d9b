"""The app's figures for a model that was fitted in Python."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import orjson
import plotly.graph_objects as go

from svm_core import OneClassModel, RegressionModel
from svm_core.analysis.grid import decision_grid
from svm_core.analysis.lift import lift
from svm_core.arrays import Indices
from svm_core.errors import DataError
from svm_core.fitted import Fitted
from svm_core.inputs import as_names
from svm_core.model import Model
from svm_core.voting import class_scores
from svm_ui.compute.scene import Scene
from svm_ui.encoding import encode
from svm_ui.figures import plane
from svm_ui.figures.class_colours import class_looks
from svm_ui.figures.theme import Figure, as_text
from svm_ui.frontend.assets import palettes
from svm_ui.notebook.relatives import relative_figure
from svm_ui.notebook.slices import Slice, class_names
from svm_ui.views.dual.optimality_figures import slackness_figure
from svm_ui.views.evaluate.region_figures import class_traces, many_classes_figure
from svm_ui.views.lift.space_figures import cloud_figure, space_figure

Features = Sequence[str | int] | None


def plot(model: Any, *, features: Features = None, theme: str = "light") -> go.Figure:
    """Draws a fitted model or estimator: its boundary, tube or region, and its support vectors.

    With more features than fit, it is a slice through the medians of all but `features`, which
    are two names or positions, or one for regression. `theme` is "light" or "dark".
    """
    single = getattr(model, "model_", model)
    if isinstance(single, RegressionModel | OneClassModel):
        cut = _cut(model, single, features)
        return _finished(relative_figure(single, cut, _rows(model, single)), theme, cut.caption)
    if len(getattr(model, "models_", ())) > 1:
        return _plot_classes(model, features, theme)
    scene, fitted, cut = _scene(model, features)
    if cut.shown == list(range(fitted.X.shape[1])) == [0, 1]:
        grid = decision_grid(fitted, scene.points.scaler, plane.first_cover(scene.points))
    else:
        grid = cut.regions(fitted.decision_function, scene.points)[0].scores
    traces = [*plane.level_traces(scene.points, fitted, grid), *plane.point_traces(scene)]
    return _finished(plane.plane_figure(scene.points, traces, grid), theme, cut.caption)


def plot_lift(model: Any, *, theme: str = "light") -> go.Figure:
    """Draws the points in feature space, with the plane that separates them."""
    scene, fitted, _ = _scene(model)
    lifted = lift(fitted)
    if fitted.X.shape[1] == 2:
        grid = decision_grid(fitted, scene.points.scaler, scene.points.frame)
        boundary = grid.level_curve(0) if fitted.norm else np.empty((0, 2))
        space = space_figure(scene, fitted, lifted, boundary, sheet=True)
    else:
        space = cloud_figure(scene, fitted, lifted)
    what = "φ itself."
    if lifted.variance_shown is not None:
        what = f"A projection of φ, with {lifted.variance_shown:.0%} of the variance."
    return _finished(space.figure, theme, what + space.caveats(len(fitted.X)))


def plot_dual(model: Any, *, theme: str = "light") -> go.Figure:
    """Plots each α against y·f. At the optimum every point lies on one bent line."""
    scene, fitted, _ = _scene(model)
    rows = np.arange(len(fitted.X))
    return _finished(slackness_figure(scene, fitted, rows, rows[:0]), theme)


def _scene(given: Any, features: Features = None) -> tuple[Scene, Model, Slice]:
    model = given
    if pairs := getattr(given, "models_", None):
        if len(pairs) > 1:
            raise DataError("This picture is of two classes. Give one pair, such as models_[0, 1].")
        model = pairs[0, 1]
    if isinstance(getattr(given, "model_", given), RegressionModel | OneClassModel):
        raise DataError("This picture is of two classes. Use plot() for regression or one class.")
    if not isinstance(model, Model):
        raise DataError(
            f"This {type(given).__name__} cannot be drawn. Give what svm_core.fit returns, or a "
            "fitted SVMClassifier; from a pipeline, its last step."
        )
    cut = _cut(given, model, features)
    points = replace(cut.points(model.signs, class_names(model.classes)), ids=_rows(given, model))
    scene = Scene(points, model.kernel, model.lam, model=model, has_offset=model.has_offset)
    return scene, model, cut


def _cut(given: Any, model: Fitted, features: Features) -> Slice:
    names = getattr(given, "feature_names_in_", as_names(model.feature_names))
    return Slice.of(model.X, names, features, 1 if isinstance(model, RegressionModel) else 2)


def _rows(given: Any, model: Fitted) -> Indices:
    """Returns the caller's row numbers for the model's points.

    An estimator leaves out rows of weight zero.
    """
    if hasattr(given, "pair_rows_"):
        return np.asarray(given.pair_rows_[0, 1])
    return np.asarray(getattr(given, "rows_", np.arange(len(model.X))))


def _plot_classes(classifier: Any, features: Features, theme: str) -> go.Figure:

    rows = np.concatenate(list(classifier.pair_rows_.values()))
    rows, first = np.unique(rows, return_index=True)
    pairs = classifier.models_.items()
    X = np.vstack([model.X for _, model in pairs])[first]
    y = np.concatenate([np.where(model.signs > 0, j, i) for (i, j), model in pairs])[first]
    cut = Slice.of(X, getattr(classifier, "feature_names_in_", None), features)
    points = replace(cut.points(np.ones(len(X)), ("", "")), ids=rows)
    regions = cut.regions(partial(class_scores, classifier.models_), points)
    names = list(map(str, classifier.classes_.tolist()))
    traces = class_traces(points, y, names, np.isin(rows, classifier.support_))
    return _finished(
        many_classes_figure(points, class_looks(names), dict(enumerate(regions)), traces),
        theme,
        cut.caption,
    )


def _finished(figure: Figure, theme: str, caption: str = "") -> go.Figure:
    """Adds what the app's scripts would add: the theme's colours, a legend, and the caption."""
    if theme not in palettes():
        raise DataError(f"theme is {theme!r}. Give 'light' or 'dark'.")
    colours = palettes()[theme] | {"font": "sans-serif"}

    def themed(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: themed(each, name) for name, each in value.items()}
        is_look = isinstance(value, str) and ("color" in key or key == "family")
        return colours[value[6:-1]] if is_look and value.startswith("var(--") else value

    traces = [themed(trace) | {"showlegend": bool(trace.get("name"))} for trace in figure["data"]]
    layout = themed(orjson.loads(encode(figure["layout"])))
    layout["margin"]["t"] = 64 if caption else 36
    lines = as_text(caption, 400).replace(". ", ".<br>", 1)
    return go.Figure(traces, layout).update_layout(
        template="none",
        width=760,
        height=520,
        paper_bgcolor=colours["paper"],
        plot_bgcolor=colours["paper"],
        showlegend=True,
        legend={"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "itemsizing": "constant"},
        title={"text": lines, "font": {"size": 12}, "x": 0.01, "y": 0.97, "yanchor": "top"},
    )
