"""Textbook problems, and exercises with their key."""

from functools import partial

from svm_core.datasets.exercises import exercise
from svm_core.datasets.textbook import TEXTBOOK, Answer, Problem
from svm_core.errors import DataError
from svm_ui.actions import act, sets, setting
from svm_ui.actions.data import choose_source
from svm_ui.actions.model import attempt
from svm_ui.canvas.parts import (
    Button,
    Choice,
    Download,
    Entry,
    Fold,
    Part,
    Text,
    bar,
    column,
    group,
    notice,
    table,
)
from svm_ui.lessons import marking
from svm_ui.settings import Settings
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import MAX_SEED, Attempt


def textbook_words(settings: Settings) -> Part:
    source = settings.data.source
    options = [(key, problem.title) for key, problem in TEXTBOOK.items()]
    return column(
        Choice("Work one out by hand, then compare.", options, source, act(choose_source), "list"),
        source in TEXTBOOK and _listing(TEXTBOOK[source]),
    )


def exercise_words(settings: Settings) -> Part:
    seed, typed, say = settings.lesson.exercise, settings.attempt, settings.say
    problem = exercise(seed)
    numbers = [(n, str(n)) for n in range(1, len(problem.rows) + 1)]
    return column(
        Entry("Your seed", seed, setting("exercise"), "number inline"),
        Text("Find the hard-margin SVM, scaled so that the nearest points have y·f = 1."),
        _listing(problem),
        group(
            "fields",
            Entry(say("θ"), typed.theta, act(attempt, name="my_theta"), hint="1/2, -1"),
            Entry(say("θ₀"), typed.theta_0, act(attempt, name="my_theta_0")),
        ),
        Choice("Support vectors", numbers, typed.support, act(attempt, name="my_support"), "pills"),
        Entry("α of each point, if you like", typed.alpha, act(attempt, name="my_alpha")),
        bar(Button("Check", sets(checked=1), style="primary")),
        typed.is_checked and _verdict(problem.answers[0], typed, say),
        Fold("Teacher's key", _key(settings)),
    )


def _verdict(answer: Answer, typed: Attempt, say: Notation) -> Part:
    try:
        verdicts = marking.mark(answer, typed.theta, typed.theta_0, typed.support, typed.alpha)
    except DataError as error:
        return notice(say(str(error)))
    said = [f"{name}: {'right' if right else 'not yet'}." for name, right in verdicts.items()]
    said.append(marking.hint(answer, typed.theta, verdicts))
    return notice(say(" ".join(said)), calm=all(verdicts.values()))


def _listing(problem: Problem) -> Part:
    points = {f"#{n}": each for n, each in enumerate(problem.rows, 1)}
    return table("The points", {"": ["x₁", "x₂", "y"], **points})


def _key(settings: Settings) -> Part:
    first, count = settings.lesson.key_from, settings.lesson.key_count
    seeds = range(first, min(first + count, MAX_SEED + 1))
    return column(
        group(
            "fields",
            Entry("First seed", first, setting("key_from"), "number"),
            Entry("How many", count, setting("key_count"), "number"),
        ),
        bar(Download("Download the key", "key.csv", partial(marking.key_csv, seeds, settings.say))),
    )
