"""The list of lessons, and whichever is chosen."""

from contextlib import suppress

import streamlit as st

from svm_core.errors import DataError
from svm_ui import session, words
from svm_ui.controls.lessons import EXERCISES, TEXTBOOK, go_to, lesson
from svm_ui.lessons.reading import lesson_files
from svm_ui.panels.lessons import practice, steps
from svm_ui.panels.playground import playground
from svm_ui.panels.progress import current_scene
from svm_ui.settings.values import LessonSettings


def lesson_words() -> None:
    place, titles = session.settings().lesson, _titles()
    names = list(titles)
    st.selectbox(
        "Lesson",
        names,
        index=0 if place.name in titles else None,
        format_func=titles.__getitem__,
        label_visibility="collapsed",
        **session.bound(
            "lesson",
            place.name if place.name in titles else None,
            lambda name: go_to(LessonSettings(name)),
        ),
    )
    if place.name == TEXTBOOK:
        practice.textbook_words()
    elif place.name == EXERCISES:
        practice.exercise_words()
    else:
        try:
            lesson(place.name)
        except DataError as error:
            words.notice(str(error))
        else:
            steps.step_words(place, following=names[names.index(place.name) + 1])


def lesson_panel() -> None:
    place = session.settings().lesson
    if place.name == TEXTBOOK:
        playground(current_scene())
    elif place.name == EXERCISES:
        practice.exercise_panel()
    else:
        try:
            lesson(place.name)
        except DataError:
            return
        steps.step_panel(place)


def _titles() -> dict[str, str]:
    titles = {}
    for number, name in enumerate(lesson_files(), 1):
        titles[name] = name
        with suppress(DataError):
            titles[name] = f"{number}. {lesson(name).title}"
    return titles | {TEXTBOOK: "Textbook problems", EXERCISES: "Exercises"}
