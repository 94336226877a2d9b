"""Reads a lesson's Markdown file. docs/formats.md describes the form.

A line may begin like a label by chance. So a label counts only where it can be used, and any other
line stays among the words.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from svm_core.errors import DataError
from svm_ui.lessons.archive import spelt_as
from svm_ui.lessons.questions import check_question
from svm_ui.lessons.steps import check_step
from svm_ui.lessons.structure import ASSUMES, Piece, choices_in, outline, pieces_of, unescaped
from svm_ui.pages import PANELS, SHOWN_NAMES
from svm_ui.settings.course import Lesson, Step

_CHECKED = ("goal", "number", "choices")
_OF_MANY_LINES = ("text", "predict", "choices", "hint", "answer")
_ESCAPE = "If it is text, put \\ before it."


def lesson_name(file_name: str) -> str:
    """A leading number only sets the order."""
    return re.sub(r"^\d+-", "", file_name.rpartition(".")[0])


def read_lesson(file_name: str, content: bytes, data: Sequence[str]) -> Lesson:
    """`data` names the course's other files."""
    name = lesson_name(file_name)
    try:
        return _lesson(file_name, content.decode("utf-8-sig"), data)
    except UnicodeDecodeError:
        return Lesson(name, name, (), f"The lesson {file_name} cannot be read. Save it as UTF-8.")
    except DataError as error:
        return Lesson(name, name, (), f"The lesson {file_name} cannot be read. {error}")


def _lesson(file_name: str, text: str, data: Sequence[str]) -> Lesson:
    head, sections, fence = outline(text)
    if not head.strip().startswith("# ") or not sections:
        raise DataError("Begin with “# Its title”, and each step with “## The step's title”.")
    title, _, opening = head.strip().removeprefix("# ").partition("\n")
    assumes = ""
    if opening.lstrip().startswith(ASSUMES):
        assumes, _, opening = opening.lstrip().removeprefix(ASSUMES).partition("\n\n")
    steps, mistakes = (
        [],
        [f"In {file_name}, close the code that begins with {fence}."] * bool(fence),
    )
    for number, (heading, pieces) in enumerate(sections, 1):
        try:
            step, doubts = _step(
                heading, [*(pieces_of(opening) if number == 1 else ()), *pieces], data
            )
            check_step(step, dict.fromkeys(data, ""))
        except DataError as error:
            raise DataError(f"In step {number}, {error}") from None
        steps.append(step)
        mistakes += [
            f"In step {number} of “{title.strip()}” ({file_name}), {each}" for each in doubts
        ]
    said = " ".join(mistakes[:5])
    return Lesson(
        lesson_name(file_name), title.strip(), tuple(steps), said, " ".join(assumes.split())
    )


def _step(title: str, pieces: list[Piece], data: Sequence[str]) -> tuple[Step, list[str]]:
    """Returns the step, and each mistake that it opens in spite of."""
    labels, doubts = _labels_among(pieces, data)
    sections: list[tuple[str, list[str]]] = []
    for at, piece in enumerate(pieces):
        if at in labels or not sections:
            sections.append((piece.name, [piece.value]))
        else:
            sections[-1][1].append(piece.written)
    written: dict[str, list[str]] = {"text": [], "link": []}
    for name, lines in sections:
        value = "\n".join(lines).strip()
        if name not in _OF_MANY_LINES:
            value, under, later = _first_line(name, value)
            written.setdefault("answer" if name == "number" else "text", []).append(under)
            written["text"].append(later)
        written.setdefault(name, []).append(value)
    fields = {name: unescaped("\n\n".join(filter(None, each))) for name, each in written.items()}
    for name in fields.keys() & {"data", "second"}:
        fields[name] = _file(fields[name], data) or fields[name]
    shown, choices = fields.pop("shown", None), fields.pop("choices", None)
    step = Step(
        title, choices=(), reasons=(), shown=None if shown is None else _names(shown), **fields
    )
    step = replace(step, panel=step.panel.lower())
    try:
        return _with_choices(step, choices), doubts
    except DataError as error:  # it is asked as an open question, and nothing is given away
        answer = "\n\n".join(filter(None, [step.number, choices, step.answer]))
        return replace(step, number="", answer=answer), [*doubts, str(error)]


def _with_choices(step: Step, written: str | None) -> Step:
    if written is not None:
        choices = choices_in(written)
        reasons = [why for _, _, why in choices] if any(why for _, _, why in choices) else []
        step = replace(
            step, choices=tuple((each[0], each[1]) for each in choices), reasons=tuple(reasons)
        )
    check_question(step)
    return step


