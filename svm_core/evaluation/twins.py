"""Finds rows that are near copies: far nearer to each other than their other neighbours are.

Among independent points in m dimensions, k·m·log(dₖ₊₁/dₖ) is exponential with mean 1, where dₖ is
the distance to the k-th neighbour. A row has k twins where that value is too large for chance.
"""

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.evaluation.neighbours import nearest
from svm_core.evaluation.repeats import connected, joined

_FEWEST_ROWS = 20
_MOST_TWINS, _MOST_TWINS_IN_A_CROWD, _CROWD = 60, 20, 5000
_SMALLEST_GAP, _SMALLEST_VOLUME = 1.25, 6  # as ratios of distances, and of the volumes within them
_REACH = 1.5  # times the usual distance between clear twins
_FALSE_SHARE = 0.15  # of the rows that are found, at most this share is expected by chance
_OF_A_CLASS = 0.25  # a larger cluster is the shape of its class, and no set of copies
_AGREEMENT = 0.9  # of the labels, for rows that are alike in only some columns
_FAR = 4  # standard deviations, beyond which a value counts as no further
_FEW_COLUMNS = 6
_FINEST = 1e-4  # standard deviations; nearer than this, distances are rounding
_MOST_VALUES = 5000  # from which a column's resolution is judged


def near_copies(X: Floats, y: Indices) -> Indices:
    """Groups the rows. Copies may differ freely in a few columns, such as a visit's number."""
    groups: Indices = np.arange(len(X))
    if len(X) < _FEWEST_ROWS:
        return groups
    Z, steps = _scaled(X)
    for place, columns in enumerate(_column_sets(X)):
        part = np.ascontiguousarray(Z[:, columns])
        more = joined(groups, _clusters(part, steps[columns], y, is_whole=not place))
        groups = _unless_large(more, y, groups)
        if not place and _has_company(groups).mean() > _AGREEMENT:
            break
    return groups


def _scaled(X: Floats) -> tuple[Floats, Floats]:
    """Returns the columns in standard deviations, and the usual step between their values."""
    Z, steps = np.zeros(X.shape), np.zeros(X.shape[1])
    for place, column in enumerate(np.ascontiguousarray(X.T)):
        is_known = ~np.isnan(column)
        values = column[is_known] / (np.abs(column[is_known]).max(initial=0) or 1)
        if len(levels := np.unique(values[:: len(values) // _MOST_VALUES + 1])) > 1:
            step = float(np.quantile(np.diff(levels), 0.1))
            unit = max(float(values.std()), step)
            Z[is_known, place] = ((values - values.mean()) / unit).clip(-_FAR, _FAR)
            steps[place] = step / unit
    return Z, steps


def _column_sets(X: Floats) -> list[Indices]:
    """Returns all the columns, and then sets that each leave out some."""
    every = np.arange(X.shape[1])
    is_measured = (np.nan_to_num(X[:_MOST_VALUES]) % 1 != 0).any(axis=0)
    sets = [every, every[is_measured], *np.array_split(every, 2)]
    if len(every) <= _FEW_COLUMNS:
        sets += [np.delete(every, each) for each in every]
    kept = dict.fromkeys(
        tuple(each) for each in sets if len(each) > 1 or 0 < len(each) >= len(every) - 1
    )
    return [np.array(each, dtype=int) for each in kept]


def _clusters(Z: Floats, steps: Floats, y: Indices, *, is_whole: bool) -> Indices:
    """`is_whole` says that these are all the columns. In fewer, twins must share their label."""
    count, alone = len(Z), np.arange(len(Z))
    if not steps.any():
        return alone
    most = min(_MOST_TWINS if count <= _CROWD else _MOST_TWINS_IN_A_CROWD, count // 6)
    rows, distances = nearest(Z, most + 1)
    sizes = _twin_counts(distances, max(_FINEST, float(np.median(steps[steps > 0]))), Z.shape[1])
    is_link, agrees = np.arange(most + 1) < sizes[:, None], y[rows] == y[:, None]
    if not is_link.any() or not (is_whole or agrees[sizes > 0, 0].mean() >= _AGREEMENT):
        return alone
    clear = _linked(rows, is_link & (is_whole | agrees), y)
    # So few that they could not move a score beyond its interval are likelier to be outliers.
    if _has_company(clear).sum() < max(12, min(0.2 * count, 3 * count**0.5)):
        return alone
    # Where copies crowd each other no gap shows, but the clear ones tell how far copies lie apart.
    reach = _REACH * np.median(distances[is_link])
    return _unless_large(joined(clear, _linked(rows, (distances <= reach) & agrees, y)), y, clear)


def _linked(rows: Indices, is_link: Mask, y: Indices) -> Indices:
    """Joins the rows that are linked in both directions, unless that makes too large a group."""
    count, starts, ends = len(y), np.nonzero(is_link)[0], rows[is_link]
    is_mutual = np.isin(ends * count + starts, starts * count + ends)
    return _unless_large(connected(count, starts[is_mutual], ends[is_mutual]), y, np.arange(count))


def _unless_large(groups: Indices, y: Indices, finer: Indices) -> Indices:
    """Returns the groups, with any that is much of a class split again into the `finer` ones."""
    is_large = np.bincount(groups)[groups] > np.maximum(2, _OF_A_CLASS * np.bincount(y + 1)[y + 1])
    return np.where(np.isin(groups, groups[is_large]), finer, groups)


def _twin_counts(distances: Floats, step: float, most_dimensions: int) -> Indices:
    """Returns how many of each row's neighbours are its twins."""
    count, ranks = len(distances), np.arange(1, distances.shape[1])
    blurred = np.hypot(distances, step)  # rounded values coincide by chance
    usual = float(np.median(ranks * np.log(blurred[:, 1:] / blurred[:, :-1])))
    dimensions = min(most_dimensions, np.log(2) / max(usual, 1e-9))
    ratios = np.maximum(1, distances[:, 1:] / blurred[:, :-1])
    is_gap = ratios >= max(_SMALLEST_GAP, _SMALLEST_VOLUME ** (1 / max(1, dimensions)))
    surprises = np.where(is_gap, ranks * dimensions * np.log(ratios), 0)
    # The rule of Benjamini and Hochberg, for each number of twins.
    ordered = -np.sort(-surprises, axis=0)
    needed = np.log(count / (_FALSE_SHARE * np.arange(1, count + 1)))[:, None]
    least = np.where(ordered >= needed, ordered, np.inf).min(axis=0)
    found = np.where(surprises >= least, surprises, 0)
    return np.where(found.any(axis=1), found.argmax(axis=1) + 1, 0)


def _has_company(groups: Indices) -> Mask:
    return np.bincount(groups)[groups] > 1
