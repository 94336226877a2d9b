import numpy as np
import pytest

from svm_ui.settings import Settings
from svm_ui.settings.edits import Edits, Placed
from svm_ui.views.kernels.build import EXAMPLES
from tests.ui.driving import Tab, assert_valid, places, traces, views_of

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


@pytest.mark.parametrize("situation", SITUATIONS)
def test_every_view_draws_valid_figures_or_says_why_not(situation):
    for view in views_of("kernels"):
        tab = Tab("kernels", SITUATIONS[situation].with_view(kernel_view=view))
        assert tab.figures or "no points" in tab.text or "overflows" in tab.text
        if situation == "thousands":
            assert ("This uses a sample" in tab.text) == (view in ("gram", "series", "mercer"))
            continue
        assert_valid(tab.figures)


def test_a_mistake_is_placed_and_the_previous_kernel_stays():
    tab = Tab("kernels", Settings()).set("Kernel, as text", "(1+linear)**2")
    assert "flat in 6 dimensions" in tab.text
    assert "negative eigenvalue" in tab.set("Kernel, as text", "rbf - linear").text
    assert tab.answer.refusal["position"] == 4
    assert tab.settings.model.kernel == "(1 + linear)^2"


@pytest.mark.parametrize("kernel", EXAMPLES.values())
def test_a_built_kernel_travels_by_link_to_the_other_pages(kernel):
    tab = Tab(v="1", data="moons", kernelised="1", kernel=kernel)
    assert len(places(tab.figures["playground"], "boundary"))
    assert traces(tab.go("lift").figures["lift"], "plane")


def test_the_quadratic_gram_matrix_has_rank_three():
    tab = Tab("kernels", KERNEL.with_model(kernel="linear^2").with_view(kernel_view="gram"))
    assert "3 clearly above 0" in tab.text


def test_the_trick_gives_one_number_both_ways():
    settings = KERNEL.with_model(kernel="linear^2")
    tab = Tab("kernels", settings.with_view(kernel_view="trick", probes=(1, 2, 3, 4)))
    assert "3 products gives 121; the kernel gives 121" in tab.text


def test_the_series_boundary_meets_rbfs():
    settings = KERNEL.with_data(source="circles", standardise=True)
    tab = Tab("kernels", settings.with_view(kernel_view="series", series_terms=20))
    figure = tab.figures["series_plane"]
    ours, limit = places(figure, "boundary"), places(figure, "limit")
    assert np.linalg.norm(ours[:, None] - limit, axis=2).min(axis=1).max() < 0.05


def test_mercers_test_rings_its_witnesses_and_claims_no_proof():
    tab = Tab("kernels", Settings().with_view(kernel_view="mercer"))
    X = places(tab.figures["mercer_plane"], "witness")
    assert np.linalg.eigvalsh(np.tanh(X @ X.T)).min() < 0
    assert "same both ways" in tab.set("Formula of two points", "x1 * z2").text
    assert "no proof" in tab.set("Formula of two points", "exp(-dist^2)").text
    assert "undefined" in tab.set("Formula of two points", "1 / dist").text
