"""The HTML around a view."""

from html import escape

from svm_ui.frontend.assets import palettes


def html_page(title: str, body: str, *, style: str = "svm-page", head: str = "") -> str:
    """`title` is text; the rest is our own markup."""
    light, dark = (
        "".join(f"--svm-{name}:{palettes()[theme][name]};" for name in ("ink", "paper", "accent"))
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
    """Being base 64, it can hold no user's text that a browser would take for markup."""
    return f'<script type="text/plain" id="reel">{packed}</script>'
