"""A view in someone else's page, in one file, and in a static site."""

import numpy as np
import pytest
from playwright.sync_api import expect

from svm_core import fit
from svm_core.datasets.generators import generate
from svm_ui.frontend.assets import plotly_script
from svm_ui.hosts.command import commands
from svm_ui.lessons import serving
from tests.browser import plots
from tests.browser.static_host import hosting

LAPTOP = {"width": 1366, "height": 768}
MOONS = "/?v=1&data=moons&n=200&kernelised=1&plain=1"
HOSTILE = "</script><image src=x onerror=alert(1)>"


@pytest.fixture
def course_page(browser, tmp_path):
    """Shows some HTML at another site than the app's, and gives the frame in it."""
    with hosting(tmp_path) as address, browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()

        def show(html):
            (tmp_path / "index.html").write_text(html)
            page.goto(address.replace("127.0.0.1", "localhost"))
            plots.settle(frame := page.frames[1])
            return frame

        yield show


def sharing(open_page, path):
    plots.settle(page := open_page(path))
    page.get_by_text("Share and save").click()
    return page


@pytest.mark.parametrize("size", ['width="480" height="360"', 'width="760" height="500"'])
def test_the_snippet_fills_its_frame_and_is_live(open_page, course_page, size):
    snippet = sharing(open_page, "/?v=1&data=blobs&plain=1").get_by_label("Frame").input_value()
    frame = course_page(snippet.replace('width="760" height="500"', size))
    plots.wait_for_points(frame, 60)
    assert frame.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert frame.evaluate("document.querySelector('.svm-stage').clientHeight > innerHeight / 2")
    plots.type_value(frame, "λ", 30)
    plots.assert_is_exact(frame, lam=30)
    link = frame.get_by_role("link", name="Open in SVM Playground")
    assert "lam=30" in link.get_attribute("href")


def test_the_whole_app_takes_an_upload_in_another_sites_frame(server, course_page):
    frame = course_page(f'<iframe src="{server}" width="1300" height="700"></iframe>')
    plots.upload(frame, b"a,b,c\n0,0,x\n2,2,x\n2,0,y\n3,0,y\n")
    plots.wait_for_points(frame, 4)


def downloaded(page, label, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name=label, exact=True).click()
    download.value.save_as(file := folder / "slide.html")
    return file


def test_a_slide_scrubs_through_exact_fits_offline(open_page, tmp_path):
    file = downloaded(sharing(open_page, MOONS), "γ", tmp_path)
    assert file.stat().st_size < plotly_script().stat().st_size + 300_000
    page, data = open_page(file.as_uri(), offline=True), generate("moons", 200, 0.4, 1)
    plots.wait_for_points(page, 200)
    page.get_by_label("γ", exact=True).press("ArrowRight")
    gamma = float(page.get_by_label("γ, typed").input_value())
    model = fit(data.X, data.y, f"rbf(gamma={gamma})")
    assert gamma > 0.5
    expect(page.get_by_text(f"Only the {len(model.support)} ringed points")).to_be_visible()
    plots.settle(page)
    np.testing.assert_allclose(plots.facts(page)[:, 4], model.alpha, atol=1e-5)
    curve = plots.read(page, "playground", "plot.data.filter((t) => t.meta === 'boundary')")[0]
    places = np.array([curve["x"], curve["y"]], dtype=float).T
    assert np.abs(model.decision_function(places[np.isfinite(places[:, 0])])).max() < 0.01


def test_a_slide_raises_the_points(open_page, tmp_path):
    page = open_page(downloaded(sharing(open_page, MOONS), "The lift", tmp_path).as_uri())
    plots.wait_for(page, "lift", "role('plane').length === 1")
    page.get_by_label("Flat to lifted").press("Home")
    plots.wait_for(page, "lift", "new Set(role('points')[0].z).size === 1")


def test_the_site_has_a_teachers_lesson_and_works_from_files(open_page, tmp_path, monkeypatch):
    ours, theirs, site = (tmp_path / name for name in ("ours", "theirs", "site"))
    ours.mkdir(), theirs.mkdir()
    (ours / "course.toml").write_text('title = "Ours"\ninclude = ["outlier"]')
    (theirs / "my #1.md").write_text(
        f"# {HOSTILE}\n## Mine\n{HOSTILE} $x^2$\n\nLink: /?v=1&data=four\nPredict: Why?\nAnswer: "
        "So."
    )
    monkeypatch.setenv(serving.COURSE_VARIABLE, str(ours))
    monkeypatch.setenv(serving.FOLDER_VARIABLE, "")
    commands.run(["site", str(site), "--lessons", str(theirs)])

    page = open_page((site / "index.html").as_uri(), offline=True)
    expect(page.get_by_role("heading", name=HOSTILE)).to_be_visible()
    page.get_by_role("link", name="Buy width with slack").click()
    expect(page.locator("#words .katex").first).to_be_visible()
    expect(page.get_by_text("needs the live app")).to_have_count(0)
    plots.type_value(page, "λ", 1)
    expect(page.locator(".svm-numbers")).to_contain_text("1.89")
    page.get_by_role("radio", name="On the wrong side").check()
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("The band widens from 0.3 to 1.89.")).to_be_visible()

    page.get_by_role("link", name="Contents").click()
    page.get_by_role("link", name="Mine").click()
    expect(page.locator("#words")).to_contain_text(HOSTILE)
    expect(page.get_by_text("needs the live app")).to_be_visible()
    plots.wait_for_points(page, 4)
    assert not page.locator("img").count()
