"""A gesture's fits start from its frame before, and nothing outside the gesture ever sees them."""

from dataclasses import replace

import numpy as np
import pytest

from svm_core import fit
from svm_core.route import Start
from svm_ui import compute, views
from svm_ui.compute import store
from svm_ui.compute.store import Store
from svm_ui.encoding import encode
from svm_ui.pages import VIEWS
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.edits import Edits, Placed
from svm_ui.settings.link import from_link


def dragged(settings, x):
    edits = Edits((Placed(1, x, 0.3, 1),))
    curve = replace(settings.curve, source="wave", edits=edits)
    return replace(settings.with_data(edits=edits), curve=curve)


@pytest.mark.parametrize(
    "view",
    [
        *("playground", "lift", "dual/points", "dual/proof", "dual/path", "dual/solve"),
        *(name for name in VIEWS if name.startswith("relatives")),
    ],
)
def test_a_gesture_puts_nothing_in_a_shared_cache(view, monkeypatch):
    page, _, name = view.partition("/")
    query = {"v": "1", "data": "moons", "kernelised": "1"}
    settings = from_link(query | {page: name} if name else query)
    kept, keep = [], Store._keep
    monkeypatch.setattr(Store, "_keep", lambda *given: kept.append(given) or keep(*given))
    with compute.gesture(view):
        for x in (0.1101, 0.1202):
            encode(views.draw(page, dragged(settings, x)))
    assert {home for home, _, _ in kept} == {store._of_gestures}
    routes = [outcome.route.start for _, _, outcome in kept if hasattr(outcome, "route")]
    assert Start.PREVIOUS_FIT in routes or name in ("path", "solve")


def two_rows(lifted):
    """Every point is on its margin, so α is far from unique, until two are drawn nearer."""
    placed = [
        Placed(1 + i, i // 2, (-1) ** i * (1 - 0.2 * (i // 2 == lifted)), (-1) ** i)
        for i in range(12)
    ]
    return Settings(DataSettings("blank", edits=Edits(tuple(placed)))).with_model(hard=True)


def test_the_release_is_the_cold_fit_where_alpha_is_not_unique():
    held = []
    for lifted in (0, 5):
        with compute.gesture(f"from pair {lifted}"):
            compute.scene(two_rows(lifted))
            held.append(compute.scene(two_rows(None)).model)
    assert [model.support.tolist() for model in held] == [[0, 1], [10, 11]]
    released = compute.scene(two_rows(None)).model
    assert released.route.start is Start.CVXOPT
    assert np.array_equal(released.alpha, fit(released.X, released.signs, lam=0).alpha)


def test_a_forgotten_gesture_starts_cold(monkeypatch):
    monkeypatch.setattr(store, "_of_gestures", Store(1))

    def start_of(name, x):
        with compute.gesture(name):
            return compute.scene(dragged(Settings(), x)).model.route.start

    assert [start_of("mine", x) for x in (0.7101, 0.7202)] == [Start.CVXOPT, Start.PREVIOUS_FIT]
    assert {start_of(f"other {i}", 0.7303) for i in range(10)} == {Start.CVXOPT}
    assert start_of("mine", 0.7404) is Start.CVXOPT
