"""Textbook problems, and exercises with their sheet and key."""

from functools import partial

from svm_core.datasets.exercises import KINDS, exercise
from svm_core.datasets.textbook import TEXTBOOK, Answer, Problem
from svm_core.environment import IN_BROWSER
from svm_core.errors import DataError
from svm_ui.actions import act, sets, setting
from svm_ui.actions.data import choose_source
from svm_ui.actions.model import attempt
from svm_ui.handouts.banks import bank_downloads
from svm_ui.handouts.exercise_questions import exercise_bank
from svm_ui.lessons import marking
from svm_ui.lessons.sheet import seeds_from, sheet_html
from svm_ui.parts import (
    Button,
    Choice,
    Download,
    Entry,
    Fold,
    Part,
    Text,
    bar,
    caption,
    column,
    group,
    notice,
    table,
)
from svm_ui.settings import Settings
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import Attempt


def textbook_words(settings: Settings) -> Part:
    source = settings.data.source
    options = [(key, problem.title) for key, problem in TEXTBOOK.items()]
    return column(
        Choice("Work one out by hand, then compare.", options, source, act(choose_source), "list"),
        source in TEXTBOOK and _listing(TEXTBOOK[source]),
    )


def exercise_words(settings: Settings) -> Part:
    seed, kind = settings.lesson.exercise, settings.lesson.kind
    problem, typed, say = exercise(seed, kind), settings.attempt, settings.say
    answer, numbers = problem.answers[0], [(n, str(n)) for n in range(1, len(problem.rows) + 1)]
    alpha = "α of each point" + ", if you like" * (not marking.needs_alpha(answer))
    support = act(attempt, name="my_support")
    return column(
        group(
            "fields",
            Choice("Kind", list(KINDS.items()), kind, setting("task")),
            Entry("Your seed", seed, setting("exercise"), "number"),
        ),
        Text(say(marking.statement(answer))),
        _listing(problem),
        group(
            "fields",
            answer.theta
            and Entry(say("θ"), typed.theta, act(attempt, name="my_theta"), hint="1/2, -1"),
            Entry(say("θ₀"), typed.theta_0, act(attempt, name="my_theta_0")),
        ),
        answer.theta and Choice("Support vectors", numbers, typed.support, support, "pills"),
        Entry(alpha, typed.alpha, act(attempt, name="my_alpha")),
        bar(
            Button("Check", sets(checked=1), style="primary"),
            Fold("For the teacher", _for_the_teacher(settings), "dialog"),
        ),
        typed.is_checked and _verdict(answer, typed, say),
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


def _for_the_teacher(settings: Settings) -> Part:
    first, count, kind = settings.lesson.key_from, settings.lesson.key_count, settings.lesson.kind
    wanted = seeds_from(first, count), settings.say, kind
    key = Download("Download the key", f"key-{kind}.csv", partial(marking.key_csv, *wanted))
    command = f"svm-playground key --kind {kind} --first {first} --count {count}"
    is_private = settings.screen.is_private and not IN_BROWSER
    instead = f"Others can use this app, so the key comes from: {command}"
    return column(
        group(
            "fields",
            Entry("First seed", first, setting("key_from"), "number"),
            Entry("How many", count, setting("key_count"), "number"),
        ),
        bar(
            Download("A sheet to print", f"exercises-{kind}.html", partial(sheet_html, *wanted)),
            is_private and key,
        ),
        is_private and bar(*bank_downloads(f"exercises-{kind}", partial(exercise_bank, *wanted))),
        not is_private and not IN_BROWSER and caption(instead),
    )
