"""Repeated cross-validation over λ and the kernel's parameters, on training rows only."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.errors import SolverError, SVMError
from svm_core.evaluation.learner import Learner
from svm_core.evaluation.plane import Suggestion
from svm_core.evaluation.study import FILE, FOLDS, ONE_OUT, Study, folds
from svm_core.evaluation.validation import Fitter, Fold
from svm_core.kernels import Kernel
from svm_core.kernels.named import parameters_of

_LAMS = (0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0)
_FINE_LAMS = (*(float(f"{m}e{e}") for e in range(-4, 4) for m in (1, 3)), 1e4)
_TIE = 1e-12
_SEEDS_APART = 1_000_003  # so that no two seeds of the split share a repeat


def values_to_try(kernel: Kernel, own: Mapping[str, Sequence[float]]) -> dict[str, list[float]]:
    """Returns the values to try for each tunable parameter.

    Only the first varies, unless others are given values.
    """
    found: dict[str, list[float]] = {}
    for name, declared in parameters_of(kernel).items():
        if declared.tried:
            usual = [getattr(kernel, name)] if found else declared.tried
            found[name] = sorted(set(own.get(name) or usual))
    return found


@dataclass(frozen=True)
class Search:
    """Holds the settings to try, in ascending order.

    `varied` names what differs between the kernels.
    """

    kernels: tuple[Kernel, ...]
    lams: tuple[float, ...]
    varied: tuple[str, ...] = ()

    @classmethod
    def around(
        cls,
        kernel: Any,
        lams: Sequence[float] = (),
        own: Mapping[str, Sequence[float]] | None = None,
    ) -> "Search":
        values = values_to_try(kernel, own or {})
        kernels = tuple(
            replace(kernel, **dict(zip(values, each, strict=True))) if values else kernel
            for each in product(*values.values())
        )
        return cls(
            kernels,
            tuple(sorted(set(lams))) or (_LAMS if values else _FINE_LAMS),
            tuple(name for name, tried in values.items() if len(tried) > 1),
        )


@dataclass(frozen=True, eq=False)
class Tuning:
    search: Search
    scores: Floats  # repeats × folds × kernels × λs; NaN where a fit failed
    sizes: Indices  # repeats × folds: the rows that each score is of
    scheme: str = FOLDS

    @property
    def by_repeat(self) -> Floats:
        """Returns each repeat's mean scores.

        Folds are weighted by their rows, so equal numbers of mistakes tie wherever they fall.
        """
        weights = self.sizes / self.sizes.sum(axis=1, keepdims=True)
        return np.asarray(np.einsum("rf,rfkl->rkl", weights, self.scores))

    @property
    def mean(self) -> Floats:
        return np.asarray(self.by_repeat.mean(axis=0))

    @property
    def spread(self) -> Floats:
        """Returns the standard deviation over a repeat's folds, or else the `error`."""
        if self.scheme != FOLDS:
            return self.error
        return np.asarray(np.sqrt(self.scores.var(axis=1, ddof=1).mean(axis=0)))

    @property
    def error(self) -> Floats:
        """Returns the standard error of each mean. Repeats of the same rows do not shrink it."""
        if self.scheme == FOLDS:
            return np.asarray(self.spread / np.sqrt(self.scores.shape[1]))
        return np.asarray(np.sqrt((self.mean * (1 - self.mean)).clip(0) / self.sizes.sum()))

    @property
    def best(self) -> tuple[int, int]:
        return _winner(self.mean)

    @property
    def wins(self) -> Indices:
        """Counts the repeats in which each setting is the best."""
        counts = np.zeros(self.scores.shape[2:], dtype=int)
        for scores in self.by_repeat:
            counts[_winner(scores)] += 1
        return counts

    @property
    def rivals(self) -> int:
        """Counts the other settings that are within one standard error of the best."""
        return int(np.sum(self.mean >= self.mean[self.best] - self.error[self.best] - _TIE)) - 1

    @property
    def is_on_edge(self) -> bool:
        """Tells whether a better setting may lie beyond those tried. No degree lies below 1."""
        (i, j), search = self.best, self.search
        for name in search.varied:
            values = [getattr(kernel, name) for kernel in search.kernels]
            is_floor = parameters_of(search.kernels[i])[name].is_whole and values[i] == 1
            if values[i] in (min(values), max(values)) and not is_floor:
                return True
        return len(search.lams) > 1 and j in (0, len(search.lams) - 1)


def _winner(scores: Floats) -> tuple[int, int]:
    """Returns the best setting. Ties go to the simplest kernel, then to the largest λ (the smallest
    C).
    """
    kernels, lams = np.nonzero(scores >= np.nanmax(scores) - _TIE)
    return int(kernels[0]), int(lams[kernels == kernels[0]].max())


@dataclass(frozen=True, eq=False)
class CrossValidation:
    """Runs the fits of a search, in an order that can be paused and resumed."""

    study: Study
    learner: Learner
    search: Search
    measure: str
    folds: int
    seed: int
    repeats: int = 1
    suggestion: Suggestion | None = None  # if the features are a pair that may have been suggested
    scheme: str = FOLDS  # with FILE, the study's held-out rows are the one fold

    @property
    def _grid(self) -> tuple[int, int, int, int]:
        return self.repeats, self.folds, len(self.search.kernels), len(self.search.lams)

    @property
    def shape(self) -> tuple[int, int]:
        """Returns the number of fits, and the number of values that each gives."""
        return math.prod(self._grid), 2

    def folds_of(self, repeat: int) -> Indices:
        if self.scheme == FILE:
            return np.where(self.study.is_held, 0, -1)
        if self.scheme == ONE_OUT:
            return np.unique(self.study.groups, return_inverse=True)[1]
        return folds(self.study, self.folds, self.seed + _SEEDS_APART * repeat)

    def results(self, start: int = 0) -> Iterator[tuple[float, float]]:
        """Yields each fit's score, and the number of rows that it was scored on."""
        learners = [
            replace(self.learner, kernel=kernel, lam=lam)
            for kernel, lam in product(self.search.kernels, self.search.lams)
        ]
        fitter, (first, skipped) = Fitter(len(self.study.y)), divmod(start, len(learners))
        for place in range(first, self.repeats * self.folds):
            repeat, number = divmod(place, self.folds)
            is_left_out = self.folds_of(repeat) == number
            rows = np.flatnonzero(is_left_out)
            study = self.suggestion.without(self.study, rows) if self.suggestion else self.study
            fold = Fold.of(study, self.learner, np.flatnonzero(~is_left_out))
            for learner in learners[skipped if place == first else 0 :]:
                try:
                    score = fitter.fit(fold, learner).score(rows, self.measure)
                except SVMError:
                    score = np.nan
                yield score, len(rows)

    def summary(self, results: Floats) -> Tuning | None:
        """Summarises the repeats that are complete, or returns None if none is."""
        each = math.prod(self._grid[1:])
        if len(results) < each:
            return None
        whole = results[: len(results) // each * each].reshape(-1, *self._grid[1:], 2)
        tuning = Tuning(self.search, whole[..., 0], whole[:, :, 0, 0, 1].astype(int), self.scheme)
        if np.isnan(tuning.mean).all():
            raise SolverError(
                "No setting could be scored on every fold. Standardise the features, or use "
                "fewer folds."
            )
        return tuning
