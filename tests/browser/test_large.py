import sys

from playwright.sync_api import expect

from tests.browser import plots
from tests.browser.serving import serve


def test_a_long_fit_shows_a_bar_in_place_and_any_control_aborts_it(open_page):
    with serve([sys.executable, "-m", "tests.browser.endless_fit"]) as server:
        page = open_page(server.url)
        plots.wait_for_points(page, 60)
        plot, bar = page.locator(plots.selector("playground")), page.get_by_role("progressbar")
        place = plot.bounding_box()
        plot.evaluate("(node) => node.isOriginal = true")

        def start_endless_fit():
            box = page.get_by_label("λ, typed", exact=True)
            box.fill("7")
            box.press("Enter")
            expect(page.get_by_text("Fitting 60 points")).to_be_in_viewport(ratio=1)
            assert plot.bounding_box() == place

        start_endless_fit()
        plots.type_value(page, "λ", 20)
        plots.wait_for(
            page, "playground", "role('points')[0].customdata.every((f) => f[1] <= 0.05)"
        )
        expect(bar).to_have_count(0)
        assert plots.read(page, "playground", "plot.isOriginal")

        start_endless_fit()
        page.get_by_text("Hard", exact=True).click()
        plots.wait_for(page, "playground", "role('hull').length")
        expect(bar).to_have_count(0)


def test_a_point_in_a_crowd_still_answers_a_hover(open_page):
    page = open_page()
    plots.type_value(page, "Points", 20_000)
    plots.wait_for_points(page, 20_000)
    facts = plots.facts(page)
    number, x, y, *_ = facts[facts[:, 1].argmax()]
    page.mouse.move(*plots.pixel(page, x, y))
    expect(page.locator(".hovertext")).to_contain_text([f"#{number:.0f}"])
