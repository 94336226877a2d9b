import re

from playwright.sync_api import expect
from sklearn.datasets import load_digits

from tests.browser import plots
from tests.ui.birds import birds_file


def test_a_spreadsheet_goes_from_upload_to_a_tuned_model_and_predictions(open_page):
    page, content = open_page("/evaluate"), birds_file()
    plots.upload(page, content)
    plots.wait_for_points(page, 60, "evaluate")
    page.get_by_role("radio", name="Cross-validate").click()
    plots.press(page, "Run")
    x, y = plots.read(page, "tuning", "[plot.data[0].x[4], plot.data[0].y[4]]")
    plots.settle(page)
    page.mouse.click(*plots.pixel(page, x, y, "tuning"))
    expect(page.get_by_label("λ, typed").first).to_have_value("0.01")
    page.get_by_role("radio", name="Predict").click()
    second = page.get_by_label("Upload a table with")
    second.set_input_files({"name": "new.csv", "mimeType": "text/csv", "buffer": content})
    expect(page.get_by_text("60 of 60 rows predicted")).to_be_visible()


def test_a_file_over_the_limit_is_refused_in_view_on_a_phone(open_page):
    page = open_page(**plots.PHONE)
    plots.settle(page)
    page.get_by_role("button", name="Expand sidebar").click()
    plots.upload(page, bytes(26 * 2**20))
    message = page.get_by_text("larger than the limit of 25 MB")
    expect(message).to_be_in_viewport(ratio=1)
    message.click()  # it would fail under the sidebar


def test_a_long_search_is_stopped_with_its_settings_and_its_repeats_kept(open_page):
    page = open_page("/evaluate?v=1&data=moons&evaluate=tune&lams=[1]&repeats=1000&folds=10")
    plots.unfold(page, "Values to try")
    values = page.get_by_label("λ to try")
    plots.type_into(values, "1/2 1e1")
    values.press("Enter")
    expect(values).to_have_value("0.5, 10")
    page.get_by_role("button", name="Run", exact=True).click()
    page.get_by_text(re.compile(r"Cross-validating: \d[\d,]{2,} of")).wait_for()
    plots.press(page, "Stop")
    expect(page.get_by_text("Stopped after")).to_be_visible()
    expect(page.get_by_text(re.compile(r"It wins \d+ of \d+ repeats"))).to_be_visible()
    expect(values).to_have_value("0.5, 10")


def test_a_switch_in_a_floating_fold_is_worked_by_its_label(open_page):
    page = open_page("/evaluate?v=1&data=iris")
    plots.unfold(page, "2 features")
    page.get_by_text("All classes", exact=True).click()
    expect(page.get_by_text("2 features, all 3 classes")).to_be_visible()
    expect(page.get_by_label("All classes")).to_be_visible()


def test_a_digit_is_shown_under_the_pointer_and_chosen_by_keys(open_page):
    page = open_page("/evaluate?v=1&data=digits&sample=60&wide=1&width=8&picture=auto")
    first = "plot.data.find(({ meta }) => meta === 'points')"
    x, y, line = plots.read(page, "evaluate", f"['x', 'y', 'text'].map((name) => {first}[name][0])")
    plots.settle(page)
    page.mouse.move(*plots.pixel(page, x, y, "evaluate"))
    assert_shows_digit(page.locator(".svm-preview"), line)
    page.mouse.move(0, 0)
    expect(page.locator(".svm-preview")).to_be_hidden()
    tiles = page.get_by_role("group", name="Farthest").get_by_role("button")
    tiles.first.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(tiles.nth(1)).to_have_attribute("aria-pressed", "true")
    for canvas in (tiles.nth(1).locator("canvas"), page.locator(".svm-preview")):
        assert_shows_digit(canvas, tiles.nth(1).get_attribute("title"))


def assert_shows_digit(canvas, title):
    """`title` begins with the digit's line, as in “#12”."""
    digit = load_digits().data[int(re.match(r"#(\d+)", title)[1]) - 1] / 16
    expect(canvas).to_be_visible()
    canvas.page.wait_for_function(
        """([canvas, digit]) => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, 8, 8);
          return digit.every((value, i) => Math.abs(data[4 * i] / 255 - value) < 0.02);
        }""",
        arg=[canvas.element_handle(), digit.tolist()],
    )
