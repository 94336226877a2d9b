"""Reading and touching the app's plots, as its own scripts do."""

import numpy as np
from playwright.sync_api import expect


def selector(key):
    return f".st-key-{key} .js-plotly-plot"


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
    wait_for(page, key, "true")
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


def settle(page):
    """Wait until the server has nothing more to send."""
    for _ in range(2):
        page.wait_for_timeout(300)
        expect(page.get_by_test_id("stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )


def type_value(page, label, value):
    box = page.get_by_label(f"{label}, typed", exact=True)
    box.fill(str(value))
    box.press("Enter")
    settle(page)


def choose(page, label, option):
    page.get_by_role("combobox", name=label).first.click()
    page.keyboard.type(option)
    page.get_by_role("option", name=option).first.click()
    settle(page)


def upload(page, content, name="file.csv"):
    chooser = page.get_by_test_id("stSidebar").locator("input[type=file]").first
    chooser.set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})
    settle(page)
