from playwright.sync_api import expect

from svm_ui.pages import VIEWS
from tests.browser import plots


def test_a_typed_kernel_is_fitted_and_an_example_clears_a_mistake(open_page):
    page = open_page("/kernels?v=1&data=overlap")
    box = page.get_by_label("Kernel, as text")
    plots.type_into(box, "(1+linear)^3")
    box.press("Enter")
    expect(page.get_by_text("flat in 10 dimensions")).to_be_visible()
    plots.settle(page)
    plots.type_into(box, "linear^0.5")
    box.press("Enter")
    expect(page.locator(".svm-entry .svm-problem:not(:empty)")).to_contain_text("whole powers")
    expect(box).to_have_value("linear^0.5")
    page.get_by_role("radio", name="Conics").click()
    expect(box).to_have_value("(1 + linear)^2")
    expect(page.locator(".svm-entry .svm-problem:not(:empty)")).to_have_count(0)


def test_every_view_fits_a_laptop(open_page):
    page = open_page("/kernels?v=1&data=moons&kernelised=1")
    for title in (view.title for name, view in VIEWS.items() if name.startswith("kernels")):
        page.get_by_role("radio", name=title, exact=True).click()
        plots.settle(page)
        main = page.get_by_test_id("stMain")
        for part in (".js-plotly-plot", ".svm-sentence"):
            expect(main.locator(part).last).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".katex-error")).to_have_count(0)
