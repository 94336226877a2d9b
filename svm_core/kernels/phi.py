"""A kernel given by its feature map."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.kernels import rules
from svm_core.kernels.base import Kernel
from svm_core.kernels.coordinates import Coordinate, as_coordinate
from svm_core.kernels.formula import POWER, Formula


@dataclass(frozen=True)
class Phi(Kernel):
    """Represents the kernel K(x, z) = φ(x)·φ(z), with a formula for each coordinate of φ."""

    formulas: tuple[Formula, ...]
    rule = rules.PHI

    def _matrix(self, A: Floats, B: Floats) -> Floats:
        return self._features(A) @ self._features(B).T

    def _diagonal(self, A: Floats) -> Floats:
        return np.asarray(np.square(self._features(A)).sum(axis=1))

    def _features(self, X: Floats) -> Floats:
        return np.column_stack([each.at_points(X, "The coordinate") for each in self.formulas])

    @property
    def is_stationary(self) -> bool:
        return False

    def dimension(self, n_features: int) -> int:
        return len(self.formulas)

    def coordinates(self, n_features: int) -> list[Coordinate]:
        return [as_coordinate(each) for each in self.formulas]

    def latex(self) -> str:
        at_x, at_z = (
            r",\ \allowbreak ".join(each.latex_of(point) for each in self.formulas)
            for point in "xz"
        )
        return rf"({at_x})\cdot({at_z})"

    def latex_at(self, binding: int) -> str:
        return f"[{self.latex()}]" if binding >= POWER else self.latex()

    def __str__(self) -> str:
        return f"phi({', '.join(map(str, self.formulas))})"
