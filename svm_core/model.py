"""A fitted support vector machine."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svm_core.arrays import Floats, Mask
from svm_core.dual import Role
from svm_core.fitted import Fitted, read_only
from svm_core.lazy import cached_property


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Model(Fitted):
    """Holds a fitted classifier. `theta` and `theta_0` describe f in the caller's coordinates."""

    classes: NDArray[Any]  # the negative class, then the positive one
    signs: Floats
    lam: float
    caps: Floats
    alpha: Floats
    theta: Floats | None  # for the linear kernel only
    theta_0_interval: tuple[float, float]  # all optimal θ₀; one value if any vector is free
    norm: float  # ‖θ‖
    has_offset: bool = True  # False if θ₀ was held at 0

    @property
    def theta_0(self) -> float:
        return sum(self.theta_0_interval) / 2

    @property
    def band_width(self) -> float:
        """Returns the distance between the two margins in feature space."""
        return 2 / self.norm if self.norm else np.inf

    @cached_property
    def decision_values(self) -> Floats:
        """Returns f at the training points."""
        return read_only(self.decision_function(self.X))

    @cached_property
    def margins(self) -> Floats:
        """Returns the functional margins yf."""
        return read_only(self.signs * self.decision_values)

    @cached_property
    def slack(self) -> Floats:
        """Returns ξ = 1 − yf for bound support vectors, and 0 for the rest."""
        return read_only(np.where(self.roles == Role.BOUND, np.maximum(0, 1 - self.margins), 0))

    @cached_property
    def misclassified(self) -> Mask:
        return read_only(np.not_equal(self.decision_values > 0, self.signs > 0))

    def decision_function(self, Z: ArrayLike) -> Floats:
        """Returns f at each row of Z."""
        return self._f(Z)

    def predict(self, Z: ArrayLike) -> NDArray[Any]:
        """Returns the label of each row of Z: the positive class where f > 0."""
        return self.classes.take((self.decision_function(Z) > 0).astype(int))

    @property
    def _setting(self) -> str:
        return f"lam={self.lam:g}"

    def _facts(self) -> dict[str, str]:
        negative, positive = self.classes.tolist()
        margin = f"soft, λ = {self.lam:g} (C = {1 / self.lam:g})" if self.lam else "hard"
        return {
            "Margin": margin if self.has_offset else f"{margin}, through the origin",
            "Classes": f"{negative!r} is −1, {positive!r} is +1",
            "Training errors": f"{self.misclassified.sum():,}",
            "Band width": f"{self.band_width:.4g}",
        }
