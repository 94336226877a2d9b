"""The browser edition, built by the command and served by a plain file server under a sub-path."""

import io
import re
import zipfile
from urllib.parse import parse_qsl

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from scipy.io import savemat

from svm_core.datasets.exercises import exercise
from svm_ui.hosts.browser.taught import COURSE
from svm_ui.lessons.archive import unzipped, zipped
from svm_ui.parts import Numbers
from tests.browser import plots
from tests.browser.static_host import hosting
from tests.ui.driving import Tab, places

BIRDS = b"wing;mass;kind\n1,5;20;tit\n2,5;31;owl\n0,5;22;tit\n4;18;owl\n3;7;tit\n"
LINKS = [
    "v=1&data=moons&n=200&kernelised=1&kernel=rbf(gamma=2)&lam=0.1",
    "v=1&data=overlap&n=500&seed=7",
    "v=1&data=square&hard=1",
    "v=1&data=circles&kernelised=1&kernel=poly(degree=2)&hard=1",
    "v=1&data=imbalanced&weighted=1&wbc=1",
    "v=1&data=iris&standardise=1",
]


@pytest.fixture(scope="module")
def site(folder):
    with hosting(folder.parents[1]) as address:
        yield f"{address}/course/svm"


def test_a_student_drags_uploads_reloads_and_does_an_exercise(open_page, site):
    page, sent = open_page(f"{site}/"), []
    page.context.on("request", lambda request: sent.append(request.method))
    plots.drag(page, plots.facts(page)[0, 1:3], (0.5, 0.2), release=False)
    plots.wait_for_point_at(page, 0.5, 0.2)
    page.mouse.up()
    plots.settle(page)
    plots.assert_is_exact(page)
    assert "edits=" in page.url

    (worker,) = page.workers
    plots.upload(page, BIRDS)
    plots.wait_for_points(page, 5)
    plots.go(page, "Dual")
    page.get_by_role("radio", name="The proof").click()
    expect(page.get_by_text("cvxopt solved")).to_have_count(0)
    plots.go(page, "Evaluate")
    expect(page.get_by_role("radio", name="Cross-validate")).to_be_visible()
    page.go_back()
    page.go_back()
    plots.settle(page, "playground")
    assert page.workers == [worker]

    page.reload()
    plots.wait_for_points(page, 5)
    assert plots.facts(page)[:, 1].tolist() == [1.5, 2.5, 0.5, 4, 3]
    for _ in ("the view of the dual", "the upload"):
        plots.press(page, "Undo")
    plots.wait_for_point_at(page, 0.5, 0.2)

    plots.go(page, "Lessons")
    plots.choose(page, "Lesson", "Exercises")
    right = exercise(1, "hard").answers[0]
    for label, typed in (("θ", ", ".join(map(str, right.theta))), ("θ₀", right.theta_0)):
        plots.type_into(page.get_by_label(label, exact=True), typed)
        page.keyboard.press("Enter")
    plots.press(page, "Check")
    expect(page.get_by_text("θ: right. θ₀: right.")).to_be_visible()
    plots.unfold(page, "For the teacher")
    expect(page.get_by_text("Download the key")).to_have_count(0)
    assert set(sent) == {"GET"}


def test_links_show_the_same_support_vectors_and_numbers_as_in_the_app(open_page, site):
    for query in LINKS:
        page, tab = open_page(f"{site}/playground.html?{query}"), Tab(**dict(parse_qsl(query)))
        plots.settle(page)
        shown = plots.facts(page)
        support = sorted(places(tab.figures["playground"], "support").tolist())
        np.testing.assert_allclose(
            np.unique(shown[shown[:, 4] > 0, 1:3], axis=0), np.unique(support, axis=0)
        )
        values = [value for each in tab.all(Numbers) for _, value, _ in each.rows]
        assert page.locator(".svm-numbers dd > span").all_inner_texts() == values, query
        page.context.close()


def test_a_damaged_link_is_refused_without_ending_python(open_page, site):
    page = open_page(f"{site}/?v=1&data=moons&line={'[' * 15_000}")
    expect(page.get_by_text("This link is damaged")).to_be_visible()


