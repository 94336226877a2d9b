"""Held-out scores and cross-validation. scikit-learn is imported late, since it takes seconds."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from svm_core.arrays import Floats, Mask
from svm_core.evaluation.study import Study
from svm_ui.compute import studies
from svm_ui.compute.data import key_of, points, table
from svm_ui.compute.store import Store
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table

if TYPE_CHECKING:
    from svm_core.evaluation.learner import Learner
    from svm_core.evaluation.scoring import Evaluation
    from svm_core.evaluation.tuning import Tuning

_studies, _results = Store(48), Store(64)


def study(settings: Settings) -> Study:
    shown = points(settings.data)
    if not (is_table(settings.data) and settings.evaluation.is_wide):
        return studies.study_of_points(shown)
    return _studies.get(
        _study_key(settings), lambda: studies.study_of_table(settings, table(settings.data), shown)
    )


def evaluation_key(settings: Settings) -> Hashable:
    kernel, lam = settings.model.problem
    return _study_key(settings), str(kernel), lam


def evaluation(settings: Settings) -> "Evaluation":
    from svm_core.evaluation.scoring import evaluate

    return _results.work(
        ("evaluation", evaluation_key(settings)),
        "Fitting the training rows",
        lambda: partial(evaluate, study(settings), _held_out(settings), _learner(settings)),
    )


def tuning(settings: Settings) -> tuple["Tuning", int]:
    """With the number of training rows. It does not depend on the settings that it tries."""
    from svm_core.evaluation.tuning import Search, cross_validate

    training, learner = study(settings).take(~_held_out(settings)), _learner(settings)
    search = Search.around(learner.kernel)
    found = _results.work(
        ("tuning", _study_key(settings), tuple(map(str, search.kernels))),
        "Cross-validating on the training rows",
        lambda: partial(cross_validate, training, learner, search, settings.evaluation.seed),
    )
    return found, len(training.y)


def errors_by_gamma(settings: Settings, gammas: Floats) -> Floats:
    from svm_core.evaluation.scoring import rbf_errors

    return _results.work(
        ("gammas", _study_key(settings), settings.model.problem[1], gammas.tobytes()),
        "Trying each γ",
        lambda: partial(
            rbf_errors, study(settings), _held_out(settings), _learner(settings), gammas
        ),
    )


def _held_out(settings: Settings) -> Mask:
    return study(settings).split(settings.evaluation.held_out / 100, settings.evaluation.seed)


def _learner(settings: Settings) -> "Learner":
    from svm_core.evaluation.learner import Learner

    return Learner(*settings.model.problem, settings.data.standardise, settings.scores_with_weights)


def _study_key(settings: Settings) -> Hashable:
    learnt_from = replace(settings.evaluation, view="", typed=(), second=None, second_decimal="")
    return key_of(settings.data), learnt_from, settings.model.balanced
