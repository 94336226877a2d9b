"""Writes a bank as Moodle XML."""

import base64
from html import escape
from xml.etree.ElementTree import Element

from svm_ui.handouts.questions import Bank, Blank, Item, as_xml, decimal, node, with_images_as_files


def moodle_xml(bank: Bank) -> bytes:
    quiz = Element("quiz")
    # A single slash would begin a subcategory.
    category = f"$course$/top/{bank.title.replace('/', '//')}"
    node(node(quiz, "question", type="category"), "category/text", category)
    for item in bank.items:
        kind = "multichoice" if item.options else "cloze" if item.blanks[0].label else "numerical"
        question = node(quiz, "question", type=kind)
        node(question, "name/text", item.name)
        blanks = "".join(map(_cloze, item.blanks)) if kind == "cloze" else ""
        _html(question, "questiontext", item.words + blanks)
        _html(question, "generalfeedback", item.feedback)
        if kind == "multichoice":
            _options(question, item)
        elif kind == "numerical":
            answer = node(question, "answer", fraction="100")
            node(answer, "text", decimal(item.blanks[0].value))
            node(answer, "tolerance", decimal(item.blanks[0].tolerance))
    return as_xml(quiz)


def _cloze(blank: Blank) -> str:
    gap = f"{{1:NUMERICAL:={decimal(blank.value)}:{decimal(blank.tolerance)}}}"
    return f"<p>{escape(blank.label)} = {gap}</p>"


def _options(question: Element, item: Item) -> None:
    right = sum(each.is_right for each in item.options)
    node(question, "single", "true" if right == 1 else "false")
    node(question, "shuffleanswers", "false")  # a choice may say “both”
    for option in item.options:
        # Where several are right, ticking them all must not earn full marks.
        share = 100 / right if option.is_right else -100 / right * (right > 1)
        answer = _html(question, "answer", option.words, fraction=f"{share + 0.0:.7g}")
        _html(answer, "feedback", option.reason)


def _html(parent: Element, tag: str, html: str, **attributes: str) -> Element:
    text, images = with_images_as_files(html, "@@PLUGINFILE@@")
    holder = node(parent, tag, format="html", **attributes)
    node(holder, "text", text)
    for name, content in images.items():
        node(
            holder,
            "file",
            base64.b64encode(content).decode(),
            name=name,
            path="/",
            encoding="base64",
        )
    return holder
