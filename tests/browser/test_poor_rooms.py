"""Plain HTTP, no graphics card, a bad network, and a path behind a proxy."""

import sys

from playwright.sync_api import expect

from tests.browser import plots
from tests.browser.serving import serve

NO_WEBGL = """const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
};"""


def test_the_link_is_copied_without_the_clipboard_interface(open_page):
    page = open_page("/?v=1&data=moons", script="delete Navigator.prototype.clipboard")
    page.get_by_text("Share and save").click()
    page.get_by_role("button", name="Copy link").click()
    page.keyboard.press("Escape")
    box = page.get_by_label("λ, typed").first
    plots.type_into(box, "")
    box.press("Control+V")
    expect(box).to_have_value(page.url)


def test_without_webgl_a_crowd_is_drawn_and_3d_says_why_not(open_page):
    page = open_page("/lift?v=1&data=moons&n=1600&kernelised=1", script=NO_WEBGL)
    expect(page.get_by_text("The 3D view needs WebGL")).to_be_visible()
    plots.wait_for_points(page, 1600, "lift_plane")
    assert page.locator(".scatterlayer .point").count() >= 1600


def test_a_failed_fetch_of_plotly_is_reported_and_tried_again(open_page):
    page = open_page("/_stcore/health")
    page.route("**/plotly.js*", lambda route: route.abort())
    page.goto(page.url.partition("_stcore")[0])
    expect(page.get_by_text("did not load. Trying again")).to_be_in_viewport()
    page.unroute("**/plotly.js*")
    plots.wait_for_points(page, 60)
    expect(page.locator(".svm-banner")).to_have_count(0)


def test_a_failed_fetch_of_our_own_script_is_reported_and_tried_again(open_page):
    page = open_page("/_stcore/health")
    page.route("**/app.js*", lambda route: route.fulfill(status=403))
    page.goto(page.url.partition("_stcore")[0])
    expect(page.get_by_text("did not load. Trying again")).to_be_in_viewport()
    page.unroute("**/app.js*")
    plots.wait_for_points(page, 60)
    expect(page.get_by_text("did not load")).to_have_count(0)


def test_where_our_socket_cannot_connect_the_picture_still_follows_the_hand(open_page):
    page = open_page("/_stcore/health")
    page.route_web_socket("**/live", lambda socket: socket.close())
    page.goto(page.url.partition("_stcore")[0] + "?v=1&data=blobs")
    plots.drag(page, plots.facts(page)[0, 1:3], (0.5, 0.2), release=False)
    plots.wait_for_point_at(page, 0.5, 0.2)
    page.mouse.up()
    plots.settle(page)
    plots.assert_is_exact(page)


def test_streamlit_run_serves_a_deep_link_under_a_base_path(open_page):
    command = [sys.executable, "-m", "streamlit", "run", "app.py"]
    with serve(command, base="course/svm") as fresh:
        page = open_page(f"{fresh.url}/dual?v=1&data=blobs")
        plots.wait_for_points(page, 60, "dual_plane")
        plots.go(page, "Playground")
        plots.drag(page, plots.facts(page)[0, 1:3], (0.5, 0.2), release=False)
        plots.wait_for_point_at(page, 0.5, 0.2)
        page.mouse.up()
        plots.upload(page, b"a,b,y\n0,0,no\n2,2,no\n2,0,yes\n3,0,yes\n")
        page.reload()
        plots.wait_for_points(page, 4)
