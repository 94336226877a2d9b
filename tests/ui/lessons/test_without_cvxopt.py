"""Each step of each lesson shows the same fit in the browser as in the app."""

import pytest

from svm_core import SVMError, fit, fit_one_class, fit_regression
from svm_ui import compute
from svm_ui.compute.curves import curve_points
from svm_ui.lessons.catalogue import lesson
from svm_ui.lessons.reading import lesson_files
from tests.core.editions import assert_same_fit, both_ways

STEPS = [(name, n + 1) for name in lesson_files() for n in range(len(lesson(name).steps))]


def outcome(settings):
    """Made afresh, since the stores would hand the app's fit to the browser."""
    posed, relatives = compute.unfitted(settings), settings.relatives
    X, signs = posed.points.fitted, posed.points.signs
    if relatives.view == "nu":
        return fit(X, signs, posed.kernel, nu=relatives.nu)
    if relatives.view == "one-class":
        return fit_one_class(X, posed.kernel, relatives.one_class_nu)
    if relatives.view == "regression":
        x, y = curve_points(settings)[0].fitted.T
        return fit_regression(x[:, None], y, posed.kernel, posed.lam, relatives.epsilon)
    try:
        return fit(X, signs, posed.kernel, posed.lam, weights=posed.weights)
    except SVMError as error:
        return str(error)


@pytest.mark.parametrize(("name", "number"), STEPS)
def test_a_step_has_the_same_fit(name, number):
    app, browser = both_ways(lambda: outcome(lesson(name).steps[number - 1].settings))
    if isinstance(app, str):
        assert browser == app
    else:
        assert_same_fit(app, browser)
