"""Every lesson as a static site."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from svm_ui.frontend.assets import bundle
from svm_ui.lessons.catalogue import lesson, lessons_of, start_of, titles
from svm_ui.lessons.contents import contents, step_words
from svm_ui.lessons.prose import in_notation
from svm_ui.lessons.serving import served
from svm_ui.parts import caption, column, group, notice
from svm_ui.settings import Settings
from svm_ui.settings.course import Step
from svm_ui.settings.document import VERSION
from svm_ui.settings.values import LessonSettings
from svm_ui.slides.document import html_page, reel_tag
from svm_ui.slides.packing import packed
from svm_ui.slides.reel import reel

NEEDS_THE_APP = "Trying this step needs the live app. Here you cannot edit the points or the model."
_INTRODUCTION = "Every picture is an exact fit, made beforehand with SVM Playground."


class _Page(NamedTuple):
    file: str
    lesson: str  # its number and title
    step: Step
    place: LessonSettings


def site_files(
    reader: Settings, libraries: Mapping[str, bytes], app: str = ""
) -> Iterator[tuple[str, bytes]]:
    """Yields each file's name and content, in `reader`'s notation.

    `app` is the address of a live copy, if any.
    """
    pages = [
        _Page(f"{name}-{count}.html", titles(served())[name], step, LessonSettings(name, count))
        for name, each in lessons_of(served()).items()
        for count, step in zip(each.numbers, lesson(LessonSettings(name)).steps, strict=True)
    ]
    yield from libraries.items()
    yield "reel.js", bundle("reel.js").encode()
    yield "index.html", _contents(pages, reader).encode()
    for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
        links = [
            _link(each.file, word) for each, word in ((before, "Previous"), (after, "Next")) if each
        ]
        yield page.file, _step_page(page, reader, links, app).encode()


def _step_page(page: _Page, reader: Settings, links: list[str], app: str) -> str:
    step, say = page.step, reader.say
    words = group(
        "column step-words",
        "static" not in (step.shown or ()) and notice(NEEDS_THE_APP, calm=True),
        *step_words(page.place, say),
    )
    place = page.place
    query = f"v={VERSION}&lesson={quote(place.name)}&step={place.step}" + "&wbc=1" * say.uses_c
    live = f'<a href="{escape(app.rstrip("/"))}/lessons?{escape(query)}">Open in the live app</a>'
    body = f"""<nav>{_link("index.html", "Contents")}
<span>{escape(in_notation(page.lesson, say))}, step {lesson(place).index_of(place.step) + 1}</span>
{live * bool(app)}{"".join(links)}</nav>
<main class="svm-lesson"><div id="words" class="svm-place"></div><div id="view"></div></main>
{reel_tag(reel("lessons", start_of(place).seen_as(reader), words=words))}
<script src="plotly.js"></script><script src="reel.js"></script>"""
    return html_page(in_notation(step.title, say), body, style="svm-page svm-site")


def _contents(pages: list[_Page], reader: Settings) -> str:
    files = {page.place: quote(page.file) for page in pages}
    words = column(contents(served(), reader.say, files.get), caption(_INTRODUCTION))
    body = f"""<article id="words" class="svm-place"></article>
{reel_tag(packed({"frames": [], "words": words}))}<script src="reel.js"></script>"""
    return html_page(served().title, body, style="svm-page svm-site")


def _link(file: str, text: str) -> str:
    return f'<a href="{quote(file)}">{escape(text)}</a>'
