"""A lesson's Markdown as HTML. Tags in it stay text, and the browser typesets its formulas."""

import re

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from svm_ui.parts import Part, Prose, group
from svm_ui.settings.course import Step
from svm_ui.settings.notation import Notation

_EITHER = re.compile(r"\[\[(.*?) \|\| (.*?)\]\]", re.DOTALL)  # with λ, and with C
_MARKDOWN = MarkdownIt("js-default").use(dollarmath_plugin, allow_labels=False, double_inline=True)


def in_notation(markdown: str, say: Notation) -> str:
    return say(_EITHER.sub(lambda found: say(found[1], found[2]), markdown))


def prose(markdown: str, say: Notation) -> Prose:
    return Prose(_MARKDOWN.render(in_notation(markdown, say)))


def step_words(step: Step, say: Notation) -> list[Part]:
    question = group("column card", prose(f"**Predict, then try.** {step.predict}", say))
    return [prose(f"#### {step.title}\n{step.text}", say), question]
