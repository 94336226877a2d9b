"""What each step of a method is worth as a classifier and as a bound."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from svm_core.analysis.methods import Move, pegasos, smo, smo_through_origin
from svm_core.arrays import Floats
from svm_core.model import Model
from svm_core.solvers import textbook
from svm_core.solvers.iterates import iterates
from svm_core.solvers.textbook import Programme

MOST_STEPS = 2000
# Every one of the first steps, and then ever fewer.
_KEPT = {*range(1, 31), *np.geomspace(30, MOST_STEPS, 36).round().astype(int).tolist()}


@dataclass(frozen=True, eq=False)
class Step:
    """Holds one step of a method.

    Points are measured from the model's origin. NaN marks a value that is not a bound.
    """

    number: int
    before: Move
    after: Move
    primal: float
    dual: float

    @property
    def gap(self) -> float:
        return abs(self.primal - self.dual) / self.primal


def steps_of(model: Model, most: int = MOST_STEPS) -> dict[str, list[Step]]:
    """Returns the steps of "smo", of "interior" if cvxopt is installed, and of "pegasos" with a
    soft margin.
    """
    (K, programme), y, n = programme_of(model), model.signs, len(model.signs)
    runs = {}
    if interior := iterates(programme):
        runs["interior"] = [Move(*iterate) for iterate in interior]
    ascent = smo if model.has_offset else smo_through_origin
    runs["smo"] = list(islice(ascent(K, y, model.caps), most))
    if model.lam:
        weights, lam = model.lam * model.caps, model.lam / n
        runs["pegasos"] = list(pegasos(K, y, weights, lam, most, has_offset=model.has_offset))
    start = Move(np.zeros(n), 0.0)
    return {
        name: [
            Step(number, before, after, *_objectives(model, programme, after))
            for number, (before, after) in enumerate(zip([start, *moves], moves, strict=False), 1)
            if number in _KEPT or number == len(moves)
        ]
        for name, moves in runs.items()
    }


def programme_of(model: Model) -> tuple[Floats, Programme]:
    """Returns the kernel matrix, and the dual as cvxopt takes it."""
    centred, y = model.X - model.origin, model.signs
    K = model.kernel(centred, centred)
    programme = textbook.programme(K, y, model.caps, y)
    return K, programme if model.has_offset else programme._replace(
        A=programme.A[:0], b=programme.b[:0]
    )


def _objectives(model: Model, programme: Programme, move: Move) -> tuple[float, float]:
    alpha, pull = move.alpha, programme.P @ move.alpha
    half_norm, margins = float(alpha @ pull) / 2, pull + model.signs * move.offset
    if model.lam:
        primal = half_norm + float(np.maximum(0, 1 - margins) @ model.caps)
    else:
        # A line that separates can be scaled until it is feasible.
        primal = half_norm / float(margins.min()) ** 2 if margins.min() > 0 else np.nan
    breach = max(-alpha.min(), (alpha - model.caps).max(), *np.abs(programme.A @ alpha))
    is_feasible = breach <= 1e-7 * np.abs(alpha).max()
    return primal, float(alpha.sum()) - half_norm if is_feasible else np.nan
