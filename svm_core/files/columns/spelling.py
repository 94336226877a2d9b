"""Decides whether texts that look alike are one value, and whether NA is a value or a gap."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from svm_core.files.columns.labels import folded
from svm_core.files.phrases import listed, quoted
from svm_core.files.table import Column, Decision, ReadOptions, Table
from svm_core.numerics.texts import encoded

_MOST_VALUES = 1000  # a column with more holds names, not classes or categories
_SHORT_WORDS = {"no", "ja", "si", "sí", "da", "ne", "up", "on", "ok", "dry", "fly", "sky", "shy"}
_REGIONS = {"EMEA", "APAC", "LATAM"}
_NA = "NA"


def with_spellings_settled(table: Table, options: ReadOptions) -> Table:
    """Returns the table with each column of text settled, and with a record of each decision."""
    settled = [_settled(column, options) for column in table.columns]
    return replace(
        table,
        columns=tuple(column for column, _ in settled),
        decisions=tuple(each for _, decisions in settled for each in decisions),
    )


def _settled(column: Column, options: ReadOptions) -> tuple[Column, list[Decision]]:
    if column.is_numeric or column.distinct:  # a file that declares its values needs no guess
        return column, []
    written, codes = encoded(column.texts)
    if len(written) > _MOST_VALUES:
        return column, []
    cells, decisions = written.to_pylist(), []
    is_gap = np.bincount(codes, column.missing, len(cells)) > 0
    sizes = zip(cells, np.bincount(codes, minlength=len(cells)).tolist(), is_gap, strict=True)
    counts = {cell: count for cell, count, gap in sizes if not gap}
    if _NA in cells and counts:
        is_value = _are_codes(list(counts)) if options.keep_na is None else options.keep_na
        reading = "a value like any other" if is_value else "a missing value"
        sentence = f"In {quoted(column.name)}, {quoted(_NA)} is read as {reading}."
        decisions.append(Decision(column.name, "keep_na", is_value, sentence))
        column = replace(column, missing=column.missing & ~(is_value & (codes == cells.index(_NA))))
    by_key: dict[str, dict[str, int]] = defaultdict(dict)
    for cell, count in counts.items():
        by_key[folded(cell)][cell] = count
    alike = [forms for forms in by_key.values() if len(set(map(_letters, forms))) > 1]
    if not alike:
        return column, decisions
    is_apart = any(map(_case_matters, alike)) if options.keep_case is None else options.keep_case
    examples = listed([" / ".join(map(quoted, list(forms)[:4])) for forms in alike], 3)
    reading = "are different values" if is_apart else "are one value"
    sentence = f"In {quoted(column.name)}, spellings that differ by case {reading}: {examples}."
    decisions.append(Decision(column.name, "keep_case", is_apart, sentence))
    distinct = frozenset(cell for forms in alike for cell in forms if is_apart)
    return replace(column, distinct=distinct), decisions


def _letters(cell: str) -> str:
    return "".join(filter(str.isalnum, cell))


def _are_codes(values: list[str]) -> bool:
    """Tells whether most values look as NA itself does, such as EU and AS."""
    codes = [each for each in values if re.fullmatch("[A-Z]{2}", each) or each in _REGIONS]
    return 2 * sum(each.lower() not in _SHORT_WORDS for each in codes) >= len(values)


def _case_matters(counts: dict[str, int]) -> bool:
    """Tells whether these are letters or codes, of which several are common."""
    top = max(counts.values())
    common = {_letters(cell) for cell, n in counts.items() if n >= max(top / 10, 2 + (top > 4))}
    return len(common) > 1 and not all(map(_is_word, common))


def _is_word(text: str) -> bool:
    small = text.lower()
    if len(text) > 4 and not re.fullmatch(r"((.)\2)+", small):  # AaBbCc is a genotype
        return True
    has_usual_case = text in (small, text.upper(), text.capitalize())
    is_spoken = len(set(small)) > 2 and (not text.isascii() or re.search("[aeiou]", small))
    return has_usual_case and text.isalpha() and (small in _SHORT_WORDS or bool(is_spoken))
