"""The HTML around a view."""

from html import escape

from svm_ui.frontend.assets import palettes


def html_page(title: str, body: str, *, style: str = "svm-page", head: str = "") -> str:
    """Builds an HTML page. `title` is plain text; the other arguments are our own markup."""
    light, dark = (
        "".join(f"--svm-{name}:{colour};" for name, colour in palettes()[theme].items())
        for theme in ("light", "dark")
    )
    return f"""<!doctype html>
<html lang="en" class="{style}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">{head}
<title>{escape(title)}</title><link rel="icon" href="data:,">
<style>:root{{color-scheme:light dark;{light}}}
@media (prefers-color-scheme: dark){{:root{{{dark}}}}}</style>
<body>{body}
"""


def inline(script: str) -> str:
    safe = script.replace("</script", r"<\/script").replace("<!--", r"\x3C!--")
    return f"<script>{safe}</script>"


def reel_tag(packed: str) -> str:
    """Wraps the reel in a script tag.

    The reel is base 64, so a browser cannot read a user's text in it as markup.
    """
    return f'<script type="text/plain" id="reel">{packed}</script>'
