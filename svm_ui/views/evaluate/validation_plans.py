"""Tuning and learning curves, by folds of the training rows."""

from typing import TYPE_CHECKING

import numpy as np

from svm_core.analysis.generalising import is_lopsided
from svm_core.dataset import stratified_sample
from svm_core.errors import DataError
from svm_core.evaluation.plane import Suggestion
from svm_core.evaluation.study import FILE, FOLDS, ONE_OUT, Study
from svm_ui.compute.data import label_of, plane_table
from svm_ui.compute.evaluations import checked_study, learner_of
from svm_ui.compute.other_files import with_rows_of
from svm_ui.compute.studies import is_wide, study_key
from svm_ui.settings import Settings
from svm_ui.settings.values import TO_TEST, TO_VALIDATE, UPLOAD
from svm_ui.views.evaluate.runs import Run, run_of

if TYPE_CHECKING:
    from svm_core.evaluation.learning import Learning
    from svm_core.evaluation.tuning import CrossValidation, Search

MOST_FITS = 200_000
MOST_LEFT_OUT = 500  # training rows, for leave-one-out
_MOST_UNASKED = 560  # fits, in a lesson: the usual values, with ten folds


def search(settings: Settings) -> "Search":
    from svm_core.evaluation.tuning import Search

    chosen = settings.evaluation
    return Search.around(settings.model.problem[0], chosen.lams, dict(chosen.tried))


def scheme(settings: Settings) -> str:
    return FOLDS if settings.evaluation.shows_learning else settings.evaluation.scheme


def measure(settings: Settings) -> str:
    from svm_core.evaluation.validation import MEASURES

    if scheme(settings) == ONE_OUT:  # no other measure has a value for a single row
        return "accuracy"
    if settings.evaluation.measure in MEASURES:
        return settings.evaluation.measure
    is_weighted = settings.model.balanced or is_lopsided(checked_study(settings).training.y)
    return "balanced accuracy" if is_weighted else "accuracy"


def tuning(settings: Settings) -> tuple["CrossValidation", Run]:
    """Returns the tuning plan and its run.

    They do not depend on the present values of the settings that are tried.
    """
    from svm_core.evaluation.tuning import CrossValidation
    from svm_core.evaluation.validation import SAMPLE_ROWS

    chosen, (rows, by, folds) = settings.evaluation, _folded(settings)
    learner, tried = learner_of(settings), search(settings)
    repeats = chosen.repeats if chosen.scheme == FOLDS else 1
    suggested = None if chosen.scheme == FILE else suggestion(settings)
    plan = CrossValidation(
        rows, learner, tried, by, folds, chosen.seed, repeats, suggested, chosen.scheme
    )
    if (fits := plan.shape[0]) > MOST_FITS:
        raise DataError(
            f"That is {fits:,} fits, and the limit is {MOST_FITS:,}. Use fewer values or repeats."
        )
    key = ("tuning", _key(settings, plan), tuple(map(str, tried.kernels)), tried.lams, plan.repeats)
    file = (chosen.validation, chosen.validation_reading) if chosen.scheme == FILE else None
    # A lesson's step is a search that its teacher has run.
    is_set = bool(settings.lesson.name) and len(rows.y) <= SAMPLE_ROWS and fits <= _MOST_UNASKED
    run = run_of((key, plan.scheme, file), "Cross-validating", plan, chosen.run, is_short=is_set)
    return plan, run


def learning(settings: Settings) -> tuple["Learning", Run]:
    from svm_core.evaluation.learning import Learning
    from svm_core.evaluation.validation import SAMPLE_ROWS

    chosen, (rows, by, folds) = settings.evaluation, _folded(settings)
    plan = Learning(rows, learner_of(settings), by, folds, chosen.seed, suggestion(settings))
    key = ("learning", _key(settings, plan), str(plan.learner.kernel), plan.learner.lam)
    is_short = len(rows.y) <= SAMPLE_ROWS
    return plan, run_of(key, "Drawing the learning curve", plan, chosen.run, is_short=is_short)


def suggestion(settings: Settings) -> Suggestion | None:
    """Describes how columns were suggested.

    Returns None unless the model uses two of a file's columns, and there were others to suggest.
    """
    data = settings.data
    if data.source != UPLOAD or is_wide(settings):
        return None
    rows, label, study = plane_table(data), label_of(data), checked_study(settings)
    if len(set(rows.numeric_names) - {label}) <= 2:
        return None
    held = study.lines[study.is_held & (not study.tests_on_file)]
    return Suggestion(rows, label, ~np.isin(rows.lines, held))


def _folded(settings: Settings) -> tuple[Study, str, int]:
    """Returns the rows, the measure and the number of folds for cross-validation."""
    from svm_core.evaluation.validation import SAMPLE_ROWS, usable_folds

    chosen, rows, by = settings.evaluation, checked_study(settings).training, measure(settings)
    if scheme(settings) == FILE:
        return _with_validation_file(settings, by), by, 1
    if scheme(settings) == ONE_OUT:
        if len(rows.y) > MOST_LEFT_OUT:
            raise DataError(
                f"Leave-one-out takes up to {MOST_LEFT_OUT} training rows, and there are "
                f"{len(rows.y):,}. Use folds."
            )
        usable_folds(rows, 2, by)
        return rows, by, len(np.unique(rows.groups))
    if not chosen.folds_use_all_rows:
        rows = rows.take(stratified_sample(rows.y, SAMPLE_ROWS, chosen.seed))
    return rows, by, usable_folds(rows, chosen.folds, by)


def _with_validation_file(settings: Settings, by: str) -> Study:
    """A row that has a twin among the test rows would let the choice see the test."""
    from svm_core.evaluation.validation import usable_folds

    study, file = checked_study(settings), settings.evaluation.validation
    if file is None:
        raise DataError("Choose a validation file. It needs the same columns, with the label.")
    usable_folds(study.training, 2, by)
    try:
        return with_rows_of(settings, study, *[TO_TEST] * study.tests_on_file, TO_VALIDATE)
    except DataError as error:
        raise DataError(f"“{file.name}” cannot be the validation file. {error}") from None


def _key(settings: Settings, plan: "CrossValidation | Learning") -> object:
    learnt = plan.learner.variant
    return study_key(settings), len(plan.study.y), learnt, plan.measure, plan.folds, plan.seed
