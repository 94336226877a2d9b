"""What every certified fit has, whatever it predicts."""

from dataclasses import dataclass
from html import escape
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svm_core.arrays import Floats, Indices
from svm_core.certificate import Certificate
from svm_core.dual import Role
from svm_core.errors import DataError
from svm_core.expansion import Expansion
from svm_core.inputs import Labels, as_points, in_order
from svm_core.kernels import Kernel
from svm_core.lazy import cached_property
from svm_core.route import Route

Array = TypeVar("Array", bound=NDArray[Any])


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Fitted:
    """Holds a fitted f(x) = θ·φ(x) + θ₀. All arrays are read-only.

    f is evaluated as `expansion(x − origin) + offset`, which keeps its digits on data far from 0.
    """

    X: Floats
    kernel: Kernel
    roles: Indices
    certificate: Certificate
    route: Route
    origin: Floats
    expansion: Expansion
    offset: float
    feature_names: Labels = None  # of a data frame

    def __post_init__(self) -> None:
        for value in (*vars(self).values(), *vars(self.expansion).values()):
            if isinstance(value, np.ndarray):
                read_only(value)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.__post_init__()  # pickling forgets that arrays were read-only

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__} {self.kernel}, {self._setting}: {len(self.support)} support "
            f"vectors of {len(self.X)} points, gap {self.certificate.gap:.0e}>"
        )

    def __str__(self) -> str:
        return "\n".join(f"{name:<17}{value}" for name, value in self._summary().items())

    def _repr_html_(self) -> str:
        cell = 'style="text-align:left"'
        rows = (
            f"<tr><th {cell}>{name}</th><td {cell}>{escape(value)}</td></tr>"
            for name, value in self._summary().items()
        )
        # The classes keep a notebook from typesetting a label with dollar signs.
        return f'<table class="tex2jax_ignore mathjax_ignore">{"".join(rows)}</table>'

    @cached_property
    def support(self) -> Indices:
        return read_only(np.flatnonzero(self.roles))

    def linear_terms(self) -> tuple[Floats, float]:
        """Returns θ and θ₀, if the kernel is the linear one."""
        theta = self.expansion.linear_theta()
        return theta, float(self.offset - theta @ self.origin)

    @property
    def _setting(self) -> str:
        raise NotImplementedError

    def _facts(self) -> dict[str, str]:
        raise NotImplementedError

    def _summary(self) -> dict[str, str]:
        free, bound = (int(np.sum(self.roles == role)) for role in (Role.FREE, Role.BOUND))
        return {
            "Kernel": str(self.kernel),
            **self._facts(),
            "Support vectors": f"{free:,} free and {bound:,} bound, of {len(self.X):,} points",
            "Duality gap": f"{self.certificate.gap:.0e}",
        }

    def _f(self, Z: ArrayLike) -> Floats:
        points = as_points(in_order(Z, self.feature_names), "Z")
        if points.shape[1] != self.X.shape[1]:
            raise DataError(
                f"Z has {points.shape[1]} features, but the model was fitted on "
                f"{self.X.shape[1]}. Give the same features in the same order."
            )
        return self.expansion(points - self.origin) + self.offset


def read_only(array: Array) -> Array:
    array.flags.writeable = False
    return array
