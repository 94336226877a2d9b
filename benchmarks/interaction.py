"""How quickly pictures follow a hand, in Chromium. Prints a Markdown table."""

import argparse
import statistics
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qsl

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from benchmarks.baseline import serve_commit
from svm_ui.settings.link import from_link
from svm_ui.slides.slide import slide
from tests.browser.serving import launch_chromium, serve

LAPTOP: ViewportSize = {"width": 1366, "height": 768}
SECONDS = 4
MOONS = "v=1&data=moons&n=200&noise=0.7&kernelised=1&kernel=rbf(gamma=1)"

# A link, and the role of the trace that is dragged or the label of the slider that is scrubbed.
TIMED = {"Drag": (f"/?{MOONS}", "points"), "Scrub λ": (f"/?{MOONS}", "λ")}
OTHERS = {
    "Your own line": (f"/?{MOONS}&line=[-1,0,1,0]&reveal=1", "handle"),
    "Feature space, with 3D": (f"/lift?{MOONS}", "λ"),
    **{
        f"Dual: {view}": (f"/dual?{MOONS}&dual={view}", "handle" if view == "predict" else "λ")
        for view in ("points", "problem", "proof", "predict", "path", "solve")
    },
    **{
        f"Kernels: {view}": (f"/kernels?{MOONS}&kernels={view}", gesture)
        for view, gesture in (
            ("build", "λ"),
            ("similarity", "handle"),
            ("gram", "γ"),
            ("trick", "handle"),
            ("series", "λ"),
        )
    },
    **{
        f"Relatives: {view}": (f"/relatives?{MOONS}&curve_n=200&relatives={view}", "points")
        for view in ("losses", "nu", "regression", "one-class")
    },
    "Data": (f"/data?{MOONS}", "λ"),
    **{
        f"Evaluate: {view}": (f"/evaluate?{MOONS}&evaluate={view}", "λ")
        for view in ("score", "errors", "tune")
    },
    "Lesson 3.2": ("/lessons?v=1&lesson=support&step=2", "points"),
    "Lesson 4.2": ("/lessons?v=1&lesson=outlier&step=2", "λ"),
    "Lesson 7.3": ("/lessons?v=1&lesson=rbf&step=3", "γ"),
}


def measure(browser: Browser, url: str, gesture: str, repeats: int) -> str:
    """Returns each plot's median frame rate, and the latency.

    Repeats have new data, so no fit is cached.
    """
    rates, latencies = [], []
    script = Path(__file__).with_name("gestures.js").read_text(encoding="utf-8")
    for repeat in range(repeats):
        with browser.new_context(viewport=LAPTOP, service_workers="block") as context:
            page = context.new_page()
            page.goto(f"{url}&seed={100 * len(gesture) + repeat}")
            page.wait_for_function(
                "document.querySelector('.js-plotly-plot')?._fullLayout", timeout=120_000
            )
            page.wait_for_timeout(2000)
            options = {"gesture": gesture, "seconds": SECONDS, "isTimed": repeats > 1}
            found = page.evaluate(script, options)
        rates.append(found["rates"])
        latencies += found["latencies"]
    latency = f", {statistics.median(latencies):.0f} ms" if latencies else ""
    each_plot = (f"{statistics.median(each):.1f}" for each in zip(*rates, strict=True))
    return " and ".join(each_plot) + latency


def measure_slide(browser: Browser) -> str:
    with TemporaryDirectory() as folder:
        file = Path(folder, "slide.html")
        file.write_bytes(slide("playground", from_link(dict(parse_qsl(MOONS))), "λ"))
        return measure(browser, f"{file.as_uri()}?", "stops", 1)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.interaction", description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT", help="also measure this commit")
    parser.add_argument("--only", default="", help="cases whose name has this text")
    options = parser.parse_args()
    with sync_playwright() as playwright, ExitStack() as running:
        browser, servers = launch_chromium(playwright), {"Now": running.enter_context(serve())}
        if options.beside:
            servers[options.beside] = running.enter_context(serve_commit(options.beside))
        print(f"| Pictures a second, latency | {' | '.join(servers)} |")
        print("|---" * (1 + len(servers)) + "|")
        for name, (link, gesture) in (TIMED | OTHERS).items():
            if options.only in name:
                repeats = 3 if name in TIMED else 1
                cells = (measure(browser, s.url + link, gesture, repeats) for s in servers.values())
                print(f"| {name} | {' | '.join(cells)} |", flush=True)
        if options.only in "Slide":
            print(f"| Slide | {measure_slide(browser)} |")


if __name__ == "__main__":
    main()
