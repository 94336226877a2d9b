"""Figures for a handout: a grid of fits, borders among many classes, and the report."""

import json
from urllib.parse import urlencode

import numpy as np
import pytest

from svm_core import fit
from svm_core.analysis.regions import regions_of
from svm_ui import compute
from tests.ui.driving import Tab, places


def grid(tab, over, values):
    return json.loads(
        tab.send(download=f"playground?{urlencode({'over': over, 'values': values})}").payload
    )


@pytest.mark.parametrize(
    ("over", "values", "kernel", "lam"),
    [
        ("λ", "0.1, 1, 10", "linear", 10),
        ("C", "1, 2, 1/4", "linear", 4),
        ("γ", "0.1, 1, 2", "rbf(gamma=2)", 1),
        ("degree", "1, 2, 3", "poly(degree=3, coef0=1)", 1),
        ("kernel", "linear; linear; rbf(gamma=1)", "rbf(gamma=1)", 1),
    ],
)
def test_each_panel_of_a_grid_is_the_exact_fit(over, values, kernel, lam):
    tab = Tab(v=2, data="moons", wbc=int(over == "C"))
    figure, points = grid(tab, over, values), compute.points(tab.settings.data)
    last = places({"data": [each for each in figure["data"] if each["xaxis"] == "x3"]}, "boundary")
    assert np.abs(fit(points.X, points.signs, kernel, lam).decision_function(last)).max() < 0.01
    assert figure["layout"]["xaxis"]["range"] == figure["layout"]["xaxis3"]["range"]


@pytest.mark.parametrize(
    ("over", "values"),
    [
        ("λ", "1"),
        ("λ", "1 " * 10),
        ("γ", "0, 1"),
        ("degree", "1, 2.5"),
        ("kernel", "linear; rbg"),
        ("λ", "a, b"),
    ],
)
def test_values_that_give_no_grid_are_refused(over, values):
    assert list(grid(Tab(), over, values)) == ["problem"]


def test_a_border_among_many_classes_is_not_a_staircase():
    centres = np.array([[0.3, 0.1], [-1, 0.7], [0.2, -1.3]])

    def distances(at):
        return np.linalg.norm(at[:, None] - centres, axis=2)

    def votes(at):
        return 1.0 * (distances(at).argmin(axis=1)[:, None] == range(3))

    for region in regions_of(votes, np.linspace(-2, 2, 21), np.linspace(-2, 2, 21)):
        nearest = np.sort(distances(region.border[np.isfinite(region.border[:, 0])]), axis=1)
        assert np.abs(nearest[:, 1] - nearest[:, 0]).max() < 0.005  # a cell is 0.2 wide


def test_the_report_has_its_figures():
    report = (
        Tab("evaluate", v=2, data="iris", multiclass=1, evaluate="export")
        .download("Report")
        .decode()
    )
    assert report.count("<figure><svg") == 2
    assert "var(--" not in report
