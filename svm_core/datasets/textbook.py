"""Small problems whose answers can be worked out by hand."""

from dataclasses import dataclass

import numpy as np

from svm_core.dataset import Dataset


@dataclass(frozen=True)
class Answer:
    kernel: str
    lam: float
    theta: tuple[float, float] | None  # for the linear kernel
    theta_0: float
    norm_squared: float
    alpha: tuple[float, ...] | None  # None where it is not unique


@dataclass(frozen=True)
class Problem:
    """Holds a problem whose rows are (x₁, x₂, y).

    The first answer is for the problem as it is usually set.
    """

    title: str
    rows: tuple[tuple[int, int, int], ...]
    answers: tuple[Answer, ...]

    def dataset(self) -> Dataset:
        rows = np.array(self.rows)
        return Dataset(rows[:, :2].astype(float), rows[:, 2], ("x₁", "x₂"), "y")


TEXTBOOK = {
    "three": Problem(
        "Three points",
        ((3, 3, 1), (4, 3, 1), (1, 1, -1)),
        (Answer("linear", 0, (1 / 2, 1 / 2), -2, 1 / 2, (1 / 4, 0, 1 / 4)),),
    ),
    "four": Problem(
        "Four points",
        ((0, 0, -1), (2, 2, -1), (2, 0, 1), (3, 0, 1)),
        (
            Answer("linear", 0, (1, -1), -1, 2, (1 / 2, 1 / 2, 1, 0)),
            Answer("linear", 2, (2 / 3, -2 / 3), -1, 8 / 9, (5 / 18, 1 / 3, 1 / 2, 1 / 9)),
            Answer("linear", 4, (2 / 3, -1 / 2), -1, 25 / 36, (2 / 9, 1 / 4, 1 / 4, 2 / 9)),
        ),
    ),
    "five": Problem(
        "Five points",
        ((1, 2, 1), (2, 3, 1), (3, 3, 1), (2, 1, -1), (3, 2, -1)),
        (Answer("linear", 0, (-1, 2), -2, 5, (1 / 2, 0, 2, 0, 5 / 2)),),
    ),
    "square": Problem(
        "A square",
        ((1, 1, 1), (-1, 1, -1), (-1, -1, -1), (1, -1, 1)),
        (Answer("linear", 0, (1, 0), 0, 1, None),),
    ),
    "xor4": Problem(
        "XOR on four points",
        ((-1, -1, -1), (-1, 1, 1), (1, -1, 1), (1, 1, -1)),
        (
            Answer("poly(degree=2, gamma=1, coef0=1)", 0, None, 0, 1 / 2, (1 / 8,) * 4),
            Answer("linear", 1, (0, 0), 0, 0, (1,) * 4),
        ),
    ),
}
