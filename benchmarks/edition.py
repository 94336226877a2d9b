"""The browser edition beside the app, in Chromium. Prints a Markdown table."""

import argparse
import gzip
import statistics
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Playwright, sync_playwright

from benchmarks.interaction import LAPTOP, MOONS, measure
from svm_ui.hosts.browser.building import write_site
from svm_ui.settings import Settings
from tests.browser.serving import launch_chromium, serve
from tests.browser.static_host import hosting

REPEATS = 3

_WATCH = """
const when = (selector) => new Promise((resolve) => {
  const look = () =>
    document.querySelector(selector) ? resolve(performance.now()) : setTimeout(look, 20);
  look();
});
window.times = Promise.all([".js-plotly-plot .js-line", "html[data-svm-shown]"].map(when));
"""


def first_visit(playwright: Playwright, url: str) -> tuple[list[float], set[str]]:
    """Returns the seconds to the first picture and to the first answer, the tab's MB, and what it
    fetched.
    """
    with launch_chromium(playwright) as browser:
        # The copy for later visits is fetched only once the page is live.
        context, fetched = browser.new_context(viewport=LAPTOP, service_workers="block"), set()
        context.add_init_script(_WATCH)
        context.on("request", lambda request: fetched.add(urlsplit(request.url).path))
        page = context.new_page()
        page.wait_for_timeout(1000)  # for the browser's own start
        page.goto(url, wait_until="commit")
        picture, live = page.evaluate("window.times")
        page.wait_for_timeout(1000)
        tabs = (
            each
            for each in psutil.Process().children(True)
            if "--type=renderer" in str(each.cmdline())
        )
        memory = max(each.memory_info().rss for each in tabs)
        return [picture / 1000, max(picture, live) / 1000, memory / 1e6], fetched


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.edition", description=__doc__)
    parser.add_argument("--site", type=Path, metavar="FOLDER", help="one that is already built")
    with sync_playwright() as playwright, ExitStack() as running:
        if (folder := parser.parse_args().site) is None:
            write_site(folder := Path(running.enter_context(TemporaryDirectory())), Settings())
        app, site = running.enter_context(serve()).url, running.enter_context(hosting(folder))
        print("| | First picture, s | Live, s | Tab, MB | Pictures a second in a drag, latency |")
        print("|---" * 5 + "|")
        for name, url in {"The app": f"{app}/", "The edition": f"{site}/index.html"}.items():
            visits = [first_visit(playwright, url) for _ in range(REPEATS)]
            medians = map(statistics.median, zip(*(each for each, _ in visits), strict=True))
            with launch_chromium(playwright) as browser:
                drag = measure(browser, f"{url}?{MOONS}", "points", REPEATS)
            print(f"| {name} | {' | '.join(f'{each:.3g}' for each in medians)} | {drag} |")
        files = (file for path in visits[0][1] if (file := folder / path.lstrip("/")).is_file())
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
        print(f"\nTransferred before the edition is live, with gzip: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
