"""Held-out scores and cross-validation."""

from collections.abc import Hashable
from dataclasses import replace
from typing import TYPE_CHECKING

from svm_core.arrays import Mask
from svm_core.evaluation.study import Study
from svm_ui import studies
from svm_ui.compute.data import key_of, points, table
from svm_ui.compute.fits import LATER_BYTES, LIGHT_POINTS, Progress
from svm_ui.compute.sizes import bytes_of
from svm_ui.compute.store import Store
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table

if TYPE_CHECKING:  # these import scikit-learn, which the first picture must not wait for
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

    rows = study(settings)
    return _results.get(
        ("evaluation", evaluation_key(settings)),
        lambda: evaluate(rows, _held_out(settings), _learner(settings)),
        lambda made: bytes_of(made) + LATER_BYTES * sum(map(len, made.model_rows)),
        # Each row is fitted once against every other class. With few, this is just a light fit.
        heavy=len(rows.y) * (len(rows.class_names) - 1) > LIGHT_POINTS,
    )


def tuning(settings: Settings, progress: Progress) -> tuple["Tuning", int]:
    """With the number of training rows. It does not depend on the settings that it tries."""
    from svm_core.evaluation.tuning import Search, cross_validate

    training, learner = study(settings).take(~_held_out(settings)), _learner(settings)
    search = Search.around(learner.kernel)
    found = _results.get(
        ("tuning", _study_key(settings), tuple(map(str, search.kernels))),
        lambda: cross_validate(training, learner, search, settings.evaluation.seed, progress),
        heavy=True,
    )
    return found, len(training.y)


def _held_out(settings: Settings) -> Mask:
    return study(settings).split(settings.evaluation.held_out / 100, settings.evaluation.seed)


def _learner(settings: Settings) -> "Learner":
    from svm_core.evaluation.learner import Learner

    return Learner(*settings.model.problem, settings.data.standardise, settings.evaluation.balanced)


def _study_key(settings: Settings) -> Hashable:
    return key_of(settings.data), replace(settings.evaluation, view="")
