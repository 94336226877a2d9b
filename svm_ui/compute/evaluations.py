"""Held-out scores and cross-validation. scikit-learn is imported late, since it takes seconds."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import SVMError
from svm_core.evaluation.study import Study
from svm_ui.compute.store import Store
from svm_ui.compute.studies import study, study_key
from svm_ui.settings import Settings

if TYPE_CHECKING:
    from svm_core.evaluation.calibration import Calibration
    from svm_core.evaluation.learner import Learner
    from svm_core.evaluation.scoring import Evaluation
    from svm_core.evaluation.tuning import Tuning

_results = Store(96)


def evaluation_key(settings: Settings, *, final: bool = False) -> Hashable:
    return study_key(settings), _learner(settings), final and settings.evaluation.refit


def evaluation(settings: Settings, *, final: bool = False) -> "Evaluation":
    """The model that is scored, or with `final` the one that is handed over."""
    from svm_core.evaluation.scoring import evaluate

    found = _results.work(
        ("evaluation", evaluation_key(settings, final=final)),
        "Fitting the training rows",
        lambda: partial(evaluate, _rows(settings, final), _learner(settings)),
    )
    return replace(found, threshold=settings.evaluation.threshold)


def calibration(settings: Settings, *, final: bool = False) -> "Calibration | None":
    from svm_core.evaluation.calibration import calibrate

    try:
        return _results.work(
            ("calibration", evaluation_key(settings, final=final)),
            "Calibrating probabilities",
            lambda: partial(calibrate, _rows(settings, final).training, _learner(settings)),
        )
    except SVMError:
        return None


def ranking(settings: Settings) -> list[tuple[str, float]]:
    """The features of the model that is handed over, the most influential first."""
    from svm_core.evaluation.ranking import influence

    result = evaluation(settings, final=True)
    key = ("ranking", evaluation_key(settings, final=True))
    sizes = _results.work(key, "Ranking the features", lambda: partial(influence, result))
    return [(result.study.features[i].name, float(sizes[i])) for i in np.argsort(-sizes)]


def tuning(settings: Settings) -> tuple["Tuning", int]:
    """With the number of training rows. It does not depend on the settings that it tries."""
    from svm_core.evaluation.tuning import MEASURES, Search, cross_validate
    from svm_core.evaluation.verdict import is_lopsided

    chosen, training, learner = settings.evaluation, _rows(settings).training, _learner(settings)
    usual = "balanced accuracy" if learner.balanced or is_lopsided(training.y) else "accuracy"
    measure = chosen.measure if chosen.measure in MEASURES else usual
    search = replace(Search.around(learner.kernel), folds=chosen.folds, measure=measure)
    found = _results.work(
        ("tuning", study_key(settings), search, learner.balanced),
        "Cross-validating on the training rows",
        lambda: partial(cross_validate, training, learner, search, chosen.seed),
    )
    return found, len(training.y)


def errors_by_gamma(settings: Settings, gammas: Floats) -> Floats:
    from svm_core.evaluation.scoring import rbf_errors

    learner = _learner(settings)
    return _results.work(
        ("gammas", study_key(settings), learner.lam, learner.balanced, gammas.tobytes()),
        "Trying each γ",
        lambda: partial(rbf_errors, _rows(settings), learner, gammas),
    )


def _rows(settings: Settings, final: bool = False) -> Study:
    rows = study(settings)
    rows.check()
    is_refitted = final and settings.evaluation.refit
    return replace(rows, is_held=np.zeros_like(rows.is_held)) if is_refitted else rows


def _learner(settings: Settings) -> "Learner":
    from svm_core.evaluation.learner import Learner

    return Learner(*settings.model.problem, settings.data.standardise, settings.scores_with_weights)
