"""The decision function over a rectangle, and its level curves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import contourpy
import numpy as np

from svm_core.arrays import Floats
from svm_core.expansion import Expansion, KernelExpansion
from svm_core.kernels import RBF
from svm_core.scaling import Scaler

_FINEST, _COARSEST = 240, 64
_KERNEL_VALUES = 6e6  # spent on one grid, when nothing cheaper than the kernel itself is known


@dataclass(frozen=True)
class Box:
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def around(cls, X: Floats) -> "Box":
        (left, bottom), (right, top) = X.min(axis=0).tolist(), X.max(axis=0).tolist()
        return cls(left, right, bottom, top)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def corners(self) -> Floats:
        return np.array([[self.left, self.bottom], [self.right, self.top]])

    def contains(self, X: Floats) -> bool:
        low, high = self.corners
        return bool(((low <= X) & (high >= X)).all())

    def grown(self, across: float, up: float) -> "Box":
        return Box(self.left - across, self.right + across, self.bottom - up, self.top + up)

    def lattice(self, columns: int, rows: int) -> tuple[Floats, Floats]:
        return np.linspace(self.left, self.right, columns), np.linspace(self.bottom, self.top, rows)


@dataclass(frozen=True, eq=False)
class Grid:
    """Holds a function on a grid: values[row, column] is its value at (xs[column], ys[row])."""

    xs: Floats
    ys: Floats
    values: Floats

    @classmethod
    def of(cls, function: Callable[[Floats], Floats], xs: Floats, ys: Floats) -> "Grid":
        return cls(xs, ys, function(places(xs, ys)).reshape(len(ys), len(xs)))

    def level_curve(self, level: float) -> Floats:
        """Returns rows of (x, y) where the function equals `level`; a row of NaN separates the
        pieces.
        """
        return self.level_curves(level)[0]

    def level_curves(self, *levels: float) -> list[Floats]:
        """Returns a curve for each level.

        Ask for several at once, since setting up takes longer than tracing.
        """
        tracer = contourpy.contour_generator(
            self.xs, self.ys, self.values, line_type=contourpy.LineType.ChunkCombinedNan
        )
        curves = (tracer.lines(level)[0][0] for level in levels)
        return [np.empty((0, 2)) if curve is None else np.asarray(curve) for curve in curves]


def places(xs: Floats, ys: Floats) -> Floats:
    return np.column_stack([np.tile(xs, len(ys)), np.repeat(ys, len(xs))])


class Function(Protocol):
    """Describes f(x) = expansion(x − origin) + offset, the form that every fit has."""

    @property
    def expansion(self) -> Expansion: ...
    @property
    def origin(self) -> Floats: ...
    @property
    def offset(self) -> float: ...


def decision_grid(f: Function, scaler: Scaler, box: Box, finest: int = _FINEST) -> Grid:
    """Returns f over `box`, which is in the user's units.

    With one feature, f varies only horizontally.
    """
    terms = f.expansion
    if len(f.origin) == 1:
        xs, ys = box.lattice(4 * finest, 2)
        along = terms(scaler.to_fitted(xs[:, None]) - f.origin) + f.offset
        return Grid(xs, ys, np.tile(along, (len(ys), 1)))
    if isinstance(terms, KernelExpansion) and isinstance(terms.kernel, RBF):
        bumps_across = box.width / scaler.scale[0] * np.sqrt(terms.kernel.gamma)
        columns = int(np.clip(8 * bumps_across, finest, 3 * finest))
        return _rbf_grid(f, terms, scaler, *box.lattice(columns, columns * 2 // 3))
    count = len(terms.beta if isinstance(terms, KernelExpansion) else terms.theta)
    columns = int(np.clip(np.sqrt(1.5 * _KERNEL_VALUES / max(1, count)), _COARSEST, finest))
    xs, ys = box.lattice(columns, columns * 2 // 3)
    return Grid.of(lambda X: terms(scaler.to_fitted(X) - f.origin) + f.offset, xs, ys)


def _rbf_grid(f: Function, terms: KernelExpansion, scaler: Scaler, xs: Floats, ys: Floats) -> Grid:
    """Computes the whole grid as one matrix product, since RBF is a product over the axes."""
    centres = terms.points.astype(float) + f.origin
    across, up = (
        terms.kernel(((ticks - scaler.mean[i]) / scaler.scale[i])[:, None], centres[:, [i]])
        for i, ticks in enumerate((xs, ys))
    )
    # Products of such tiny factors would be subnormal, which processors handle very slowly.
    across[across < 1e-100], up[up < 1e-100] = 0, 0
    values = (up * terms.beta.astype(float)) @ across.T
    values += f.offset
    return Grid(xs, ys, values)
