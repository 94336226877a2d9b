"""Which characters separate and quote the cells."""

import re
from contextlib import suppress

from svm_core.data.cells import is_number
from svm_core.data.records import SPACES, Line, Record, split_records, usual_length
from svm_core.errors import DataError

# In order of preference: the later ones also turn up inside cells.
_USUAL_SEPARATORS = ("\t", ";", "|", ",", SPACES)
_SAMPLE_LINES = 120
_SAMPLE_CHARACTERS = 200_000


def guess_separator(lines: list[Line]) -> str:
    """The separator that gives the most even rows and the cleanest numbers.

    Counting numbers tells `1,5 2,5` from `1, 5, 2`, which evenness alone cannot.
    """
    sample = _sample(lines)
    scores = {separator: _score(sample, separator) for separator in _USUAL_SEPARATORS}
    if max(scores.values()) < 0.2 and (unusual := _unusual_separator(sample)):
        scores.setdefault(unusual, _score(sample, unusual))
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else ","


def guess_quote(lines: list[Line], separator: str) -> str:
    """The double quote, unless whole cells stand in single quotes and none in double ones."""
    text = "\n".join(line for _, line in _sample(lines))
    edge = re.escape(separator)
    single = re.search(rf"(^|{edge}) ?'[^'\n{edge}]+'({edge}|$)", text, re.MULTILINE)
    return "'" if single and '"' not in text else '"'


def _sample(lines: list[Line]) -> list[Line]:
    """Lines from all over the file, so that a long preamble does not outvote the table."""
    spread = lines[:: len(lines) // _SAMPLE_LINES + 1]
    room = _SAMPLE_CHARACTERS // max(len(spread), 1)
    return [(number, text[:room]) for number, text in spread]


def _score(sample: list[Line], separator: str) -> float:
    records: list[Record] = []
    for line in sample:  # one at a time, so that a stray quote spoils only its own line
        with suppress(DataError):
            records.extend(split_records([line], separator))
    length = usual_length(records)
    if length == 1:
        return 0.0
    even = [record for record in records if len(record.cells) == length]
    cells = [cell for record in even for cell in record.cells[:50] if cell]
    numbers = sum(map(is_number, cells)) / max(len(cells), 1)
    # Spaces part words too, and a tab or a semicolon inside a cell is the real separator.
    unsplit = sum("\t" in cell or ";" in cell for cell in cells) / max(len(cells), 1)
    trust = 0.99 if separator == SPACES else 1.0
    return trust * len(even) / len(records) * (0.1 + numbers) * (1 - unsplit / 2)


def _unusual_separator(sample: list[Line]) -> str | None:
    import clevercsv

    text = "\n".join(line[:200] for _, line in sample[:30])
    present = [mark for mark in ":~^!&*=\x1f¦§，；" if mark in text]
    if not present:
        return None
    with suppress(clevercsv.Error, clevercsv.exceptions.NoDetectionResult):
        dialect = clevercsv.Detector().detect(text, delimiters=present)
        if dialect and dialect.delimiter in present:
            return str(dialect.delimiter)
    return None
