"""What each step of each lesson claims, held against real fits.

A claim gets the step's settings. It asserts what is said in words, and returns the numbers that
the step must quote.
"""

from dataclasses import replace

import numpy as np
import pytest

from svm_core import KernelError, NotSeparableError, Role
from svm_core.analysis.cover import separable_experiment, separable_share
from svm_core.analysis.mercer import mercer_test
from svm_core.analysis.optimality import kkt_residuals, offset_demands
from svm_core.analysis.series import truncated
from svm_core.kernels import RBF, as_kernel
from svm_core.kernels.candidate import Candidate
from svm_ui import compute
from svm_ui.figures.digits import exact, short, vector
from svm_ui.settings import presets
from svm_ui.settings.edits import Edits, Placed
from svm_ui.views.experiments import GAMMAS, TRIALS
from svm_ui.views.own_line import measured_line

CLAIMS = {}


def claim(lesson, step):
    return lambda check: CLAIMS.setdefault((lesson, step), check)


def fitted(settings, edits=None, **model):
    scene = compute.scene(settings.with_model(**model).with_data(edits=edits or Edits()))
    return scene.model or scene.error


def errors(settings, **model):
    return int(fitted(settings, **model).misclassified.sum())


def accuracy(settings, **model):
    return compute.evaluation(settings.with_model(**model)).accuracy


def line(settings, scale=1.0):
    return measured_line(compute.points(settings.data), replace(settings.view, line_scale=scale))


@claim("margins", 1)
def many_lines(s):
    best = fitted(s)
    assert 0 < line(s).geometric_margin < 0.8 / best.norm
    assert set(best.signs[best.support]) == {-1, 1}
    return [short(1 / best.norm)]


@claim("margins", 2)
def two_margins(s):
    once, twice = line(s), line(s, 2)
    assert twice.geometric_margin == pytest.approx(once.geometric_margin)
    return [f"from {short(once.functional_margin)} to {short(twice.functional_margin)}"]


@claim("margins", 3)
def canonical_scale(s):
    scaled = line(s, 1 / line(s).functional_margin)
    return [vector(scaled.theta), short(scaled.norm), short(scaled.geometric_margin)]


@claim("four-points", 1)
def room_to_spare(s):
    assert fitted(s).margins == pytest.approx([1, 1, 1, 2])


@claim("four-points", 2)
def the_origin_has_weight(s):
    assert not fitted(s).X[0].any()
    return [f"α = ({', '.join(map(exact, fitted(s).alpha))})"]


@claim("four-points", 3)
def offsets_agree(s):
    model = fitted(s)
    assert offset_demands(model)[1:3] == pytest.approx([-1, -1])
    assert [model.certificate.primal, model.certificate.dual] == pytest.approx([1, 1])
    return [f"θ = {vector(model.theta)}", f"θ₀ = {exact(model.theta_0)}"]


@claim("four-points", 4)
def the_width(s):
    wider = fitted(s, Edits(removed=(3,))).band_width
    assert wider == pytest.approx(3 / np.sqrt(2))
    return [short(fitted(s).band_width), short(wider)]


@claim("support", 1)
def the_rest_can_go(s):
    model = fitted(s)
    alone = fitted(s, Edits(only=tuple(model.support + 1)))
    assert [*alone.theta, alone.theta_0] == pytest.approx([*model.theta, model.theta_0])
    return [f"{len(model.support)} of the {len(model.X)}"]


@claim("support", 2)
def nothing_until_the_margin(s):
    before, after = (fitted(s, Edits((Placed(4, x, 0.0, 1),))) for x in (2.01, 1.99))
    assert before.alpha[3] == 0 < after.alpha[3]
    assert before.theta == pytest.approx(fitted(s).theta)
    assert after.theta != pytest.approx(fitted(s).theta)


@claim("support", 3)
def the_bent_line(s):
    assert all(kkt_residuals(fitted(s, lam=lam)).max() < 1e-8 for lam in np.geomspace(1e-4, 1e4, 9))


@claim("outlier", 1)
def one_point_decides(s):
    without = fitted(s, Edits(removed=(60,)))
    return [f"from {short(fitted(s).band_width, 2)} to {short(without.band_width)}"]


@claim("outlier", 2)
def slack_buys_width(s):
    loose = fitted(s, lam=1.0)
    assert np.flatnonzero(loose.misclassified).tolist() == [59]
    return [f"from {short(fitted(s).band_width, 2)} to {short(loose.band_width)}"]


@claim("outlier", 3)
def three_roles(s):
    before, after = fitted(s), fitted(s, lam=2.0)
    assert before.alpha == pytest.approx([0.5, 0.5, 1, 0])
    assert after.roles.tolist() == [Role.FREE, Role.FREE, Role.BOUND, Role.FREE]
    assert after.band_width > before.band_width
    return [f"C = {exact(after.alpha[2])}", f"slack {exact(after.slack[2])}"]


