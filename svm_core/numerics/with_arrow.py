"""Arrays of strings in Arrow, where a cell takes a tenth of the memory that it does in Python."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from svm_core.arrays import Floats, Indices, Mask

Texts = Any


def as_texts(cells: Sequence[str] | Texts) -> Texts:
    import pyarrow as pa

    return pa.array(cells, pa.string())


def joined(parts: Sequence[Texts]) -> Texts:
    import pyarrow as pa

    return pa.concat_arrays([as_texts([]), *parts])


def split(texts: Texts, separator: str) -> tuple[Texts, Indices]:
    import pyarrow.compute as pc

    pieces = pc.split_pattern(texts, separator)
    return pieces.values, np.diff(np.asarray(pieces.offsets))


def trimmed(texts: Texts) -> Texts:
    import pyarrow.compute as pc

    return pc.utf8_trim_whitespace(texts)


def replaced(texts: Texts, old: str, new: str) -> Texts:
    import pyarrow.compute as pc

    return pc.replace_substring(texts, old, new)


def contains(texts: Texts, character: str) -> bool:
    offsets = _offsets(texts)
    return character.encode() in texts.buffers()[2][offsets[0] : offsets[-1]].to_pybytes()


def matching(texts: Texts, pattern: str) -> Mask:
    import pyarrow.compute as pc

    return np.asarray(pc.match_substring_regex(texts, pattern).to_numpy(zero_copy_only=False))


def equal_to(texts: Texts, text: str) -> Mask:
    import pyarrow.compute as pc

    return np.asarray(pc.equal(texts, text))


def are_filled(texts: Texts) -> Mask:
    offsets = _offsets(texts)
    return offsets[:-1] < offsets[1:]


def plain_numbers(texts: Texts) -> Floats:
    import pyarrow as pa
    import pyarrow.compute as pc

    return np.asarray(pc.cast(texts, pa.float64()).to_numpy())


def encoded(texts: Texts) -> tuple[Texts, Indices]:
    coded = texts.dictionary_encode()
    return coded.dictionary, coded.indices.to_numpy()


def _offsets(texts: Texts) -> Indices:
    """Returns where each text begins among the bytes, and where the last one ends."""
    return np.frombuffer(texts.buffers()[1], np.int32, len(texts) + 1, offset=4 * texts.offset)
