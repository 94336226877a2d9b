"""Reloads, Back, restarts and lost connections."""

from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser import plots
from tests.browser.serving import serve

BIRDS = b"wing,mass,secret_tail,kind\n1,20,3,tit\n2,31,9,owl\n0,22,4,tit\n4,18,8,owl\n3,7,2,tit\n"
STORED = """async () => {
  const done = (r) => new Promise((resolve) => (r.onsuccess = () => resolve(r.result)));
  const database = await done(indexedDB.open("svm-playground"));
  const blobs = await done(database.transaction("sealed").objectStore("sealed").getAll());
  return Promise.all(blobs.map((blob) => blob.text()));
}"""


def test_a_restart_loses_no_click_no_file_and_no_undo(open_page):
    with serve() as first:
        page, with_file = open_page(f"{first.url}/?v=1&data=blobs"), open_page(first.url)
        plots.type_value(page, "λ", 3)
        plots.upload(with_file, BIRDS)
        plots.unfold(with_file, "More tools")
        plots.press(with_file, "Pin this boundary")
        with_file.reload()  # so that only the stored copy of the file is left
        plots.wait_for_points(with_file, 5)
    expect(page.get_by_text("The server is away")).to_be_in_viewport()
    page.mouse.click(*plots.pixel(page, 0.1, 0.1))
    with serve(port=first.port):
        plots.wait_for_points(page, 61)
        plots.assert_is_exact(page, lam=3)
        expect(page.get_by_label("λ, typed").first).to_have_value("3")
        expect(page.get_by_text("The server is away")).to_have_count(0)
        plots.press(page, "Undo")
        plots.wait_for_points(page, 60)
        plots.type_value(with_file, "λ", 9)
        plots.wait_for(with_file, "playground", "role('pinned').length")
        assert plots.facts(with_file)[:, 4].max() == 1 / 9


def test_a_connection_that_dies_without_a_word_is_found_out(open_page):
    page, links = open_page("/?v=1&data=blobs"), []
    page.route_web_socket("**/live", lambda ours: links.append((ours, ours.connect_to_server())))
    page.reload()
    plots.settle(page)
    page.route("**/svm/live", lambda route: route.abort())
    links[0][0].on_message(lambda _: None)
    page.mouse.click(*plots.pixel(page, 0.1, 0.1))
    expect(page.get_by_text("The server is away")).to_be_in_viewport()
    page.unroute("**/svm/live")
    plots.wait_for_points(page, 61)
    plots.assert_is_exact(page)


def test_a_busy_page_does_not_blame_the_server(open_page):
    page = open_page("/?v=1&data=blobs")
    plots.settle(page)
    was_blamed = page.evaluate("""async () => {
      let wasBlamed = false;
      const look = () => (wasBlamed ||= Boolean(document.querySelector(".svm-banner")));
      new MutationObserver(look).observe(document.body, { childList: true });
      document.querySelector("[role=switch]").click();
      for (const end = Date.now() + 5000; Date.now() < end; );
      while (!document.documentElement.dataset.svmShown) await new Promise(requestAnimationFrame);
      return wasBlamed;
    }""")
    assert not was_blamed


@pytest.mark.parametrize(
    "refusal",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
        """const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...all) {
          const request = put.apply(this, all);
          request.addEventListener("success", () => this.transaction.abort());
          return request;
        }""",
    ],
    ids=["session storage is full", "the database is blocked", "the disk is full"],
)
def test_a_file_that_cannot_be_stored_is_said_to_be_at_risk(open_page, refusal):
    page = open_page(script=refusal)
    plots.upload(page, BIRDS)
    plots.wait_for_points(page, 5)
    expect(page.get_by_text("a reload may lose your file")).to_be_visible()
    expect(page.get_by_text("This browser keeps your file")).to_have_count(0)


def test_lessons_and_own_work_stay_apart_and_back_undoes_one_page(open_page):
    page = open_page()
    plots.choose_data(page, "Moons")
    page.mouse.click(*plots.pixel(page, 0.5, 1.3))
    plots.wait_for_points(page, 61)
    plots.go(page, "Lessons")
    plots.choose(page, "Lesson", "4. One outlier")
    plots.press(page, "Next")
    plots.type_into(page.locator(".svm-tucked").get_by_label("λ, typed"), "5")
    page.keyboard.press("Enter")
    plots.go(page, "Playground")
    plots.go(page, "Lessons")
    page.go_back()
    plots.settle(page, "playground")
    plots.wait_for_points(page, 61)
    assert "data=moons" in page.url
    page.go_back()
    plots.settle(page, "lessons")
    expect(page.get_by_label("λ, typed").first).to_have_value("5")
    assert "lesson=outlier&step=2" in page.url
    page.go_forward()
    page.reload()
    plots.wait_for_points(page, 61)
    expect(page.locator(".svm-notice")).to_have_count(0)


