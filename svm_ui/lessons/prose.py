"""A lesson's Markdown as HTML, which fetches nothing and runs nothing.

Tags in it stay text, and the browser typesets its formulas.
"""

import re
from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from mdit_py_plugins.dollarmath import dollarmath_plugin

from svm_ui.parts import Prose
from svm_ui.settings.notation import Notation

_EITHER = re.compile(r"\[\[(.*?) \|\| (.*?)\]\]", re.DOTALL)  # with λ, and with C
_HELD_PICTURE = r"data:image/(gif|png|jpeg|webp);"
_HARMLESS = re.compile(rf"https?:|mailto:|{_HELD_PICTURE}|[^:/?#]*([/?#]|$)", re.IGNORECASE)


class _Markdown(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("js-default")
        self.use(dollarmath_plugin, allow_labels=False, double_inline=True)
        self.add_render_rule("image", _image)

    def validateLink(self, url: str) -> bool:  # the library's name
        return bool(_HARMLESS.match(url))


def _image(
    renderer: RendererHTML, tokens: Sequence[Token], at: int, options: OptionsDict, env: EnvType
) -> str:
    """Only a picture that the text itself holds is shown. Any other becomes its description."""
    source = str(tokens[at].attrs["src"])
    if re.match(_HELD_PICTURE, source):
        return renderer.image(tokens, at, options, env)
    return escape(tokens[at].content or source)


_MARKDOWN = _Markdown()
_IN_A_CONTROL = _Markdown().disable(["link", "autolink"])


def in_notation(markdown: str, say: Notation) -> str:
    return say(_EITHER.sub(lambda found: say(found[1], found[2]), markdown))


def prose(markdown: str, say: Notation) -> Prose:
    return Prose(_MARKDOWN.render(in_notation(markdown, say)))


def phrase(markdown: str, say: Notation) -> Prose:
    """Renders one line that labels a control, and so holds no link."""
    return Prose(_IN_A_CONTROL.renderInline(in_notation(markdown, say)))
