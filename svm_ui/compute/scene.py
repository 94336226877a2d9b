"""The points that the settings describe, with their fitted model or the reason for none."""

import hashlib
from dataclasses import dataclass, field, replace

import numpy as np

from svm_core.analysis.grid import Box
from svm_core.arrays import Floats, Indices
from svm_core.dataset import stratified_sample
from svm_core.errors import SVMError
from svm_core.kernels import Kernel, Linear
from svm_core.lazy import cached_property
from svm_core.model import Model
from svm_core.scaling import Scaler
from svm_ui.compute.symbols import Symbols
from svm_ui.settings.edits import Placed
from svm_ui.settings.notation import Notation

_PADDING = 0.1
_NEAR = 2  # frames
_MOST_ELONGATED = 12  # beyond this, equal scales would flatten the points into a line
_CROWD, _FILLING = 500, (1.2, 2.0)  # so many points need the whole plot more than equal scales


@dataclass(frozen=True, eq=False)
class Points:
    X: Floats  # places in the picture, in the user's units; on a line, (x, 0)
    signs: Floats
    ids: Indices  # a point's number, which for a file is its line
    feature_names: tuple[str, ...]
    class_names: tuple[str, str]  # of −1, then of +1
    scaler: Scaler
    origin: str  # changes when the axes should start afresh
    home: Box | None = None  # the least that the frame shows, whatever is edited
    learns_its_scale: bool = False  # whether an edit changes the scaler

    def __len__(self) -> int:
        return len(self.signs)

    @property
    def is_on_a_line(self) -> bool:
        return len(self.feature_names) == 1

    @property
    def values(self) -> Floats:
        """Returns the features in the user's units, with a column for each."""
        return self.X[:, : len(self.feature_names)]

    @property
    def zero(self) -> Floats:
        """Returns the origin of the fitted space, as one place.

        For standardised data, it is the mean.
        """
        return self.scaler.to_user(np.zeros((1, len(self.feature_names))))

    def framed_with_zero(self) -> "Points":
        """Returns the points with the origin in view, unless it is so far off that they would look
        too small.
        """
        frame = self.frame
        is_near = frame.grown(_NEAR * frame.width, _NEAR * frame.height).contains(self.zero)
        if frame.contains(self.zero) or not is_near:
            return self
        around = Box.around(self.zero).grown(_PADDING * frame.width, _PADDING * frame.height)
        return replace(self, home=Box.around(np.vstack([frame.corners, around.corners])))

    def take(self, rows: Indices) -> "Points":
        """Returns some of the points, and keeps the frame of all of them."""
        return replace(
            self, X=self.X[rows], signs=self.signs[rows], ids=self.ids[rows], home=self.frame
        )

    def listing(self) -> list[Placed]:
        columns = (self.ids, *self.X.T, self.signs.astype(int))
        return list(map(Placed._make, zip(*(column.tolist() for column in columns), strict=True)))

    def sample(self, most: int) -> "Points":
        return self.take(stratified_sample((self.signs > 0).astype(int), most, seed=0))

    @cached_property
    def fitted(self) -> Floats:
        return self.scaler.to_fitted(self.X)

    @cached_property
    def digest(self) -> str:
        parts = (self.X, self.signs, self.scaler.mean, self.scaler.scale)
        return hashlib.sha256(b"".join(part.tobytes() for part in parts)).hexdigest()

    @property
    def identity(self) -> tuple[object, ...]:
        """Returns all that a picture of the points depends on. `digest` covers only their fit."""
        return self.digest, self.origin, self.class_names, self.frame, hash(self.ids.tobytes())

    @property
    def has_both_classes(self) -> bool:
        return bool((self.signs > 0).any() and (self.signs < 0).any())

    @property
    def is_standardised(self) -> bool:
        return bool(self.scaler.mean.any() or (self.scaler.scale != 1).any())

    @cached_property
    def frame(self) -> Box:
        """Returns a box around the points with room to spare, even when they share a line or a
        place.
        """
        if self.home and (not len(self) or self.home.contains(self.X)):
            return self.home
        reach = np.ptp(self.fitted, axis=0)
        room = _PADDING * np.where(reach > 0, reach, 5 * reach.max() or 10) * self.scaler.scale
        across, up = (float(room[0]), 1.0) if self.is_on_a_line else room.tolist()
        return Box.around(self.X).grown(across, up)

    @property
    def scale_ratio(self) -> float | None:
        """Returns the ratio of pixels per unit, up over across, that shows the fitted space without
        distortion.
        """
        if self.is_on_a_line:
            return None
        ratio = float(self.scaler.scale[0] / self.scaler.scale[1])
        elongation = self.frame.width / (self.frame.height * ratio)
        is_crowded_table = len(self) >= _CROWD and self.is_standardised
        low, high = _FILLING if is_crowded_table else (1 / _MOST_ELONGATED, _MOST_ELONGATED)
        return ratio if low < elongation < high else None


@dataclass(frozen=True, eq=False)
class Scene:
    """Once fitted, exactly one of `model` and `error` is set."""

    points: Points
    kernel: Kernel
    lam: float
    balanced: bool = False
    say: Notation = field(default_factory=Notation)
    model: Model | None = None
    error: SVMError | None = None
    ratio: float = 1.0  # the weight of class +1 against 1 for class −1, unless `balanced`
    has_offset: bool = True

    @property
    def key(self) -> tuple[object, ...]:
        return self.points.digest, str(self.kernel), self.lam, self.variant

    @property
    def variant(self) -> tuple[object, ...]:
        """Returns all that decides the fit besides the points, the kernel and λ."""
        return self.balanced, self.ratio, self.has_offset

    @property
    def symbols(self) -> Symbols:
        return Symbols(self.say, self.lam, self.is_weighted, self.kernel == Linear())

    @property
    def has_enough_classes(self) -> bool:
        """Tells whether there are enough classes to fit.

        Through the origin, one class is enough.
        """
        return self.points.has_both_classes if self.has_offset else bool(len(self.points))

    @property
    def is_weighted(self) -> bool:
        return self.balanced or self.ratio != 1

    @property
    def weights(self) -> Floats:
        """Returns the weight of each point's slack.

        When balanced, the classes have equal totals and the mean is 1.
        """
        sides = (self.points.signs > 0).astype(int)
        if self.balanced and self.points.has_both_classes:
            return np.asarray(len(sides) / (2 * np.bincount(sides)[sides]))
        return np.where(sides, self.ratio, 1.0)
