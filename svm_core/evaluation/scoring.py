"""One model, fitted on the training rows and scored on the rest."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from svm_core.analysis.generalising import is_lopsided
from svm_core.arrays import Floats, Indices, Mask
from svm_core.checkpoints import checkpoint
from svm_core.errors import SVMError
from svm_core.evaluation.learner import Learner, Pipeline
from svm_core.evaluation.study import Study
from svm_core.evaluation.verdict import Verdict, judge
from svm_core.kernels import RBF
from svm_core.lazy import cached_property
from svm_core.model import Model
from svm_core.numerics.measures import area_under_roc, precision_recall_curve, roc_curve


@dataclass(frozen=True)
class Curve:
    position: int  # of the class that counts as positive
    false_positives: Floats
    true_positives: Floats
    area: float


@dataclass(frozen=True, eq=False)
class Evaluation:
    study: Study
    learner: Learner
    pipeline: Pipeline
    scores: Floats  # f for two classes; otherwise a column of votes for each class
    threshold: float = 0.0  # on f

    def winners(self, scores: Floats) -> Indices:
        is_pair = scores.ndim == 1
        positions = (scores > self.threshold).astype(int) if is_pair else scores.argmax(axis=1)
        return np.asarray(self.pipeline.svm.classes[positions])

    @cached_property
    def predicted(self) -> Indices:
        """Returns the predicted class of every row."""
        return self.winners(self.scores)

    @property
    def is_tested(self) -> bool:
        return bool(self.study.is_held.any())

    @property
    def scored(self) -> Mask:
        """Marks the rows that are scored: the held-out ones or, with no test, the training ones."""
        return self.study.is_held if self.is_tested else ~self.study.is_held

    @property
    def verdict(self) -> Verdict | str:
        held = self.study.is_held
        if not self.is_tested:
            return (
                "Nothing is held out: these scores are of the training rows. New rows may do worse."
            )
        y, groups = self.study.y, self.study.groups
        return judge(y[held], self.predicted[held], y[~held], groups[held])

    @property
    def is_lopsided(self) -> bool:
        return is_lopsided(self.study.y[~self.study.is_held])

    @property
    def focus(self) -> int:
        """Returns the class that precision and recall refer to: a rare one, or else the last."""
        y = self.study.training.y if self.study.tests_on_file else self.study.y  # a refit keeps it
        return int(np.bincount(y).argmin()) if is_lopsided(y) else int(y.max())

    @property
    def precision_and_recall(self) -> tuple[float, float]:
        """Returns the precision and the recall, with NaN where there is nothing to count."""
        counts, side = self.confusion, self.focus
        called, true = float(counts[:, side].sum()), float(counts[side].sum())
        return counts[side, side] / (called or np.nan), counts[side, side] / (true or np.nan)

    @property
    def models(self) -> dict[tuple[int, int], Model]:
        """Returns the models, keyed by the positions in the study of their −1 and +1 classes."""
        svm = self.pipeline.svm
        return {(int(svm.classes[i]), int(svm.classes[j])): m for (i, j), m in svm.models.items()}

    @property
    def model_rows(self) -> list[Indices]:
        """Returns the study's rows that each model was fitted on."""
        training = np.flatnonzero(~self.study.is_held)
        return [training[rows] for rows in self.pipeline.svm.pair_rows.values()]

    def names_of(self, pair: tuple[int, int]) -> tuple[str, str]:
        return self.study.class_names[pair[0]], self.study.class_names[pair[1]]

    def rows_of(self, pair: tuple[int, int]) -> Indices:
        return self.model_rows[list(self.models).index(pair)]

    @cached_property
    def confusion(self) -> Indices:
        """Returns the confusion matrix of the scored rows, with a row for each true class."""
        size = len(self.study.class_names)
        truth, guesses = self.study.y[self.scored], self.predicted[self.scored]
        return np.bincount(truth * size + guesses, minlength=size**2).reshape(size, size)

    @property
    def accuracy(self) -> float:
        return float(np.trace(self.confusion) / self.confusion.sum())

    @property
    def balanced_accuracy(self) -> float:
        sizes = self.confusion.sum(axis=1)
        return float(np.mean(np.diag(self.confusion)[sizes > 0] / sizes[sizes > 0]))

    @property
    def training_accuracy(self) -> float:
        return float(np.mean((self.predicted == self.study.y)[~self.study.is_held]))

    @property
    def baseline(self) -> float:
        """Returns the best accuracy that always giving one answer could have."""
        return float(self.confusion.sum(axis=1).max() / self.confusion.sum())

    def errors(self, rows: Mask) -> tuple[int, int]:
        """Returns how many of those rows are wrong, and how many there are."""
        return int(np.sum((self.predicted != self.study.y)[rows])), int(rows.sum())

    def precision_curve(self) -> tuple[Floats, Floats]:
        """Returns the recall of the `focus`, rising from 0, and the precision on the step up to
        each value.
        """
        f = self.scores[self.scored] if self.focus else -self.scores[self.scored]
        # A constant model's f differs only by rounding, which must not rank the rows.
        ranks = np.round(f / max(1.0, float(np.abs(f).max())), 9)
        is_wanted = self.study.y[self.scored] == self.focus
        precision, recall = precision_recall_curve(is_wanted, ranks)
        return np.append(0, recall), np.append(precision[0], precision)

    def roc_curves(self) -> list[Curve]:
        """Returns one ROC curve for two classes; otherwise one for each class against the rest."""
        classes, truth = self.pipeline.svm.classes.tolist(), self.study.y[self.scored]
        scores = self.scores[self.scored].reshape(len(truth), -1)
        curves = []
        for position, column in zip(classes[-scores.shape[1] :], scores.T, strict=True):
            if 0 < np.sum(truth == position) < len(truth):
                area = area_under_roc(truth == position, column)
                curves.append(Curve(position, *roc_curve(truth == position, column), area))
        return curves

    @cached_property
    def margins(self) -> tuple[Floats, Floats]:
        """Gives yf of the training and held-out rows, in each model that has the row's class."""
        training = np.concatenate([model.margins for model in self.models.values()])
        if not self.is_tested:
            return training, np.empty(0)
        held = self.study.take(self.study.is_held)
        prepared, found = self.pipeline.seen(held.X), []
        for (negative, positive), model in self.models.items():
            yf = np.where(held.y == positive, 1, -1) * model.decision_function(prepared)
            found.append(yf[np.isin(held.y, (negative, positive))])
        return training, np.concatenate(found)


def evaluate(study: Study, learner: Learner) -> Evaluation:
    pipeline = learner.fitted(study.training)
    return Evaluation(study, learner, pipeline, pipeline.decision_function(study.X))


def rbf_errors(study: Study, learner: Learner, gammas: Floats) -> Floats:
    """Gives a row of training errors and one of held-out errors, with NaN where there is no fit."""
    errors = np.full((2, len(gammas)), np.nan)
    for column, gamma in enumerate(gammas):
        checkpoint(column / len(gammas))
        with suppress(SVMError):
            result = evaluate(study, replace(learner, kernel=RBF(gamma)))
            errors[:, column] = (
                1 - result.training_accuracy,
                1 - result.accuracy if result.is_tested else np.nan,
            )
    return errors


def leave_one_out_bound(study: Study, learner: Learner) -> int:
    """Counts the rows that are, or stay with, a support vector. No other can be wrong."""
    result = evaluate(study, learner)
    return int(np.isin(study.groups, study.groups[result.pipeline.svm.support]).sum())
