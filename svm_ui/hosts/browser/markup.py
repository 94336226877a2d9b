"""Writes parts as HTML that needs no script. It has the classes that frontend/parts/ gives them,
so the live page takes its place with no jump.
"""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from html import escape, unescape

from svm_ui import parts
from svm_ui.figures.digits import short
from svm_ui.figures.drawing.fluid import fluid, legend
from svm_ui.hosts.browser.mathml import as_mathml
from svm_ui.lessons.prose import FORMULA
from svm_ui.slides.packing import slimmed
from svm_ui.views.common.opening import as_it_opens

Way = Callable[[parts.Action], str]  # the address that an action leads to, or ""
_OWN_PAGE = re.compile(r'href="/(\w*)(?=["?])')
_MOST_ROWS = 12


def markup(part: parts.Part | None, way: Way) -> str:
    match part:
        case parts.Group():
            weights = [*part.weights, *[None] * len(part.parts)]
            inner = (
                _grown(markup(each, way), w) for each, w in zip(part.parts, weights, strict=False)
            )
            return _tag("div", f"group {part.style}", "".join(inner))
        case parts.Fold():
            return _tag("details", f"fold {part.style}", f"<summary>{escape(part.label)}</summary>")
        case parts.Plot():
            return _plot(part)
        case parts.Contents():
            return _contents(part, way)
        case parts.Button() if address := way(part.action or {}):
            return _tag("a", f"button {part.style}", escape(part.label), _href(address))
    return _words(part) or _control(part) or _question(part)


def _tag(name: str, styles: str, inner: str = "", more: str = "") -> str:
    classes = " ".join(f"svm-{each}" for each in styles.split())
    return f'<{name} class="{classes}"{more}>{inner}</{name}>'


def _grown(html: str, weight: float | None) -> str:
    return (
        html
        if weight is None
        else html.replace(" class=", f' style="flex-grow:{weight}" class=', 1)
    )


def _words(part: parts.Part | None) -> str:
    match part:
        case parts.Text():
            return _tag("div", f"text {part.style}", escape(part.text))
        case parts.Prose():
            typeset = FORMULA.sub(
                lambda m: as_mathml(unescape(m[2]), is_block=m[1] == "div"), part.html
            )
            return _tag(
                "div",
                "prose",
                _OWN_PAGE.sub(lambda m: f'href="{m[1] or "playground"}.html', typeset),
            )
        case parts.Formula():
            return _tag("div", "formula", as_mathml(part.latex, is_block=True))
        case parts.Numbers():
            entry = "<div><dt>{}</dt><dd><span>{}</span><small>{}</small></dd></div>"
            rows = (entry.format(*map(escape, row)) for row in part.rows)
            return _tag("dl", f"numbers {part.style}", "".join(rows))
        case parts.Table():
            head = "".join(f"<th>{escape(name)}</th>" for name, _ in part.columns)
            lines = zip(*(cells[:_MOST_ROWS] for _, cells in part.columns), strict=True)
            body = "".join(f"<tr>{''.join(map(_cell, line))}</tr>" for line in lines)
            return _tag("div", "table", f"<table><thead><tr>{head}</tr></thead>{body}</table>")
    return ""


def _cell(value: object) -> str:
    return f"<td>{short(value, 4) if isinstance(value, float) else escape(str(value))}</td>"


def _control(part: parts.Part | None) -> str:
    """Each is inert, since nothing would answer it yet."""
    label = escape(getattr(part, "label", ""))
    match part:
        case parts.Button() | parts.Uploader() | parts.Download():
            kind = "" if isinstance(part, parts.Button) else type(part).__name__.lower()
            idle = ' aria-disabled="true"' * (
                isinstance(part, parts.Button) and not (part.action or part.page)
            )
            return _tag(
                "button", f"button {kind} {getattr(part, 'style', '')}", label, f" inert{idle}"
            )
        case parts.Switch():
            return _tag(
                "label",
                "switch",
                f"<input type=checkbox{' checked' * part.value}><span>{label}</span>",
                " inert",
            )
        case parts.Choice():
            return _tag(
                "div",
                f"choice {part.style}",
                _tag("span", "label", label) + _options(part),
                " inert",
            )
        case parts.Slider():
            return _slider(part)
        case parts.Entry():
            box = f'<input value="{escape(str(part.value or ""))}">'
            return _tag(
                "div",
                f"entry {part.style}",
                f"<label>{_tag('span', 'label', label)}{box}</label>",
                " inert",
            )
    return ""


