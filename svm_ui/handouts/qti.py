"""Writes a bank as a zip of QTI 1.2, in the form that Canvas imports.

A numerical question there has one answer. So each number that the variants ask for has a group of
its own, from which Canvas draws one.
"""

from dataclasses import replace
from html import escape
from xml.etree.ElementTree import Element

from svm_ui.handouts.questions import (
    Bank,
    Item,
    as_xml,
    decimal,
    digest_of,
    node,
    with_images_as_files,
)
from svm_ui.lessons.archive import zipped

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_RESPONSE = "response1"


def qti_zip(bank: Bank) -> bytes:
    # Importing replaces whatever has the same identifier, so each is made from its content.
    name, root = _identifier(bank), Element("questestinterop", xmlns=_QTI)
    section = node(
        node(root, "assessment", ident=name, title=bank.title), "section", ident="root_section"
    )
    if not bank.are_variants:
        for at, item in enumerate(bank.items):
            _item(section, item, f"{name}_{at}")
    for part in range(len(bank.items[0].blanks) if bank.are_variants else 0):
        group = node(
            section, "section", ident=f"{name}_part{part}", title=f"{bank.title}, part {part + 1}"
        )
        selection = node(group, "selection_ordering/selection")
        node(selection, "selection_number", "1")
        node(selection, "selection_extension/points_per_item", "1")
        for at, item in enumerate(bank.items):
            words = f"{item.words}<p>Give only {escape(item.blanks[part].label)}.</p>"
            _item(
                group, replace(item, words=words, blanks=[item.blanks[part]]), f"{name}_{part}_{at}"
            )
    images: dict[str, bytes] = {}
    for text in root.iter("mattext"):
        text.text, found = with_images_as_files(text.text or "", "%24IMS-CC-FILEBASE%24/images")
        images |= {f"images/{file}": content for file, content in found.items()}
    quiz = f"{name}/{name}.xml"
    return zipped(
        {"imsmanifest.xml": _manifest(name, quiz, list(images)), quiz: as_xml(root), **images}
    )


def _identifier(value: object) -> str:
    return f"svm{digest_of(repr(value).encode())}"


def _manifest(name: str, quiz: str, images: list[str]) -> bytes:
    root = Element("manifest", identifier=f"{name}_manifest", xmlns=_PACKAGE)
    metadata = node(root, "metadata")
    node(metadata, "schema", "IMS Content")
    node(metadata, "schemaversion", "1.1.3")
    node(root, "organizations")
    resources = node(root, "resources")
    node(node(resources, "resource", identifier=name, type="imsqti_xmlv1p2"), "file", href=quiz)
    for each in images:
        resource = node(
            resources, "resource", identifier=_identifier(each), type="webcontent", href=each
        )
        node(resource, "file", href=each)
    return as_xml(root)


def _item(section: Element, item: Item, name: str) -> None:
    is_single = sum(each.is_right for each in item.options) == 1
    kind = "multiple_choice" if is_single else "multiple_answers" if item.options else "numerical"
    element = node(section, "item", ident=name, title=item.name)
    metadata = node(element, "itemmetadata/qtimetadata")
    for label, entry in (("question_type", f"{kind}_question"), ("points_possible", "1")):
        field = node(metadata, "qtimetadatafield")
        node(field, "fieldlabel", label)
        node(field, "fieldentry", entry)
    presentation, marking = node(element, "presentation"), node(element, "resprocessing")
    _html(presentation, "material", item.words)
    node(
        marking, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal"
    )
    node(_feedback(element, marking, "general_fb", item.feedback), "other")
    if item.options:
        response = node(
            presentation,
            "response_lid",
            ident=_RESPONSE,
            rcardinality="Single" if is_single else "Multiple",
        )
        choices = node(response, "render_choice")
        for at, option in enumerate(item.options, 1):
            _html(node(choices, "response_label", ident=str(at)), "material", option.words)
            if option.reason:
                node(
                    _feedback(element, marking, f"{at}_fb", option.reason),
                    "varequal",
                    str(at),
                    respident=_RESPONSE,
                )
    else:
        box = node(
            node(presentation, "response_str", ident=_RESPONSE, rcardinality="Single"),
            "render_fib",
            fibtype="Decimal",
        )
        node(box, "response_label", ident="answer1")
    right = node(marking, "respcondition", **{"continue": "No"})
    _right_answer(node(right, "conditionvar"), item, is_single=is_single)
    node(right, "setvar", "100", action="Set", varname="SCORE")


def _right_answer(condition: Element, item: Item, *, is_single: bool) -> None:
    for _, value, tolerance in item.blanks:
        either = node(condition, "or")
        node(either, "varequal", decimal(value), respident=_RESPONSE)
        bounds = node(either, "and")
        node(bounds, "vargte", decimal(value - tolerance), respident=_RESPONSE)
        node(bounds, "varlte", decimal(value + tolerance), respident=_RESPONSE)
    every = node(condition, "and") if item.options and not is_single else condition
    for at, option in enumerate(item.options, 1):
        if option.is_right or not is_single:
            node(
                every,
                "varequal" if option.is_right else "not/varequal",
                str(at),
                respident=_RESPONSE,
            )


def _feedback(item: Element, marking: Element, name: str, html: str) -> Element:
    """Returns the empty condition under which it is shown."""
    _html(node(item, "itemfeedback", ident=name), "flow_mat/material", html)
    rule = node(marking, "respcondition", **{"continue": "Yes"})
    condition = node(rule, "conditionvar")
    node(rule, "displayfeedback", feedbacktype="Response", linkrefid=name)
    return condition


def _html(parent: Element, path: str, html: str) -> None:
    node(parent, f"{path}/mattext", html, texttype="text/html")
