import numpy as np
import pytest
from scipy.spatial.distance import pdist

from svm_core import fit
from svm_core.analysis.lift import explicit_lift, lift, projected_lift
from svm_core.datasets.generators import generate

CIRCLES = generate("circles", 40, 0.4, 2)
ELSEWHERE = np.random.default_rng(0).normal(size=(15, 2))


@pytest.mark.parametrize(
    "kernel",
    ["linear", "poly", "linear + warp(norm^2, 1)", "poly(degree=3, coef0=1)", "rbf(gamma=1)"],
)
def test_the_plane_drawn_is_the_model_fitted(kernel):
    model = fit(CIRCLES.X + 0.3, CIRCLES.y, kernel=kernel, lam=0.1)
    lifted = lift(model)
    heights = lifted.place(ELSEWHERE) @ lifted.normal + lifted.offset
    np.testing.assert_allclose(heights, model.decision_function(ELSEWHERE), atol=1e-8)
    assert np.linalg.norm(lifted.normal) == pytest.approx(model.norm)


def test_the_projection_of_three_dimensions_is_a_rotation():
    model = fit(CIRCLES.X, CIRCLES.y, kernel="poly", lam=0)
    projected, explicit = projected_lift(model), explicit_lift(model)
    np.testing.assert_allclose(pdist(projected.place(ELSEWHERE)), pdist(explicit.place(ELSEWHERE)))
    assert projected.variance_shown == pytest.approx(1)


def test_the_share_of_variance_is_that_of_the_explicit_coordinates():
    model = fit(CIRCLES.X, CIRCLES.y, kernel="poly(degree=3, coef0=1)", lam=1)
    lifted = lift(model)
    share = lifted.place(model.X).var(0).sum() / model.kernel.features(model.X).var(0).sum()
    assert lifted.variance_shown == pytest.approx(share)


def test_theta_zero_has_no_plane():
    model = fit([[0, 0], [0, 0], [1, 1], [1, 1]], [0, 1, 0, 1], kernel="rbf")
    lifted = lift(model)
    assert not lifted.normal.any()
    assert pdist(lifted.place(model.X[1:3]))[0] == pytest.approx(np.sqrt(2 - 2 / np.e))
