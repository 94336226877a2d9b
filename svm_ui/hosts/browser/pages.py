"""The HTML of the browser edition. Every page is the same shell, with still pictures of its own."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from html import escape

from svm_ui.pages import PAGES
from svm_ui.slides.document import html_page, reel_tag

_TITLES = {name: page.title for name, page in PAGES.items()}
_NO_SCRIPT = "A script of SVM Playground did not load. Check the connection, and reload the page."


@dataclass(frozen=True)
class Site:
    """Holds what `frontend/edition/site.js` is told about the site."""

    assets: str  # the folder of all but the pages
    sizes: Mapping[str, int]  # of the solver's large files, for the progress bar
    taught: Sequence[str]  # the addresses of a course, and of lessons that follow it
    shared: Mapping[str, int]  # settings that a visitor starts with
    app: str  # the address of a copy of the app, if there is one
    title: str
    home: str  # the page that index.html is


def pages(site: Site, stills: Mapping[str, str]) -> dict[str, str]:
    """Returns the HTML of each page, by file name."""
    found = {}
    for page, title in _TITLES.items():
        whole = _shell(site) + _scripts(site, page, stills[page], "edition.js")
        tab = site.title if page == site.home == "lessons" else f"{title} · {site.title}"
        found[f"{page}.html"] = html_page(tab, whole, style="svm-edition", head=_font(site))
        view = '<div id="view"></div>' + _scripts(
            site, page, stills[f"embed-{page}"], "edition-embed.js"
        )
        found[f"embed-{page}.html"] = html_page(title, view, style="svm-page svm-embedded")
    return found | {"index.html": found[f"{site.home}.html"]}


def _shell(site: Site) -> str:
    links = "".join(
        f'<a href="{page}.html" data-page="{page}">{title}</a>' for page, title in _TITLES.items()
    )
    if site.app:
        links += f'<a id="app" class="svm-aside-link" href="{escape(site.app)}">Open in the app</a>'
    return f"""<aside aria-label="Settings"><header><h1>{escape(site.title)}</h1>
<button id="close-sidebar" aria-label="Close the sidebar">«</button></header></aside>
<nav aria-label="Pages"><button id="open-sidebar" aria-label="Open the sidebar">»</button>{links}
<a class="svm-aside-link" href="{site.assets}/licences.txt">Licences</a></nav>
<main><noscript>SVM Playground needs JavaScript, which is turned off.</noscript></main>
<div class="svm-backdrop"></div>
"""


def _font(site: Site) -> str:
    face = 'font-family:"Source Sans";font-weight:100 900;font-display:swap'
    return f"<style>@font-face{{{face};src:url({site.assets}/text.woff2)}}</style>"


def _scripts(site: Site, page: str, stills: str, script: str) -> str:
    facts = json.dumps(asdict(site) | {"page": page}).replace("<", "\\u003c")
    return f"""<script type="application/json" id="site">{facts}</script>{reel_tag(stills)}
<script src="{site.assets}/{script}" onerror="this.before('{_NO_SCRIPT}')"></script>"""
