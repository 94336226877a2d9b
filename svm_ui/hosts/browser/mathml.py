"""Writes a formula as MathML, which a browser shows with no script."""

import re
from html import escape
from xml.etree import ElementTree

_HARMLESS = {
    "display",
    "stretchy",
    "fence",
    "form",
    "mathvariant",
    "linethickness",
    "width",
    "accent",
}


def as_mathml(latex: str, *, is_block: bool) -> str:
    from latex2mathml.converter import convert_to_element

    try:
        root = convert_to_element(latex, display="block" if is_block else "inline")
    except Exception:  # noqa: BLE001  # the library's errors share no base
        return escape(latex)
    for each in root.iter():  # a teacher's formula may ask for a link or a style
        each.attrib = {name: value for name, value in each.attrib.items() if name in _HARMLESS}
    # The library writes symbols as character references within text.
    written = re.sub(r"&amp;(#x[0-9A-Fa-f]+;)", r"&\1", ElementTree.tostring(root, "unicode"))
    return written.replace("<math", '<math translate="no"', 1)
