"""A lesson's Markdown as HTML, which fetches nothing and runs nothing.

Tags in it stay text, and the browser typesets its formulas.
"""

import base64
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from html import escape
from pathlib import PurePosixPath
from types import MappingProxyType
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

from svm_ui.compute import files
from svm_ui.lessons.archive import IMAGE_TYPES, spelt_as
from svm_ui.lessons.formulas import DISPLAY, INLINE, formulas
from svm_ui.parts import Prose
from svm_ui.settings.notation import Notation

HELD_IMAGE = re.compile(r"data:image/(gif|png|jpeg|webp);")
FORMULA = re.compile(r'<(span|div) class="math[^"]*">(.*?)</\1>', re.DOTALL)  # as `_math` writes it
# Code, which is passed over; or words with λ, and the same with C.
_EITHER = re.compile(
    r"`[^`]*+`|^~~~.*?^~~~|\[\[((?:(?!\[\[| \|\| ).)*+) \|\| ((?:(?!\[\[|\]\]).)*+)\]\]",
    re.DOTALL | re.MULTILINE,
)
_ADDRESS = re.compile(r"((?<!\S)(?=\S*?(?:://|www\.|@))\S+)")
_HARMLESS = re.compile(rf"https?:|mailto:|{HELD_IMAGE.pattern}|[^:/?#]*([/?#]|$)", re.IGNORECASE)
_NO_FILES: Mapping[str, str] = MappingProxyType({})


class _Markdown(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("js-default")
        self.use(formulas)
        for kind, rule in {"image": _image, "text": _text, INLINE: _math, DISPLAY: _math}.items():
            self.add_render_rule(kind, rule)

    def validateLink(self, url: str) -> bool:  # the library's name
        return bool(_HARMLESS.match(url))


class _Reporting(_Markdown):
    """Finds images at any address, so that those which are not shown can be reported."""

    def validateLink(self, url: str) -> bool:
        return True


def _text(_: RendererHTML, tokens: Sequence[Token], at: int, __: OptionsDict, env: EnvType) -> str:
    return escape(_in_words(tokens[at].content, env["say"]), quote=False).replace('"', "&quot;")


def _math(_: RendererHTML, tokens: Sequence[Token], at: int, __: OptionsDict, env: EnvType) -> str:
    tag, kind = ("div", "block") if tokens[at].type == DISPLAY else ("span", "inline")
    return f'<{tag} class="math {kind}">{escape(env["say"](tokens[at].content), False)}</{tag}>'


def _image(_: RendererHTML, tokens: Sequence[Token], at: int, __: OptionsDict, env: EnvType) -> str:
    """An image that neither the text nor the course holds becomes its description."""
    source, words = str(tokens[at].attrs["src"]), tokens[at].content
    if name := image_named(source, env["files"]):
        content = base64.b64encode(files.content(env["files"][name])).decode()
        source = f"data:{IMAGE_TYPES[PurePosixPath(name).suffix.lower()]};base64,{content}"
    elif not HELD_IMAGE.match(source):
        return escape(words or source)
    return f'<img src="{escape(source)}" alt="{escape(words)}">'


_MARKDOWN, _REPORTING = _Markdown(), _Reporting()
_IN_A_CONTROL = _Markdown().disable(["link", "autolink"])


def in_notation(text: str, say: Notation) -> str:
    """Returns plain words, such as a title, in the reader's notation."""
    return _in_words(_chosen(text, say), say)


def prose(markdown: str, say: Notation, held: Mapping[str, str] = _NO_FILES) -> Prose:
    """`held` has the digests of the course's files, by name."""
    return Prose(_MARKDOWN.render(_chosen(markdown, say), {"say": say, "files": held}))


def phrase(markdown: str, say: Notation, held: Mapping[str, str] = _NO_FILES) -> Prose:
    """Renders one line that labels a control, and so holds no link."""
    return Prose(_IN_A_CONTROL.renderInline(_chosen(markdown, say), {"say": say, "files": held}))


@lru_cache(maxsize=4096)  # the editor asks about every step at each keystroke
def image_sources(markdown: str) -> tuple[str, ...]:
    """Returns the address of each image, and each HTML tag that was meant to be one."""
    return tuple(_sources(_REPORTING.parse(markdown))) if re.search(r"!\[|<img", markdown) else ()


def _sources(tokens: Iterable[Token]) -> Iterator[str]:
    for token in tokens:
        if token.type == "image":
            yield str(token.attrs["src"])
        elif token.type == "text":
            yield from re.findall(r"<img\b[^<>]*>", token.content)
        yield from _sources(token.children or ())


def image_named(source: str, names: Iterable[str]) -> str:
    """Returns the name of the course's image at this address, if there is one."""
    path = PurePosixPath(unquote(source[:1000]).replace("\\", "/"))
    return spelt_as(str(path), names) if path.suffix.lower() in IMAGE_TYPES else ""


def _chosen(markdown: str, say: Notation) -> str:
    return _EITHER.sub(lambda found: found[1 + say.uses_c if found.lastindex else 0], markdown)


def _in_words(text: str, say: Notation) -> str:
    pieces = enumerate(_ADDRESS.split(text))
    return "".join(piece if at % 2 else say(piece) for at, piece in pieces)
