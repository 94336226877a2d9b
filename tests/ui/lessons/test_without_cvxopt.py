"""Each step of each lesson shows the same fit in the browser as in the app."""

import numpy as np
import pytest

from svm_core import SVMError, fit, fit_one_class, fit_regression
from svm_ui import compute
from svm_ui.compute.curves import curve_points
from svm_ui.lessons.catalogue import places_of, start_of
from svm_ui.lessons.courses import bundled
from svm_ui.settings.values import LessonSettings
from tests.core.editions import assert_same_fit, both_ways

STEPS = [(place.name, place.step) for place in places_of(bundled())]


def outcome(settings):
    """Made afresh, since the stores would hand the app's fit to the browser."""
    posed, relatives = compute.unfitted(settings), settings.relatives
    X, signs = posed.points.fitted, posed.points.signs
    if compute.is_wide(settings):  # the step shows a model of all features, and not the plane's
        training = compute.study(settings).training
        return fit(training.X, training.y, posed.kernel, posed.lam)
    if relatives.view == "nu":
        return fit(X, signs, posed.kernel, nu=relatives.nu)
    if relatives.view == "one-class":
        return fit_one_class(X, posed.kernel, relatives.one_class_nu)
    if relatives.view == "regression":
        x, y = curve_points(settings)[0].fitted.T
        return fit_regression(x[:, None], y, posed.kernel, posed.lam, relatives.epsilon)
    try:
        # Equal points may share their α in any way, so each is given once, with their weight.
        rows, which = np.unique(np.column_stack([X, signs]), axis=0, return_inverse=True)
        weights = np.bincount(which, posed.weights)
        return fit(rows[:, :-1], rows[:, -1], posed.kernel, posed.lam, weights=weights)
    except SVMError as error:
        return str(error)


@pytest.mark.parametrize(("name", "number"), STEPS)
def test_a_step_has_the_same_fit(name, number):
    app, browser = both_ways(lambda: outcome(start_of(LessonSettings(name, number))))
    if isinstance(app, str):
        assert browser == app
    else:
        assert_same_fit(app, browser)
