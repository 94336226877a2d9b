from playwright.sync_api import expect

from tests.browser import plots


def test_a_point_in_a_crowd_still_answers_a_hover(open_page):
    page = open_page("/?v=1&data=overlap&n=20000")
    plots.settle(page)
    facts = plots.facts(page)
    number, x, y, *_ = facts[facts[:, 1].argmax()]
    page.mouse.move(*plots.pixel(page, x, y))
    expect(page.locator(".hovertext")).to_contain_text([f"#{number:.0f}"])
