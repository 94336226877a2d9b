"""Each library call and its stand-in, against answers known beforehand."""

import numpy as np
import pytest
from scipy.special import gammainc
from sklearn.linear_model import Perceptron

from svm_core import RBF
from svm_core.analysis.series import largest_errors
from svm_core.numerics import triangles
from svm_core.numerics.distances import distances, nearest_rows
from svm_core.numerics.optimising import linear_maximum, root_between
from svm_core.numerics.perceptron import perceptron
from svm_core.numerics.shapes import hull_corners, leading_eigenpairs
from tests.core.editions import both_ways, edition

SIZES = [1, 2, triangles.PANEL, triangles.PANEL + 1, 70]


@pytest.fixture(params=[False, True], ids=["app", "browser"], autouse=True)
def _each_edition(request):
    with edition(in_browser=request.param):
        yield


def normal(*shape):
    return np.random.default_rng(shape).normal(size=shape)


def triangle(n):
    return np.asfortranarray(np.triu(normal(n, n), 1) / n + np.diag(np.linspace(1, 2, n)))


def upper(matrix):
    return np.asfortranarray(np.triu(matrix))


@pytest.mark.parametrize("n", SIZES)
def test_solving_with_a_triangle(n):
    R, x, several = triangle(n), normal(n), normal(n, 3)
    assert triangles.solve_triangle(R, R @ x) == pytest.approx(x)
    assert triangles.solve_triangle(R, R.T @ x, transposed=True) == pytest.approx(x)
    assert triangles.solve_triangle(R, R.T @ several, transposed=True) == pytest.approx(several)


@pytest.mark.parametrize("n", SIZES)
def test_making_and_mending_a_triangle(n):
    R, x = triangle(n), normal(n)
    assert triangles.clear_cholesky(upper(R.T @ R), 1e-13) == pytest.approx(R)
    assert triangles.cholesky_inverse(np.triu(R.T @ R))(R.T @ R @ x) == pytest.approx(x)
    assert np.triu(triangles.column_products(R)) == pytest.approx(np.triu(R.T @ R))
    mended = triangles.with_row(R, x)
    assert not np.tril(mended, -1).any()
    assert mended.T @ mended == pytest.approx(R.T @ R + np.outer(x, x))


@pytest.mark.parametrize("cosine", [1 - 4e-15, 1, 2])
def test_nearly_equal_rows_have_no_clear_factor(cosine):
    cosines = np.eye(30)
    cosines[3, 28] = cosine
    assert triangles.clear_cholesky(upper(cosines), 1e-13) is None


def test_an_indefinite_matrix_has_no_inverse():
    with pytest.raises(ArithmeticError):
        triangles.cholesky_inverse(np.array([[1.0, 2], [2, 1]]))


def test_pivoted_cholesky_finds_the_rank():
    K = normal(40, 5) @ normal(40, 5).T
    R, rows = triangles.pivoted_cholesky(upper(K), 1e-10)
    assert (len(rows), rows[0]) == (5, K.diagonal().argmax())
    assert not np.tril(R, -1).any()
    assert pytest.approx(K[np.ix_(rows, rows)]) == R.T @ R


@pytest.mark.parametrize("shape", [(3, 0), (3, 1), (6, 4), (4, 9)])
def test_pivoted_qr_takes_the_longest_first(shape):
    A = normal(*shape) * 10.0 ** np.arange(shape[1])
    for mode, width in (("full", len(A)), ("economic", min(shape))):
        Q, R, order = triangles.pivoted_qr(A, mode)
        assert pytest.approx(np.eye(width)) == Q.T @ Q
        assert pytest.approx(A[:, order]) == Q @ R
    lengths = np.abs(R.diagonal())
    assert (np.diff(lengths) <= 0).all()
    assert np.abs(triangles.pivoted_qr(A, "r")[1].diagonal()) == pytest.approx(lengths)


