"""These functions work on arrays of strings, which are Arrow's wherever it is installed.

Besides them, use only `len`, slices, `take`, `filter`, `to_pylist` and `nbytes` on such an array.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from svm_core.arrays import Floats, Indices, Mask
from svm_core.checkpoints import checkpoint
from svm_core.numerics import with_arrow
from svm_core.numerics.choice import stands_in_for

_BATCH = 50_000
# Python's float also takes spaces, underscores and the digits of other scripts.
_NOT_PLAIN = re.compile(r"[^-+.0-9A-Za-z]")
_NAN_WITH_PAYLOAD = re.compile(r"\A[-+]?nan\(\w*\)\Z", re.ASCII | re.IGNORECASE)


Texts = Any


@dataclass(frozen=True, eq=False)
class _Strings:
    strings: NDArray[np.object_]

    def __len__(self) -> int:
        return len(self.strings)

    def __getitem__(self, rows: slice | Indices | Mask) -> "_Strings":
        return _Strings(self.strings[rows])

    take = filter = __getitem__

    def to_pylist(self) -> list[str]:
        return list(self.strings.tolist())

    @property
    def nbytes(self) -> int:
        """Estimates how many bytes Arrow would take."""
        return sum(map(len, self.to_pylist())) + 4 * len(self)


@stands_in_for("pyarrow", with_arrow.as_texts)
def as_texts(cells: Sequence[str] | Texts) -> Texts:
    """Raises a UnicodeError for half of a surrogate pair."""
    if isinstance(cells, _Strings):
        return cells
    for cell in cells:
        if not cell.isascii():
            cell.encode()  # refuses half of a surrogate pair
    return _collected(cells)


@stands_in_for("pyarrow", with_arrow.joined)
def joined(parts: Sequence[Texts]) -> Texts:
    return _Strings(np.concatenate([np.empty(0, object), *(part.strings for part in parts)]))


@stands_in_for("pyarrow", with_arrow.split)
def split(texts: Texts, separator: str) -> tuple[Texts, Indices]:
    """Splits the texts, and returns all the pieces in order and how many each text has."""
    counts = np.fromiter(_each(lambda text: text.count(separator) + 1, texts), int)
    return _collected(chain.from_iterable(_each(lambda text: text.split(separator), texts))), counts


@stands_in_for("pyarrow", with_arrow.trimmed)
def trimmed(texts: Texts) -> Texts:
    return _collected(_each(str.strip, texts))


@stands_in_for("pyarrow", with_arrow.replaced)
def replaced(texts: Texts, old: str, new: str) -> Texts:
    return _collected(_each(lambda text: text.replace(old, new), texts))


@stands_in_for("pyarrow", with_arrow.contains)
def contains(texts: Texts, character: str) -> bool:
    """Tells whether any of the texts has this ASCII character."""
    return character in "".join(texts.to_pylist())


@stands_in_for("pyarrow", with_arrow.matching)
def matching(texts: Texts, pattern: str) -> Mask:
    r"""Which texts the pattern is found in. `\d` is ASCII, and a closing `$` is the very end."""
    as_in_arrow = re.compile(re.sub(r"\$$", r"\\Z", pattern), re.ASCII)
    return np.fromiter(map(bool, _each(as_in_arrow.search, texts)), bool)


@stands_in_for("pyarrow", with_arrow.equal_to)
def equal_to(texts: Texts, text: str) -> Mask:
    return np.fromiter(_each(text.__eq__, texts), bool)


@stands_in_for("pyarrow", with_arrow.are_filled)
def are_filled(texts: Texts) -> Mask:
    return np.asarray(texts.strings, dtype=bool)


@stands_in_for("pyarrow", with_arrow.plain_numbers)
def plain_numbers(texts: Texts) -> Floats:
    """Raises a ValueError unless each is a number as C writes it, such as -1.5e3, inf or nan."""
    if "(" in "".join(texts.to_pylist()):  # Windows writes -nan(ind)
        texts = _collected(_each(lambda text: _NAN_WITH_PAYLOAD.sub("nan", text), texts))
    if _NOT_PLAIN.search("".join(texts.to_pylist())):
        raise ValueError("Not every text is a plain number.")
    return np.fromiter(_each(float, texts), float)


@stands_in_for("pyarrow", with_arrow.encoded)
def encoded(texts: Texts) -> tuple[Texts, Indices]:
    """Gives the different texts in order of appearance and the position of each text among them."""
    places: dict[str, int] = {}
    codes = np.fromiter(_each(lambda text: places.setdefault(text, len(places)), texts), int)
    return _collected(places), codes


def _collected(strings: Iterable[str]) -> Texts:
    return _Strings(np.fromiter(strings, object))


def _each(work: Callable[[str], Any], texts: Texts) -> Iterator[Any]:
    """Yields the result for each text, with a checkpoint before each batch."""

    def batch(start: int) -> Iterator[Any]:
        checkpoint()
        return map(work, texts.strings[start : start + _BATCH].tolist())

    return chain.from_iterable(map(batch, range(0, len(texts), _BATCH)))
