"""Named arrays to a Table: a matrix of points, paired by its shape with a vector of labels."""

import math
import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import numpy as np

from svm_core.errors import DataError
from svm_core.files.formats.typed import chosen_part, typed_table
from svm_core.files.limits import check_cells, check_rows
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import ReadOptions, Table

Arrays = Mapping[str, Any]  # NumPy arrays, or sparse matrices

_MOST_ARRAYS = 100  # that are tried as points, and as labels
_LIKE_LABELS = re.compile(r"(^|[._])y|y$|label|target|class|gnd", re.IGNORECASE)
_NAME_LISTS = ("feature_names", "target_names")


class Pairing(NamedTuple):
    """Describes one table that the arrays can give.

    Several `points` are vectors, set side by side.
    """

    points: tuple[str, ...]
    labels: str | None = None


def table_of_arrays(named: Mapping[str, Any], options: ReadOptions) -> Table:
    """Returns the table of the pairing that the option `sheet` names, or else of the most likely
    one.
    """
    arrays = {name: _as_array(value) for name, value in named.items()}
    one_hot = {name: each for name, each in arrays.items() if _is_one_hot(name, each)}
    arrays |= {name: 1 + each.argmax(np.argmin(each.shape)) for name, each in one_hot.items()}
    pairings = _pairings({n: a for n, a in arrays.items() if a.ndim and n not in _NAME_LISTS})
    if not pairings:
        found = listed(list(map(quoted, arrays))) or "nothing"
        raise DataError(
            f"The file has {found}, but no matrix of points. "
            "Save a matrix with a row for each point, and a vector of their labels."
        )
    chosen = chosen_part(list(pairings), options.sheet)
    points, labels = pairings[chosen]
    used = {*points, labels}
    if points[1:]:
        check_rows(rows := _size(arrays[points[0]]))
        check_cells(rows, len(points))
        heads, values = list(points), [_dense(arrays[name]).ravel() for name in points]
    else:
        values = _columns(arrays, points[0], labels)
        heads = [f"x{place + 1}" for place in range(len(values) - bool(labels))]
        if labels:
            heads.append("y")
        # Saved work knows the columns of .mat and .npz files as x1, x2 and y.
        if options.format == "json":
            used |= _apply_names(arrays, heads, values, labels)
    unread = [quoted(name) for name in arrays if name not in used]
    read = listed([quoted(name) for name in (*points, labels) if name], 4)
    notes = [f"Read {read}, and not {listed(unread, 4)}."] if unread else []
    if labels and labels in one_hot:
        notes.append(f"{quoted(labels)} marks each class by the place of a 1, counted from 1.")
    return typed_table(
        heads,
        values,
        ReadOptions(options.encoding, sheet=chosen, format=options.format),
        notes,
        sheets=tuple(pairings),
        label=heads[-1] if labels else None,
    )


def _pairings(arrays: Arrays) -> dict[str, Pairing]:
    """Returns every table that the shapes allow, by the name that chooses it, with the likeliest
    first.
    """
    vectors = [name for name, array in arrays.items() if _size(array) == max(array.shape) > 1]
    points = [name for name in arrays if _partner(name, arrays) or _is_matrix(arrays[name])]
    fits = {
        name: _labels_for(name, arrays, vectors[:_MOST_ARRAYS]) for name in points[:_MOST_ARRAYS]
    }

    def rank(name: str) -> tuple[bool, ...]:
        is_usual = _is_usual(name)
        is_bare = not is_usual and fits[name][0] is None
        return not is_usual, is_bare, not is_usual or len(name) > 1, "train" not in name.lower()

    pairings = {}
    for name in sorted(fits, key=rank):
        pairings[name] = Pairing((name,), fits[name][0])
        pairings |= {f"{name} with {other}": Pairing((name,), other) for other in fits[name][1:]}
    longest = max((_size(arrays[name]) for name in vectors), default=0)
    alike = tuple(name for name in vectors if _size(arrays[name]) == longest)
    if alike[1:] and not any(_is_matrix(arrays[name]) for name in fits):
        pairings[listed(alike, 4)] = Pairing(alike)
    # A single point, or a single feature, is a vector.
    return pairings | {n: Pairing((n,)) for n in arrays if _is_usual(n) and n not in pairings}


