"""SMO, Pegasos and the perceptron as textbooks write them, for watching. `fit` uses none."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.datasets.randomness import Stream


@dataclass(frozen=True, eq=False)
class Move:
    """Holds a method's state after a step: f(x) = Σ αᵢyᵢK(xᵢ, x) + offset."""

    alpha: Floats
    offset: float
    chosen: tuple[int, ...] = ()  # the points that the step looked at
    unclipped: float = 0.0  # SMO: where the last chosen α would have gone, with no box
    margin: float = 0.0  # if one point was chosen, its y·f before the step


def smo(K: Floats, y: Floats, C: Floats, tolerance: float = 1e-9) -> Iterator[Move]:
    """Solves for two α at a time, since Σαy = 0 lets none move alone. C has each point's cap."""
    alpha = np.zeros(len(y))
    while True:
        E = K @ (alpha * y) - y  # each point's error, but for the offset
        can_rise = np.where(y > 0, alpha < C, alpha > 0)
        can_fall = np.where(y > 0, alpha > 0, alpha < C)
        # The point whose f is most too high, and the partner with which the dual gains most.
        j = int(np.where(can_fall, E, -np.inf).argmax())
        eta = np.maximum(K.diagonal() + K[j, j] - 2 * K[j], 1e-12 * K[j, j] + 1e-200)
        gain = np.where(can_rise & (E[j] - E > tolerance), (E[j] - E) ** 2 / eta, 0)
        if not gain[i := int(gain.argmax())] > 0:
            return

        unclipped = alpha[j] + y[j] * (E[i] - E[j]) / eta[i]
        if y[i] == y[j]:
            L, H = max(0, alpha[i] + alpha[j] - C[i]), min(C[j], alpha[i] + alpha[j])
        else:
            L, H = max(0, alpha[j] - alpha[i]), min(C[j], C[i] + alpha[j] - alpha[i])
        clipped = min(max(unclipped, L), H)
        alpha = alpha.copy()
        alpha[i] = _snapped(alpha[i] + y[i] * y[j] * (alpha[j] - clipped), C[i], alpha[j])
        alpha[j] = clipped

        free = [k for k in (i, j) if 0 < alpha[k] < C[k]] or [i, j]
        yield Move(alpha, float(np.mean(y[free] - K[free] @ (alpha * y))), (i, j), unclipped)


def smo_through_origin(K: Floats, y: Floats, C: Floats, tolerance: float = 1e-9) -> Iterator[Move]:
    """Solves for one α at a time, since only the box constrains them. C has each point's cap."""
    alpha = np.zeros(len(y))
    eta = np.maximum(K.diagonal(), 1e-200)
    while True:
        slope = 1 - y * (K @ (alpha * y))  # of the dual, along each α
        unclipped = alpha + slope / eta
        clipped = np.clip(unclipped, 0, C)
        # The point with which the dual gains most.
        change = np.where(np.abs(slope) > tolerance, clipped - alpha, 0)
        gain = change * (slope - eta * change / 2)
        if not gain[i := int(gain.argmax())] > 0:
            return

        alpha = alpha.copy()
        alpha[i] = clipped[i]
        yield Move(alpha, 0.0, (i,), unclipped[i], margin=1 - slope[i])


def pegasos(
    K: Floats, y: Floats, weights: Floats, lam: float, steps: int, *, has_offset: bool = True
) -> Iterator[Move]:
    """Minimises (lam/2)‖θ‖² + the mean hinge loss, using one random point at a time."""
    alpha, offset = np.zeros(len(y)), 0.0
    for t, i in enumerate((len(y) * Stream(0).uniform(steps)).astype(int).tolist(), 1):
        eta = 1 / (lam * t)
        margin = y[i] * (K[i] @ (alpha * y) + offset)
        alpha = (1 - 1 / t) * alpha  # θ ← (1 − η·lam)θ
        if margin < 1:
            alpha[i] += eta * weights[i]  # θ ← θ + ηyφ(x)
            if has_offset:
                offset += eta * weights[i] * y[i]
        yield Move(alpha, offset, (i,), margin=margin)


def perceptron(K: Floats, y: Floats, has_offset: bool) -> Iterator[Move]:
    """Goes round the points in order, and learns from each mistake. α counts a point's mistakes."""
    move, i = Move(np.zeros(len(y)), 0.0), -1
    while True:
        margins = perceptron_margins(K, y, move)
        wrong = np.flatnonzero(margins <= 0)
        if not len(wrong):
            return
        i = int(next(iter(wrong[wrong > i]), wrong[0]))  # further on, or else in the next pass

        alpha = move.alpha.copy()
        alpha[i] += 1  # θ ← θ + yφ(x)
        offset = move.offset + y[i] if has_offset else 0.0
        yield (move := Move(alpha, offset, (i,), margin=margins[i]))


def perceptron_margins(K: Floats, y: Floats, move: Move) -> Floats:
    """Returns y·f. A point on the boundary is a mistake, so rounding must not move it off."""
    margins = y * (K @ (move.alpha * y) + move.offset)
    lengths = np.sqrt(K.diagonal())
    return np.where(np.abs(margins) > 1e-15 * lengths * (lengths @ move.alpha), margins, 0.0)


def _snapped(value: float, cap: float, size: float) -> float:
    """Moves a value onto 0 or the cap if it misses that bound only by the rounding in numbers of
    that size.
    """
    rounding = 1e-14 * (size + value)
    return 0.0 if value < rounding else cap if value > cap - rounding else value
