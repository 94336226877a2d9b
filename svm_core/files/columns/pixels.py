"""Which of a table's columns are the pixels of an image, and how wide that image is."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from svm_core.arrays import Floats
from svm_core.files.columns.features import ID, ROW_COUNT, unfit_columns
from svm_core.files.table import Table

_NAMED = re.compile(r"(pixel|pix|px)[ _.]?\d+([ _.x]\d+)?", re.IGNORECASE)
_FEWEST_UNNAMED = 25  # columns; a table of 4, 9 or 16 is more likely one of measurements
_MOST_ROWS = 500
_ALIKE = 0.3  # a correlation
_NEARER = 0.9  # the most that neighbours may differ, as a share of what others do


def pixel_columns(table: Table, label: str, besides: Collection[str] = ()) -> tuple[str, ...]:
    """Returns the pixel columns in the file's order, constant ones too.

    If most are numbered alike, it returns only those.
    """
    unfit = unfit_columns(table, label)
    names = [
        name
        for name in table.numeric_names
        if name != label and name not in besides and unfit.get(name) not in (ID, ROW_COUNT)
    ]
    for stem, count in Counter(map(_stem, names)).most_common(1):
        if 2 * count > len(names):
            return tuple(name for name in names if _stem(name) == stem)
    return tuple(names)


def guess_width(table: Table, pixels: Sequence[str]) -> int:
    """Returns the width of a square image, if the names or the values show one; else 0."""
    side = math.isqrt(len(pixels))
    if side < 2 or side**2 != len(pixels):
        return 0
    if all(map(_NAMED.fullmatch, pixels)):
        return side
    if len(pixels) < _FEWEST_UNNAMED or len(set(map(_stem, pixels))) > 1:
        return 0
    rows = slice(None, None, table.n_rows // _MOST_ROWS + 1)
    X = np.nan_to_num(np.column_stack([table.column(name).numbers[rows] for name in pixels]))
    # A pixel is like the one beside it and the one beneath. In a spectrum, likeness only fades.
    beside, between, beneath = (_correlation(X, apart) for apart in (1, side // 2, side))
    are_nearer = 1 - min(beside, beneath) < _NEARER * (1 - between)
    return side if are_nearer and beneath > _ALIKE else 0


def _stem(name: str) -> str:
    return re.sub(r"\d+", "", name)


def _correlation(X: Floats, apart: int) -> float:
    """Returns the correlation between columns that are `apart` places apart, pooled over all such
    pairs.
    """
    centred = X / (np.abs(X).max() or 1)
    centred -= centred.mean(axis=0)
    first, second = centred[:, :-apart], centred[:, apart:]
    return float(np.sum(first * second) / (np.linalg.norm(first) * np.linalg.norm(second) or 1))