def test_distances_keep_the_digits_of_near_neighbours():
    A, B = 1e9 + np.array([[0.0, 0], [3, 4]]), 1e9 + np.array([[3.0, 4], [1, 0], [9, 9]])
    assert distances(A, B, 2).tolist() == [[25, 1, 162], [0, 20, 61]]
    assert distances(A, B, 1).tolist() == [[7, 1, 18], [0, 6, 11]]
    assert nearest_rows(np.tile(A, (50, 1)), B).tolist() == [1, 0] * 50


@pytest.mark.parametrize("offset", [0, 1e9])
def test_distances_keep_their_digits_on_many_features(offset):
    A = offset + normal(60, 40)
    B = np.vstack([A, A + 1e-6])
    exact = ((A[:, None] - B) ** 2).sum(axis=2)
    np.testing.assert_allclose(distances(A, B, 2), exact, rtol=1e-14, atol=0)


def test_a_hull_has_only_its_corners():
    grid = np.array([(a, b) for a in range(3) for b in range(3)] * 2, dtype=float)
    corners = grid[hull_corners(grid)].tolist()
    first = corners.index([0, 0])
    assert corners[first:] + corners[:first] == [[0, 0], [2, 0], [2, 2], [0, 2]]
    assert sorted(hull_corners(np.outer([2, 3, 0, 1], [0.1, -0.7]))) == [1, 2]
    assert hull_corners(np.ones((1, 2))).tolist() == [0, 0]


def test_leading_eigenpairs():
    axes = np.linalg.qr(normal(6, 6))[0]
    values, vectors = leading_eigenpairs(axes * [1, 7, -9, 4, 0, 2] @ axes.T, 2)
    assert values == pytest.approx([7, 4])
    assert np.abs(axes[:, [1, 3]].T @ vectors) == pytest.approx(np.eye(2))


@pytest.mark.parametrize(("a", "b"), [(0.5, 5), (5, 0.5), (2, 5), (0.5, 2)])
@pytest.mark.parametrize("f", [lambda x: x**9 - 512, lambda x: max(x - 2, (x - 2) / 1e4)])
def test_a_root_is_a_place_that_was_tried(f, a, b):
    tried = []
    root = root_between(lambda x: tried.append(x) or f(x), a, b)
    assert root == pytest.approx(2, rel=1e-12)
    assert root in tried


def test_a_linear_programme():
    A, lower = np.array([[1.0, 2, -1], [2, 4, -2]]), np.zeros(3)
    assert linear_maximum(
        np.array([1.0, 1, 0]), A, lower, np.array([1, np.inf, 4])
    ) == pytest.approx(2.5)
    assert np.isnan(linear_maximum(np.ones(3), A, lower, np.full(3, np.inf)))
    for n in range(4, 30, 3):
        given = normal(n), normal(3, n).round(), -(normal(n) > 0.5).astype(float), np.ones(n)
        highs, simplex = both_ways(lambda given=given: linear_maximum(*given))
        assert simplex == pytest.approx(highs, abs=1e-7)


@pytest.mark.parametrize("noise", [0, 1])
def test_the_perceptron_is_scikit_learns(noise):
    X, weights = normal(60, 3), np.linspace(1, 2, 60)
    signs = np.sign(X[:, 0] + noise * normal(60))
    theirs = Perceptron(max_iter=100, tol=None, random_state=0).fit(X, signs, sample_weight=weights)
    assert np.append(*perceptron(X, signs, weights)) == pytest.approx(
        np.append(theirs.coef_, theirs.intercept_)
    )


@pytest.mark.parametrize("length", [0, 1e-3, 1, 3, 4.4, 30, 1e200])
def test_the_error_of_the_series_is_a_poisson_tail(length):
    expected = gammainc(np.arange(1, 41), 2 * length * length)
    found = largest_errors(RBF(1), np.array([[length]]), 40)
    assert found == pytest.approx(expected, rel=1e-11, abs=1e-300)
