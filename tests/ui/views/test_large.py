import numpy as np
import plotly.graph_objects as go
import pytest

from svm_core import fit
from svm_core.checkpoints import supervised
from svm_core.errors import TimeBudgetError
from svm_ui import compute
from svm_ui.compute import fits, store
from svm_ui.figures.markers import MOST_MARKS
from svm_ui.settings import Settings
from tests.ui.driving import Tab, places, traces


@pytest.fixture
def clock(monkeypatch):
    now = [0]
    monkeypatch.setattr(store, "monotonic", lambda: now[0])
    return now


def test_a_crowd_keeps_every_point_and_its_boundary_on_top():
    settings = Settings().with_data(size=3000).with_view(slack=True)
    figure = Tab(settings=settings).figures["playground"]
    drawn = go.Figure(figure["data"], figure["layout"]).data
    assert {trace.type for trace in drawn} == {"scattergl"}
    assert drawn[-1].meta == "boundary"
    assert len(np.unique(places(figure, "points"), axis=0)) == 3000
    bound, count = traces(figure, "support")[1], np.sum(compute.scene(settings).model.alpha == 1)
    assert len(bound["x"]) == MOST_MARKS
    assert bound["name"] == f"bound support ({MOST_MARKS} of {count:,} marked)"
    assert len(places(figure, "slack")) == 2 * MOST_MARKS


def test_running_out_of_time_offers_a_sample_and_is_forgotten(monkeypatch, clock):
    attempts = []

    def hurried_fit(X, *labels, **more):
        if len(X) == 404 and not clock[0]:
            attempts.append(len(X))
            raise TimeBudgetError("Time ran out.")
        return fit(X, *labels, **more)

    monkeypatch.setattr(fits, "fit", hurried_fit)
    settings = Settings().with_data(size=404)
    tab = Tab(settings=settings).send()
    assert "Time ran out." in tab.text
    assert len(attempts) == 1
    figure = tab.press("Use a stratified sample of 101").figures["playground"]
    assert len(places(figure, "points")) == 101
    assert traces(figure, "boundary")
    assert tab.part("A sample of 101").value
    clock[0] += store.RETRY_AFTER + 1
    assert compute.scene(settings).model


def test_an_aborted_fit_leaves_nothing_cached():
    def abort(*_):
        raise InterruptedError

    settings = Settings().with_data(size=405)
    with supervised(abort), pytest.raises(InterruptedError):
        compute.scene(settings)
    assert compute.scene(settings).model