def _labels_among(pieces: list[Piece], data: Sequence[str]) -> tuple[set[int], list[str]]:
    """Returns the places of the pieces whose labels count, and doubts about the others."""
    places: dict[str, list[int]] = {}
    for at, piece in enumerate(pieces):
        places.setdefault(piece.name, []).append(at)
    is_asked = {"predict", "answer"} <= places.keys()
    first = min((at for name in ("link", "predict") for at in places.get(name, ())), default=0)
    links = " ".join(pieces[at].value for at in places.get("link", ()))
    counted: dict[str, list[int]] = {}
    for name in sorted(places, key="hint".__eq__):
        checks = min((at for each in _CHECKED for at in counted.get(each, ())), default=len(pieces))
        usable = [
            at
            for at in places[name]
            if _is_usable(pieces[at], data, links, is_asked=is_asked, is_late=at > first)
            and (name != "hint" or at > checks)
        ]
        usable = [at for at in usable if pieces[at].is_exact] or usable
        counted[name] = usable if name in _OF_MANY_LINES else usable[-1:]
    labels, doubts = {at for each in counted.values() for at in each}, []
    for at, piece in enumerate(pieces):
        label, others = piece.written.partition(":")[0], counted[piece.name]
        if piece.name in ("text", "hint") or not piece.is_exact:
            continue
        if others and at != others[-1]:
            doubts.append(f"two lines begin with “{label}:”. If one is text, put \\ before it.")
        elif not others and (piece.name != "goal" or at > first):
            doubts.append(f"{_why_unused(piece)} {_ESCAPE}")
    return labels, doubts


def _is_usable(
    piece: Piece, data: Sequence[str], links: str, *, is_asked: bool, is_late: bool
) -> bool:
    """`is_late` says that the piece follows the link or the question."""
    line = _first_line(piece.name, piece.value)[0]
    match piece.name:
        case "data" | "second":
            is_needed = piece.name == "data" and piece.is_exact and "data=upload" in links
            return is_needed or bool(_file(line, data))
        case "goal":
            return is_asked and not _fault(Step("", "", "", goal=line))
        case "number":
            return is_asked and (is_late or not _fault(Step("", "", "", number=line)))
        case "choices" | "hint":
            return is_asked and (is_late or "[" in line)
    looks_right = {
        "link": "?" in line,
        "panel": line.lower() in PANELS,
        "shown": all(len(each.split()) == 1 for each in line.split(",")),
    }
    return piece.is_exact or looks_right.get(piece.name, is_asked)


def _why_unused(piece: Piece) -> str:
    line = _first_line(piece.name, piece.value)[0]
    if piece.name in ("data", "second"):
        return (
            f"the course has no file “{line[:80]}”. Put it beside the lesson, and give its "
            "name alone."
        )
    if piece.name == "goal" and (fault := _fault(Step("", "", "", goal=line))):
        return fault
    label = piece.written.partition(":")[0]
    return f"“{label}:” belongs between a line that begins with “Predict:” and one with “Answer:”."


def _fault(step: Step) -> str:
    try:
        check_question(step)
    except DataError as error:
        return str(error)
    return ""


def _first_line(name: str, written: str) -> tuple[str, str, str]:
    """Returns a short value, the words right under it, and the paragraphs after those.

    A long value may have been wrapped onto further lines.
    """
    paragraph, *later = re.split(r"\n[ \t]*\n", written.strip(), maxsplit=1)
    lines, count = paragraph.split("\n"), 1
    while count < len(lines) and _continues(name, lines[count - 1].strip(), lines[count].strip()):
        count += 1
    value = ("" if name == "link" else " ").join(each.strip() for each in lines[:count])
    is_bold = value.startswith(("**", "__")) and value.endswith(value[:2])
    return value[2:-2] if is_bold else value, "\n".join(lines[count:]), "".join(later).strip()


def _continues(name: str, before: str, line: str) -> bool:
    if name == "link":
        return bool(re.match(r"[^\s&=]*[&=]", line))
    if name == "shown":
        names = set(_names(line))
        return before.endswith(",") or (bool(names) and names <= SHOWN_NAMES)
    return name == "number" and bool(re.match(r"[\d±+|]", line) and not re.search("[a-df-z]", line))


def _file(written: str, data: Sequence[str]) -> str:
    return spelt_as(written, data) or spelt_as(written.strip("\"'`“”"), data)


def _names(written: str) -> tuple[str, ...]:
    return tuple(
        each for each in re.findall(r"\w+", written.lower()) if each not in ("nothing", "and")
    )
