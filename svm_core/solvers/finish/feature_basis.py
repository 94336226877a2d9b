"""A basis for an explicit φ. QR on the features keeps the digits that forming K would lose."""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.certificate import EPSILON
from svm_core.dual import DualProblem
from svm_core.numerics.triangles import pivoted_qr, solve_triangle
from svm_core.solvers.finish.basis import Scores

CLEARLY_INDEPENDENT = 1e-9  # far above rounding; a doubtful point can still be added later


class FeatureBasis:
    """Works on the edges φ(xᵢ) − φ(anchor) from its first member, which removes θ₀ and Σβ = 0."""

    def __init__(self, problem: DualProblem, features: Floats, candidates: Indices) -> None:
        self._targets, self._total = problem.targets, problem.total
        self._epsilon = problem.gram.epsilon
        # Householder QR is accurate for features in different units if the largest come first.
        self._order = np.argsort(-np.ptp(features, axis=0), kind="stable")
        self._features = features[:, self._order]
        self._sizes = np.abs(self._features).astype(float)
        self._units = np.maximum(self._sizes.max(axis=0), np.finfo(float).tiny)
        self._theta = np.zeros(features.shape[1], dtype=features.dtype)
        self._factorise(self._independent(candidates))

    def add(self, point: int) -> bool:
        if self.exchange(point)[1] == 0:
            return False
        self._factorise(np.append(self.members, point))
        return True

    def remove(self, position: int) -> None:
        self._factorise(np.delete(self.members, position))

    def correction(self, beta: Floats) -> Floats:
        anchor, imbalance = self.members[0], beta.sum() - self._total
        summed = beta @ self._features - imbalance * self._features[anchor]
        rises = self._targets[self.members[1:]] - self._targets[anchor]
        weights, self._theta = self._project(summed, rises)
        return np.append(-imbalance - weights.sum(), weights)

    def scores(self, beta: Floats) -> Scores:
        across = np.abs(self._across)
        uncertainty = np.abs(self._theta) + across @ (np.abs(beta) @ self._sizes @ across) / 8
        theta = np.empty(len(self._theta))
        theta[self._order] = self._theta
        noise = 4 * self._epsilon * (self._sizes @ uncertainty.astype(float))
        return Scores(self._features @ self._theta, noise, theta)

    def exchange(self, point: int) -> tuple[Floats, float]:
        if not len(self.members):
            return np.zeros(0), np.inf
        edge = self._features[point] - self._features[self.members[0]]
        weights, leftover = self._project(edge, np.zeros(len(self._edges)))
        rounding = 4 * EPSILON * (1 + np.abs(weights).sum()) * self._units
        is_dependent = not self._across.size or (np.abs(leftover) <= rounding).all()
        curvature = 0.0 if is_dependent else float(leftover @ leftover)
        return np.append(-1 - weights.sum(), weights), curvature

    def _project(self, vector: Floats, rises: Floats) -> tuple[Floats, Floats]:
        """Returns w and θ with θ = vector + w @ edges and edges @ θ = rises, by iterative
        refinement.
        """
        weights, theta = np.zeros(len(rises), dtype=vector.dtype), np.zeros_like(vector)
        if not len(rises):
            return weights, vector
        for _ in range(3):
            mismatch = (vector + weights @ self._edges - theta).astype(float)
            shortfall = (rises - self._edges @ theta).astype(float)[self._pivots]
            along = solve_triangle(self._triangle, shortfall, transposed=True)
            theta += self._along @ along + self._across @ (mismatch @ self._across)
            weights[self._pivots] += solve_triangle(self._triangle, along - mismatch @ self._along)
        return weights, theta

    def _factorise(self, members: Indices) -> None:
        self.members = members
        self._edges = self._features[members[1:]] - self._features[members[:1]]
        rank = len(self._edges)
        Q, R, self._pivots = pivoted_qr(self._edges.T.astype(float))
        self._along, self._across = Q[:, :rank], Q[:, rank:]
        self._triangle = np.asfortranarray(R[:rank])

    def _independent(self, candidates: Indices) -> Indices:
        edges = (self._features[candidates] - self._features[candidates[0]]) / self._units
        _, R, pivots = pivoted_qr(edges.T.astype(float), mode="r")
        rank = np.count_nonzero(np.abs(R.diagonal()) > CLEARLY_INDEPENDENT)
        return np.append(candidates[0], candidates[pivots[:rank]])
