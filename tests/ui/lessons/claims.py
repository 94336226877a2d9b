"""What steps say that their pages do not show, held against real fits. See also `deeds`.

A claim gets the step's settings.
"""

import numpy as np
import pytest

from svm_core import fit
from svm_core.analysis.cover import separable_share
from svm_core.analysis.optimality import offset_demands
from svm_core.analysis.series import truncated
from svm_core.errors import NotSeparableError
from svm_core.evaluation.projections import on_components
from svm_core.kernels import RBF, as_kernel
from svm_ui import compute
from svm_ui.compute.images import pixels_of
from svm_ui.views.lessons.experiments import cover_experiment
from svm_ui.views.relatives import fits
from tests.ui.driving import figures, places

CLAIMS = {}


def claim(lesson, step):
    return lambda check: CLAIMS.setdefault((lesson, step), check)


def fitted(settings, **model):
    scene = compute.scene(settings.with_model(**model))
    return scene.model or scene.error


def errors(settings, **model):
    return int(fitted(settings, **model).misclassified.sum())


@claim("margins", 1)
def many_lines(s):
    best = fitted(s)
    assert set(best.signs[best.support]) == {-1, 1}


@claim("four-points", 3)
def offsets_agree(s):
    model = fitted(s)
    assert offset_demands(model)[1:3] == pytest.approx([-1, -1])


@claim("circles", 1)
def no_single_cut(s):
    assert fitted(s, use_kernel=False).overlap
    model = fitted(s)
    theta = (model.alpha * model.signs) @ model.kernel.features(model.X)
    low, high = np.sort(np.roots([theta[1], theta[0], model.theta_0]))
    assert np.array_equal((low < model.X[:, 0]) & (model.X[:, 0] < high), model.signs > 0)


@claim("circles", 2)
def no_line_will_do(s):
    assert fitted(s).overlap
    assert all(errors(s, hard=False, lam=lam) > 80 / 4 for lam in (1e-4, 1.0, 1e4))


@claim("trick", 3)
def xor_solved(s):
    model, Z = fitted(s), np.random.default_rng(0).normal(size=(9, 2))
    assert model.decision_function(Z) == pytest.approx(-Z[:, 0] * Z[:, 1])


@claim("trick", 4)
def cover(s):
    assert separable_share(10, 4) == separable_share(16, 7) == 0.5
    drawn = figures(cover_experiment(s))["cover"]
    assert places(drawn, "experiment") == pytest.approx(places(drawn, "formula"), abs=0.12)


@claim("rbf", 1)
def it_separates(s):
    assert fitted(s, use_kernel=False).overlap


@claim("building", 3)
def the_series(s):
    X = np.array([[0.3, 0], [2.5, 0]])
    near, far = 1 - truncated(RBF(), 6).diagonal(X)
    assert near < 1e-6
    assert far > 0.1
    assert as_kernel("warp(exp(-norm^2/2), exp(linear))")(X, X) == pytest.approx(RBF()(X, X))


@claim("choosing", 3)
def scaling_matters(s):
    proline, flavanoids = compute.study(s).X.max(axis=0)
    assert proline > 1000
    assert round(flavanoids) == 5


@claim("hinge", 3)
def any_line(s):
    model = fitted(s)
    rivals = fits.rivals_of(compute.scene(s), model)
    for f in (model.decision_function, *rivals.values()):
        assert (f(model.X) * model.signs > 0).all()
    line = rivals["perceptron"]
    nearest = np.abs(line(model.X)).min() / np.linalg.norm(line.expansion.theta)
    assert nearest < 0.2 / model.norm


def digits_model(settings):
    (model,) = compute.evaluation(settings).models.values()
    return model


@claim("digits", 1)
def they_overlap_on_two_components(s):
    result = compute.evaluation(s)
    seen = on_components(result).places[~result.study.is_held]
    with pytest.raises(NotSeparableError):
        fit(seen, result.study.training.y, lam=0)
    assert len(pixels_of(s.data)) == 64


@claim("digits", 2)
def the_others_have_no_say(s):
    model = digits_model(s)
    alone = fit(model.X[model.support], model.signs[model.support], lam=model.lam)
    assert alone.decision_function(model.X) == pytest.approx(model.decision_values, abs=1e-6)


@claim("digits", 3)
def theta_is_eights_less_threes(s):
    model, pixels = digits_model(s), compute.study(s).training.X
    eights, threes = (
        model.alpha[rows] @ pixels[rows] for rows in (model.signs > 0, model.signs < 0)
    )
    assert model.theta == pytest.approx(eights - threes, abs=1e-9)
