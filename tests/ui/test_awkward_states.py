"""No view may end in a traceback, whatever the points and the kernel."""

import pytest

from svm_ui.panels import dual, evaluate, kernels
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.edits import Edits, Placed
from tests.ui.driving import figures, run, start, text, visit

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


def every_view(settings):
    yield "playground", settings.with_view(slack=True)
    yield "playground", settings.with_view(line=(0.0, 0.0, 1.0, 1.0), reveal=True)
    yield "lift", settings
    yield "data", settings
    yield from (("dual", settings.with_view(dual_view=name)) for name in dual.VIEWS)
    yield from (("kernels", settings.with_view(kernel_view=name)) for name in kernels.VIEWS)
    yield from (("evaluate", settings.with_evaluation(view=name)) for name in evaluate.VIEWS)


@pytest.mark.parametrize("state", STATES)
def test_every_view_draws_or_explains(state):
    app = start()
    for page, settings in every_view(STATES[state]):
        visit(app).open(settings)
        run(app.switch_page(f"pages/{page}.py"))
        assert figures(app) or len(text(app).split()) > 10, page