def _question(part: parts.Part | None) -> str:
    match part:
        case parts.Question() if part.target or part.choices:
            options = "".join(
                f"<label><input type=radio>{_words(words)}</label>" for words, _ in part.choices
            )
            inner = (options or '<input type="text">') + _tag("button", "button", "Check")
            attempt = _tag("fieldset" if options else "div", "attempt", inner, " inert")
            return _tag("div", "question", attempt)
        case parts.Question():
            answer = (
                f"<summary>Show the answer</summary>{_tag('div', 'folded', _words(part.answer))}"
            )
            return _tag("div", "question", _tag("details", "fold", answer))
    return ""


def _options(choice: parts.Choice) -> str:
    titles = [(escape(title), value == choice.value) for value, title, *_ in choice.options]
    if "select" in choice.style:
        return _tag(
            "select",
            "options",
            "".join(f"<option{' selected' * on}>{title}" for title, on in titles),
        )
    radios = (
        f"<label><input type=radio{' checked' * on}><span>{title}</span></label>"
        for title, on in titles
    )
    return _tag("div", "options", "".join(radios))


def _slider(slider: parts.Slider) -> str:
    along: Callable[[float], float] = math.log10 if slider.scale.log else float
    low, high, value = map(along, (slider.scale.low, slider.scale.high, slider.value))
    head = f"<span>{escape(slider.label)}</span>{_tag('span', 'aside')}"
    head += f'<input type="text" value="{slider.value:.6g}">'
    track = f'<input type="range" step="any" min="{low}" max="{high}" value="{value}">'
    ends = _tag("div", "ends", "".join(f"<span>{escape(each)}</span>" for each in slider.ends))
    return _tag("div", "slider", _tag("div", "slider-head", head) + track + ends, " inert")


def _plot(plot: parts.Plot) -> str:
    tool, figure = plot.tool or {}, as_it_opens(replace(plot, figure=slimmed(plot.figure)))
    head = _tag(
        "div",
        "head",
        _tag("div", "legend", legend(figure))
        + _tag("button", "menu-opener", "Save figure", " inert"),
    )
    stage = _tag("div", "stage", fluid(figure, plot.key, f"{plot.description}. {plot.finding}"))
    button = _tag("button", "button", "Undo")
    if tool.get("name") == "editor" and not plot.is_bare:
        adding = _tag("span", "adding", f"Drag a point, or click to add{button * 2}")
        bar = (
            adding + _tag("span", "idle", f"This point:{button * 2}") + f"<span>{button * 2}</span>"
        )
        inner = _tag("div", "toolbar idle", bar) + head + stage
    else:
        inner = (
            head
            + stage
            + _tag("div", "toolbar idle", button * (tool.get("name") in ("player", "raiser")))
        )
    return _tag(
        "div",
        "figure" + " plane" * bool(plot.extent) + " bare-plot" * plot.is_bare,
        inner,
        f' data-still="{plot.key}"',
    )


def _contents(contents: parts.Contents, way: Way) -> str:
    sections = []
    for chapter in contents.chapters:
        links = (
            (each.way if isinstance(each.way, str) else way(each.way), each.title)
            for each in chapter.stops
        )
        items = (
            f"<li>{_tag('a', 'stop', _words(title), _href(address))}</li>"
            for address, title in links
        )
        sections.append(
            _tag("p", "level", escape(chapter.level)) * bool(chapter.level)
            + f"<section><h2>{escape(chapter.title)}</h2>"
            + _tag("div", "caption", escape(f"Assumes {chapter.assumes}")) * bool(chapter.assumes)
            + f"<ol class=svm-stops>{''.join(items)}</ol></section>"
        )
    start = _tag("div", "group bar idle", _tag("a", "button primary", "Start"))
    return _tag(
        "div",
        "contents",
        f"<h1>{escape(contents.course)}</h1>{start}{_tag('div', 'chapters', ''.join(sections))}",
    )


def _href(address: str) -> str:
    return f' href="{escape(address)}"' if address else ""
