"""Reading and touching the app's plots, as its own scripts do."""

import numpy as np

from svm_core import fit
from svm_ui.pages import PAGES

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
    "user_agent": "Mobile",
}


def selector(key):
    return f"[data-plot={key}] .js-plotly-plot"


def wait_for(page, key, condition):
    """Wait until `condition`, JavaScript about `plot` and `role(name)`, holds."""
    page.wait_for_function(
        f"""() => {{
          const plot = document.querySelector("{selector(key)}");
          const role = (name) => plot.data.filter((trace) => trace.meta === name);
          return plot?.data && plot._fullLayout && ({condition});
        }}"""
    )


def wait_for_points(page, count, key="playground"):
    wait_for(page, key, f"role('points').flatMap((trace) => trace.x).length === {count}")


def read(page, key, expression):
    wait_for(page, key, "!document.querySelector('.svm-formula[aria-busy]')")
    return page.locator(selector(key)).evaluate(f"(plot) => {expression}")


def facts(page, key="playground"):
    """Each point's number, then x, y, sign and whatever its hover shows: α, yf, ξ, distance."""
    rows = read(
        page,
        key,
        """plot.data.filter((trace) => trace.meta === 'points').flatMap((trace, side) =>
             trace.customdata.map(([id, ...rest], i) =>
               [id, trace.x[i], trace.y[i], 2 * (side % 2) - 1, ...rest]))""",
    )
    return np.array(sorted(rows))


def pixel(page, x, y, key="playground"):
    return read(
        page,
        key,
        f"""{{ const {{ xaxis, yaxis }} = plot._fullLayout, box = plot.getBoundingClientRect();
              return [box.left + xaxis._offset + xaxis.d2p({x}),
                      box.top + yaxis._offset + yaxis.d2p({y})]; }}""",
    )


def ranges(page, key="playground"):
    return read(page, key, "[...plot._fullLayout.xaxis.range, ...plot._fullLayout.yaxis.range]")


def settle(page, name=None):
    """Wait until the server has answered all that was asked, and the plots are drawn."""
    shown = (
        f"html[data-svm-shown={name}]" if name else "html[data-svm-shown], .svm-alone .svm-group"
    )
    page.wait_for_function(
        f"""document.querySelector("{shown}") && !document.querySelector("[aria-busy=true]")"""
    )


def go(page, title):
    name = next(name for name, each in PAGES.items() if each.title == title)
    link = page.get_by_role("link", name=title).or_(page.get_by_role("menuitem", name=title)).first
    if PAGES[name].heading and not link.is_visible():
        page.get_by_text(PAGES[name].heading, exact=True).locator("visible=true").click()
    link.click()
    settle(page, name)


def press(page, name):
    page.get_by_role("button", name=name).click()
    settle(page)


def type_into(box, text):
    """Replace what a box holds, key by key. `fill()` presses none, so it misses a swallowed key."""
    box.press("ControlOrMeta+a")
    box.press("Delete")
    box.press_sequentially(str(text))


def paste_into(box, text):
    box.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    box.focus()
    box.evaluate("(_, text) => navigator.clipboard.writeText(text)", text)
    box.press("ControlOrMeta+v")


def slide_to(slider, position):
    """With the arrow keys, as one gesture. `position` is along the slider's own scale."""
    step = float(slider.get_attribute("step") or 1)
    steps = round((position - float(slider.input_value())) / step)
    key = "ArrowRight" if steps > 0 else "ArrowLeft"
    slider.focus()
    for _ in range(abs(steps)):
        slider.page.keyboard.down(key)
    slider.page.keyboard.up(key)


def unfold(page, title):
    fold = page.locator("details > summary", has_text=title).first
    if not fold.evaluate("(summary) => summary.parentElement.open"):
        fold.press("Enter")
    settle_folds(page)


def settle_folds(page):
    """A fold asks for its content in its toggle event, which comes a task after the key."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    settle(page)


def type_value(page, label, value, *, wait=True):
    box = page.get_by_label(f"{label}, typed", exact=True).first
    if box.evaluate("(box) => box.closest('details')?.open === false"):
        unfold(page, "More settings")
    type_into(box, value)
    box.press("Enter")
    if wait:
        settle(page)


def choose(page, label, option):
    page.get_by_role("combobox", name=label).first.select_option(label=option)
    settle(page)


def choose_data(page, title):
    page.locator("[data-fold=data] > summary").click()
    page.get_by_role("option", name=title, exact=True).click()
    settle(page)


def upload(page, content, name="file.csv"):
    chooser = page.locator(".svm-sidebar-place input[type=file]").first
    chooser.set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})
    settle(page)


def drag(page, start, end, *, release=True):
    settle(page)
    page.mouse.move(*pixel(page, *start))
    page.mouse.down()
    page.mouse.move(*pixel(page, *end), steps=8)
    if release:
        page.mouse.up()
        settle(page)


def wait_for_point_at(page, x, y):
    near = f"Math.hypot(x - {x}, t.y[i] - {y}) < 0.03"
    wait_for(page, "playground", f"role('points').some((t) => t.x.some((x, i) => {near}))")


def assert_is_exact(page, lam=1):
    shown = facts(page)
    exact = fit(shown[:, 1:3], shown[:, 3], lam=lam)
    np.testing.assert_allclose(shown[:, 4], exact.alpha, atol=1e-9)
