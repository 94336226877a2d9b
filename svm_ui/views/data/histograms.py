"""A column's values by class, small enough for a row of a table."""

from collections.abc import Sequence
from urllib.parse import quote

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_ui.figures.class_colours import ClassColour

_BINS, _MOST_CLASSES = 16, 7


def small_histogram(values: Floats, classes: Indices, colours: Sequence[ClassColour]) -> str:
    """Returns a histogram as the address of an image.

    Each class has the same area, so that a rare one shows.
    """
    known = ~np.isnan(values) & (classes >= 0)
    distinct, ranks = np.unique(values[known], return_inverse=True)
    count = min(_BINS, len(distinct)) or 1
    if len(distinct) > _BINS:
        shares = (values[known] / 2 - distinct[0] / 2) / (distinct[-1] / 2 - distinct[0] / 2)
        ranks = np.minimum((shares * _BINS).astype(int), _BINS - 1)
    groups = {
        int(c): np.bincount(ranks[classes[known] == c], minlength=count)
        for c in np.unique(classes[known])[:_MOST_CLASSES]
    }
    top = max((each.max() / each.sum() for each in groups.values()), default=1)
    paths = "".join(
        f"<path fill='rgb{colours[position].tint}' d='M0,30"
        + "".join(f"V{30 - 29 * each / counts.sum() / top:.0f}h1" for each in counts)
        + "V30'/>"
        for position, counts in groups.items()
    )
    picture = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {count} 30' width='96' height='26' "
        f"preserveAspectRatio='none' fill-opacity='.55'>{paths}</svg>"
    )
    return "data:image/svg+xml," + quote(picture, safe=" ,/:='()")
