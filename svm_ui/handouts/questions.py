"""A bank of questions as plain values, which each platform's writer spells in its own way."""

import base64
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_IMAGE = re.compile(r'src="data:image/(\w+)[^;"]*;base64,([\w+/=]*)"')
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Blank(NamedTuple):
    label: str  # empty if the question's words say what is asked
    value: float
    tolerance: float


class Option(NamedTuple):
    words: str
    is_right: bool
    reason: str


@dataclass(frozen=True)
class Item:
    """Holds one question. Its words are HTML, with images at data addresses."""

    name: str
    words: str
    feedback: str
    blanks: Sequence[Blank] = ()
    options: Sequence[Option] = ()


@dataclass(frozen=True)
class Bank:
    title: str
    items: Sequence[Item]
    are_variants: bool  # of one question, so that each student gets one


def image(svg: str, description: str) -> str:
    """`description` must be escaped already."""
    content = base64.b64encode(svg.encode()).decode()
    return f'<p><img src="data:image/svg+xml;base64,{content}" alt="{description}"></p>'


def with_images_as_files(html: str, folder: str) -> tuple[str, dict[str, bytes]]:
    """Both platforms drop data addresses, so the images become files, named by their content."""
    found = {}

    def named(match: re.Match[str]) -> str:
        content = base64.b64decode(match[2] + "==")
        found[name := f"{digest_of(content)}.{match[1]}"] = content
        return f'src="{folder}/{name}"'

    return _IMAGE.sub(named, html), found


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def decimal(value: float) -> str:
    return f"{value + 0.0:.12g}"


def node(parent: Element, path: str, text: str | None = None, /, **attributes: str) -> Element:
    """Adds nested elements. The innermost gets the text and the attributes, and is returned."""
    for tag in path.split("/"):
        parent = ElementTree.SubElement(parent, tag)
    parent.text, parent.attrib = text, attributes
    return parent


def as_xml(root: Element) -> bytes:
    text = _NOT_IN_XML.sub("", ElementTree.tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
