"""A run of the perceptron, and the most mistakes that it could have made."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import numpy as np

from svm_core.analysis.methods import Move, perceptron
from svm_core.arrays import Floats
from svm_core.errors import NotSeparableError, SolverError
from svm_core.fitting import fit
from svm_core.kernels import Kernel

MOST_IN_VAIN = 100  # mistakes, on classes that cannot be separated


@dataclass(frozen=True)
class MistakeBound:
    """Holds Novikoff's mistake bound.

    With an offset, both lengths are those of φ with a coordinate 1 appended.
    """

    radius: float  # the largest ‖φ(x)‖
    margin: float  # the widest that a boundary through the origin has

    @property
    def mistakes(self) -> float:
        return (self.radius / self.margin) ** 2


@dataclass(frozen=True, eq=False)
class PerceptronRun:
    moves: list[Move]  # one for each mistake
    has_settled: bool
    is_hopeless: bool  # the classes are known to overlap
    bound: MistakeBound | None

    @property
    def passes(self) -> list[int]:
        """Returns the pass through the points in which each mistake was made, counting from 1."""
        rows = [move.chosen[0] for move in self.moves]
        return [int(number) for number in np.cumsum(np.diff(rows, prepend=np.inf) <= 0)]


def perceptron_run(
    X: Floats, signs: Floats, kernel: Kernel, *, has_offset: bool, most: int
) -> PerceptronRun:
    """Runs the perceptron. Unlike the SVM's, its answer depends on the origin, so X is never
    centred.
    """
    is_hopeless, bound = False, None
    try:
        widest = fit(X, signs, kernel, 0, offset=has_offset)
    except NotSeparableError as error:
        is_hopeless = error.overlap
    except SolverError:
        pass  # whether they can be separated stays unknown
    else:
        with suppress(NotSeparableError, SolverError):
            if has_offset:
                widest = fit(X, signs, kernel + 1, 0, offset=False)
            bound = MistakeBound(float(widest.kernel.diagonal(X).max() ** 0.5), 1 / widest.norm)
    if is_hopeless:
        most = min(most, MOST_IN_VAIN)
    moves = list(islice(perceptron(kernel(X, X), signs, has_offset), most + 1))
    return PerceptronRun(moves[:most], len(moves) <= most, is_hopeless, bound)
