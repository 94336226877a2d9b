"""The time to the first picture, against a one-line Streamlit app. Prints a Markdown table."""

import argparse
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.baseline import serve_commit
from benchmarks.interaction import LAPTOP
from tests.browser.serving import CHROMIUM_FLAGS, find_chromium, serve

REPEATS = 7
ONE_LINE = "One-line app"

_WATCH = """
window.arrival = new Promise((resolve) => {
  const look = () =>
    document.querySelector('.js-plotly-plot .js-line, [data-testid="stMarkdownContainer"] #one')
      ? resolve(performance.now())
      : requestAnimationFrame(look);
  look();
});
"""


def arrivals(playwright: Playwright, url: str) -> list[float]:
    """Returns the milliseconds to load with an empty cache, and then on a return visit in a new
    tab.
    """
    times = []
    # A profile on disk, since a private window's cache refuses large scripts.
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(playwright), args=CHROMIUM_FLAGS, viewport=LAPTOP
        ) as context,
    ):
        context.add_init_script(_WATCH)
        for _ in range(2):
            page = context.new_page()
            page.wait_for_timeout(1000)  # for the browser's own start
            page.goto(url, wait_until="commit")
            times.append(page.evaluate("window.arrival"))
            page.wait_for_timeout(1000)
            page.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arrival", description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT", help="also measure this commit")
    options = parser.parse_args()
    with sync_playwright() as playwright, ExitStack() as running:
        script = Path(running.enter_context(tempfile.TemporaryDirectory()), "one.py")
        script.write_text('import streamlit as st; st.title("One")', encoding="utf-8")
        servers = {
            ONE_LINE: running.enter_context(
                serve([sys.executable, "-m", "streamlit", "run", str(script)])
            ),
            "Now": running.enter_context(serve()),
        }
        if options.beside:
            servers[options.beside] = running.enter_context(serve_commit(options.beside))
        rounds = [
            {n: arrivals(playwright, s.url) for n, s in servers.items()} for _ in range(REPEATS)
        ]
    medians = {
        name: [statistics.median(each[name][visit] for each in rounds) for visit in (0, 1)]
        for name in servers
    }
    print("| First picture | New visitor | On return |\n|---|---|---|")
    for name, times in medians.items():
        pairs = zip(times, medians[ONE_LINE], strict=True)
        print(f"| {name} | {' | '.join(f'{t:.0f} ms, {t / floor:.2f} ×' for t, floor in pairs)} |")


if __name__ == "__main__":
    main()
