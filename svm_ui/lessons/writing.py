"""Writes a course as the files that `courses.read_course` reads."""

import json
from collections.abc import Callable

from svm_ui.lessons.archive import MANIFEST, check_size
from svm_ui.lessons.courses import NOTATIONS, VERSION, check_length
from svm_ui.lessons.reading import LABELS, escaped
from svm_ui.settings.course import Course, Lesson, Step


def course_files(course: Course, content: Callable[[str], bytes]) -> dict[str, bytes]:
    """Returns the course's files by name.

    `content` gives a file by its digest. A course too large to open again is refused.
    """
    texts = {
        f"{number}-{lesson.name}.md": _lesson(lesson).encode()
        for number, lesson in enumerate(course.lessons, 1)
    }
    check_length(list(map(len, texts.values())), sum(len(each.steps) for each in course.lessons))
    data = {name: content(digest) for name, digest in course.files}
    files = {MANIFEST: _manifest(course).encode()} | texts | data
    check_size(list(map(len, files.values())))
    return files


def _manifest(course: Course) -> str:
    notation = next(name for name, kept in NOTATIONS.items() if kept == course.notation)
    title = _one_line(course.title) or "A course"
    values = {"version": VERSION, "title": title, "notation": notation, "include": course.include}
    # TOML spells these values as JSON does, except that it forbids a bare delete character.
    lines = (f"{name} = {json.dumps(each, ensure_ascii=False)}\n" for name, each in values.items())
    return "".join(lines).replace("\x7f", "\\u007f")


def _lesson(lesson: Lesson) -> str:
    return "\n".join([f"# {_one_line(lesson.title) or lesson.name}\n", *map(_step, lesson.steps)])


def _step(step: Step) -> str:
    written = {name: escaped(each) for name, each in vars(step).items() if isinstance(each, str)}
    written["choices"] = "".join(
        f"\n- [{'x' if is_right else ' '}] {_one_line(text)}" for text, is_right in step.choices
    )
    written["shown"] = "" if step.shown is None else ", ".join(step.shown) or "nothing"
    lines = [
        f"{label}: {written[name]}".replace(": \n", ":\n", 1 if name == "choices" else 0)
        for label, name in LABELS.items()
        if written[name]
    ]
    parts = (f"## {_one_line(step.title)}", written["text"], "\n".join(lines))
    return "\n\n".join(filter(None, parts)) + "\n"


def _one_line(text: str) -> str:
    return " ".join(text.split())
