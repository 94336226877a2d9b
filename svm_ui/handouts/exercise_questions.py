"""Turns exercises into questions, each with its worked solution. None shows its seed."""

from collections.abc import Iterator
from html import escape
from typing import SupportsIndex

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.datasets.exercises import KINDS, exercise
from svm_core.datasets.textbook import Problem
from svm_core.kernels import as_kernel
from svm_ui.figures.digits import exact
from svm_ui.handouts.questions import Bank, Blank, Item, digest_of, image
from svm_ui.lessons.marking import TOLERANCE, needs_alpha, statement
from svm_ui.lessons.sheet import picture_of, table_of
from svm_ui.settings.notation import Notation


def exercise_bank(seeds: range, say: Notation, kind: str = "hard") -> Bank:
    title = f"SVM exercise, {KINDS[kind].lower()}"
    return Bank(
        title, [_item(title, exercise(seed, kind), say) for seed in seeds], are_variants=True
    )


def _item(title: str, problem: Problem, say: Notation) -> Item:
    answer = problem.answers[0]
    asked = dict(zip(("θ₁", "θ₂"), answer.theta or (), strict=False)) | {"θ₀": answer.theta_0}
    if needs_alpha(answer):  # the others are 0, and would be marks for nothing
        asked |= {
            f"α of #{number}": alpha for number, alpha in enumerate(answer.alpha or (), 1) if alpha
        }
    form = "θ₁x₁ + θ₂x₂" if answer.theta else "Σαy·K(xᵢ, x)"
    words = (
        f"{statement(answer)} Here f(x) = {form} + θ₀. Answer in decimals, to two places or more."
    )
    return Item(
        f"{title}, {digest_of(repr(problem.rows).encode())[:5]}",
        f"<p>{escape(say(words))}</p>{table_of(problem)}"
        + image(picture_of(problem), "The points of the table, with class +1 filled"),
        "".join(f"<p>{escape(say(each))}</p>" for each in _working(problem)),
        blanks=[Blank(say(label), value, TOLERANCE) for label, value in asked.items()],
    )


def _working(problem: Problem) -> Iterator[str]:
    answer, rows = problem.answers[0], np.array(problem.rows)
    X, y, alpha = rows[:, :2].astype(float), rows[:, 2], np.array(answer.alpha)
    K, cap = as_kernel(answer.kernel)(X, X), 1 / answer.lam if answer.lam else np.inf
    support = np.flatnonzero(alpha)
    for row in support[alpha[support] == cap]:
        yield f"#{row + 1} violates its margin, so α{_below(row)} = C = {exact(cap)}."
    yield (
        "Each point on its margin has f = y, where f = Σαy·K + θ₀"
        + " and K(x, z) = x·z:" * bool(answer.theta)
        + ":" * (not answer.theta)
    )
    for row in support[alpha[support] < cap]:
        yield f"#{row + 1}: {_sum((y * K[row])[support], support)} + θ₀ = {exact(y[row])}"
    yield f"The classes balance: {_sum(y[support], support)} = 0."
    found = ", ".join(f"α{_below(row)} = {exact(alpha[row])}" for row in support)
    yield f"These equations give {found} and θ₀ = {exact(answer.theta_0)}."
    if answer.theta:
        yield f"Then θ = Σαy·x = ({', '.join(map(exact, answer.theta))})."
    margins = y * (K @ (alpha * y) + answer.theta_0)
    others = ", ".join(f"{exact(margins[row])} at #{row + 1}" for row in np.flatnonzero(alpha == 0))
    yield f"The other points have α = 0 and y·f ≥ 1, so this is the optimum: y·f is {others}."


def _sum(factors: Floats, rows: Indices) -> str:
    terms = (f"{exact(each)}·α{_below(row)}" for each, row in zip(factors, rows, strict=True))
    return " + ".join(terms).replace("+ −", "− ")


def _below(row: SupportsIndex) -> str:
    return "₁₂₃₄₅₆₇₈₉"[row]
