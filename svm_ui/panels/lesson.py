"""The list of lessons, and the words of whichever step is chosen."""

from svm_core.errors import DataError
from svm_ui.actions import act
from svm_ui.actions.opening import go_to_step, turn_step
from svm_ui.lessons.catalogue import EXERCISES, TEXTBOOK, course_at, lesson, step_at, titles
from svm_ui.lessons.prose import prose, step_words
from svm_ui.panels.practice import exercise_words, textbook_words
from svm_ui.parts import Button, Choice, Fold, Part, bar, caption, column, notice
from svm_ui.settings import Settings


def lesson_words(settings: Settings) -> Part:
    name = settings.lesson.name
    words = {TEXTBOOK: textbook_words, EXERCISES: exercise_words}.get(name, _at_a_step)
    listed = list(titles(course_at(settings.lesson)).items())
    choice = Choice("Lesson", listed, name, act(go_to_step, step=1), "select bare")
    return column(choice, words(settings))


def _at_a_step(settings: Settings) -> Part:
    place, say = settings.lesson, settings.say
    try:
        step, count = step_at(place), len(lesson(place).steps)
    except DataError as error:
        return notice(str(error))
    number, key = min(place.step, count), f"answer {place.name} {place.step}"
    is_asked = key in settings.screen.unfolded
    return column(
        bar(
            Button("Previous", act(turn_step, by=-1) if number > 1 else None),
            Button("Next", act(turn_step, by=1), style="primary"),
            caption(f"{number} of {count}"),
        ),
        *step_words(step, say),
        Fold("Show the answer", prose(step.answer, say) if is_asked else None, key=key),
        bar(
            Button(
                "Reset this step", act(go_to_step, value=place.name, step=number), style="quiet"
            ),
            caption("More controls are under » at the top left."),
        ),
    )
