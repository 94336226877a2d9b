"""Teaches markdown-it where a formula is. No search goes past the next opening sign, so each rule
takes time in proportion to the text.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

INLINE, DISPLAY = "math_inline", "math_block"  # the tokens' types

_IN_A_LINE = re.compile(
    r"""\$\$(?P<double>(?:\\.|[^$\\`])++)\$\$
      | \$(?P<single>(?:\\.|[^$\\`])++)\$(?!\d)
      | \\\((?P<round>(?:\\[^()]|[^\\`])++)\\\)
      | \\\[(?P<square>(?:\\[^][]|[^\\`])++)\\\]""",
    re.VERBOSE | re.DOTALL,
)
_OPENING = re.compile(r"\$\$|\\\[")
_DISPLAYED = re.compile(r"\$\$((?:\\.|[^$\\`])++)\$\$|\\\[((?:\\[^][]|[^\\`])++)\\\]", re.DOTALL)
_OF_LATEX = re.compile(r"[\\^_=]")


def formulas(markdown: MarkdownIt) -> None:
    markdown.inline.ruler.before("escape", INLINE, _in_a_line)
    markdown.block.ruler.before("lheading", DISPLAY, _on_lines, {"alt": ["paragraph"]})


def _in_a_line(state: StateInline, silent: bool) -> bool:
    if not (found := _IN_A_LINE.match(state.src, state.pos, state.posMax)):
        return False
    latex = found[str(found.lastgroup)]
    if found["single"] and _is_between_prices(found):
        return False
    if found["square"] and not re.search(r"[\\^_=+<>]|^\s", latex):
        return False  # Markdown's own way to write [1]
    if not silent:
        kind = DISPLAY if found["double"] or found["square"] else INLINE
        state.push(kind, "math", 0).content = latex.strip()
    state.pos = found.end()
    return True


def _is_between_prices(found: re.Match[str]) -> bool:
    """Tells whether the signs are those of “$5 or $6”, “5$ or 6$” or “$ 5 or $ 6”."""
    inside, text, (start, end) = found["single"], found.string, found.span()
    if _OF_LATEX.search(inside):
        return False
    begins_an_amount = inside[0].isdigit() and inside[-1] in ' \n(“"'
    ends_an_amount = inside[0] in " \n,.;)/" and re.search(
        r"(\w|\d )$", text[max(0, start - 2) : start]
    )
    is_spaced = re.match(r" \d", inside) and re.match(r" \d", text[end : end + 2])
    return bool(begins_an_amount or ends_an_amount or is_spaced)


def _on_lines(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Takes a displayed formula before any of its lines is taken for a list or a heading."""
    start = state.bMarks[line] + state.tShift[line]
    opening = _OPENING.search(state.src, start, state.eMarks[line])
    found = opening and _DISPLAYED.match(state.src, opening.start(), state.eMarks[end - 1])
    if not found or "`" in (before := state.src[start : found.start()]):
        return False
    last = line + found[0].count("\n")
    after = state.src[found.end() : state.eMarks[last]]
    if last == line and (before or after.strip() or found[2]):
        return False
    if not silent:
        lines = state.getLines(line, last + 1, 0, False).strip()  # without a quotation's marks
        _paragraph(state, before)
        latex = lines[len(before) + 2 : len(lines) - len(after.rstrip()) - 2]
        state.push(DISPLAY, "math", 0).content = latex.strip()
        _paragraph(state, after)
        state.line = last + 1
    return True


def _paragraph(state: StateBlock, text: str) -> None:
    if text.strip():
        state.push("paragraph_open", "p", 1)
        inline = state.push("inline", "", 0)
        inline.content, inline.children = text.strip(), []
        state.push("paragraph_close", "p", -1)