def test_what_is_done_while_the_solver_loads_is_kept(open_page, site):
    page, held = open_page(f"{site}/offline.js"), []
    page.context.route("**/python.bin", held.append)
    page.goto(f"{site}/playground.html")
    plots.wait_for_points(page, 60)
    expect(page.get_by_text("Loading the solver")).to_be_in_viewport()
    page.mouse.click(*plots.pixel(page, 0.1, 0.1))
    plots.type_value(page, "λ", 3, wait=False)
    page.get_by_role("link", name="Lessons").click()
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("heading", name="New flowers arrive")).to_be_visible()
    page.go_back()
    held[0].continue_()
    plots.wait_for_points(page, 61)
    plots.assert_is_exact(page, lam=3)


def test_an_answer_typed_while_the_solver_loads_is_kept(open_page, site):
    page, held = open_page(f"{site}/offline.js"), []
    page.context.route("**/python.bin", held.append)
    page.goto(f"{site}/lesson-support-1.html")
    page.get_by_role("button", name="Next").click()
    page.get_by_role("textbox", name="Your answer").press_sequentially("2.5")
    held[0].continue_()
    plots.settle(page, "lessons")
    expect(page.get_by_label("Your answer")).to_have_value("2.5")


def test_a_long_fit_gives_way_and_a_dead_worker_is_replaced(open_page, site):
    slow = "v=1&data=checkerboard&n=2000&noise=1&kernelised=1&kernel=rbf(gamma=100)&lam=0.001"
    page = open_page(f"{site}/?{slow}")
    page.get_by_text("Fitting 2,000 points").wait_for(state="attached")
    page.get_by_role("link", name="Lessons").click()
    plots.settle(page, "lessons")
    plots.wait_for_points(page, 16)

    (worker,) = page.workers
    worker.evaluate("self.close()")
    plots.choose(page, "Lesson", "1. Which line is best?")
    plots.wait_for_points(page, 20)
    assert page.workers != [worker]


def downloaded_site(page, title, lesson, folder, data=None):
    """Opens a course of one lesson in the editor, and unzips its site into `folder`."""
    manifest = f'title = "{title}"\nnotation = "wbc"\ninclude = ["choosing"]'
    course = zipped({"course.toml": manifest.encode(), "own.md": lesson.encode()} | (data or {}))
    plots.settle(page)
    plots.unfold(page, "Share and save")
    plots.press(page, "Add this view as a step")
    page.get_by_role("radio", name="Course", exact=True).click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a course").click()
    chooser.value.set_files({"name": "own.zip", "mimeType": "application/zip", "buffer": course})
    expect(page.get_by_label("Course title")).to_have_value(title)
    expect(page.get_by_text("The site is public")).to_contain_text("".join(data or ()))
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as a site").click()
    zipfile.ZipFile(download.value.path()).extractall(folder)


def test_a_downloaded_site_teaches_its_course_offline_and_makes_the_next(open_page, site, tmp_path):
    birds = "# Birds\n## Count\nLink: /?v=1&data=upload\nData: birds.csv\n"
    birds += "Predict: How many owls?\nNumber: 2\nAnswer: Two owls."
    theirs = tmp_path / "a teacher" / "svm"
    downloaded_site(open_page(f"{site}/"), "Owls", birds, theirs, {"birds.csv": BIRDS})

    with hosting(tmp_path) as address:
        page = open_page(f"{address}/a teacher/svm/")
        expect(page).to_have_title("Owls")
        expect(page.get_by_role("heading", name="Owls")).to_be_visible()
        page.wait_for_function("navigator.serviceWorker.controller")
    page.reload()
    plots.settle(page, "lessons")
    page.get_by_text("Count", exact=True).click()
    plots.wait_for_points(page, 5)
    page.get_by_label("Your answer").press_sequentially("2\n")
    expect(page.get_by_text("Two owls.")).to_be_visible()
    plots.press(page, "Next")
    expect(page.get_by_text("Held-out accuracy").first).to_be_visible()
    assert "wbc=1" in page.url

    plots.go(page, "Playground")
    downloaded_site(page, "Four", "# Four\n## Look\nLink: /?v=1&data=four", theirs)
    assert set(unzipped((theirs / COURSE).read_bytes())) == {"course.toml", "1-own.md"}
    assert len(list(theirs.glob("*/python.bin"))) == 1


def test_from_a_file_or_without_webassembly_the_picture_is_still(open_page, folder, site):
    page = open_page((folder / "lessons.html").as_uri() + "?v=1&lesson=support&step=2")
    expect(page.get_by_text("does not start the solver from a file")).to_be_visible()
    plots.wait_for_points(page, 4)
    for lack, said in (("WebAssembly", "needs WebAssembly"), ("DecompressionStream", "too old")):
        page = open_page(f"{site}/?v=1&data=moons&n=30", script=f"delete window.{lack}")
        expect(page.locator("main > .svm-notice:not(.svm-late)")).to_contain_text(said)
        expect(page.locator("main > .svm-notice:not(.svm-late)")).to_contain_text(
            "not what your link describes"
        )
        expect(page.locator(".svm-drawing")).to_be_visible()


