import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser import plots
from tests.browser.plots import assert_is_exact, drag, wait_for_point_at

BLANK, BLOBS = "/?v=1&data=blank", "/?v=1&data=blobs&n=20"


def test_twenty_quick_clicks_add_twenty_points(open_page):
    page = open_page(BLANK)
    wanted = [(-2 + i % 5, -1.5 + i // 5) for i in range(20)]
    for place in [plots.pixel(page, *each) for each in wanted]:
        page.mouse.click(*place)
    plots.wait_for_points(page, 20)
    np.testing.assert_allclose(plots.facts(page)[:, 1:3], wanted, atol=0.03)
    expect(page.get_by_text("needs two classes")).to_be_visible()


def test_add_flip_delete_undo_and_redo(open_page):
    page = open_page(BLOBS)
    page.get_by_role("button", name="−1", exact=True).click()
    place = plots.pixel(page, -1.5, 1.2)
    page.mouse.click(*place)
    plots.wait_for_points(page, 21)
    assert plots.facts(page)[-1, 3] == -1
    page.wait_for_timeout(500)  # or the next click would make a double click of it
    page.mouse.click(*place)
    page.get_by_role("button", name="Flip").click()
    plots.wait_for(page, "playground", "role('points')[1].x.length === 11")
    assert_is_exact(page)
    page.mouse.click(*place, button="right")
    plots.wait_for_points(page, 20)
    page.get_by_role("button", name="Undo").click()
    plots.wait_for_points(page, 21)
    page.keyboard.press("Control+Shift+Z")
    plots.wait_for_points(page, 20)


def test_without_the_socket_the_picture_follows_on_release(open_page):
    page = open_page(BLOBS)
    page.route_web_socket("**/svm/live", lambda socket: socket.close())
    page.reload()
    drag(page, plots.facts(page)[0, 1:3], (0.5, 0.2))
    wait_for_point_at(page, 0.5, 0.2)
    assert_is_exact(page)


def test_the_boundary_and_numbers_follow_while_a_point_is_held(open_page):
    page = open_page(BLOBS)
    before, view = plots.facts(page), plots.ranges(page)
    numbers = page.locator(".svm-numbers").text_content()
    plots.settle(page)
    drag(page, before[0, 1:3], (0.5, 0.2), release=False)
    wait_for_point_at(page, 0.5, 0.2)
    assert_is_exact(page)
    expect(page.locator(".svm-numbers")).not_to_have_text(numbers)
    page.mouse.up()
    plots.settle(page)
    assert plots.ranges(page) == pytest.approx(view)
    page.keyboard.press("Control+Z")
    wait_for_point_at(page, *before[0, 1:3])
    expect(page.locator(".svm-numbers")).to_have_text(numbers)


def test_the_picture_follows_while_lambda_is_held(open_page):
    page = open_page()
    path = page.locator(plots.selector("playground")).locator(".scatterlayer .js-line").last
    before = path.get_attribute("d")
    box = page.get_by_role("slider", name="λ").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    for share in (0.6, 0.7):
        page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        cap = 1 / float(page.get_by_label("λ, typed").first.input_value())
        plots.wait_for(
            page, "playground", f"role('points')[0].customdata.every((f) => f[1] <= {cap})"
        )
        expect(path).not_to_have_attribute("d", before)
        before = path.get_attribute("d")


def test_dragging_into_overlap_says_so_and_recovers(open_page):
    page = open_page(BLOBS + "&hard=1")
    shown = plots.facts(page)
    inside = shown[shown[:, 3] > 0, 1:3].mean(axis=0)
    drag(page, shown[0, 1:3], inside, release=False)
    expect(page.get_by_role("button", name="Use the soft margin")).to_be_visible()
    page.mouse.move(*plots.pixel(page, *shown[0, 1:3]), steps=4)
    expect(page.get_by_text("Band width")).to_be_visible()


def test_a_drag_after_zooming_and_panning_lands_where_it_is_dropped(open_page):
    page = open_page(BLOBS)
    start, view = plots.facts(page)[1, 1:3], plots.ranges(page)
    page.mouse.move(*plots.pixel(page, *start))
    page.mouse.wheel(0, -400)
    plots.settle(page)
    drag(page, (-1.5, 1.2), (-1.2, 1.1))
    zoomed = plots.ranges(page)
    assert zoomed[1] - zoomed[0] < view[1] - view[0]
    drag(page, start, (0.9, -0.4))
    wait_for_point_at(page, 0.9, -0.4)
    assert len(plots.facts(page)) == 20
    assert plots.ranges(page) == pytest.approx(zoomed)


def test_touch_adds_and_drags(open_page):
    page = open_page(BLANK, has_touch=True)
    page.touchscreen.tap(*plots.pixel(page, 1, 1))
    plots.wait_for_points(page, 1)
    finger = page.context.new_cdp_session(page)
    for kind, place in (("touchStart", (1, 1)), ("touchMove", (0, 0)), ("touchMove", (-1, -1))):
        x, y = plots.pixel(page, *place)
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_for_point_at(page, -1, -1)
    assert len(plots.facts(page)) == 1


def test_the_users_own_line_is_dragged_and_typed(open_page):
    page = open_page(BLOBS + "&line=[-1,0,1,0]")
    drag(page, (-1, 0), (-1, 1.5))
    plots.wait_for(page, "playground", "Math.abs(role('handle')[0].y[0] - 1.5) < 0.03")
    assert len(plots.facts(page)) == 20

    theta = page.get_by_role("textbox", name="Your θ", exact=True)
    plots.type_into(theta, "0, 0")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Type a θ that is not 0")).to_be_visible()
    plots.type_into(theta, "0, 2/3")
    page.keyboard.press("Tab")
    page.keyboard.type("-1/3\n")
    plots.wait_for(page, "playground", "role('handle')[0].y.every(y => Math.abs(y - 0.5) < 1e-9)")
    expect(theta).to_have_value("0, 2/3")


def test_points_can_be_pasted_into_the_table(open_page):
    page = open_page(BLOBS, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_text("Points as a table").click()
    page.get_by_role("table", name="Points").get_by_role("textbox").first.click()
    page.evaluate("navigator.clipboard.writeText('0,25\\t1,5\\t1\\n-0,5\\t1\\t-1')")
    page.keyboard.press("Control+V")
    plots.wait_for_points(page, 22)
    assert plots.facts(page)[-2:, 1:4].tolist() == [[0.25, 1.5, 1], [-0.5, 1, -1]]

    new_row = page.get_by_role("table", name="Points").get_by_role("textbox").first
    plots.paste_into(new_row, "1\t1\t1\n2\t2\tmaybe")
    expect(page.get_by_text("Row 2 has the class “maybe”")).to_be_visible()
    page.get_by_label("The pasted rows").press("Control+End")
    page.keyboard.press("Control+Backspace")
    page.keyboard.type("-1")
    page.get_by_role("button", name="Read them again").click()
    plots.wait_for_points(page, 24)
    expect(page.get_by_label("The pasted rows")).to_have_count(0)


def test_a_double_click_or_tap_adds_one_point_and_selects_none(open_page):
    page = open_page(BLOBS, has_touch=True)
    plots.settle(page)
    page.mouse.dblclick(*plots.pixel(page, -1.5, 1.2), delay=60)
    place = plots.pixel(page, 1.5, -1.2)
    page.touchscreen.tap(*place)
    page.touchscreen.tap(*place)
    plots.settle(page)
    assert len(plots.facts(page)) == 22
    expect(page.locator(".svm-halo")).to_be_hidden()


def test_a_click_that_closes_a_menu_or_a_fold_adds_no_point(open_page):
    page = open_page(BLANK)
    for opener, content in (("Save figure", "PNG image"), ("Share and save", "Points as CSV")):
        page.get_by_text(opener).click()
        expect(page.get_by_text(content)).to_be_visible()
        page.mouse.click(*plots.pixel(page, -2, -2))
        expect(page.get_by_text(content)).to_be_hidden()
    page.mouse.click(*plots.pixel(page, 1, 1))
    wait_for_point_at(page, 1, 1)
    assert len(plots.facts(page)) == 1


def test_the_tap_that_closes_a_phones_sidebar_adds_no_point(open_page):
    page = open_page(BLANK, **plots.PHONE)
    plots.settle(page)
    sidebar, (_, height) = page.get_by_test_id("stSidebar"), plots.pixel(page, 0, -1)
    page.get_by_test_id("stExpandSidebarButton").tap()
    expect(sidebar).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(360, height)
    expect(sidebar).not_to_be_in_viewport()
    page.touchscreen.tap(*plots.pixel(page, 1, 1))
    wait_for_point_at(page, 1, 1)
    assert len(plots.facts(page)) == 1


def test_a_phone_puts_a_films_charts_beneath_its_plane(open_page):
    page = open_page("/dual?v=1&data=five&dual=solve&method=perceptron", **plots.PHONE)
    plots.settle(page)
    plane, chart = (page.locator(f".draglayer .{each} .nsewdrag") for each in ("xy", "x2y2"))
    box = plane.bounding_box()
    assert box["width"] > 200
    assert chart.bounding_box()["y"] > box["y"] + box["height"]


def test_points_are_added_and_dragged_along_a_line_and_rise_onto_a_parabola(open_page):
    page = open_page("/?v=1&data=blank_line&kernelised=1&kernel=phi(x1,x1^2)&hard=1")
    for name, x in (("+1", -2), ("+1", 1), ("−1", 0)):
        plots.press(page, name)
        page.mouse.click(*plots.pixel(page, x, 0.5))
        plots.settle(page)
    plots.drag(page, (1, 0), (2, 0.8))
    shown = plots.facts(page)
    np.testing.assert_allclose(shown[:, 1:3], [[-2, 0], [2, 0], [0, 0]], atol=0.02)
    plots.go(page, "Feature space")
    heights = "role('points').flatMap((trace) => trace.y)"
    plots.wait_for(page, "lift_flat", f"Math.max(...{heights}) > 3.9")
    page.get_by_label("Flat to lifted").press("Home")
    plots.wait_for(page, "lift_flat", f"Math.max(...{heights}) < 0.01")


def test_the_axes_stay_while_a_drag_changes_what_standardising_learns(open_page):
    page = open_page("/?v=2&data=blank&standardise=1")
    plots.unfold(page, "Points as a table")
    page.get_by_label("x₁ of a new point").focus()
    for row in (("0", "0", "-1"), ("1", "2", "1"), ("2", "1", "1")):
        for cell in row:
            page.keyboard.type(cell)
            page.keyboard.press("Enter")
        plots.settle(page)
    plots.wait_for_points(page, 3)
    page.locator(plots.selector("playground")).scroll_into_view_if_needed()
    before = plots.ranges(page)
    plots.drag(page, (2, 1), (2.8, 1), release=False)
    plots.wait_for_point_at(page, 2.8, 1)
    np.testing.assert_allclose(plots.ranges(page), before)
