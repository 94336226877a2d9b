"""What a manuscript still lacks, in the words of the editor."""

from collections.abc import Iterator

from svm_core.errors import DataError
from svm_ui.lessons.mistakes import in_the_goal, in_the_images, in_the_picture
from svm_ui.lessons.questions import check_question
from svm_ui.settings.course import Course, Step


def gaps(step: Step, course: Course) -> dict[str, str]:
    """Returns a sentence for each unfinished attribute.

    The key "view" stands for the link and its files.
    """
    found = {}
    if not step.title.strip():
        found["title"] = "Give the step a title."
    if lost := {step.data, step.second} - {"", *dict(course.files)}:
        found["view"] = f"This browser has lost “{min(lost)}”. Upload it, and retake the step."
    doubts = {"picture": in_the_picture(step), "text": in_the_images(step, dict(course.files))}
    found |= {name: _sentence(said) for name, each in doubts.items() if (said := next(each, ""))}
    if step.is_asked and not step.predict.strip():
        found["predict"] = "Write the question."
    try:
        check_question(step)
        if said := next(in_the_goal(step), ""):
            found["goal"] = _sentence(said)
    except DataError as error:
        found["goal" if step.goal else "number" if step.number else "choices"] = _sentence(
            str(error)
        )
    if step.is_asked and not step.answer.strip():
        found["answer"] = "Write what students read after they have tried."
    return found


def unfinished(course: Course) -> Iterator[tuple[int, int, str]]:
    """Yields the indices of the lesson and step, and the first gap, for each step with one."""
    for at, lesson in enumerate(course.lessons):
        if not lesson.steps:
            yield at, 0, "It has no step yet."
        for index, step in enumerate(lesson.steps):
            if found := gaps(step, course):
                yield at, index, next(iter(found.values()))


def _sentence(said: str) -> str:
    return said[0].upper() + said[1:]
