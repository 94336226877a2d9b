"""A fitted model's points, and the plane through them that a picture shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from svm_core.analysis.regions import Region, regions_of
from svm_core.arrays import Floats
from svm_core.errors import DataError
from svm_core.scaling import Scaler
from svm_ui.compute.scene import Points
from svm_ui.figures.digits import short
from svm_ui.figures.plane import first_cover

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_LATTICE = (240, 160)
_MOST_NAMED = 4  # of the features that are held


def class_names(classes: NDArray[Any]) -> tuple[str, str]:
    negative, positive = map(str, classes.tolist()[:2])
    return ("−1", "+1") if classes.tolist() == [-1, 1] else (negative, positive)


@dataclass(frozen=True, eq=False)
class Slice:
    """Describes a slice of the data: one or two features vary, and the others are held at their
    medians.
    """

    X: Floats
    names: tuple[str, ...]
    shown: list[int]

    @classmethod
    def of(
        cls,
        X: Floats,
        names: Sequence[str] | None,
        features: Sequence[str | int] | None,
        count: int = 2,
    ) -> "Slice":
        numbered = (f"x{i}".translate(_SUBSCRIPTS) for i in range(1, X.shape[1] + 1))
        names = tuple(numbered if names is None else names)
        if features is None:
            return cls(X, names, list(range(count))[: len(names)])
        known = {name: i for i, name in enumerate(names)} | {i: i for i in range(len(names))}
        shown = [
            known.get(each, -1)
            for each in ([features] if isinstance(features, str | int) else features)
        ]
        if len(shown) != count or -1 in shown or len(set(shown)) < count:
            wanted = "two positions" if count == 2 else "one position"
            raise DataError(
                f"features is {features!r}. Give {wanted} from 0 to {len(names) - 1}, or "
                f"names, such as {list(names[:count])}."
            )
        return cls(X, names, shown)

    def points(self, signs: Floats, classes: tuple[str, str]) -> Points:
        """Returns the points to draw, numbered by row.

        With a single feature they lie along a line.
        """
        drawn = np.pad(self.X[:, self.shown], ((0, 0), (0, 2 - len(self.shown))))
        names = (*(self.names[i] for i in self.shown), "")[:2]
        return Points(drawn, signs, np.arange(len(signs)), names, classes, Scaler.identity(2), "")

    def regions(self, function: Callable[[Floats], Floats], points: Points) -> list[Region]:
        """Returns one for each column that `function` gives."""
        lattice = first_cover(points).lattice(*_LATTICE)
        return regions_of(lambda drawn: function(self.filled(drawn)), *lattice)

    def filled(self, drawn: Floats) -> Floats:
        """Turns places in the picture into points with all features, using the median for each
        hidden feature.
        """
        whole = np.tile(np.median(self.X, axis=0), (len(drawn), 1))
        whole[:, self.shown] = drawn[:, : len(self.shown)]
        return whole

    @property
    def caption(self) -> str:
        medians = enumerate(zip(self.names, np.median(self.X, axis=0), strict=True))
        held = [f"{name} = {short(value)}" for i, (name, value) in medians if i not in self.shown]
        if not held:
            return ""
        at = ", ".join(held) if len(held) <= _MOST_NAMED else f"{len(held)} other features"
        return f"A slice at the median of {at}. Points off it may seem to be on the wrong side."
