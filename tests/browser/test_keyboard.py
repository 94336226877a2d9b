"""Keys and fingers change only what they are aimed at."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser import plots

BLOBS = "/?v=1&data=blobs&n=20"


def test_keys_in_a_control_leave_the_selected_point_alone(open_page):
    page = open_page(BLOBS + "&kernelised=1")
    before = plots.facts(page)
    page.mouse.click(*plots.pixel(page, *before[0, 1:3]))
    expect(page.locator(".svm-halo")).to_be_visible()
    for key in "rbf":
        page.get_by_role("combobox", name="Kernel").press(key)
    plots.unfold(page, "Separable blobs")
    for key in ("f", "Backspace", "Delete", "ArrowDown", "Escape"):
        page.keyboard.press(key)
    plots.settle(page)
    np.testing.assert_array_equal(plots.facts(page), before)


def test_the_keyboard_selects_moves_and_flips_a_point(open_page):
    page = open_page(BLOBS)
    plots.settle(page)
    before = plots.facts(page)
    page.get_by_role("figure").focus()
    for key in ("n", "ArrowRight", "ArrowRight", "Shift+ArrowUp", "f"):
        page.keyboard.press(key)
    plots.settle(page)
    after = plots.facts(page)
    assert (after[0, 1:3] > before[0, 1:3]).all()
    assert after[0, 3] == -before[0, 3]
    np.testing.assert_array_equal(after[1:, :4], before[1:, :4])


def test_keys_do_what_a_lesson_asks_of_the_mouse(open_page):
    page = open_page("/lessons?lesson=hinge&step=2")
    opener = page.get_by_role("button", name="Expand sidebar")
    plots.settle(page)
    opener.press("Enter")
    expect(page.locator('[data-testid="stSidebarCollapseButton"] button')).to_be_focused()
    page.get_by_label("Present").press("Space")
    expect(opener).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(page.locator('[data-testid="stSidebar"] :focus')).to_have_count(0)

    plots.settle(page)
    page.get_by_role("figure").first.focus()
    expect(page.locator(".hovertext")).to_contain_text("#4")  # the ringed point
    page.keyboard.press("Delete")
    plots.wait_for_points(page, 9, "rivals")
    assert 4 not in plots.facts(page, "rivals")[:, 0]
    page.keyboard.press("n")
    expect(page.locator(".hovertext")).to_contain_text("#1")

    plots.settle(page)
    left, right, *_ = plots.ranges(page, "rivals")
    page.get_by_role("button", name="Zoom in").first.press("Enter")
    narrower = f"plot._fullLayout.xaxis.range[1] - plot._fullLayout.xaxis.range[0] < {right - left}"
    plots.wait_for(page, "rivals", narrower)


def test_the_focus_stays_near_after_a_remedy(open_page):
    page = open_page("/?v=1&data=overlap&hard=1")
    page.get_by_role("button", name="Use the soft margin").press("Enter")
    plots.wait_for(page, "playground", "role('boundary').length")
    expect(page.get_by_role("figure")).to_be_focused()


def test_a_pinch_zooms_and_adds_nothing(open_page):
    page = open_page(BLOBS, **plots.PHONE)
    plots.settle(page)
    before, (x, y) = plots.ranges(page), plots.pixel(page, -1, 1)
    fingers = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 15), ("touchMove", 20), ("touchMove", 30)):
        touches = [{"x": x + side * reach, "y": y, "id": side + 1} for side in (-1, 1)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    plots.settle(page)
    after = plots.ranges(page)
    assert after[1] - after[0] == pytest.approx((before[1] - before[0]) / 2, rel=0.05)
    assert len(plots.facts(page)) == 20
