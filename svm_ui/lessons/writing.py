"""Writes a course as the files that `courses.read_course` reads."""

import json
from collections.abc import Callable

from svm_ui.lessons.archive import MANIFEST, check_size
from svm_ui.lessons.courses import NOTATIONS, VERSION, check_length
from svm_ui.lessons.structure import ASSUMES, LABELS, escaped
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
    public: dict[str, list[str]] = {}
    for file, column in course.public:
        public.setdefault(file, []).append(column)
    more = (
        " = ".join(json.dumps(e, ensure_ascii=False) for e in pair) + "\n"
        for pair in public.items()
    )
    return "".join([*lines, "\n[public]\n" * bool(public), *more]).replace("\x7f", "\\u007f")


def _lesson(lesson: Lesson) -> str:
    assumes = f"\n{ASSUMES} {_one_line(lesson.assumes)}\n" if lesson.assumes else ""
    head = f"# {_one_line(lesson.title) or lesson.name}\n{assumes}"
    return "\n".join([head, *map(_step, lesson.steps)])


def _step(step: Step) -> str:
    written = {name: escaped(each) for name, each in vars(step).items() if isinstance(each, str)}
    written["choices"] = "".join(
        f"\n- [{'x' if is_right else ' '}] {_one_line(text)}"
        + f"\n  Why: {_one_line(step.reason(at))}" * bool(step.reason(at).strip())
        for at, (text, is_right) in enumerate(step.choices)
    )
    written["shown"] = "" if step.shown is None else ", ".join(step.shown) or "nothing"
    lines = [
        label + (":\n" if _is_block(written[name]) else ": ") + written[name].lstrip()
        for label, name in LABELS.items()
        if written[name]
    ]
    parts = (f"## {_one_line(step.title)}", written["text"], "\n".join(lines))
    return "\n\n".join(filter(None, parts)) + "\n"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _is_block(text: str) -> bool:
    """Tells whether the text must begin on a line of its own."""
    return text.startswith("\n") or "```" in text or "~~~" in text
