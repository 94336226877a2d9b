"""Compact groups of points, so that a narrow kernel can skip the far ones."""

import numpy as np

from svm_core.arrays import Floats, Indices

TILE = 200  # points; smaller tiles skip more, but cost more calls


class Tiles:
    """Holds the points in compact groups, each with the points within `radius` of its box."""

    def __init__(self, points: Floats, radius: float) -> None:
        self.groups = _halved(points, np.arange(len(points)))
        self.is_near = np.empty((len(self.groups), len(points)), dtype=bool)
        for is_near, rows in zip(self.is_near, self.groups, strict=True):
            outside = points - np.clip(points, points[rows].min(axis=0), points[rows].max(axis=0))
            is_near[:] = np.einsum("ij,ij->i", outside, outside) <= radius**2


def _halved(points: Floats, rows: Indices) -> list[Indices]:
    if len(rows) <= TILE:
        return [rows]
    widest = np.ptp(points[rows], axis=0).argmax()
    low, high = np.array_split(rows[np.argsort(points[rows, widest])], 2)
    return _halved(points, low) + _halved(points, high)