@claim("outlier", 4)
def two_scalings(s):
    largest = fitted(s, lam=4.0).alpha.max()
    return [f"α = {exact(largest)} and a = {exact(4 * largest)}"]


@claim("circles", 1)
def no_line_will_do(s):
    assert fitted(s).overlap
    assert all(errors(s, hard=False, lam=lam) > 80 / 4 for lam in (1e-4, 1.0, 1e4))


@claim("circles", 2)
def an_ellipse(s):
    model = fitted(s)
    a, b, c = (model.alpha * model.signs) @ model.kernel.features(model.X)
    assert a * b > c**2 / 2
    assert errors(s) == 0


@claim("circles", 3)
def off_centre(s):
    assert isinstance(fitted(s, hard=True), NotSeparableError)
    assert errors(s, kernel=presets.PARABOLOID) == 0
    return [f"{errors(s)} points wrong"]


@claim("trick", 1)
def theta_is_zero(s):
    assert all(fitted(s, lam=lam).norm == 0 for lam in (1e-4, 1.0, 1e4))


@claim("trick", 2)
def coordinates(s):
    kernel = s.model.problem[0]
    return [f"{each.dimension(2)} coordinates" for each in (kernel, replace(kernel, degree=3))]


@claim("trick", 3)
def xor_solved(s):
    model, Z = fitted(s), np.random.default_rng(0).normal(size=(9, 2))
    assert model.decision_function(Z) == pytest.approx(-Z[:, 0] * Z[:, 1])
    return [f"α is {exact(value)}" for value in model.alpha]


@claim("trick", 4)
def cover(s):
    assert separable_share(10, 4) == separable_share(16, 7) == 0.5
    formula = [separable_share(10, d) for d in range(1, 10)]
    assert separable_experiment(10, TRIALS, s.data.seed) == pytest.approx(formula, abs=0.12)


@claim("rbf", 1)
def it_separates(s):
    assert fitted(s, use_kernel=False).overlap
    assert errors(s) == errors(s, kernel="rbf(gamma=100)") == 0
    assert not fitted(s, kernel="rbf(gamma=0.01)").overlap


@claim("rbf", 2)
def it_overfits(s):
    assert compute.evaluation(s).training_accuracy == 1
    soft, hard = accuracy(s, use_kernel=False, hard=False), accuracy(s)
    assert soft > hard
    return [f"{soft:.0%} against {hard:.0%}"]


@claim("rbf", 3)
def the_best_gamma_is_in_the_middle(s):
    training, held = compute.errors_by_gamma(s, GAMMAS)
    assert training[-1] == 0
    assert held[-1] == held.max()
    assert 0.1 <= GAMMAS[held.argmin()] <= 10


@claim("building", 1)
def sums(s):
    assert errors(s, kernel="linear + linear^2") == 0
    return [f"{as_kernel('linear + linear^2').dimension(2)}, which", f"{errors(s)} points wrong"]


@claim("building", 2)
def products(s):
    with pytest.raises(KernelError):
        as_kernel("1 - linear")
    squared = as_kernel("(1 + linear) * (1 + linear)")
    return [f"has {s.model.problem[0].dimension(2)} coordinates", f"{squared.dimension(2)}, some"]


@claim("building", 3)
def the_series(s):
    X = np.array([[0.3, 0], [2.5, 0]])
    near, far = 1 - truncated(RBF(), 6).diagonal(X)
    assert near < 1e-6
    assert far > 0.1
    assert as_kernel("warp(exp(-norm^2/2), exp(linear))")(X, X) == pytest.approx(RBF()(X, X))


@claim("building", 4)
def mercer(s):
    X = compute.points(s.data).fitted
    assert mercer_test(Candidate.read(s.view.mercer), X).witness
    assert mercer_test(Candidate.read("exp(-dist^2)"), X).witness is None


@claim("choosing", 1)
def both_remedies(s):
    eager = accuracy(s, use_kernel=True, kernel="rbf(gamma=30)", hard=True)
    assert accuracy(s, use_kernel=True) > max(accuracy(s), eager)


@claim("choosing", 2)
def no_clear_winner(s):
    plan, run = compute.tuning(s)
    tuning = plan.summary(run.results)
    assert np.sum(tuning.mean >= tuning.mean[tuning.best] - tuning.spread[tuning.best]) > 3


@claim("choosing", 3)
def scaling_matters(s):
    proline, flavanoids = compute.study(s).X.max(axis=0)
    assert proline > 1000
    assert round(flavanoids) == 5
    return [f"from {accuracy(s):.0%} to {accuracy(s.with_data(standardise=True)):.0%}"]