def _labels_for(points: str, arrays: Arrays, vectors: list[str]) -> list[str | None]:
    """Returns the vectors that fit as labels, likeliest first.

    None comes first if none is convincing.
    """
    sides, partner = _sides(arrays[points]), _partner(points, arrays)
    fitting = [name for name in vectors if name != points and _size(arrays[name]) in sides]

    def signs(name: str) -> tuple[bool, ...]:
        size = _size(arrays[name])
        sample = _dense(arrays[name]).ravel()[:1000].tolist()
        return (
            name == partner,
            bool(_LIKE_LABELS.search(name)) and "name" not in name.lower(),
            1 < len(set(map(str, sample))) <= len(sample) / 2,
            size == max(sides) and not _is_usual(points),
        )

    def likeness(name: str) -> float:
        return SequenceMatcher(None, name.lower()[:50], points.lower()[:50]).ratio()

    fitting.sort(key=lambda name: (signs(name), likeness(name)), reverse=True)
    if partner and partner not in fitting:  # its length is wrong, which reading it will say
        return [partner, *fitting]
    return [*fitting] if fitting and any(signs(fitting[0])) else [None, *fitting]


def _is_one_hot(name: str, array: Any) -> bool:
    """Tells whether these are one-hot labels: a 1 for each point's class, as neural networks take
    them.
    """
    if not (isinstance(array, np.ndarray) and array.ndim == 2 and _is_matrix(array)):
        return False
    if array.dtype.kind not in "biuf" or _is_usual(name) or not _LIKE_LABELS.search(name):
        return False
    across = int(np.argmin(array.shape))
    return bool((np.count_nonzero(array, across) == 1).all() and (array.sum(across) == 1).all())


def _is_usual(name: str) -> bool:
    return name.startswith(("x", "X")) or name in {"arr_0", "data"}


def _partner(name: str, arrays: Arrays) -> str | None:
    """Returns the name of the labels that go with these points, as ytest goes with Xtest."""
    if not _is_usual(name):
        return None
    wanted = {"arr_0": "arr_1", "data": "target"}.get(name, "y" + name[1:].lower())
    return next((other for other in arrays if other.lower() == wanted), None)


def _columns(arrays: Arrays, points: str, labels: str | None) -> list[Any]:
    sides = _sides(arrays[points])
    rows = _size(arrays[labels]) if labels else sides[0]
    if rows not in sides:
        raise DataError(
            f"{points} and {labels} differ in length: {points} is {sides[0]:,} × {sides[1]:,}, "
            f"and {labels} has {rows:,} values. Give one label for each row."
        )
    check_rows(rows)
    check_cells(rows, sides[1] if rows == sides[0] else sides[0])
    X = _dense(arrays[points]).reshape(sides)
    columns = list(X.T if rows == sides[0] else X)
    return [*columns, _dense(arrays[labels]).ravel()] if labels else columns


def _apply_names(
    arrays: Arrays, heads: list[str], values: list[Any], labels: str | None
) -> set[str]:
    """Names the columns and classes as scikit-learn's data sets do. Gives the lists that fitted."""
    features, classes = (np.ravel(arrays.get(name, ())).tolist() for name in _NAME_LISTS)
    used = set()
    if len(features) == len(heads) - bool(labels):
        heads[: len(features)] = map(str, features)
        used.add("feature_names")
    if labels and labels not in heads[:-1]:
        heads[-1] = labels
    if labels and all(code in range(len(classes)) for code in values[-1].tolist()):
        values[-1] = [classes[int(code)] for code in values[-1]]
        used.add("target_names")
    return used


def _as_array(value: Any) -> Any:
    if hasattr(value, "toarray") or isinstance(value, np.ndarray):
        return value
    return np.array(value, dtype=object)


def _dense(array: Any) -> Any:
    return array.toarray() if hasattr(array, "toarray") else array


def _size(array: Any) -> int:
    return math.prod(array.shape)


def _sides(array: Any) -> tuple[int, int]:
    return array.shape[0], math.prod(array.shape[1:])


def _is_matrix(array: Any) -> bool:
    return min(_sides(array)) > 1
