import numpy as np
from playwright.sync_api import expect

from tests.browser import plots


def download(page, button):
    with page.expect_download() as started:
        button.click()
    return started.value.path().read_bytes()


def test_a_link_gives_the_same_alpha_after_a_reload_and_in_another_browser(open_page):
    page = open_page("/?v=1&data=moons&kernelised=1")
    page.mouse.click(*plots.pixel(page, 2, 1.2))
    plots.wait_for_points(page, 61)
    plots.type_value(page, "λ", 0.37)
    page.wait_for_url("**lam=0.37*")
    plots.settle(page)
    shown = plots.facts(page)
    page.reload()
    np.testing.assert_array_equal(plots.facts(page), shown)
    page.get_by_role("link", name="Feature space").click()
    page.wait_for_url("**/lift?*lam=0.37*")
    np.testing.assert_array_equal(plots.facts(open_page(page.url), "lift_plane"), shown)


def test_saved_work_brings_back_an_upload(open_page):
    page = open_page()
    plots.upload(page, b"a,=b,y\n0,0,no\n2,2,no\n2,0,yes\n3,0,yes\n")
    plots.wait_for_points(page, 4)
    page.get_by_text("Share and save").click()
    work = download(page, page.get_by_role("button", name="Save everything"))
    table = download(page, page.get_by_role("button", name="Points as CSV"))
    assert table.decode("utf-8-sig").split()[:2] == ["a,'=b,class", "0.0,0.0,no"]
    other = open_page()
    plots.upload(other, work, "work.json")
    plots.wait_for_points(other, 4)
    np.testing.assert_array_equal(plots.facts(other), plots.facts(page))


def test_figures_download_and_the_page_works_offline(open_page, browser, tmp_path):
    page = open_page()
    plots.upload(page, b"</script><b>,b,y\n0,0,no\n2,2,no\n2,0,yes\n3,0,yes\n")
    plots.wait_for_points(page, 4)
    saved = []
    for kind in ("PNG", "SVG", "HTML"):
        page.get_by_role("button", name="Save figure").click()
        saved.append(download(page, page.get_by_role("button", name=kind)))
    png, svg, html = saved
    assert png.startswith(b"\x89PNG")
    assert b"support vector" in svg
    (tmp_path / "figure.html").write_bytes(html)
    with browser.new_context(offline=True) as context:
        offline = context.new_page()
        offline.goto((tmp_path / "figure.html").as_uri())
        expect(offline.locator(".xtitle")).to_have_text("</script><b>")