def test_an_upload_survives_leaving_its_page_at_once(open_page):
    page, held = open_page("/data"), []
    page.route("**/svm/files", held.append)
    plots.settle(page)
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": BIRDS}
    with page.expect_request("**/svm/files"):
        page.locator(".svm-zone input").set_input_files(file)
    page.get_by_role("link", name="Playground").click()
    plots.wait_for_points(page, 60)
    held[0].continue_()
    plots.wait_for_points(page, 5)


def test_a_pin_and_chosen_columns_outlast_a_look_elsewhere(open_page):
    page = open_page("/data")
    plots.upload(page, BIRDS)
    page.get_by_test_id("stMain").get_by_label("Across").select_option("mass")
    plots.go(page, "Playground")
    plots.unfold(page, "More tools")
    plots.press(page, "Pin this boundary")
    plots.go(page, "Data")
    page.go_back()
    plots.wait_for(page, "playground", "role('pinned').length")
    plots.choose_data(page, "Moons")
    plots.choose_data(page, "File: file.csv")
    expect(page.locator(".xtitle")).to_have_text("mass")


def test_a_second_file_and_typed_answers_outlast_a_look_elsewhere(open_page):
    page = open_page("/evaluate?v=1&data=moons&evaluate=predict")
    file = {"name": "new.csv", "mimeType": "text/csv", "buffer": "x₁,x₂\n0,1\n1,0.5\n".encode()}
    page.get_by_label("Upload a table with").set_input_files(file)
    expect(page.get_by_text("2 of 2 rows predicted")).to_be_visible()
    plots.go(page, "Lessons")
    plots.choose(page, "Lesson", "Exercises")
    for label, typed in (("Your seed", "12"), ("θ", "1/2, 3")):
        plots.type_into(page.get_by_label(label, exact=True), typed)
        page.keyboard.press("Enter")
        plots.settle(page)
    plots.go(page, "Evaluate")
    expect(page.get_by_text("2 of 2 rows predicted")).to_be_visible()
    plots.go(page, "Lessons")
    expect(page.get_by_label("Your seed")).to_have_value("12")
    expect(page.get_by_label("θ", exact=True)).to_have_value("1/2, 3")


def test_a_file_is_stored_sealed_and_can_be_removed(open_page):
    page = open_page()
    plots.upload(page, BIRDS)
    expect(page.get_by_text("This browser keeps your file")).to_be_visible()
    (copy,) = page.evaluate(STORED)
    assert "secret_tail" not in copy
    next_person = page.context.new_page()
    next_person.goto(page.url)
    plots.wait_for_points(next_person, 60)
    plots.press(page, "Remove file")
    plots.wait_for_points(page, 60)
    assert page.evaluate(STORED) == []
    assert "sha256" not in page.evaluate("JSON.stringify(sessionStorage)")


@pytest.mark.parametrize("version", [1, 2])
def test_work_that_a_tab_kept_opens_whole(open_page, version):
    page = open_page()
    plots.settle(page)
    kept = (Path(__file__).parents[1] / f"ui/settings/samples/tab-v{version}.json").read_text(
        "utf-8"
    )
    page.add_init_script(f"sessionStorage.setItem('svm-playground', JSON.stringify({kept}))")
    page.evaluate("history.replaceState({svm: 0.5}, '')")
    page.reload()
    plots.wait_for_points(page, 31)
    np.testing.assert_array_equal(plots.facts(page)[-1, :4], [31, 2, 1, 1])
    plots.assert_is_exact(page, lam=4)
    plots.press(page, "Undo")
    plots.press(page, "Undo")
    plots.wait_for_points(page, 30)


def test_the_first_click_of_a_long_outage_counts(open_page):
    with serve() as first:
        page = open_page(f"{first.url}/?v=2&data=blobs")
        plots.wait_for_points(page, 60)
        page.evaluate(
            """new MutationObserver((changes) => {
                const added = changes.flatMap((change) => [...change.addedNodes]);
                window.hadDialog ||= added.some((node) => node.dataset?.testid === "stDialog");
            }).observe(document.body, { childList: true })"""
        )
    page.wait_for_function("window.hadDialog && !document.getElementById('root').inert")
    page.mouse.click(*plots.pixel(page, 0.1, 0.1))
    with serve(port=first.port):
        plots.wait_for_points(page, 61)
