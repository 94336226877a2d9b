"""Measures a slow first visit to the browser edition, and its drags, in Chromium.

The host compresses nothing and sends 10 Mbit/s, and the page's processor is slowed four times.
"""

import argparse
import statistics
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, Playwright, sync_playwright

from benchmarks.baseline import site_of_commit
from benchmarks.interaction import LAPTOP, MOONS, measure
from svm_ui.hosts.browser.building import write_site
from svm_ui.settings import Settings
from tests.browser.serving import launch_chromium
from tests.browser.static_host import Habits, hosting

BYTES_A_SECOND, SLOWDOWN = 10e6 / 8, 4
GESTURE = Path(__file__).with_name("gestures.js").read_text(encoding="utf-8")
_WATCH = """
const when = (selector) => new Promise((resolve) => {
  const look = () =>
    document.querySelector(selector) ? resolve(performance.now()) : setTimeout(look, 50);
  look();
});
const signs = [".svm-drawing, .js-line", ".js-plotly-plot .js-line", "html[data-svm-shown]"];
Promise.all(signs.map(when)).then((times) => (window.times = times));
"""


def first_visit(playwright: Playwright, folder: Path) -> list[float]:
    """Returns the seconds to the first picture and to the first fit, and the MB sent by then."""
    habits = Habits(bytes_a_second=BYTES_A_SECOND)
    with launch_chromium(playwright) as browser, hosting(folder, habits) as site:
        # The copy for later visits is fetched only once the page is live.
        context = browser.new_context(viewport=LAPTOP, service_workers="block")
        context.add_init_script(_WATCH)
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(f"{site}/index.html", wait_until="commit")
        picture, *live = page.wait_for_function(
            "window.times", polling=500, timeout=90_000
        ).json_value()
        return [picture / 1000, max(live) / 1000, sum(size for _, size in habits.sent) / 1e6]


def memory_over_drags(browser: Browser, url: str, rounds: int) -> str:
    """Returns the tab's MB after each round of twenty half-second drags."""
    page, sizes = browser.new_context(viewport=LAPTOP, service_workers="block").new_page(), []
    page.goto(url)
    for _ in range(rounds):
        for _ in range(20):
            page.wait_for_selector("html[data-svm-shown] .js-line")
            page.evaluate(GESTURE, {"gesture": "points", "seconds": 0.5, "isTimed": False})
        tabs = (e for e in psutil.Process().children(True) if "--type=renderer" in str(e.cmdline()))
        sizes.append(max(each.memory_info().rss for each in tabs))
    return ", ".join(f"{each / 1e6:.0f}" for each in sizes)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.edition", description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT", help="also measure this commit's site")
    parser.add_argument("--sites", type=Path, nargs="+", metavar="FOLDER", help="already built")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--rounds", type=int, default=12, help="of twenty drags each")
    options = parser.parse_args()
    with sync_playwright() as playwright, ExitStack() as running:
        if not (sites := {str(each): each for each in options.sites or ()}):
            sites["Now"] = Path(running.enter_context(TemporaryDirectory()))
            write_site(sites["Now"], Settings())
        if options.beside:
            sites[options.beside] = running.enter_context(site_of_commit(options.beside))
        print("| | First picture, s | First fit, s | MB by then | Drag | Tab's MB over the drags |")
        print("|---" * 6 + "|")
        for name, folder in sites.items():
            visits = [first_visit(playwright, folder) for _ in range(options.repeats)]
            cells = [f"{statistics.median(each):.3g}" for each in zip(*visits, strict=True)]
            with hosting(folder) as site, launch_chromium(playwright) as browser:
                url = f"{site}/playground.html?{MOONS}"
                cells.append(measure(browser, url, "points", options.repeats))
                cells.append(memory_over_drags(browser, url, options.rounds))
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
