from playwright.sync_api import expect

from tests.browser import plots


def test_selecting_links_the_plots_and_the_table(open_page):
    page = open_page("/dual?v=1&data=blobs&n=10&hard=1")
    shown = plots.facts(page, "dual_plane")
    page.mouse.click(*plots.pixel(page, *shown[4, 1:3], "dual_plane"))
    expect(page.get_by_test_id("stMain").get_by_text("Point #5 has")).to_be_visible()
    plots.wait_for(page, "slackness", f"role('selected')[0].x[0] === {shown[4, 5]}")
    plots.settle(page)
    page.get_by_role("cell").nth(2).click()
    _, x, *_ = shown[shown[:, 4].argmax()]
    plots.wait_for(page, "dual_plane", f"role('selected')[0].x[0] === {x}")


def test_a_click_chooses_the_place_to_explain(open_page):
    page = open_page("/dual?v=1&data=blobs&dual=predict")
    page.mouse.click(*plots.pixel(page, -1.5, -0.2, "predict"))
    expect(page.get_by_test_id("stMain").get_by_text("class −1. Click anywhere")).to_be_visible()


def test_the_steps_play_to_the_end(open_page):
    page = open_page("/dual?v=1&data=overlap&dual=solve")
    expect(page.get_by_text("Interior-point step 1 of")).to_be_visible()
    page.get_by_role("button", name="Step forward").click()
    expect(page.get_by_text("Interior-point step 2 of")).to_be_visible()
    page.get_by_role("button", name="▶ Play").click()
    plots.wait_for(page, "steps", "role('gap')[0].y.at(-1) < 1e-6")


def test_formulas_get_streamlits_styles(open_page):
    page = open_page("/dual?v=1&data=four&dual=problem")
    size = "(node) => parseFloat(getComputedStyle(node).fontSize)"
    formula = page.locator(".svm-formula .katex-html").first
    assert formula.locator(".msupsub .mtight").last.evaluate(size) < 0.8 * formula.evaluate(size)
