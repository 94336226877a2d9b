import pytest
from playwright.sync_api import expect

from tests.browser import plots

CAMERA = "Object.values(plot._fullLayout.scene._scene.getCamera().eye)"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_picture_and_its_numbers_fit_a_laptop(open_page, theme):
    page = open_page(theme=theme)
    inks, ink = {"light": "#1f2430", "dark": "#f1f3f8"}, "role('boundary')[0].line.color"
    plots.wait_for(page, "playground", f"{ink} === '{inks.pop(theme)}'")
    for part in (plots.selector("playground"), ".svm-numbers"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    plots.settle(page)
    other, other_ink = inks.popitem()
    page.emulate_media(color_scheme=other)  # as a laptop does at sunset
    plots.wait_for(page, "playground", f"{ink} === '{other_ink}'")


def test_an_upload_reaches_both_pictures(open_page):
    page = open_page()
    rows = [f"{i % 7},{i % 5};{i % 4 + 3 * (i % 2)},5;{'ab'[i % 2]}" for i in range(30)]
    plots.upload(page, "\n".join(["len;<b>mass</b>;kind", *rows, ";1;a"]).encode())
    plots.wait_for_points(page, 30)
    expect(page.locator(".ytitle")).to_have_text("<b>mass</b>")
    page.get_by_role("link", name="Feature space").click()
    plots.wait_for_points(page, 30, "lift_flat")
    page.get_by_role("link", name="Data").click()
    expect(page.get_by_text("leaves out 1 row")).to_be_visible()


def test_hovering_tells_a_points_part(open_page):
    page = open_page("/?v=1&data=overlap")
    _, x, y, *_ = plots.facts(page)[0]
    page.mouse.move(*plots.pixel(page, x, y))
    expect(page.locator(".hovertext")).to_contain_text(["α = "])
    expect(page.locator(".hovertext")).to_contain_text(["distance"])


def test_zoom_survives_a_change_of_lambda_and_the_shading_follows(open_page):
    page = open_page("/?v=1&data=overlap")
    before, alpha = plots.ranges(page), plots.facts(page)[:, 4]
    page.mouse.move(*plots.pixel(page, 0, 0))
    for _ in range(5):
        page.mouse.wheel(0, 200)
    wide = "plot.layout.images[0].sizex > plot.layout.xaxis.range[1] - plot.layout.xaxis.range[0]"
    plots.settle(page)
    plots.wait_for(page, "playground", wide)
    zoomed = plots.ranges(page)
    assert zoomed[1] > 1.2 * before[1]
    plots.type_value(page, "λ", 20)
    expect(page.get_by_text("C = 1/λ = 0.05").first).to_be_visible()
    plots.wait_for(page, "playground", "role('points')[0].customdata.every((f) => f[1] <= 0.05)")
    assert alpha.max() == 1
    assert plots.ranges(page) == pytest.approx(zoomed)


def test_a_mistyped_lambda_is_refused(open_page):
    page = open_page()
    plots.type_value(page, "λ", "-3")
    expect(page.get_by_text("Type a number from 0.0001 to 10000. It is still 1.")).to_be_visible()


def test_the_camera_survives_and_the_points_rise(open_page):
    page = open_page("/lift?v=1&data=overlap")
    page.get_by_role("button", name="Load the example").click()
    plots.wait_for_points(page, 80, "lift")
    plots.settle(page)
    first = plots.read(page, "lift", CAMERA)
    page.locator(plots.selector("lift")).hover()
    page.mouse.wheel(0, -300)
    plots.wait_for(page, "lift", f"Math.hypot(...{CAMERA}) < 0.98 * Math.hypot(...{first})")
    turned = plots.read(page, "lift", CAMERA)
    assert turned != pytest.approx(first, rel=1e-2)
    plots.type_value(page, "λ", 100)
    plots.wait_for(page, "lift", "role('points')[0].customdata.every((f) => f[1] <= 0.01)")
    assert plots.read(page, "lift", CAMERA) == pytest.approx(turned, rel=1e-2)

    page.get_by_role("figure", name="The points in feature space").press("ArrowLeft")
    # How far a wheel zooms depends on the time between frames, so the turn is judged by its angle.
    angle = "(([x, y]) => Math.atan2(y, x))"
    plots.wait_for(page, "lift", f"Math.abs({angle}({CAMERA}) - {angle}({turned})) > 0.02")
    assert plots.read(page, "lift", CAMERA)[2] == pytest.approx(turned[2], rel=1e-2)

    page.get_by_label("Flat to lifted").press("Home")
    plots.wait_for(page, "lift", "new Set(role('points').flatMap((t) => t.z)).size === 1")
    page.get_by_role("button", name="Raise the points").click()
    plots.wait_for(page, "lift", "role('plane')[0].visible !== false")
    assert plots.read(page, "lift", "new Set(plot.data[0].z).size") > 30


def test_the_shading_outlasts_a_redraw_that_does_not_change_it(open_page):
    plots.settle(page := open_page("/?v=1&data=blobs"))
    plots.unfold(page, "More tools")
    page.get_by_label("Show slack").click()
    plots.wait_for(page, "playground", "role('slack').length")
    plots.settle(page)
    assert page.locator(".imagelayer image").evaluate("(image) => image.href.baseVal")


def test_the_menu_that_saves_a_figure_works_by_keyboard(open_page):
    plots.settle(page := open_page())
    opener, first = (page.get_by_role("button", name=name) for name in ("Save figure", "PNG"))
    opener.press("Enter")
    expect(first).to_be_focused()
    page.keyboard.press("Escape")
    expect(first).to_be_hidden()
    expect(opener).to_be_focused()
    for key in ("Enter", "Tab", "Tab", "Tab"):
        page.keyboard.press(key)
    expect(first).to_be_hidden()
    opener.press("Enter")
    page.keyboard.press("ArrowDown")
    with page.expect_download() as saving:
        page.keyboard.press("Enter")
    assert saving.value.suggested_filename == "svm-playground.svg"
    expect(first).to_be_hidden()
