import numpy as np
import plotly.graph_objects as go
import pytest

from svm_ui.panels.kernels import VIEWS
from svm_ui.panels.kernels.build import EXAMPLES
from svm_ui.settings import Settings
from svm_ui.settings.edits import Edits, Placed
from tests.ui.driving import figures, places, run, start, text, traces, visit

KERNEL = Settings().with_model(use_kernel=True)
BLANK = KERNEL.with_data(source="blank")
SITUATIONS = {
    "built": KERNEL.with_model(kernel="(1 + linear)^4 + exp(1)"),
    "blank": BLANK,
    "one point": BLANK.with_data(edits=Edits().placing([Placed(1, 0.0, 0.0, 1)])),
    "inseparable": Settings().with_model(hard=True),
    "overflow": KERNEL.with_model(kernel="exp(exp(exp(9 * linear)))"),
    "thousands": KERNEL.with_data(source="moons", size=2000, noise=0.2),
}


def show(app, settings):
    visit(app).open(settings)
    return run(app)


def typed(app, key, formula):
    app.text_input(key=key).set_value(formula)
    return run(app)


@pytest.mark.parametrize("situation", SITUATIONS)
def test_every_view_draws_valid_figures_or_says_why_not(situation):
    app = start("kernels")
    for view in VIEWS:
        show(app, SITUATIONS[situation].with_view(kernel_view=view))
        assert figures(app) or "no points" in text(app) or "overflows" in text(app)
        if situation == "thousands":
            assert ("This uses a sample" in text(app)) == (view in ("gram", "series", "mercer"))
            continue
        for figure in figures(app).values():
            assert all(trace.meta for trace in go.Figure(figure["data"], figure["layout"]).data)


def test_a_mistake_keeps_the_text_and_the_previous_kernel():
    app = typed(start("kernels"), "kernel_text", "(1+linear)**2")
    assert "flat in 6 dimensions" in text(app)
    typed(app, "kernel_text", "rbf - linear")
    assert app.text_input(key="kernel_text").value == "rbf - linear"
    assert app.code[0].value.splitlines() == ["> rbf - linear", "      ^"]
    assert "negative eigenvalue" in text(app)
    assert visit(app).settings.model.kernel == "(1 + linear)^2"


@pytest.mark.parametrize("kernel", EXAMPLES.values())
def test_a_built_kernel_travels_by_link_to_the_other_pages(kernel):
    app = start(v="1", data="moons", kernelised="1", kernel=kernel)
    assert len(places(figures(app)["playground"], "boundary"))
    assert traces(figures(run(app.switch_page("pages/lift.py")))["lift"], "plane")


def test_the_quadratic_gram_matrix_has_rank_three():
    app = start("kernels", KERNEL.with_model(kernel="linear^2").with_view(kernel_view="gram"))
    assert "3 clearly above 0" in text(app)


def test_the_trick_gives_one_number_both_ways():
    settings = KERNEL.with_model(kernel="linear^2")
    app = start("kernels", settings.with_view(kernel_view="trick", probes=(1, 2, 3, 4)))
    assert "3 products gives 121; the kernel gives 121" in text(app)


def test_the_series_boundary_meets_rbfs():
    settings = KERNEL.with_data(source="circles", standardise=True)
    app = start("kernels", settings.with_view(kernel_view="series", series_terms=20))
    figure = figures(app)["series_plane"]
    ours, limit = places(figure, "boundary"), places(figure, "limit")
    assert np.linalg.norm(ours[:, None] - limit, axis=2).min(axis=1).max() < 0.05


def test_mercers_test_rings_its_witnesses_and_claims_no_proof():
    app = start("kernels", Settings().with_view(kernel_view="mercer"))
    X = places(figures(app)["mercer_plane"], "witness")
    assert np.linalg.eigvalsh(np.tanh(X @ X.T)).min() < 0
    assert "same both ways" in text(typed(app, "mercer_text", "x1 * z2"))
    assert "no proof" in text(typed(app, "mercer_text", "exp(-dist^2)"))
    assert "undefined" in text(typed(app, "mercer_text", "1 / dist"))
