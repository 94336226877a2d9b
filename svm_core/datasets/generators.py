"""Two-class point clouds, each shaped to teach one thing."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.dataset import Dataset
from svm_core.datasets.randomness import Stream
from svm_core.errors import DataError

MIN_SIZE = 4
MAX_SIZE = 100_000

# Blobs are laid out across and along the gap between them, then turned by this frame.
_BLOB_FRAME = np.array([[0.8, 0.6], [-0.6, 0.8]])
_BLOB_CENTRE = 1.45


@dataclass(frozen=True, eq=False)
class Draws:
    """Holds all the random numbers of a cloud.

    Noise only scales them, so points move smoothly as it changes.
    """

    y: Indices  # -1 and +1 in turn
    place: Floats  # n×2, uniform on [0, 1)
    jitter: Floats  # n×2, standard normal with softly cut tails

    @property
    def rank(self) -> Indices:
        """Returns each point's position within its class."""
        return np.arange(len(self.y)) // 2

    @property
    def progress(self) -> Floats:
        """Returns positions on [0, 1) that cover a curve without long gaps, for each class."""
        class_size = np.where(self.y < 0, (len(self.y) + 1) // 2, len(self.y) // 2)
        return (self.rank + self.place[:, 0]) / class_size


Cloud = tuple[Floats, Indices]


@dataclass(frozen=True)
class Generator:
    """Holds a named shape, with the noise at which it teaches best."""

    title: str
    default_noise: float
    shape: Callable[[Draws, float], Cloud]
    feature_names: tuple[str, ...] = ("x₁", "x₂")


def _polar(radius: Floats | float, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _parted_blobs(draws: Draws, noise: float, half_gap: float) -> Floats:
    """Gives blobs in the blob frame, which keep at least `half_gap` from the line between them."""
    offset = draws.jitter * [0.25 + 0.5 * noise, 0.45 + 0.45 * noise]
    room = _BLOB_CENTRE - half_gap
    inward = offset[:, 0] < 0
    offset[inward, 0] = room * np.tanh(offset[inward, 0] / room)
    return np.column_stack([draws.y * (_BLOB_CENTRE + offset[:, 0]), offset[:, 1]])


def _blobs(draws: Draws, noise: float) -> Cloud:
    return _parted_blobs(draws, noise, half_gap=0.55 - 0.45 * noise) @ _BLOB_FRAME, draws.y


def _outlier(draws: Draws, noise: float) -> Cloud:
    # In a frame slanted to the gap, the last positive point moves to just off the negative blob's
    # flank, and the rest of its class stays beyond it. The hard margin then has that slant.
    slant = np.array([[0.8, -0.6], [0.6, 0.8]])
    points = _parted_blobs(draws, 0.1 + 0.5 * noise, half_gap=0.55) @ slant
    positive = draws.y > 0
    depth, flank = points[~positive].T
    edge = depth.max() + 0.3
    points[positive, 0] = edge + np.logaddexp(0, 6 * (points[positive, 0] - edge)) / 6
    # Weights rather than the one nearest point, which would jump as the noise changes.
    points[np.flatnonzero(positive)[-1]] = edge, np.average(flank, weights=np.exp(12 * depth))
    return points @ slant.T @ _BLOB_FRAME, draws.y


def _overlap(draws: Draws, noise: float) -> Cloud:
    centres = np.outer(draws.y, [0.95 - 0.45 * noise, 0])
    return (centres + draws.jitter * (0.6 + 0.35 * noise)) @ _BLOB_FRAME, draws.y


def _imbalanced(draws: Draws, noise: float) -> Cloud:
    rare = np.arange(len(draws.y)) % 10 == 1
    centres = np.outer(np.where(rare, 1.2, -0.6), [1, 0])
    spread = np.where(rare, 0.7, 1.0)[:, None] * (0.55 + 0.45 * noise)
    return (centres + draws.jitter * spread) @ _BLOB_FRAME, np.where(rare, 1, -1)


def _circles(draws: Draws, noise: float) -> Cloud:
    radius = np.where(draws.y > 0, 0.9, 2.2) + 0.55 * noise * draws.jitter[:, 0]
    return _polar(radius, 2 * np.pi * draws.progress), draws.y


def _offset_circles(draws: Draws, noise: float) -> Cloud:
    points, y = _circles(draws, noise)
    return 0.8 * points + [0.75, 0.4], y


def _moons(draws: Draws, noise: float) -> Cloud:
    upper_moon = _polar(1.7, np.pi * draws.progress) - [0.85, 0.425]
    return draws.y[:, None] * upper_moon + 0.55 * noise * draws.jitter, draws.y


def _xor(draws: Draws, noise: float) -> Cloud:
    side = 1 - 2 * (draws.rank % 2)
    quadrant = np.column_stack([side, side * draws.y])
    return quadrant * (0.35 + 2 * draws.place) + 0.5 * noise * draws.jitter, draws.y


def _spirals(draws: Draws, noise: float) -> Cloud:
    # The square root spaces points evenly along the arm, which lengthens as it winds out.
    reach = np.sqrt(0.01 + 0.99 * draws.progress)
    arm = _polar(2.7 * reach, 3 * np.pi * reach)
    return draws.y[:, None] * arm + 0.3 * noise * draws.jitter, draws.y


def _checkerboard(draws: Draws, noise: float) -> Cloud:
    row, pair = np.divmod(draws.rank * 3 % 8, 2)
    column = 2 * pair + (row + (draws.y > 0)) % 2
    squares = np.column_stack([column, row]) - 2 + 0.12 + 0.76 * draws.place
    return 1.35 * squares + 0.3 * noise * draws.jitter, draws.y


def _line(draws: Draws, noise: float) -> Cloud:
    """Returns points on a line, where one class lies between the two halves of the other."""
    along = 2 * draws.progress - 1
    x = 0.3 + np.where(draws.y > 0, 0.8 * along, np.copysign(1.4, along) + along)
    return (x + 0.5 * noise * draws.jitter[:, 0])[:, None], draws.y


GENERATORS: dict[str, Generator] = {
    "blobs": Generator("Separable blobs", 0.4, _blobs),
    "overlap": Generator("Overlapping blobs", 0.4, _overlap),
    "outlier": Generator("One outlier", 0.3, _outlier),
    "imbalanced": Generator("Imbalanced", 0.4, _imbalanced),
    "circles": Generator("Circles", 0.3, _circles),
    "offset": Generator("Circles off centre", 0.3, _offset_circles),
    "moons": Generator("Moons", 0.3, _moons),
    "xor": Generator("XOR", 0.2, _xor),
    "spirals": Generator("Spirals", 0.2, _spirals),
    "checkerboard": Generator("Checkerboard", 0.1, _checkerboard),
    "line": Generator("Points on a line", 0.1, _line, ("x₁",)),
}


def generate(key: str, size: int, noise: float, seed: int) -> Dataset:
    """Returns `size` points of the shape `key`, labelled -1 and +1, with `noise` from 0 to 1."""
    if key not in GENERATORS:
        raise DataError(f"There is no generator {key!r}. Choose from {', '.join(GENERATORS)}.")
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise DataError(f"The size is {size:,}. Choose one from {MIN_SIZE} to {MAX_SIZE:,}.")
    if not 0 <= noise <= 1:
        raise DataError(f"The noise is {noise}. Choose a value from 0 to 1.")
    points, y = GENERATORS[key].shape(_draw(size, seed), noise)
    # Adding zero turns -0.0 into 0.0.
    return Dataset(np.round(points, 4) + 0.0, y, GENERATORS[key].feature_names, "y")


def fresh_points(key: str, size: int, noise: float, seed: int, count: int) -> Dataset:
    """Gives about `count` other points of the same kind, from seeds that no setting can choose."""
    # Where the outlier lies, and so its whole class, depends on how many points there are.
    batch = min(max(size, 20), count) if key == "outlier" else count
    seeds = Stream(seed).bits(2 + count // batch)[2:].tolist()
    clouds = [generate(key, batch, noise, each) for each in seeds]
    X, y = np.vstack([each.X for each in clouds]), np.concatenate([each.y for each in clouds])
    return Dataset(X, y, clouds[0].feature_names, "y")


def _draw(size: int, seed: int) -> Draws:
    # With a stream for each use, a larger size adds points and keeps the earlier draws.
    place_seed, jitter_seed = Stream(seed).bits(2).tolist()
    jitter = Stream(jitter_seed).normal(2 * size).reshape(size, 2)
    return Draws(
        y=2 * (np.arange(size) % 2) - 1,
        place=Stream(place_seed).uniform(2 * size).reshape(size, 2),
        jitter=jitter / np.sqrt(1 + np.sum(jitter**2, axis=1, keepdims=True) / 12),
    )
