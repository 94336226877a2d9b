"""Feature space in three dimensions: φ itself where it fits, else an orthogonal projection."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.model import Model
from svm_core.numerics.shapes import leading_eigenpairs

AXIS_SAMPLE = 400  # points from which a projection's principal axes are found


@dataclass(frozen=True, eq=False)
class Lift:
    """Holds a map into 3D under which f(x) = normal · place(x) + offset is exact."""

    place: Callable[[Floats], Floats]
    normal: Floats
    offset: float
    axis_names: tuple[str, ...]
    variance_shown: float | None = None  # set for a projection
    origin: Floats | None = None  # where φ = 0 is drawn, if the plane must pass through it


def lift(model: Model) -> Lift:
    size = model.kernel.dimension(model.X.shape[1])
    return explicit_lift(model) if size is not None and size <= 3 else projected_lift(model)


def explicit_lift(model: Model) -> Lift:
    def place(X: Floats) -> Floats:
        phi = model.kernel.features(X)
        return np.pad(phi, ((0, 0), (0, 3 - phi.shape[1])))

    lifted = place(model.X)
    names = (*(each.as_name() for each in model.kernel.coordinates(model.X.shape[1])), "", "")[:3]
    terms = model.alpha * model.signs if model.norm else np.zeros(len(lifted))
    if not model.has_offset:
        return Lift(place, terms @ lifted, 0.0, names, origin=np.zeros(3))
    middle = lifted.mean(axis=0)  # Σαy = 0 allows centring, which keeps digits
    normal = terms @ (lifted - middle)
    return Lift(place, normal, float(model.decision_values.mean() - normal @ middle), names)


def projected_lift(model: Model) -> Lift:
    """Projects onto θ and the two leading principal axes orthogonal to it; with θ = 0, onto three
    axes.
    """
    chosen = np.linspace(0, len(model.X) - 1, min(len(model.X), AXIS_SAMPLE)).astype(int)
    anchors = model.X[chosen] - model.origin
    per_height = 1 / model.norm if model.norm else 0.0
    heights = model.decision_values[chosen] * per_height

    def across_theta(X: Floats, height: Floats) -> Floats:
        """Returns the dot products with the anchors, minus the part that lies along θ."""
        return model.kernel(X - model.origin, anchors) - np.outer(height, heights)

    gram = across_theta(model.X[chosen], heights)
    mean_row = gram.mean(axis=0)
    centred = gram - mean_row - mean_row[:, None] + mean_row.mean()
    along = len(chosen) * float(heights.var())
    total = float(np.trace(centred)) + along
    spreads, axes = _leading_axes(
        centred, 2 if model.norm else 3, 1e-12 * np.abs(gram).sum(1).max()
    )
    # An eigenvector's sign is arbitrary; tying it to the inputs keeps the picture from flipping.
    leaning = axes.T @ (anchors - anchors.mean(axis=0))
    axes *= np.where(leaning[np.arange(len(leaning)), np.abs(leaning).argmax(axis=1)] < 0, -1, 1)

    def place(X: Floats) -> Floats:
        height = model.decision_function(X) * per_height
        across = (across_theta(X, height) - mean_row) @ axes
        return np.column_stack([across, height])[:, :3]

    shown = min(1.0, (float(spreads.sum()) + along) / total) if total > 0 else 1.0
    names = ("principal axis 1", "principal axis 2", "f / ‖θ‖" if model.norm else "axis 3")
    origin = None if model.has_offset else np.append(-mean_row @ axes, 0)[:3]
    return Lift(place, np.array([0, 0, model.norm]), 0.0, names, shown, origin)


def _leading_axes(centred: Floats, count: int, noise: float) -> tuple[Floats, Floats]:
    """Returns the largest eigenvalues, and each eigenvector over its eigenvalue's root; zeros where
    none is left.
    """
    values, vectors = leading_eigenpairs(centred, count)
    spreads, axes = np.zeros(count), np.zeros((len(centred), count))
    for i, (value, vector) in enumerate(zip(values, vectors.T, strict=True)):
        if value > noise:
            spreads[i], axes[:, i] = value, (vector - vector.mean()) / np.sqrt(value)
    return spreads, axes
