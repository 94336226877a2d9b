"""Several visitors on one server."""

import sys
import time

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser import plots
from tests.browser.endless_fit import COMMAND
from tests.browser.serving import serve

PRIVATE = b"secret_x,secret_y,kind\n0,0,hush\n0,1,hush\n3,0,mum\n3,1,mum\n4,2,mum\n"


@pytest.fixture(scope="module")
def endless():
    with serve([sys.executable, "-c", COMMAND]) as server:
        yield server


def workers(server):
    children = psutil.Process(server.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def test_visitors_never_see_each_others_data(open_page):
    owner = open_page()
    plots.upload(owner, PRIVATE, "private.csv")
    plots.wait_for_points(owner, 5)
    other = open_page(owner.url)
    expect(other.get_by_text("Upload it again")).to_be_visible()
    plots.wait_for_points(other, 60)
    for word in ("secret_x", "hush", "private.csv"):
        assert word not in other.content() + owner.url


def test_a_long_fit_shows_a_bar_in_place_and_any_control_ends_it(open_page, endless):
    page = open_page(endless.url)
    plots.settle(page)
    plot, bar = page.locator(plots.selector("playground")), page.get_by_role("progressbar")
    place = plot.bounding_box()
    plots.type_value(page, "λ", 7, wait=False)
    expect(page.get_by_text("Fitting 60 points")).to_be_in_viewport(ratio=1)
    expect(bar).to_have_attribute("value", "0.4")
    assert plot.bounding_box() == place
    page.get_by_role("radio", name="Hard").click()
    plots.wait_for(page, "playground", "role('hull').length")
    expect(bar).to_have_count(0)


def test_heavy_work_waits_its_turn_and_stops_when_its_tab_closes(open_page, endless):
    first = open_page(f"{endless.url}/?v=1&data=moons&lam=7")
    expect(first.get_by_role("progressbar")).to_have_attribute("value", "0.4")
    (worker,) = workers(endless)
    second = open_page(endless.url)
    plots.wait_for_points(second, 60)
    plots.type_value(second, "λ", 7, wait=False)
    notice = second.get_by_text("Waiting for a turn, behind 1 large job")
    expect(notice).to_be_in_viewport()
    plots.type_value(second, "λ", 2)
    expect(notice).to_have_count(0)
    first.close()
    deadline = time.monotonic() + 60
    while worker.is_running() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not worker.is_running()
