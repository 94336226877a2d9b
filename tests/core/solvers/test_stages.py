"""Each stage of the solver does its job without the others."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import make_moons

from svm_core import solvers
from svm_core.certificate import certify
from svm_core.dual import DualPoint, DualProblem
from svm_core.gram import Gram
from svm_core.kernels import RBF, Linear, Polynomial
from svm_core.solvers.finish.active_set import finish
from svm_core.solvers.large.curvature import Dense, LowRank, pivoted_cholesky

every_kernel = pytest.mark.parametrize("kernel", [Linear(), Polynomial(3, 1, 1), RBF(1)], ids=str)


def moons(kernel, n=80, cap=10.0, noise=0.3):
    X, y = make_moons(n, noise=noise, random_state=0)
    return DualProblem(Gram(kernel, X), 2.0 * y - 1, np.full(n, cap), 2.0 * y - 1)


def solve(problem):
    return solvers.solve(problem)[0]


@every_kernel
@pytest.mark.parametrize("n", [80, 600])
def test_cvxopt_alone_finds_the_roles(kernel, n):
    route = solvers.solve(moons(kernel, n))[1]
    assert (route.is_whole, route.failures) == (n == 80, [])
    assert route.corrections <= 5


def test_cvxopt_alone_finds_a_hard_margin():
    route = solvers.solve(moons(RBF(1), cap=np.inf, noise=0.05))[1]
    assert (route.failures, route.corrections) == ([], 0)


@every_kernel
@pytest.mark.parametrize("fraction_of_cap", [0, 0.5, 1])
def test_the_finish_reaches_the_optimum_from_any_feasible_start(kernel, fraction_of_cap):
    problem = moons(kernel)
    point = finish(problem, fraction_of_cap * problem.caps * problem.signs)
    assert certify(problem, point).certificate.error < 1e-10
    assert_array_equal(problem.roles(point.beta), problem.roles(solve(problem).beta))


@every_kernel
def test_doubling_a_cap_is_repeating_the_point(kernel):
    problem = moons(kernel)
    positive = problem.signs > 0
    weighted = replace(problem, caps=np.where(positive, 20.0, 10.0))
    rows = np.concatenate([np.arange(80), np.flatnonzero(positive)])
    gram = Gram(kernel, problem.gram.points[rows])
    repeated = DualProblem(gram, problem.signs[rows], problem.caps[rows], problem.signs[rows])
    assert solve(weighted).certificate.dual == pytest.approx(solve(repeated).certificate.dual, 1e-9)


@every_kernel
def test_the_certificate_exposes_a_wrong_answer(kernel):
    problem = moons(kernel)
    best = solve(problem)
    wrong = certify(problem, DualPoint(0.99 * best.beta)).certificate
    assert wrong.dual < best.certificate.dual < wrong.primal
    assert min(wrong.gap, wrong.kkt_residual) > 1e-5


def test_the_certificate_exposes_an_infeasible_answer():
    problem = moons(RBF(1))
    beyond_caps = solve(replace(problem, caps=2 * problem.caps))
    assert certify(problem, DualPoint(beyond_caps.beta)).certificate.kkt_residual > 0.1


def test_both_forms_of_curvature_solve_the_same_system():
    random = np.random.default_rng(0)
    V, diagonal, b = random.normal(size=(30, 4)), random.uniform(0.1, 9, 30), random.normal(size=30)
    for P in (Dense(V @ V.T), LowRank(V)):
        x = P.inverse_with(diagonal)(b)
        assert_allclose(P.times(x) + diagonal * x, b, atol=1e-10)


def test_the_low_rank_factor_meets_its_tolerance_or_gives_up():
    gram = moons(RBF(1), n=300).gram
    V = pivoted_cholesky(gram, 1e-6, max_rank=150)
    assert_allclose(V @ V.T, gram.kernel(gram.points, gram.points), atol=1e-6, rtol=0)
    assert pivoted_cholesky(gram, 1e-6, max_rank=5) is None
