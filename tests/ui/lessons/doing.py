"""Each step, done as it is written.

A deed uses the page as a student would. It returns the answer that the page gave, as a number or
as words of the right choice, and then any phrases that the step must quote.
"""

import re
from dataclasses import astuple

import numpy as np
import pytest

from svm_ui.lessons.catalogue import step_at
from svm_ui.lessons.goals import conditions_in
from svm_ui.lessons.prose import in_notation
from svm_ui.lessons.questions import target_of
from svm_ui.settings.notation import Notation
from svm_ui.settings.values import LessonSettings
from tests.ui.lessons.student import numerals, value_of

DEEDS = {}


def deed(lesson, step):
    return lambda do: DEEDS.setdefault((lesson, step), do)


def do_step(name, number, student):
    """And hold its answer, its numbers and the controls that it names against what was seen."""
    step, say = step_at(LessonSettings(name, number)), Notation(uses_c=student.wbc)
    text, question, answer = (
        " ".join(in_notation(each, say).split()) for each in (step.text, step.predict, step.answer)
    )
    assert not (step.goal and student.has_reached(step.goal))
    found, *quoted = DEEDS[name, number](student) or [None]
    if step.goal:
        assert student.has_reached(step.goal)
        student.works_out(*(each.value for each in conditions_in(step.goal)))
    elif step.number:
        right, tolerance, *_ = astuple(target_of(step.number, say))
        assert found == pytest.approx(right, rel=0.005)
        assert abs(found - right) <= tolerance
    else:
        assert [found in words for words, _ in step.choices] == [right for _, right in step.choices]
    for phrase in quoted:
        assert say(phrase) in f"{question} {answer}"
    choices = " ".join(words for words, _ in step.choices)
    assert set(re.findall('"(.*?)"', f"{text} {question} {choices}")) <= set(student.used)
    seen = np.array([value_of(each) for each in numerals(" ".join([text, *student.seen]))])
    for numeral in numerals(re.sub(r"\$.*?\$|`.*?`", "", f"{question} {answer}")):
        rounding = 0.005 if "/" in numeral else 0.5 * 0.1 ** len(numeral.partition(".")[2])
        assert np.abs(seen - value_of(numeral)).min() < rounding, f"{numeral} is never shown"
