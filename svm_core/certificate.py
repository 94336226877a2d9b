"""Evidence that an answer is optimal, computed from the answer and the true kernel alone."""

from dataclasses import dataclass, replace

import numpy as np

from svm_core import arrays
from svm_core.arrays import Floats
from svm_core.dual import DualPoint, DualProblem
from svm_core.expansion import Expansion, FeatureExpansion, KernelExpansion
from svm_core.gram import Gram

EPSILON = float(np.finfo(float).eps)
VISIBLE = 1e-7  # a model whose f would carry more rounding than this sums in extended precision
FLAT = 1e-9  # a function that moves f by less than this on every point draws no boundary


@dataclass(frozen=True)
class Certificate:
    """The optimum of ½‖θ‖² + CΣξ lies between `dual` and `primal`.

    `gap` is their relative difference. `kkt_residual` is the worst breach of an optimality
    condition: in units of yf for the margins, and relative to the terms for the sums.
    """

    gap: float
    kkt_residual: float
    primal: float
    dual: float

    @property
    def error(self) -> float:
        return max(self.gap, self.kkt_residual)


@dataclass(frozen=True, eq=False)
class Solution:
    """Holds f(z) = expansion(z) + offset, with the multipliers and the evidence behind it."""

    beta: Floats
    expansion: Expansion
    offset_interval: tuple[float, float]
    norm: float
    certificate: Certificate

    @property
    def offset(self) -> float:
        return sum(self.offset_interval) / 2

    def times(self, unit: float) -> "Solution":
        """Returns the solution of the problem whose targets, caps and total are `unit` times as
        large.
        """
        (low, high), known = self.offset_interval, self.certificate
        return Solution(
            unit * self.beta,
            self.expansion.times(unit),
            (unit * low, unit * high),
            unit * self.norm,
            replace(known, primal=unit**2 * known.primal, dual=unit**2 * known.dual),
        )


def certify(problem: DualProblem, point: DualPoint) -> Solution:
    """Completes a dual point to a classifier, and measures it in the precision of the problem."""
    gram, beta = problem.gram, point.beta
    expansion: Expansion
    if gram.features is None:
        used, rounding = np.flatnonzero(beta), score_rounding(gram, beta)
        precision = arrays.EXTENDED if rounding > VISIBLE else np.float64
        expansion = KernelExpansion(gram.kernel, gram.points[used].astype(precision), beta[used])
        is_plain = precision == gram.points.dtype == np.float64
        scores = gram.cleanly_times(beta) if is_plain else expansion(gram.points)
        norm_squared = dual_norm_squared = max(float(beta @ scores), 0.0)
        mismatch = 0.0
        # With Σβ = 0, only θ = 0 gives equal scores.
        level = scores[0] if problem.has_offset and not problem.total else 0
        is_zero = np.abs(scores - level).max() <= min(FLAT, 8 * rounding)
        if is_zero:
            expansion = KernelExpansion(gram.kernel, expansion.points[:0], beta[:0])
    else:
        summed, terms = beta @ gram.features, np.abs(beta) @ np.abs(gram.features)
        theta = summed.astype(float) if point.theta is None else point.theta
        scores = gram.features @ theta
        norm_squared, dual_norm_squared = float(theta @ theta), float(summed @ summed)
        mismatch = float(np.abs(theta - summed).max() / (terms.max() or 1))
        is_zero = np.abs(scores).max() <= FLAT and (np.abs(theta) <= 64 * EPSILON * terms).all()
        expansion = FeatureExpansion(gram.kernel, np.zeros_like(theta) if is_zero else theta)
    if is_zero:
        scores, norm_squared = np.zeros_like(scores), 0.0

    interval = problem.offset_interval(beta, scores)
    offset = sum(interval) / 2
    violations = problem.signs * (problem.targets - scores - offset)  # to classify, 1 − yf
    primal = _primal(problem, norm_squared, violations) + problem.total * offset
    dual = float(problem.targets @ beta) - dual_norm_squared / 2
    gap = abs(primal - dual) / _size(problem, primal) if np.isfinite(primal) else np.inf
    residual = max(_kkt_residual(problem, beta, violations), mismatch)
    certificate = Certificate(gap, residual, primal, dual)
    return Solution(beta, expansion, interval, float(np.sqrt(norm_squared)), certificate)


def score_rounding(gram: Gram, beta: Floats) -> float:
    """Returns the usual size of the float64 error in Σⱼ βⱼKᵢⱼ, at the worst support vector."""
    lengths = gram.lengths[beta != 0]
    return EPSILON * float(lengths.max(initial=0) * np.linalg.norm(beta * gram.lengths))


def _size(problem: DualProblem, primal: float) -> float:
    """Returns the size that the gap is relative to.

    With one class, terms as large as the total can cancel to an optimum of 0, or within rounding
    of it. The other problems have a total of 0, and their gap is always relative to the primal.
    """
    total = abs(problem.total)
    return max(abs(primal), FLAT * total) if primal else total or 1.0


def _primal(problem: DualProblem, norm_squared: float, violations: Floats) -> float:
    if problem.is_hard:
        # No slack is allowed, so θ is stretched until the nearest point has yf = 1.
        least = 1 - float(violations.max())
        return norm_squared / (2 * min(least, 1) ** 2) if least > 0 else np.inf
    return norm_squared / 2 + float(problem.caps @ np.maximum(0, violations))


def _kkt_residual(problem: DualProblem, beta: Floats, violations: Floats) -> float:
    alpha = problem.signs * beta
    if not np.isfinite(violations).all():
        return np.inf
    imbalance = abs(beta.sum() - problem.total) if problem.has_offset else 0.0
    return float(
        max(
            violations[alpha < problem.caps].max(initial=0),
            (-violations[alpha > 0]).max(initial=0),
            imbalance / (np.abs(beta).sum() or 1),
            np.maximum(-alpha, alpha - problem.caps).max() / (np.abs(beta).max() or 1),
        )
    )
