"""Finds a lesson's steps, labels and choices among markdown-it's tokens, so that none is found
within code.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from svm_core.errors import DataError

LABELS = {  # a step's attribute, by its label, in the order that they are written
    "Link": "link",
    "Data": "data",
    "Second file": "second",
    "Panel": "panel",
    "Show": "shown",
    "Predict": "predict",
    "Goal": "goal",
    "Number": "number",
    "Choices": "choices",
    "Hint": "hint",
    "Answer": "answer",
}
ASSUMES = "Assumes:"
_NAMES = rf"(?ai:{'|'.join(LABELS)})"
_LABEL = re.compile(
    rf"(?P<bold>\*\*|__|)(?P<label>{_NAMES})(?P<shut>(?P=bold) ?:|:(?P=bold))?(?(shut)|:)"
)
# At the start of a line, with any backslashes.
_MARKUP = rf"(?=\\*(?:## |(?:\*\*|__)?{_NAMES}(?:\*\*|__)? ?:))"
_TICK = re.compile(r"\s*(?:[-*+]|\d+[.)]) +\[ ?([xX]?) ?\] *")
_WHY = re.compile(r"^[ \t]+(?:\*\*)?why(?:\*\*)?:(?:\*\*)?", re.IGNORECASE | re.MULTILINE)
_END = "## "  # an open fence swallows it


class Piece(NamedTuple):
    """Holds a labelled line and those after it. A step's first piece has the name "text"."""

    name: str
    value: str
    written: str  # with its label
    is_exact: bool  # whether the label is spelt as the editor writes it


class Outline(NamedTuple):
    head: str  # before the first step
    steps: list[tuple[str, list[Piece]]]  # each with its title
    open_fence: str  # the marks of one that is never closed


def _label(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    start = state.bMarks[line]
    if state.src[start - 1 : start] not in ("", "\n") or not _LABEL.match(state.src, start):
        return False
    if not silent:
        state.push("label", "", 0).map = [line, line + 1]
        state.line = line + 1
    return True


def _parser(*rules: str) -> MarkdownIt:
    parser = MarkdownIt("zero", {"maxNesting": 100}).enable(["heading", "list", *rules])
    parser.block.ruler.before("table", "label", _label, {"alt": ["paragraph"]})
    return parser


_WITH_CODE, _WITHOUT_CODE = _parser("fence"), _parser()


def _tokens(text: str, parser: MarkdownIt = _WITH_CODE) -> list[Token]:
    return parser.block.parse(text, parser, {}, []) or []


def outline(text: str) -> Outline:
    """A fence that is never closed hides nothing, and no other does then, as its end is unknown."""
    text, fence = f"{plain_lines(text)}\n\n{_END}", open_fence(text)
    lines, tokens = text.split("\n"), _tokens(text, _WITHOUT_CODE if fence else _WITH_CODE)
    starts = [
        token.map[0]
        for token in tokens
        if token.map
        and (
            token.type == "label"
            or (token.type == "heading_open" and lines[token.map[0]].startswith("## "))
        )
    ]
    head: list[str] = []
    steps: list[tuple[str, list[Piece]]] = []
    for start, end in pairwise(sorted({0, *starts, len(lines) - 1})):
        written = "\n".join(lines[start:end])
        if written.startswith("## "):
            title, _, rest = written[3:].partition("\n")
            steps.append((title.strip(), [Piece("text", rest, rest, True)]))
        elif steps:
            steps[-1][1].append(_piece(written))
        else:
            head.append(written)
    return Outline("\n".join(head), steps, fence)


def pieces_of(text: str) -> list[Piece]:
    return outline(f"## \n{text}").steps[0][1]


def _piece(written: str) -> Piece:
    found = _LABEL.match(written)
    assert found  # the token was made by this match
    bold, value = "" if found["shut"] else found["bold"], written[found.end() :]
    name = LABELS[found["label"].capitalize()]
    is_exact = found[0][:-1] in LABELS
    return Piece(name, bold + value.lstrip() if bold else value, written, is_exact)


def open_fence(text: str) -> str:
    last = _tokens(f"{plain_lines(text)}\n\n{_END}")[-1]
    return last.markup if last.type == "fence" else ""


def choices_in(written: str) -> list[tuple[str, bool, str]]:
    """Returns each choice's words, whether it is right, and why it is wrong."""
    lines = written.strip().split("\n")
    items = (
        each.map[0]
        for each in _tokens(written.strip())
        if each.map and each.type == "list_item_open"
    )
    starts = sorted({line for line in items if _TICK.match(lines[line])})
    if starts[:1] != [0]:
        raise DataError("put each choice on a line that begins with “- [ ]”, or “- [x]” if right.")
    choices = []
    for start, end in pairwise([*starts, len(lines)]):
        _, tick, item = _TICK.split("\n".join(lines[start:end]), maxsplit=1)
        words, *why = (" ".join(each.split()) for each in _WHY.split(item, maxsplit=1))
        choices.append((words, bool(tick), "".join(why)))
    return choices


def escaped(text: str) -> str:
    """Returns the text so that no line of it begins a step or a label, or hides the next one."""
    safe = re.sub(f"^{_MARKUP}", r"\\", plain_lines(text).strip(), flags=re.MULTILINE)
    return f"{safe}\n{open_fence(safe)}".strip()


def unescaped(text: str) -> str:
    return re.sub(rf"^\\{_MARKUP}", "", text.strip(), flags=re.MULTILINE)


def plain_lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)
