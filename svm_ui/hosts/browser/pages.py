"""Writes the HTML of the browser edition. Each page holds its words and its first picture."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from html import escape

from svm_ui.frontend.assets import bundle
from svm_ui.hosts.browser.stills import Still
from svm_ui.pages import MATHS, PAGES
from svm_ui.slides.document import html_page

START, VERSION_FILE = "playground-start.js", "playground-version.json"  # these names never change
_NO_SCRIPT = (
    "This picture is still, because JavaScript is turned off. If your link has settings of its "
    "own, the picture does not show them."
)
_NOT_LOADED = (
    '<div class="svm-text svm-notice svm-late" role="alert">A script of this page has not loaded. '
    'Check the connection. <a href="">Retry</a></div>'
)
_PROGRESS = """<div class="svm-progress"><span role="status">Loading the solver…</span>
<progress value="0" aria-label="Progress"></progress></div>"""


@dataclass(frozen=True)
class Site:
    """Holds what `frontend/edition/facts.js` is told about the site."""

    version: str
    assets: str  # the folder of the scripts and the solver
    stills: str  # the folder of each still's parts
    sizes: Mapping[str, int]  # of the solver's large files, for the progress bar
    taught: Sequence[str]  # the addresses of a course, and of lessons that follow it
    shared: Mapping[str, int]  # settings that a visitor starts with
    app: str  # the address of a copy of the app, if there is one
    title: str
    home: str  # the page that index.html is


def pages(site: Site, stills: Mapping[str, Still]) -> dict[str, str]:
    """Returns the HTML of each page, by file name."""
    listed = [
        {"name": name, "page": each.page, "query": each.query}
        for name, each in stills.items()
        if not name.startswith("embed-")
    ]
    found = {}
    for name, still in stills.items():
        title, is_embedded = PAGES[still.page].title, name.startswith("embed-")
        own = {"name": name, "page": still.page, "query": still.query}
        facts = asdict(site) | own | {"list": [own] if is_embedded else listed}
        if is_embedded:
            view = '<div id="still" class="svm-place svm-alone svm-fixed">'
            view += f"<div>{still.main}</div></div>"
            body, style = f'{_waiting(still)}{view}<div id="view"></div>', "svm-page svm-embedded"
        else:
            is_home = still.page == site.home == "lessons"
            title = site.title if is_home else f"{title} · {site.title}"
            body, style = (
                _shell(site, still),
                "svm-edition" + " svm-tucked-away" * (still.page == "lessons"),
            )
        head = _head(site, facts, "edition-embed.css" if is_embedded else "edition.css")
        found[f"{name}.html"] = html_page(title, body + _PROGRESS, style=style, head=head)
    return found | {"index.html": found[f"{site.home}.html"]}


def _shell(site: Site, still: Still) -> str:
    def links_under(heading: str) -> str:
        return "".join(
            f'<a href="{name}.html" data-page="{name}"'
            f"{' aria-current=page' * (name == still.page)}>{page.title}</a>"
            for name, page in PAGES.items()
            if page.heading == heading
        )

    links = f'{links_under("")}<button class="svm-maths" popovertarget="maths">{MATHS}</button>'
    links += f'<div id="maths" popover>{links_under(MATHS)}</div>'
    if site.app:
        links += f'<a id="app" class="svm-aside-link" href="{escape(site.app)}">Open in the app</a>'
    return f"""<aside aria-label="Settings"><header><h1>{escape(site.title)}</h1>
<button id="close-sidebar" aria-label="Close the sidebar">«</button></header>
<div class="svm-place svm-sidebar-place svm-fixed">{still.sidebar}</div></aside>
<nav aria-label="Pages"><button id="open-sidebar" aria-label="Open the sidebar">»</button>{links}
<a class="svm-aside-link" href="{site.assets}/licences.txt">Licences</a></nav>
<main>{_waiting(still)}<div class="svm-place svm-main-place svm-fixed">{still.main}</div></main>
<div class="svm-backdrop"></div>
"""


def _waiting(still: Still) -> str:
    """Returns what stands above the page, or in place of a picture that is not the link's own."""
    page = PAGES[still.page]
    return f"""<noscript><p class="svm-caption">{_NO_SCRIPT}</p></noscript>{_NOT_LOADED}
<section class="svm-instead"><h2>{page.title}: {page.question}</h2>
<p>Your link has its own points or model.
Its picture comes as soon as the solver has loaded.</p></section>"""


def _head(site: Site, facts: Mapping[str, object], style_sheet: str) -> str:
    face = 'font-family:"Source Sans";font-weight:100 900;font-display:swap'
    written = json.dumps(facts, separators=(",", ":")).replace("<", "\\u003c")
    return f"""<style>@font-face{{{face};src:url({site.assets}/text.woff2)}}
{bundle(style_sheet)}</style>
<script type="application/json" id="site">{written}</script>
<script src="{START}?{site.version}"></script>"""
