import sys

import numpy as np
from playwright.sync_api import expect

from svm_ui.hosts.command import launcher
from tests.browser import plots
from tests.browser.serving import serve


def curve(page, role):
    return plots.read(page, "rivals", f"plot.data.find((trace) => trace.meta === '{role}').x")


def test_a_far_point_moves_logistic_regression_and_not_the_svm(open_page):
    page = open_page("/relatives?v=1&data=blobs&n=10&seed=4&lam=3")
    plots.settle(page)
    before, start = plots.facts(page, "rivals"), curve(page, "logistic")
    x, y = plots.pixel(page, *before[3, 1:3], key="rivals")
    page.mouse.click(x, y)
    plots.wait_for(page, "losses", "role('selected')[0].x.length === 1")
    page.mouse.down()
    page.mouse.move(*plots.pixel(page, *(1.15 * before[3, 1:3]), key="rivals"), steps=5)
    plots.wait_for(page, "losses", f"role('selected')[0].x[0] > {before[3, 5] + 0.1}")
    page.mouse.up()
    plots.settle(page)
    np.testing.assert_allclose(plots.facts(page, "rivals")[:, 4], before[:, 4], atol=1e-9)
    assert curve(page, "logistic") != start


def test_points_drawn_for_regression_outlast_a_reload_and_can_be_undone(open_page):
    page = open_page("/relatives?v=1&data=overlap&relatives=regression&curve=blank")
    for count, place in enumerate([(-2, -1), (0, 0.5), (2, 1)], 1):
        plots.settle(page)
        page.mouse.click(*plots.pixel(page, *place, key="regression"))
        plots.wait_for_points(page, count, "regression")
    expect(page.get_by_role("button", name="+1")).to_have_count(0)
    plots.type_value(page, "ε", 1.5)
    expect(page.get_by_text("A level tube holds every point")).to_be_visible()
    page.reload()
    plots.wait_for_points(page, 3, "regression")
    plots.press(page, "Undo")
    plots.press(page, "Undo")
    plots.wait_for_points(page, 2, "regression")


def test_the_editor_comes_and_goes_with_a_file(open_page):
    page = open_page("/relatives")
    page.get_by_role("radio", name="Regression").click()
    expect(page.get_by_test_id("stSidebar").get_by_text("few misses")).to_be_visible()
    plots.upload(page, b"hours,score\n1,52\n2,55\n3,61\n4,70\n5,72\n6,80\n")
    plots.wait_for_points(page, 6, "regression")
    expect(page.get_by_text("Drag a point")).to_have_count(0)
    plots.choose(page, "Data", "Blank canvas")
    plots.wait_for_points(page, 0, "regression")
    page.mouse.click(*plots.pixel(page, 1, 1, key="regression"))
    plots.wait_for_points(page, 1, "regression")


def test_an_impossible_nu_is_mended_with_the_button_or_the_slider(open_page):
    page = open_page("/relatives?v=1&data=overlap&relatives=nu&nu=0.1", **plots.PHONE)
    expect(page.get_by_text("from 0.28 to 1")).to_be_visible()
    page.get_by_role("button", name="Set ν to 0.28").press("Enter")
    expect(page.locator(".svm-tucked input[type=range]")).to_have_value("0.28")
    plots.slide_to(page.locator(".svm-tucked input[type=range]"), 0.5)
    expect(page.locator(".svm-numbers")).to_contain_text("29 of 60")


def test_the_key_is_offered_only_while_nobody_else_can_connect(open_page, server):
    command = [sys.executable, "-m", launcher.__name__, "--server.allowedHosts=127.0.0.1"]
    with serve([*command, "--server.allowedHosts=svm.example"]) as shared:
        for url, count in ((server, 1), (shared.url, 0)):
            page = open_page(f"{url}/lessons?lesson=exercises")
            page.get_by_text("For the teacher").click()
            expect(page.get_by_role("button", name="A sheet to print")).to_be_visible()
            expect(page.get_by_role("button", name="Download the key")).to_have_count(count)
