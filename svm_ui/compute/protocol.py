"""What a model is tested on: a share held out, a second file, or nothing. Every page asks here."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from svm_core.arrays import Indices
from svm_core.errors import DataError
from svm_core.evaluation.matching import classes_of
from svm_core.evaluation.plane import guess_pair, unprompted
from svm_core.evaluation.repeats import equal_rows
from svm_core.evaluation.study import FILE, NOTHING, Study, split, study_of
from svm_core.files.columns.labels import has_label
from svm_core.files.phrases import listed, quoted
from svm_ui.compute.data import dataset, label_of, plane_table, table
from svm_ui.compute.groups import grouped
from svm_ui.compute.recipe import REST
from svm_ui.compute.second import matched_file
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Settings, Upload
from svm_ui.settings.values import UPLOAD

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
    key = data.table, label, data.group, hashlib.sha256(held.tobytes()).digest()
    return _pairs.get(key, lambda: guess_pair(rows, label, ~np.isin(rows.lines, held)))


def _with_file(settings: Settings, study: Study) -> Study:
    """A file that cannot be a test leaves the study untested, with a note that says why."""
    file = settings.evaluation.second
    if file is None:
        note = "There is no test file yet, and a link never holds one. Upload it under “Test”."
    else:
        try:
            return _with_rows_of(file, settings, study)
        except DataError as error:
            note = f"“{file.name}” cannot be the test. {error}"
    return replace(study, notes=(note, *study.notes))


def _with_rows_of(file: Upload, settings: Settings, study: Study) -> Study:
    chosen, (rows, X, label, labels, notes) = (
        settings.evaluation,
        matched_file(settings, study, file),
    )
    if labels is None:
        raise DataError(f"It has no column {quoted(label)}. Give its label that name.")
    y = classes_of(labels, study.class_names, others=0 if study.class_names[0] == REST else -1)
    has_gaps = np.isnan(X).all(axis=1) if chosen.impute else np.isnan(X).any(axis=1)
    is_used = (y >= 0) & ~has_gaps
    causes = {
        "of another class": np.sum((y < 0) & has_label(labels)),
        "with no label": np.sum(~has_label(labels)),
        "with gaps": np.sum((y >= 0) & has_gaps),
        "unreadable": len(rows.left_out),
    }
    unused = listed([f"{count:,} {cause}" for cause, count in causes.items() if count] or [""], 4)
    if not is_used.any():
        raise DataError(f"None of its rows can be used: {unused}.")
    if unused:
        notes.append(f"Test rows not used: {unused}.")
    count, X = len(study.y), np.vstack([study.X, X[is_used]])
    kinds = equal_rows(X)
    if seen := int(np.isin(kinds[count:], kinds[:count]).sum()):
        notes.append(f"Test rows with the same features as a training row: {seen:,}.")
    return replace(
        study,
        X=X,
        y=np.concatenate([study.y, y[is_used]]),
        lines=np.concatenate([study.lines, rows.lines[is_used]]),
        is_held=np.arange(len(X)) >= count,
        groups=np.concatenate([study.groups, -1 - np.arange(len(X) - count)]),
        notes=(*study.notes, *notes),
        test=FILE,
    )
