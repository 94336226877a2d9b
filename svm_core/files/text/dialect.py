"""Which characters separate and quote the cells."""

import re
from contextlib import suppress

from svm_core.errors import DataError
from svm_core.files.table import SEPARATOR_NAMES
from svm_core.files.text.cells import is_number
from svm_core.files.text.records import SPACES, Record, split_records, usual_length
from svm_core.numerics.texts import Texts

# In order of preference: the later ones also turn up inside cells.
_SEPARATORS = "\t;|, :~^!&*=\x1f¦§，；"
_UNSPLIT = re.compile(r"[\t;|]|,\S|\d +[-+]?\d")
_CLOSE = 0.98
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 120, 200_000


def sample_of(texts: Texts) -> list[str]:
    """Returns lines from all over the file, so that a long preamble does not count more than the
    table.
    """
    spread = texts[:: len(texts) // _SAMPLE_LINES + 1].to_pylist()
    return [text[: _SAMPLE_CHARACTERS // len(spread)] for text in spread]


def guess_separator(sample: list[str]) -> tuple[str, list[str]]:
    """Returns the separator that leaves most cells fully split in rows of equal length, and notes
    on any doubts.
    """
    present = {*"".join(sample), SPACES}
    readings = {mark: _reading(sample, mark) for mark in _SEPARATORS if mark in present}
    best = max(readings, key=lambda mark: readings[mark][0])
    score, width = readings[best]
    notes = [
        f"Cells are split at {SEPARATOR_NAMES.get(best, repr(best))}. The separator "
        f"{SEPARATOR_NAMES.get(mark, repr(mark))} fits as well: choose it if the columns "
        "look wrong."
        for mark, (other, other_width) in readings.items()
        if other > _CLOSE * score and other_width != width
    ]
    return best if score else ",", notes


def guess_quote(sample: list[str], separator: str) -> str:
    """Gives the double quote, unless whole cells stand in single quotes and none in double ones."""
    text, edge = "\n".join(sample), re.escape(separator)
    single = re.search(rf"(^|{edge}) ?'[^'\n{edge}]+'({edge}|$)", text, re.MULTILINE)
    return "'" if single and '"' not in text else '"'


def _reading(sample: list[str], separator: str) -> tuple[float, int]:
    records: list[Record] = []
    for text in sample:  # one at a time, so that a stray quote spoils only its own line
        with suppress(DataError):
            records.extend(split_records([(0, text)], separator))
    # A long line was cut short, and only its first cells are judged.
    records = [Record(0, record.cells[:50]) for record in records]
    width = usual_length(records)
    even = [record.cells for record in records if len(record.cells) == width > 1]
    cells = [cell for row in even for cell in row if cell]
    clean = sum(is_number(c) or separator in c or not _UNSPLIT.search(c) for c in cells)
    numbers = sum(map(is_number, cells))
    # Spaces also part words, so they must show it by numbers.
    is_plausible = numbers or separator != SPACES or len(even) == len(sample)
    return is_plausible and len(even) / max(len(sample), 1) * clean / max(len(cells), 1), width
