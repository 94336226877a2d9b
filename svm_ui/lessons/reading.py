"""Parses a lesson's Markdown file. docs/formats.md describes the form."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from svm_core.errors import DataError
from svm_ui.lessons.steps import check_step, same_name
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
_ONE_PARAGRAPH = ("link", "data", "second", "panel", "shown", "number")
_CHOICE = re.compile(r"^[ \t]*[-*+] +\[ ?([xX]?) ?\] *", re.MULTILINE)
_MARKUP = rf"(?=\\*(?:## |(?:{'|'.join(LABELS)}):))"  # at the start of a line, with any backslashes


def lesson_name(file_name: str) -> str:
    """A leading number only sets the order."""
    return re.sub(r"^\d+-", "", file_name.rpartition(".")[0])


def escaped(text: str) -> str:
    """Returns the text with a backslash before each line that would begin a step or a label."""
    return re.sub(f"^{_MARKUP}", r"\\", _plain_lines(text).strip(), flags=re.MULTILINE)


def read_lesson(file_name: str, content: bytes, data: Sequence[str] | None) -> Lesson:
    """`data` names a course's other files, and is None for a lesson outside a course."""
    name = lesson_name(file_name)
    try:
        title, steps = _parsed(_plain_lines(content.decode("utf-8-sig")), data)
    except UnicodeDecodeError:
        return Lesson(name, name, (), f"The lesson {file_name} cannot be read. Save it as UTF-8.")
    except DataError as error:
        return Lesson(name, name, (), f"The lesson {file_name} cannot be read. {error}")
    return Lesson(name, title, steps)


def _plain_lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def _parsed(text: str, data: Sequence[str] | None) -> tuple[str, tuple[Step, ...]]:
    head, *sections = re.split(r"^## ", text, flags=re.MULTILINE)
    if not head.strip().startswith("# ") or not sections:
        raise DataError("Begin with “# Its title”, and each step with “## The step's title”.")
    title, _, opening = head.strip().removeprefix("# ").partition("\n")
    steps = []
    for number, section in enumerate(sections, 1):
        name, _, body = section.partition("\n")
        try:
            if data is None:
                fields = dict(_labelled(body, FIRST_LABELS))
            else:
                fields = _in_a_course(f"{opening}\n{body}" if number == 1 else body, data)
            steps.append(_step(name, fields))
            check_step(steps[-1], dict.fromkeys(data or (), ""))
        except DataError as error:
            raise DataError(f"In step {number}, {error}") from None
    return title.strip(), tuple(steps)


def _labelled(body: str, labels: Iterable[str]) -> list[tuple[str, str]]:
    """Returns each of a step's attributes, with what is written for it."""
    text, *parts = map(str.strip, re.split(rf"^({'|'.join(labels)}):", body, flags=re.MULTILINE))
    return [("text", text), *zip(map(LABELS.__getitem__, parts[::2]), parts[1::2], strict=True)]


def _in_a_course(body: str, data: Sequence[str]) -> dict[str, str]:
    """Here no words are passed over: a paragraph among the labels joins the step's text."""
    fields: dict[str, str] = {}
    for name, written in _labelled(body, LABELS):
        if name in fields:
            label = next(label for label, each in LABELS.items() if each == name)
            raise DataError(f"two lines begin with “{label}:”. If one is text, put \\ before it.")
        fields[name], *more = re.split(r"\n\s*\n", written, maxsplit=1)
        if name in _ONE_PARAGRAPH:
            fields["text"] = "\n\n".join([fields["text"], *more]).strip()
        else:
            fields[name] = written
    for name in fields.keys() & {"data", "second"}:
        spelt = (each for each in data if same_name(each, fields[name].strip("\"'`“”")))
        fields[name] = fields[name] if fields[name] in data else next(spelt, fields[name])
    unescaping = re.compile(rf"^\\{_MARKUP}", re.MULTILINE)
    return {name: unescaping.sub("", written) for name, written in fields.items()}


def _step(title: str, written: Mapping[str, str]) -> Step:
    fields = {"link": "", **written}
    shown, choices = fields.pop("shown", None), fields.pop("choices", None)
    step = Step(title.strip(), choices=_choices(choices), shown=None, **fields)
    if shown is None:
        return step
    return replace(step, shown=tuple(re.findall(r"\b(?!nothing\b)\w+", shown)))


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
