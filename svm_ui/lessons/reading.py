"""Parses a lesson's Markdown file. docs/formats.md describes the form."""

import re
from collections.abc import Mapping
from dataclasses import replace

from svm_core.errors import DataError
from svm_ui.lessons.steps import check_step
from svm_ui.settings.course import Lesson, Step

# Outside a course, a line that begins with a later label is still part of the text.
FIRST_LABELS = ("Link", "Panel", "Show", "Predict", "Answer")
LABELS = {  # a step's attribute, by its label, in the order that they are written
    "Link": "link",
    "Data": "data",
    "Second file": "second",
    "Panel": "panel",
    "Show": "shown",
    "Predict": "predict",
    "Number": "number",
    "Choices": "choices",
    "Answer": "answer",
}
_CHOICE = re.compile(r"^[ \t]*[-*+] +\[ ?([xX]?) ?\] *", re.MULTILINE)


def lesson_name(file_name: str) -> str:
    """A leading number only sets the order."""
    return re.sub(r"^\d+-", "", file_name.rpartition(".")[0])


def read_lesson(file_name: str, content: bytes, files: Mapping[str, str] | None) -> Lesson:
    """`files` has the digests of a course's data, by name, and is None outside a course."""
    name = lesson_name(file_name)
    try:
        title, steps = _parsed("\n".join(re.split(r"\r\n?|\n", content.decode("utf-8-sig"))), files)
    except UnicodeDecodeError:
        return Lesson(name, name, (), f"The lesson {file_name} cannot be read. Save it as UTF-8.")
    except DataError as error:
        return Lesson(name, name, (), f"The lesson {file_name} cannot be read. {error}")
    return Lesson(name, title, steps)


def _parsed(text: str, files: Mapping[str, str] | None) -> tuple[str, tuple[Step, ...]]:
    head, *sections = re.split(r"^## ", text, flags=re.MULTILINE)
    if not head.strip().startswith("# ") or not sections:
        raise DataError("Begin with “# Its title”, and each step with “## The step's title”.")
    steps = []
    for number, section in enumerate(sections, 1):
        try:
            steps.append(_step(section, FIRST_LABELS if files is None else tuple(LABELS)))
            check_step(steps[-1], files or {})
        except DataError as error:
            raise DataError(f"In step {number}, {error}") from None
    return head.strip().splitlines()[0].removeprefix("# "), tuple(steps)


def _step(section: str, labels: tuple[str, ...]) -> Step:
    title, _, body = section.partition("\n")
    text, *parts = map(str.strip, re.split(rf"^({'|'.join(labels)}):", body, flags=re.MULTILINE))
    fields = {"link": ""} | dict(zip(map(LABELS.__getitem__, parts[::2]), parts[1::2], strict=True))
    shown, choices = fields.pop("shown", None), fields.pop("choices", None)
    step = Step(title.strip(), text, choices=_choices(choices), shown=None, **fields)
    return step if shown is None else replace(step, shown=tuple(re.findall(r"\w+", shown)))


def _choices(written: str | None) -> tuple[tuple[str, bool], ...]:
    if written is None:
        return ()
    before, *parts = _CHOICE.split(written)
    if before.strip() or not parts:
        raise DataError("put each choice on a line that begins with “- [ ]”, or “- [x]” if right.")
    return tuple(
        (" ".join(text.split()), bool(tick))
        for tick, text in zip(parts[::2], parts[1::2], strict=True)
    )
