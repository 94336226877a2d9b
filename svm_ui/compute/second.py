"""The second file, which is predicted or tested on."""

from typing import NamedTuple

from svm_core.arrays import Floats
from svm_core.evaluation.matching import matched
from svm_core.evaluation.study import Study
from svm_core.files.table import Column, ReadOptions, Table
from svm_ui.compute.data import label_of, read, table
from svm_ui.settings import Settings, Upload
from svm_ui.settings.presets import is_table


class Matched(NamedTuple):
    table: Table
    X: Floats  # the study's features, with NaN for a gap
    label: str
    labels: Column | None
    notes: list[str]


def matched_file(settings: Settings, study: Study, file: Upload) -> Matched:
    """Matches the file's columns to those that the study learns from."""
    data, rows = settings.data, _table(settings, file)
    first = table(data) if is_table(data) else None
    label = label_of(data) if first else "class"
    names = first.names if first else (*(each.name for each in study.features), label)
    by_place = False in (rows.options.header, first and first.options.header)
    X, labels, notes = matched(study, names, label, rows, by_place=by_place)
    return Matched(rows, X, label, labels, notes)


def table_of_test(settings: Settings, study: Study) -> Table | None:
    """Returns the table that the test rows come from, or None if they are generated or drawn."""
    if study.tests_on_file and settings.evaluation.second:
        return _table(settings, settings.evaluation.second)
    return table(settings.data) if is_table(settings.data) else None


def _table(settings: Settings, file: Upload) -> Table:
    return read(file, ReadOptions(decimal=settings.evaluation.second_decimal or None))
