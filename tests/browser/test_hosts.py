"""The browser edition on imitations of the hosts that teachers use."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from svm_ui.hosts.site.folder import publish
from tests.browser import plots
from tests.browser.static_host import Habits, hosting

MOONS = "playground.html?v=1&data=moons&n=30"
OF_A_ZIP = "Tue, 01 Jan 1980 00:00:00 GMT"
OWN_FILES = "default-src 'self' data: 'unsafe-inline'"


def adds_a_point(page, count=30):
    plots.wait_for_points(page, count)
    plots.settle(page)
    page.mouse.click(*plots.pixel(page, 0.1 + (count - 30) / 4, -0.9))
    plots.wait_for_points(page, count + 1)
    plots.settle(page)


def republish(folder):
    """As if the solver had changed, so that the old site's files are gone."""
    old = next(folder.glob("*/python.bin")).parent.name.removeprefix("playground-")
    version = json.loads((folder / "playground-version.json").read_bytes())
    files = {}
    for file in (each for each in folder.rglob("*") if each.is_file()):
        name, content = file.relative_to(folder).as_posix(), file.read_bytes()
        if "/" not in name:
            content = content.replace(old.encode(), b"0" * 12).replace(version.encode(), b"1" * 12)
        files[name.replace(old, "0" * 12)] = content
    publish(folder, files)


@pytest.mark.parametrize(
    "habits",
    [
        {"wasm_type": "application/octet-stream"},
        {"has_login": True},
        {"policy": f"{OWN_FILES} 'wasm-unsafe-eval'"},
    ],
    ids=["no type for wasm", "a login", "no blob addresses"],
)
def test_it_works_on_a_host_with_habits(open_page, folder, habits):
    with hosting(folder, Habits(**habits)) as address:
        # Only locators are used, since a policy forbids the scripts by which `plots` waits.
        page = open_page(f"{address}/{MOONS}")
        numbers = page.locator("html[data-svm-shown] .svm-numbers")
        expect(numbers).to_contain_text(" of 30")
        page.locator("[aria-busy=false] .js-line").first.wait_for(state="attached")
        page.locator(".svm-stage").press("a")
        expect(numbers).to_contain_text(" of 31")


def test_a_host_that_forbids_webassembly_is_named(open_page, folder):
    with hosting(folder, Habits(policy=OWN_FILES)) as address:
        page = open_page(f"{address}/", errors="WebAssembly")
        expect(page.locator(".svm-banner")).to_contain_text("policy forbids WebAssembly")
        expect(page.get_by_role("button", name="Retry")).to_be_visible()


def test_a_host_that_sends_files_elsewhere_is_named(browser, folder):
    with (
        hosting(folder) as other,
        hosting(folder, Habits(elsewhere=other)) as address,
        browser.new_context() as context,
    ):
        (page := context.new_page()).goto(f"{address}/")
        expect(page.locator(".svm-banner")).to_contain_text("on to another address")
        expect(page.locator(".svm-banner")).to_contain_text("GitHub Pages")
        plots.wait_for_points(page, 60)


def test_a_missing_file_ends_in_a_sentence_and_retry_goes_on(open_page, folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "svm")
    (python,) = copy.glob("*/python.bin")
    python.rename(tmp_path / "aside")
    with hosting(copy) as address:
        page = open_page(f"{address}/{MOONS}", errors="404")
        expect(page.locator(".svm-banner")).to_contain_text("lacks or refuses")
        (tmp_path / "aside").rename(python)
        page.get_by_role("button", name="Retry").click()
        adds_a_point(page)


def test_the_stored_copy_serves_while_the_host_is_down_or_gone(open_page, folder):
    with hosting(folder, habits := Habits(drops_html=True)) as address:
        page = open_page(f"{address}/")
        page.wait_for_function("navigator.serviceWorker.controller")
        habits.is_down = True
        page.goto(f"{address}/playground?v=1&data=moons&n=20")
        plots.wait_for_points(page, 20)
    page.goto(f"{address}/lift?v=1&data=circles&kernelised=1&kernel=poly(degree=2)")
    plots.settle(page, "lift")
    page.locator(".gl-container canvas").first.wait_for()
    plots.go(page, "Evaluate")
    expect(page.get_by_text("Held-out accuracy").first).to_be_visible()


def test_a_republished_site_arrives_in_an_open_tab_with_its_work(open_page, folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "svm")
    with hosting(copy, Habits(date=OF_A_ZIP)) as address:
        page = open_page(f"{address}/{MOONS}", service_workers="block")
        adds_a_point(page)
        republish(copy)
        page.get_by_role("link", name="Evaluate").click()  # whose code is not fetched yet
        expect(page.get_by_text("Held-out accuracy").first).to_be_visible()
        assert "0" * 12 in page.content()
        plots.go(page, "Playground")
        plots.wait_for_points(page, 31)


def test_two_sites_on_one_origin_keep_their_work_apart(open_page, folder, tmp_path):
    for name in "ab":
        (tmp_path / name).symlink_to(folder)
    with hosting(tmp_path) as address:
        page = open_page(f"{address}/a/{MOONS}")
        adds_a_point(page)
        page.goto(f"{address}/b/")
        plots.settle(page)
        plots.wait_for_points(page, 60)
        page.goto(f"{address}/a/offline.js")
        # As an earlier release kept it.
        page.evaluate("""() => {
          const work = sessionStorage["svm-playground /a/"];
          sessionStorage.clear();
          sessionStorage["svm-playground"] = work;
        }""")
        page.goto(f"{address}/a/")
        plots.wait_for_points(page, 31)
