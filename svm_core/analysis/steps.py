"""What each interior-point step is worth as a classifier and as a bound."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.model import Model
from svm_core.solvers import textbook
from svm_core.solvers.iterates import iterates
from svm_core.solvers.textbook import Programme


@dataclass(frozen=True, eq=False)
class Step:
    """f(x) = Σ αy K(xᵢ − origin, x − origin) + offset. NaN marks a value that bounds nothing."""

    alpha: Floats
    offset: float
    primal: float
    dual: float

    @property
    def gap(self) -> float:
        return abs(self.primal - self.dual) / self.primal


def interior_steps(model: Model) -> list[Step]:
    centred = model.X - model.origin
    programme = textbook.programme(
        model.kernel(centred, centred), model.signs, model.caps, model.signs
    )
    return [_measure(model, programme, *iterate) for iterate in iterates(programme)]


def _measure(model: Model, programme: Programme, alpha: Floats, offset: float) -> Step:
    pull = programme.P @ alpha
    half_norm, margins = float(alpha @ pull) / 2, pull + model.signs * offset
    if model.lam:
        primal = half_norm + float(np.maximum(0, 1 - margins) @ model.caps)
    else:
        # A line that separates can be scaled until it is feasible.
        primal = half_norm / float(margins.min()) ** 2 if margins.min() > 0 else np.nan
    is_feasible = (programme.G @ alpha - programme.h).max() <= 1e-7 * np.abs(alpha).max()
    return Step(alpha, offset, primal, float(alpha.sum()) - half_norm if is_feasible else np.nan)
