"""A table that was typed with ruled lines, as in Markdown or LaTeX, loses its rules."""

import re

_STROKES = "-=─━═"
_JOINTS = r"|+:│┃║┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝╞╪╡╒╤╕╘╧╛ "
_RULE = re.compile(
    rf"^(?=.*(?:[{_STROKES}]{{3}}|\|:?-|-:?\|))[{_STROKES}{_JOINTS}]++$"
    r"|^ *+\\(?:hline|(?:top|mid|bottom)rule|(?:begin|end)\{tabular\}.*+) *+$",
    re.MULTILINE,
)
_EMPHASIS = re.compile(r"(\*\*|`|\$)([^|&\n*`$]++)\1")
_ROW_END = re.compile(r"\\\\ *+(?:\\hline *+)?$", re.MULTILINE)
_TOP = 5000  # characters, within which a ruled table has its first rule


def without_rules(text: str) -> str:
    """Empties the lines that are rules, so that every other line keeps its number."""
    if not _RULE.search(text[:_TOP].rpartition("\n")[0]):
        return text
    plain = _ROW_END.sub("", _RULE.sub("", text))
    return _EMPHASIS.sub(r"\2", re.sub("[│┃║]", "|", plain))