def test_every_page_holds_its_words_and_picture_with_no_script(open_page, folder, site):
    assert max(each.stat().st_size for each in folder.glob("*.html")) < 100_000
    page = open_page(f"{site}/lesson-support-1.html", java_script_enabled=False)
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_text("2 of 3")).to_be_visible()
    expect(page.locator(".svm-drawing")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("name", ["playground", "lesson-start-1", "lesson-support-1", "evaluate"])
def test_the_live_plot_takes_the_stills_place_with_no_jump(open_page, site, name):
    page, held = open_page(f"{site}/offline.js"), []
    page.context.route("**/edition.js", held.append)
    page.goto(f"{site}/{name}.html", wait_until="domcontentloaded")
    page.evaluate("document.fonts.load('1em \"Source Sans\"')")
    still = page.locator(".svm-stage").first.bounding_box()
    held[0].continue_()
    plots.settle(page)
    assert page.locator(".svm-stage").first.bounding_box() == pytest.approx(still, abs=3)


def test_a_link_of_its_own_shows_no_other_picture_while_it_waits(open_page, site):
    page, held = open_page(f"{site}/offline.js"), []
    page.context.route("**/python.bin", held.append)
    page.goto(f"{site}/playground.html?v=1&data=moons&n=30")
    expect(page.get_by_text("Your link has its own points")).to_be_visible()
    expect(page.get_by_text("Loading the solver")).to_be_in_viewport()
    page.wait_for_function("document.querySelector('progress').value > 0.3")
    expect(page.locator(".svm-figure").locator("visible=true")).to_have_count(0)
    page.context.unroute_all(behavior="ignoreErrors")


def test_evaluate_reads_a_workbook_tunes_and_reports_as_the_app_does(open_page, site):
    rows = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 3)), columns=list("abc"))
    rows["kind"] = np.where(rows.a + rows.b + rows.c**2 > 1, "owl", "tit")
    rows.to_excel(book := io.BytesIO(), index=False)
    savemat(
        matrices := io.BytesIO(), {"X": rows[["a", "b"]].to_numpy()[:40], "y": np.arange(40) % 2}
    )
    page = open_page(f"{site}/")
    plots.settle(page)
    for content, name, count in ((matrices, "data.mat", 40), (book, "birds.xlsx", 60)):
        plots.upload(page, content.getvalue(), name)
        plots.wait_for_points(page, count)
    tab = Tab().upload(book.getvalue(), name="birds.xlsx").go("evaluate")
    plots.go(page, "Evaluate")
    values = [value for each in tab.all(Numbers) for _, value, _ in each.rows]
    assert page.locator(".svm-numbers dd > span").all_inner_texts()[:2] == values[:2]
    page.get_by_role("radio", name="Cross-validate").click()
    plots.press(page, "Run")
    expect(page.get_by_role("button", name="Adopt the best")).to_be_visible()
    page.get_by_role("radio", name="Ranking and files").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="report").click()
    assert "owl" in download.value.path().read_text("utf-8")


def test_its_frame_and_its_slide_work(open_page, site, tmp_path):
    page = open_page(f"{site}/?v=1&data=blobs&n=20&plain=1")
    plots.settle(page)
    plots.unfold(page, "Share and save")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="λ", exact=True).click()
    download.value.save_as(slide := tmp_path / "slide.html")
    plots.wait_for_points(open_page(slide.as_uri()), 20)
    source = re.search('src="([^"]+)"', page.get_by_label("Frame").input_value())[1]
    page.goto(source.replace("&amp;", "&"))
    plots.wait_for_points(page, 20)
    plots.type_value(page, "λ", 30)
    plots.assert_is_exact(page, lam=30)


def test_the_site_has_the_licences_and_names_no_other_host_to_load_from(folder):
    licences = next(folder.glob("*/licences.txt")).read_text(encoding="utf-8")
    assert all(name in licences for name in ("Mozilla Public License", "NumPy Developers", "KaTeX"))
    assert not any(
        re.search("https?://(?!www.w3.org)", page.read_text("utf-8"))
        for page in folder.glob("*.html")
    )
