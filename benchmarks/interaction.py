"""How quickly the boundary follows a hand, in Chromium: `python -m benchmarks.interaction`."""

import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from tests.browser.serving import launch_chromium, serve

HERE = Path(__file__).parent
QUERY = "?v=1&data=moons&n=200&noise=0.7&kernelised=1&kernel=rbf(gamma=1)&seed="
SECONDS, REPEATS = 4, 3
LAPTOP: ViewportSize = {"width": 1366, "height": 768}
# Streamlit's own defaults, in place of the two settings of ours that bear on speed.
PLAIN_FLAGS = ("--runner.postScriptGC=true", "--runner.magicEnabled=true")


def first_picture(browser: Browser, url: str) -> tuple[Page, float]:
    page = browser.new_context(viewport=LAPTOP).new_page()
    start = time.perf_counter()
    page.goto(url)
    page.wait_for_function("document.querySelector('.js-plotly-plot')?._fullLayout")
    return page, time.perf_counter() - start


def measure(browser: Browser, url: str, gesture: str) -> tuple[float, float]:
    """The median rate and latency. Each repeat has new data, so that no fit comes from a cache."""
    rates, latencies = [], []
    for repeat in range(REPEATS):
        page, _ = first_picture(browser, f"{url}/{QUERY}{100 * len(gesture) + repeat}")
        page.wait_for_timeout(1500)
        script = (HERE / "gestures.js").read_text(encoding="utf-8")
        found = page.evaluate(script, {"gesture": gesture, "seconds": SECONDS})
        rates.append(found["rate"])
        latencies += found["latencies"]
        page.context.close()
    return statistics.median(rates), statistics.median(latencies)


def main() -> None:
    results = {}
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        with serve() as server:
            arrivals = []
            for _ in range(2):
                page, seconds = first_picture(browser, server.url)
                arrivals.append(seconds)
                page.context.close()
            for gesture in ("drag", "scrub", "floor"):
                results["ours", gesture] = measure(browser, server.url, gesture)
        plain = [sys.executable, "-m", "streamlit", "run", str(HERE / "plain_app.py")]
        with serve(plain, flags=PLAIN_FLAGS) as server:
            for gesture in ("drag", "scrub"):
                results["plain", gesture] = measure(browser, server.url, gesture)

    floor, redraw = results["ours", "floor"]
    print("| Gesture | Updates/s | Latency, ms | Baseline | Its latency | × baseline | × floor |")
    print("|---|---|---|---|---|---|---|")
    for gesture in ("drag", "scrub"):
        (rate, latency), (slow, lag) = results["ours", gesture], results["plain", gesture]
        cells = f"{rate:.1f} | {latency:.0f} | {slow:.1f} | {lag:.0f}"
        print(f"| {gesture} | {cells} | {rate / slow:.1f} | {rate / floor:.2f} |")
    print(f"\nFloor: {floor:.1f} redraws a second, {redraw:.0f} ms each.")
    print(f"First picture: {arrivals[0]:.1f} s on a fresh server, then {arrivals[1]:.1f} s.")


if __name__ == "__main__":
    main()
