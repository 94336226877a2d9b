"""The second file, which is predicted or tested on."""

from svm_core.evaluation.study import Study
from svm_core.files.table import ReadOptions, Table
from svm_ui.compute.data import read, table
from svm_ui.settings import Settings, Upload
from svm_ui.settings.presets import is_table


def second_table(settings: Settings, file: Upload) -> Table:
    return read(file, ReadOptions(decimal=settings.evaluation.second_decimal or None))


def table_of_test(settings: Settings, study: Study) -> Table | None:
    """The one that the test rows come from, unless they are generated or drawn."""
    if study.tests_on_file and settings.evaluation.second:
        return second_table(settings, settings.evaluation.second)
    return table(settings.data) if is_table(settings.data) else None
