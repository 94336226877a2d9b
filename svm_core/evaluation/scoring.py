"""One model, fitted on the training rows and scored on the rest."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
from sklearn import metrics
from sklearn.pipeline import Pipeline

from svm_core.arrays import Floats, Indices
from svm_core.checkpoints import checkpoint
from svm_core.errors import SVMError
from svm_core.evaluation.learner import Learner
from svm_core.evaluation.study import Study
from svm_core.evaluation.verdict import Verdict, is_lopsided, judge
from svm_core.kernels import RBF
from svm_core.lazy import cached_property
from svm_core.model import Model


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
        return np.asarray(self.pipeline["svm"].classes_[positions])

    @cached_property
    def predicted(self) -> Indices:
        """For every row."""
        return self.winners(self.scores)

    @property
    def verdict(self) -> Verdict:
        held = self.study.is_held
        return judge(self.study.y[held], self.predicted[held], self.study.y[~held])

    @property
    def focus(self) -> int:
        """The class that precision and recall are of: a rare one, or else the last."""
        y = self.study.y[~self.study.is_held]
        return int(np.bincount(y).argmin()) if is_lopsided(y) else int(y.max())

    @property
    def precision_and_recall(self) -> tuple[float, float]:
        """NaN where there is nothing to count."""
        counts, side = self.confusion, self.focus
        called, true = float(counts[:, side].sum()), float(counts[side].sum())
        return counts[side, side] / (called or np.nan), counts[side, side] / (true or np.nan)

    @property
    def models(self) -> dict[tuple[int, int], Model]:
        """By the positions in the study of their −1 and +1 classes."""
        svm = self.pipeline["svm"]
        return {
            (int(svm.classes_[i]), int(svm.classes_[j])): m for (i, j), m in svm.models_.items()
        }

    @property
    def model_rows(self) -> list[Indices]:
        """The study's rows that each model was fitted on."""
        training = np.flatnonzero(~self.study.is_held)
        return [training[rows] for rows in self.pipeline["svm"].pair_rows_.values()]

    @cached_property
    def confusion(self) -> Indices:
        """Held-out counts, with a row for each true class."""
        size = len(self.study.class_names)
        truth, guesses = self.study.y[self.study.is_held], self.predicted[self.study.is_held]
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
        """The held-out accuracy of always answering the training rows' commonest class."""
        commonest = np.bincount(self.study.y[~self.study.is_held]).argmax()
        return float(np.mean(self.study.y[self.study.is_held] == commonest))

    def roc_curves(self) -> list[Curve]:
        """One for two classes; otherwise one for each class against the rest."""
        classes, truth = self.pipeline["svm"].classes_.tolist(), self.study.y[self.study.is_held]
        scores = self.scores[self.study.is_held].reshape(len(truth), -1)
        curves = []
        for position, column in zip(classes[-scores.shape[1] :], scores.T, strict=True):
            if 0 < np.sum(truth == position) < len(truth):
                across, up, _ = metrics.roc_curve(truth == position, column)
                curves.append(Curve(position, across, up, float(metrics.auc(across, up))))
        return curves

    @cached_property
    def margins(self) -> tuple[Floats, Floats]:
        """yf of the training and the held-out rows, in each model that has the row's class."""
        held = self.study.take(self.study.is_held)
        prepared, found = self.pipeline["prepare"].transform(held.X), []
        for (negative, positive), model in self.models.items():
            rows = np.isin(held.y, (negative, positive))
            found.append(
                np.where(held.y[rows] == positive, 1, -1) * model.decision_function(prepared[rows])
            )
        return np.concatenate([model.margins for model in self.models.values()]), np.concatenate(
            found
        )


def evaluate(study: Study, learner: Learner) -> Evaluation:
    training = study.training
    pipeline = learner.pipeline(training).fit(training.X, training.y)
    return Evaluation(study, learner, pipeline, pipeline.decision_function(study.X))


def rbf_errors(study: Study, learner: Learner, gammas: Floats) -> Floats:
    """A row of training errors and one of held-out errors, with NaN where there is no fit."""
    errors = np.full((2, len(gammas)), np.nan)
    for column, gamma in enumerate(gammas):
        checkpoint(column / len(gammas))
        with suppress(SVMError):
            result = evaluate(study, replace(learner, kernel=RBF(gamma)))
            errors[:, column] = 1 - result.training_accuracy, 1 - result.accuracy
    return errors
