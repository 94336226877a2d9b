"""Make the documentation's pictures again: python -m scripts.pictures"""

import io

import numpy as np
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.browser import plots
from tests.browser.serving import ROOT, launch_chromium, serve

IMAGES = ROOT / "docs" / "images"
MOONS = "/?v=1&data=moons&n=80&noise=0.5&kernelised=1&kernel=rbf(gamma=1)&lam=0.1&plain=1"
BOWL = "/lift?v=1&data=circles&n=80&noise=0.3&kernelised=1&kernel=linear%2Bwarp(norm^2,1)&plain=1"


def frame(page: Page) -> Image.Image:
    picture = Image.open(io.BytesIO(page.get_by_test_id("stMain").screenshot()))
    return picture.convert("RGB").resize((720, 510), Image.Resampling.LANCZOS)


def first_lesson(page: Page, address: str) -> None:
    """Puts three steps side by side, each as a phone shows it."""
    page.set_viewport_size({"width": 390, "height": 640})
    sheet = Image.new("RGB", (3 * 400 - 10, 590), "#dcdfe6")
    for at, step in enumerate((3, 4, 9)):
        page.goto(f"{address}/lessons?v=2&lesson=start&step={step}")
        plots.settle(page)
        sheet.paste(Image.open(io.BytesIO(page.screenshot())), (400 * at, -50))
    sheet.save(IMAGES / "first-lesson.png")


def main() -> None:
    with sync_playwright() as playwright, serve() as server:
        page, frames = launch_chromium(playwright).new_page(), []
        page.set_viewport_size({"width": 1366, "height": 768})
        page.goto(server.url + MOONS)
        plots.settle(page)
        page.screenshot(path=IMAGES / "playground.png")
        facts = plots.facts(page)
        start = facts[np.hypot(*(facts[:, 1:3] - [0.8, -0.3]).T).argmin(), 1:3]
        page.mouse.move(*plots.pixel(page, *start))
        page.mouse.down()
        for x, y in np.linspace(start, [1.9, 1.0], 14)[1:]:
            page.mouse.move(*plots.pixel(page, x, y))
            plots.wait_for_point_at(page, x, y)
            frames.append(frame(page))
        page.mouse.up()
        page.goto(server.url + BOWL)
        for raised in np.linspace(0, 1, 11):
            plots.slide_to(page.get_by_label("Flat to lifted"), raised)
            plots.settle(page)
            frames.append(frame(page))
        first_lesson(page, server.url)
    pauses = [*[110] * 12, 900, 600, *[150] * 9, 1800]
    frames[0].save(
        IMAGES / "drag-and-lift.webp", save_all=True, append_images=frames[1:], duration=pauses
    )


if __name__ == "__main__":
    main()
