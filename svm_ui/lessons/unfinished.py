"""What a manuscript still lacks, in the words of the editor."""

from collections.abc import Iterator

from svm_core.errors import DataError
from svm_ui.lessons.steps import check_step
from svm_ui.settings.course import Course, Step


def gaps(step: Step, course: Course) -> dict[str, str]:
    """A sentence for each unfinished attribute. "view" stands for the link and its files."""
    found = {}
    if not step.title.strip():
        found["title"] = "Give the step a title."
    if lost := {step.data, step.second} - {"", *dict(course.files)}:
        found["view"] = f"This browser has lost “{min(lost)}”. Upload it, and retake the step."
    if step.predict or step.answer or step.number or step.choices:
        found |= _of_the_question(step)
    if found:
        return found
    try:
        check_step(step, dict(course.files))
    except DataError as error:
        return {"number" if step.number else "choices": _as_sentence(error)}
    return {}


def unfinished(course: Course) -> Iterator[tuple[int, int, str]]:
    """The first gap of each step that has one, after its lesson's and its own index."""
    for at, lesson in enumerate(course.lessons):
        if not lesson.steps:
            yield at, 0, "Add a step, or delete the lesson."
        for index, step in enumerate(lesson.steps):
            if found := gaps(step, course):
                yield at, index, next(iter(found.values()))


def _of_the_question(step: Step) -> dict[str, str]:
    found = {}
    if not step.predict.strip():
        found["predict"] = "Write the question."
    if step.choices:
        if len(step.choices) < 2 or not all(text.strip() for text, _ in step.choices):
            found["choices"] = "Write two choices or more, and leave none empty."
        elif not any(is_right for _, is_right in step.choices):
            found["choices"] = "Mark the right choice."
    if not step.answer.strip():
        found["answer"] = "Write the answer that students see after they have tried."
    return found


def _as_sentence(error: DataError) -> str:
    said = str(error)
    return said[0].upper() + said[1:]
