"""A lesson's Markdown as HTML. Tags in it stay text, and the browser typesets its formulas."""

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from svm_ui.canvas.parts import Prose

_MARKDOWN = MarkdownIt("js-default").use(dollarmath_plugin, allow_labels=False, double_inline=True)


def prose(markdown: str) -> Prose:
    return Prose(_MARKDOWN.render(markdown))
