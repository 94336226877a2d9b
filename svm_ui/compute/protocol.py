"""What a model is tested on: a share held out, a second file, or nothing. Every page asks here."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from svm_core.arrays import Indices
from svm_core.errors import DataError
from svm_core.evaluation.plane import guess_pair, unprompted
from svm_core.evaluation.study import FILE, NOTHING, Study, split, study_of
from svm_ui.compute.data import dataset, label_of, plane_table, table
from svm_ui.compute.groups import grouped
from svm_ui.compute.other_files import with_rows_of
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.values import TO_TEST, UPLOAD

_pairs = Store(8)


def with_test(
    settings: Settings, rows_of: Callable[[Settings], Study], *, is_pair: bool
) -> tuple[DataSettings, Study]:
    """Returns the data that is scored, and its rows with the test rows marked as held out.

    `is_pair` says that the model learns from the picture's two columns alone.
    """
    data, chosen = settings.data, settings.evaluation
    study = grouped(settings, rows_of(settings))
    if not chosen.holds_out:
        untested = replace(study, test=NOTHING)
        return data, _with_file(settings, untested) if chosen.test == FILE else untested
    share = chosen.held_out / 100
    study = replace(study, is_held=split(study, share, chosen.seed))
    if data.source != UPLOAD or (data.features and not is_pair):
        return data, study
    # The suggested columns have seen every label, so a score takes them from the training rows.
    every = grouped(settings, study_of(table(data), {}, label_of(data))[0])
    if data.features:
        held = every.lines[np.isin(every.groups, study.groups[study.is_held])]
    else:
        held = every.lines[split(every, share, chosen.seed)]
    pair = _unprompted_pair(data, held)
    if pair != dataset(data).feature_names:
        settings = replace(settings, data=replace(data.unedited, features=pair))
        study = grouped(settings, rows_of(settings))
    elif data.features:
        return data, study
    return settings.data, replace(study, is_held=np.isin(study.lines, held))


def _unprompted_pair(data: DataSettings, held: Indices) -> tuple[str, ...]:
    """Returns the picture's columns, replacing any that only the held-out rows' labels suggest.

    It goes by the columns themselves, since no history of clicks makes a suggestion unseen.
    """
    shown, blind = dataset(data).feature_names, _suggested(data, held)
    if not data.features:
        return blind
    return unprompted(shown, _suggested(data, held[:0]), blind)


def _suggested(data: DataSettings, held: Indices) -> tuple[str, ...]:
    """Returns the pair of columns suggested by the labels of all lines except the held-out ones."""
    rows, label = plane_table(data), label_of(data)
    key = data.table, label, rows.names, hashlib.sha256(held.tobytes()).digest()
    return _pairs.get(key, lambda: guess_pair(rows, label, ~np.isin(rows.lines, held)))


def _with_file(settings: Settings, study: Study) -> Study:
    """A file that cannot be a test leaves the study untested, with a note that says why."""
    file = settings.evaluation.second
    if file is None:
        note = "There is no test file yet, and a link never holds one."
    else:
        try:
            return with_rows_of(settings, study, TO_TEST)
        except DataError as error:
            note = f"“{file.name}” cannot be the test. {error}"
    return replace(study, cautions=(note, *study.cautions))
