"""The functions of `with_arrow`, on a NumPy array of Python's strings."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from svm_core.arrays import Floats, Indices, Mask
from svm_core.checkpoints import checkpoint

_BATCH = 50_000
# Python's float also takes spaces, underscores and the digits of other scripts.
_NOT_PLAIN = re.compile(r"[^-+.0-9A-Za-z]")
_NAN_WITH_PAYLOAD = re.compile(r"\A[-+]?nan\(\w*\)\Z", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Texts:
    strings: NDArray[np.object_]

    def __len__(self) -> int:
        return len(self.strings)

    def __getitem__(self, rows: slice | Indices | Mask) -> "Texts":
        return Texts(self.strings[rows])

    take = filter = __getitem__

    def to_pylist(self) -> list[str]:
        return list(self.strings.tolist())

    @property
    def nbytes(self) -> int:
        """About what Arrow would take."""
        return sum(map(len, self.to_pylist())) + 4 * len(self)


def as_texts(cells: Sequence[str] | Texts) -> Texts:
    if isinstance(cells, Texts):
        return cells
    for cell in cells:
        if not cell.isascii():
            cell.encode()  # refuses half of a surrogate pair
    return _collected(cells)


def joined(parts: Sequence[Texts]) -> Texts:
    return Texts(np.concatenate([np.empty(0, object), *(part.strings for part in parts)]))


def split(texts: Texts, separator: str) -> tuple[Texts, Indices]:
    counts = np.fromiter(_each(lambda text: text.count(separator) + 1, texts), int)
    return _collected(chain.from_iterable(_each(lambda text: text.split(separator), texts))), counts


def trimmed(texts: Texts) -> Texts:
    return _collected(_each(str.strip, texts))


def replaced(texts: Texts, old: str, new: str) -> Texts:
    return _collected(_each(lambda text: text.replace(old, new), texts))


def contains(texts: Texts, character: str) -> bool:
    return character in "".join(texts.to_pylist())


def matching(texts: Texts, pattern: str) -> Mask:
    as_in_arrow = re.compile(re.sub(r"\$$", r"\\Z", pattern), re.ASCII)
    return np.fromiter(map(bool, _each(as_in_arrow.search, texts)), bool)


def equal_to(texts: Texts, text: str) -> Mask:
    return np.fromiter(_each(text.__eq__, texts), bool)


def are_filled(texts: Texts) -> Mask:
    return texts.strings.astype(bool)


def plain_numbers(texts: Texts) -> Floats:
    if contains(texts, "("):  # Windows writes -nan(ind)
        texts = _collected(_each(lambda text: _NAN_WITH_PAYLOAD.sub("nan", text), texts))
    if _NOT_PLAIN.search("".join(texts.to_pylist())):
        raise ValueError("Not every text is a plain number.")
    return np.fromiter(_each(float, texts), float)


def encoded(texts: Texts) -> tuple[Texts, Indices]:
    places: dict[str, int] = {}
    codes = np.fromiter(_each(lambda text: places.setdefault(text, len(places)), texts), int)
    return _collected(places), codes


def _collected(strings: Iterable[str]) -> Texts:
    return Texts(np.fromiter(strings, object))


def _each(work: Callable[[str], Any], texts: Texts) -> Iterator[Any]:
    """The result for each text, with a checkpoint before each batch."""

    def batch(start: int) -> Iterator[Any]:
        checkpoint()
        return map(work, texts.strings[start : start + _BATCH].tolist())

    return chain.from_iterable(map(batch, range(0, len(texts), _BATCH)))
