"""Fits and their test scores. Their modules are imported late, since few pages need them."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import SVMError
from svm_core.evaluation.study import Study
from svm_ui.compute.store import Store
from svm_ui.compute.studies import is_wide, study, study_key
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table

if TYPE_CHECKING:
    from svm_core.evaluation.calibration import Calibration
    from svm_core.evaluation.learner import Learner
    from svm_core.evaluation.scoring import Evaluation

_results = Store(96)


def evaluation_key(settings: Settings, *, final: bool = False) -> Hashable:
    return study_key(settings), learner_of(settings), final and settings.evaluation.refit


def evaluation(settings: Settings, *, final: bool = False) -> "Evaluation":
    """Returns the evaluation of the model that is scored, or with `final`, of the one given to the
    user.
    """
    from svm_core.evaluation.scoring import evaluate

    found = _results.work(
        ("evaluation", evaluation_key(settings, final=final)),
        "Fitting the training rows",
        lambda: partial(evaluate, checked_study(settings, final), learner_of(settings)),
    )
    return replace(found, threshold=settings.evaluation.threshold)


def calibration(settings: Settings, *, final: bool = False) -> "Calibration | None":
    from svm_core.evaluation.calibration import calibrate

    try:
        return _results.work(
            ("calibration", evaluation_key(settings, final=final)),
            "Calibrating probabilities",
            lambda: partial(
                calibrate, checked_study(settings, final).training, learner_of(settings)
            ),
        )
    except SVMError:
        return None


def ranking(settings: Settings) -> list[tuple[str, float]]:
    """Returns the features of the final model, with the most influential first."""
    from svm_core.evaluation.ranking import influence

    result = evaluation(settings, final=True)
    key = ("ranking", evaluation_key(settings, final=True))
    sizes = _results.work(key, "Ranking the features", lambda: partial(influence, result))
    return [(result.study.features[i].name, float(sizes[i])) for i in np.argsort(-sizes)]


def errors_by_gamma(settings: Settings, gammas: Floats) -> Floats:
    from svm_core.evaluation.scoring import rbf_errors

    learner = learner_of(settings)
    return _results.work(
        ("gammas", study_key(settings), learner.lam, learner.variant, gammas.tobytes()),
        "Trying each γ",
        lambda: partial(rbf_errors, checked_study(settings), learner, gammas),
    )


def checked_study(settings: Settings, final: bool = False) -> Study:
    rows = study(settings)
    rows.check()
    is_refitted = final and settings.evaluation.refit
    return replace(rows, is_held=np.zeros_like(rows.is_held)) if is_refitted else rows


def learner_of(settings: Settings) -> "Learner":
    from svm_core.evaluation.learner import Learner

    return Learner(
        *settings.model.problem,
        settings.data.standardise,
        settings.model.balanced,
        _class_weights(settings),
        has_offset=not settings.model.through_origin,
        components=settings.evaluation.pca if is_wide(settings) else 0,
    )


def _class_weights(settings: Settings) -> tuple[float, ...]:
    """The ratio is the weight of the Playground's class +1, however many others there are."""
    ratio = settings.model.ratio
    if ratio == 1 or settings.model.balanced:
        return ()
    if not (settings.evaluation.all_classes and is_table(settings.data)):
        return 1.0, ratio
    found = study(settings)
    return tuple(ratio if name == found.leading[1] else 1.0 for name in found.class_names)
