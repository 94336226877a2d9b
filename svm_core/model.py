"""A fitted support vector machine."""

from dataclasses import dataclass
from html import escape
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svm_core.arrays import Floats, Indices, Mask
from svm_core.certificate import Certificate
from svm_core.dual import Role
from svm_core.errors import DataError
from svm_core.expansion import Expansion
from svm_core.inputs import as_points, in_order
from svm_core.kernels import Kernel
from svm_core.lazy import cached_property
from svm_core.route import Route

__all__ = ["Model", "Role"]

Array = TypeVar("Array", bound=NDArray[Any])


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """f(x) = θ·φ(x) + θ₀. All arrays are read-only.

    f is evaluated as `expansion(x − origin) + offset`, which keeps its digits on data far from
    zero. `theta` and `theta_0` describe the same f in the caller's coordinates.
    """

    X: Floats
    classes: NDArray[Any]  # the negative class, then the positive one
    signs: Floats
    kernel: Kernel
    lam: float
    caps: Floats
    alpha: Floats
    roles: Indices
    theta: Floats | None  # for the linear kernel only
    theta_0_interval: tuple[float, float]  # all optimal θ₀; one value if any vector is free
    norm: float  # ‖θ‖
    certificate: Certificate
    route: Route
    origin: Floats
    expansion: Expansion
    offset: float
    feature_names: tuple[str, ...] | None = None  # of a data frame

    def __post_init__(self) -> None:
        for value in (*vars(self).values(), *vars(self.expansion).values()):
            if isinstance(value, np.ndarray):
                _read_only(value)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.__post_init__()  # pickling forgets that arrays were read-only

    def __repr__(self) -> str:
        return (
            f"<Model {self.kernel}, lam={self.lam:g}: {len(self.support)} support vectors "
            f"of {len(self.X)} points, gap {self.certificate.gap:.0e}>"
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

    def _summary(self) -> dict[str, str]:
        free, bound = (int(np.sum(self.roles == role)) for role in (Role.FREE, Role.BOUND))
        negative, positive = self.classes.tolist()
        soft = f"soft, λ = {self.lam:g} (C = {1 / (self.lam or 1):g})"
        return {
            "Kernel": str(self.kernel),
            "Margin": soft if self.lam else "hard",
            "Classes": f"{negative!r} is −1, {positive!r} is +1",
            "Support vectors": f"{free:,} free and {bound:,} bound, of {len(self.X):,} points",
            "Training errors": f"{self.misclassified.sum():,}",
            "Band width": f"{self.band_width:.4g}",
            "Duality gap": f"{self.certificate.gap:.0e}",
        }

    @property
    def theta_0(self) -> float:
        return sum(self.theta_0_interval) / 2

    @property
    def band_width(self) -> float:
        """The distance between the two margins in feature space."""
        return 2 / self.norm if self.norm else np.inf

    @cached_property
    def support(self) -> Indices:
        return _read_only(np.flatnonzero(self.alpha))

    @cached_property
    def decision_values(self) -> Floats:
        """f at the training points."""
        return _read_only(self.decision_function(self.X))

    @cached_property
    def margins(self) -> Floats:
        """The functional margins yf."""
        return _read_only(self.signs * self.decision_values)

    @cached_property
    def slack(self) -> Floats:
        """ξ = 1 − yf for bound support vectors, and 0 for the rest."""
        return _read_only(np.where(self.roles == Role.BOUND, np.maximum(0, 1 - self.margins), 0))

    @cached_property
    def misclassified(self) -> Mask:
        return _read_only(np.not_equal(self.decision_values > 0, self.signs > 0))

    def decision_function(self, Z: ArrayLike) -> Floats:
        """f at each row of Z."""
        points = as_points(in_order(Z, self.feature_names), "Z")
        if points.shape[1] != self.X.shape[1]:
            raise DataError(
                f"Z has {points.shape[1]} features, but the model was fitted on "
                f"{self.X.shape[1]}. Give the same features in the same order."
            )
        return self.expansion(points - self.origin) + self.offset

    def predict(self, Z: ArrayLike) -> NDArray[Any]:
        """The label of each row of Z: the positive class where f > 0."""
        return self.classes.take((self.decision_function(Z) > 0).astype(int))


def _read_only(array: Array) -> Array:
    array.flags.writeable = False
    return array
