"""Running the same work with every library, and then as the browser does, with NumPy alone."""

from contextlib import contextmanager

import pytest

from svm_core import environment
from svm_core.solvers.finish.active_set import SYMMETRIC_UP_TO


@contextmanager
def edition(*, in_browser):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(environment, "IN_BROWSER", in_browser)
            environment.has_library.cache_clear()
            yield
    finally:
        environment.has_library.cache_clear()


def both_ways(work):
    """The app's outcome, and the browser's."""
    outcomes = []
    for in_browser in (False, True):
        with edition(in_browser=in_browser):
            outcomes.append(work())
    return outcomes


def assert_same_fit(app, browser, tolerance=1e-6):
    assert browser.certificate.error <= 1e-9
    assert browser.certificate.dual == pytest.approx(app.certificate.dual, rel=1e-8)
    f, same_f = (each.expansion(app.X - app.origin) + each.offset for each in (app, browser))
    assert same_f == pytest.approx(f, abs=1e-6)
    if getattr(app, "norm", None) == 0 and len(app.X) > SYMMETRIC_UP_TO:
        return  # with θ = 0 a whole class is on its margin, and its support vectors are arbitrary
    assert browser.roles.tolist() == app.roles.tolist()
    expected, found = (
        each.alpha if hasattr(each, "alpha") else each.beta for each in (app, browser)
    )
    assert found == pytest.approx(expected, abs=tolerance * abs(expected).max())
