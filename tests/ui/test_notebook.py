"""Pictures of models that were fitted in Python."""

import subprocess
import sys

import nbformat
import numpy as np
import pandas as pd
import plotly.graph_objects as go
import pytest
from nbclient import NotebookClient
from sklearn.datasets import load_iris

from svm_core import DataError, fit, fit_one_class, fit_regression
from svm_core.estimator import SVMClassifier, SVMOneClass, SVMRegressor
from svm_ui.notebook import Playground, plot, plot_dual, plot_lift
from tests.browser.serving import ROOT

FOUR = np.array([[0, 0], [2, 2], [2, 0], [3, 0]]), [-1, -1, 1, 1]
IRIS = load_iris(as_frame=True)


def places(figure, role):
    found = np.hstack([[each.x, each.y] for each in figure.data if each.meta == role]).T
    return found[np.isfinite(found).all(axis=1)]


def test_the_plot_has_the_known_line_and_a_data_frames_names_as_text():
    figure = plot(fit(pd.DataFrame(FOUR[0], columns=["<b>bill", "wing"]), FOUR[1], lam=0))
    assert places(figure, "boundary") @ [1, -1] == pytest.approx(1)
    assert sorted(places(figure, "support").tolist()) == [[0, 0], [2, 0], [2, 2]]
    assert figure.layout.xaxis.title.text == "&lt;b&gt;bill"


@pytest.mark.parametrize("draw", [plot, plot_lift, plot_dual])
@pytest.mark.parametrize("kernel", ["linear", "rbf"])
@pytest.mark.parametrize("width", [1, 2, 4])
def test_each_is_an_ordinary_figure_in_either_theme(draw, kernel, width):
    model = SVMClassifier(kernel).fit(IRIS.data.iloc[50:, :width], IRIS.target[50:])
    light, dark = draw(model), draw(model, theme="dark")
    assert type(light) is go.Figure
    assert "var(--" not in light.to_json()
    assert (light.layout.paper_bgcolor, dark.layout.paper_bgcolor) == ("#ffffff", "#12141c")


def test_the_dual_plot_has_the_known_multipliers():
    shown = places(plot_dual(fit(*FOUR, lam=0)), "points")
    np.testing.assert_allclose(shown, [[1, 0.5], [1, 0.5], [1, 1], [2, 0]], atol=1e-12)


def test_a_slice_of_many_classes_is_labelled_and_its_borders_are_the_classifiers():
    classifier = SVMClassifier("rbf").fit(IRIS.data, IRIS.target_names[IRIS.target])
    figure = plot(classifier, features=["petal length (cm)", 3])
    assert "sepal length (cm) = 5.8, sepal width (cm) = 3" in figure.layout.title.text
    assert [each.name for each in figure.data if each.meta == "points"] == list(IRIS.target_names)
    assert len(places(figure, "points")) == 150
    border = places(figure, "boundary")[::10]
    sides = [
        classifier.predict(
            pd.DataFrame(np.insert(border + step, [0, 0], [5.8, 3], 1), None, IRIS.data.columns)
        )
        for step in 0.06 * np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]])
    ]
    assert all(len(set(around)) > 1 for around in zip(*sides, strict=True))


def test_a_regression_is_drawn_with_its_known_line_and_tube():
    x = np.arange(5.0)
    figure = plot(fit_regression(x[:, None], 2 * x, C=100, epsilon=1))
    curve = places(figure, "curve")
    np.testing.assert_allclose(curve[:, 1], 1.5 * curve[:, 0] + 1, atol=1e-9)
    assert sorted(places(figure, "support").tolist()) == [[0, 0], [4, 8]]


def test_a_regression_on_many_features_is_a_labelled_slice_along_one():
    X, y = IRIS.data.iloc[:, :3], IRIS.data.iloc[:, 3]
    regressor = SVMRegressor().fit(X, y)
    figure = plot(regressor, features=["petal length (cm)"])
    curve = places(figure, "curve")
    rows = pd.DataFrame(np.insert(curve[:, :1], [0, 0], [5.8, 3], 1), columns=X.columns)
    np.testing.assert_allclose(curve[:, 1], regressor.predict(rows))
    assert "sepal length (cm) = 5.8, sepal width (cm) = 3" in figure.layout.title.text


def test_one_class_is_drawn_with_its_edge():
    model = fit_one_class(IRIS.data.iloc[:, :2].to_numpy(), "rbf", 0.2)
    edge = places(plot(model), "boundary")
    assert np.abs(model.decision_function(edge)).max() < 0.01 * abs(model.offset)


@pytest.mark.parametrize("estimator", [SVMClassifier, SVMRegressor, SVMOneClass])
def test_points_keep_their_row_numbers_after_a_row_of_weight_zero(estimator):
    X = np.array([[i, i % 3] for i in range(8)], dtype=float)
    fitted = estimator().fit(X, np.arange(8) // 4, sample_weight=[0, 1, 0, 1, 1, 1, 1, 1])
    traces = [each for each in plot(fitted).data if each.meta == "points"]
    shown = {(row[0], x) for each in traces for row, x in zip(each.customdata, each.x, strict=True)}
    assert shown == {(row, row) for row in (1, 3, 4, 5, 6, 7)}


def test_what_cannot_be_drawn_is_said():
    model = fit(*FOUR)
    for call, cause in (
        (lambda: plot(SVMClassifier()), "fitted SVMClassifier"),
        (lambda: plot(model, features=["bill", 0]), "two positions"),
        (lambda: plot(model, theme="night"), "'light' or 'dark'"),
        (lambda: plot_lift(SVMClassifier().fit(IRIS.data, IRIS.target)), "one pair"),
        (lambda: plot_dual(fit_one_class(FOUR[0])), "Use plot"),
        (lambda: Playground(IRIS.data, IRIS.target > 0), "two columns"),
        (lambda: Playground(FOUR[0]), "both X and y"),
    ):
        with pytest.raises(DataError, match=cause):
            call()


def test_pictures_need_neither_streamlit_nor_the_extra():
    code = """import sys
sys.modules["anywidget"] = None
from svm_core import fit
from svm_ui.notebook import *
model = fit([[0, 0], [1, 1]], [0, 1])
plot(model), plot_lift(model), plot_dual(model)
assert "streamlit" not in sys.modules
Playground()"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=False)
    assert b"ImportError: Playground needs anywidget. Run `%pip install" in done.stderr


def test_a_model_prints_its_summary_and_keeps_labels_as_text():
    model = fit(FOUR[0], ["<i>", "<i>", "b", "b"], lam=2)
    assert "3 free and 1 bound, of 4 points" in str(model)
    assert "&lt;i&gt;" in model._repr_html_()


def test_a_playground_gives_back_the_callers_points_and_labels():
    playground = Playground(FOUR[0], ["no", "no", "yes", "yes"], lam=0)
    assert playground.X.tolist() == FOUR[0].tolist()
    assert playground.y.tolist() == playground.model.predict(FOUR[0]).tolist()
    assert playground.model.theta == pytest.approx([1, -1])
    assert (Playground().X.shape, Playground().model) == ((0, 2), None)


def test_the_example_notebook_runs():
    notebook = nbformat.read(ROOT / "examples" / "write-the-dual.ipynb", 4)
    NotebookClient(notebook, resources={"metadata": {"path": ROOT}}).execute()
    assert "Your α agrees" in str([cell.get("outputs") for cell in notebook.cells])
