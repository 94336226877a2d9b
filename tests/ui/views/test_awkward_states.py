"""No view may end in a traceback, whatever the points and the kernel."""

import pytest

from svm_ui import views
from svm_ui.encoding import encode
from svm_ui.pages import VIEWS
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.edits import Edits, Placed
from tests.ui.driving import figures, text

SIX = [(0, 0, -1), (1, 2, -1), (2, 1, -1), (3, 3, 1), (1, 1.5, 1), (4, 1, 1)]


def drawn(rows, unit=1.0, shift=0.0, **model):
    placed = (Placed(i, x * unit + shift, y * unit, s) for i, (x, y, s) in enumerate(rows, 1))
    data = DataSettings("blank", features=("a", "b"), edits=Edits().placing(placed))
    return Settings(data).with_model(use_kernel="kernel" in model, **model)


STATES = {
    "two points": drawn(SIX[2:4]),
    "one place": drawn([(1, 1, -1), (1, 1, 1)] * 3, kernel="rbf"),
    "one line": drawn([(x, 5, s) for x, _, s in SIX], kernel="poly"),
    "one class": drawn(SIX[:3]),
    "huge": drawn(SIX, 1e140),
    "tiny": drawn(SIX, 1e-200, kernel="rbf"),
    "timestamps": drawn(SIX, shift=1.7e9),
    "overflow": drawn(SIX, 100, kernel="exp(linear)"),
    "undefined nearby": drawn(SIX, kernel="warp(sqrt(x1), linear)"),
    "zero kernel": drawn(SIX, kernel="0"),
}


@pytest.mark.parametrize("state", STATES)
def test_every_view_draws_or_explains(state):
    settings = STATES[state].with_view(slack=True)
    own_line = settings.with_view(line=(0.0, 0.0, 1.0, 1.0), reveal=True)
    shown = [
        views.function_named(view.draw)(settings)
        for name, view in VIEWS.items()
        if name != "nothing"
    ]
    typed = settings.with_view(theta="1/3, -1", theta_0="2")
    shown += [views.draw("playground", each) for each in (own_line, typed)]
    shown.append(views.draw("dual", settings.with_view(dual_view="solve", method="perceptron")))
    for part in shown:
        assert encode(part)
        assert figures(part) or len(text(part).split()) > 5
