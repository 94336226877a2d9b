from playwright.sync_api import expect

from tests.browser import plots
from tests.ui.birds import birds_file


def test_a_spreadsheet_goes_from_upload_to_a_tuned_model_and_predictions(open_page):
    page, content = open_page("/evaluate"), birds_file()
    plots.upload(page, content)
    plots.wait_for_points(page, 60, "evaluate")
    page.get_by_role("radio", name="Tune").click()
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
