"""Several visitors on one server."""

import json
import sys

from playwright.sync_api import expect

from tests.browser import plots
from tests.browser.serving import serve

PRIVATE = b"secret_x,secret_y,kind\n0,0,hush\n0,1,hush\n3,0,mum\n3,1,mum\n4,2,mum\n"


def ask_for_frame(page, token):
    return page.evaluate(
        """async (body) => {
          const response = await fetch("svm-frames", { method: "POST", body });
          return [response.status, await response.text()];
        }""",
        json.dumps({"token": token, "operations": []}),
    )


def token_of(page):
    """As the page itself sends it, during a drag."""
    plots.settle(page)
    box = page.get_by_role("slider", name="λ").bounding_box()
    with page.expect_request("**/svm-frames") as sent:
        page.mouse.move(box["x"] + 0.7 * box["width"], box["y"] + box["height"] / 2)
        page.mouse.down()
    page.mouse.up()
    plots.settle(page)
    return json.loads(sent.value.post_data)["token"]


def test_visitors_never_see_each_others_data(open_page):
    owner, other = open_page(), open_page()
    plots.wait_for_points(owner, 60)
    plots.upload(owner, PRIVATE, "private.csv")
    plots.wait_for_points(owner, 5)
    plots.wait_for_points(other, 60)

    mine, theirs = token_of(owner), token_of(other)
    assert mine != theirs
    assert "secret_x" in ask_for_frame(owner, mine)[1]
    status, frame = ask_for_frame(other, theirs)
    assert status == 200
    assert "secret_x" not in frame
    for unknown in ("0" * 32, "", None, [mine]):
        assert ask_for_frame(other, unknown) == [404, ""]

    other.goto(owner.url)
    expect(other.get_by_text("Upload it again")).to_be_visible()
    plots.wait_for_points(other, 60)
    for word in ("secret_x", "hush", "private.csv"):
        assert word not in other.content() + owner.url
    plots.wait_for_points(owner, 5)


def test_heavy_work_waits_its_turn_while_light_work_goes_on(open_page):
    large_file = b"x,y,c\n" + b"".join(
        b"%d.%060d,%d,%d\n" % (i, 0, i % 7, i > 2000) for i in range(4000)
    )
    with serve([sys.executable, "-m", "tests.browser.endless_fit"]) as server:
        first = open_page(f"{server.url}/?v=1&data=overlap&n=6000&lam=7")
        expect(first.get_by_text("Fitting 6,000 points")).to_be_visible()
        second = open_page(server.url)
        plots.wait_for_points(second, 60)
        notice = second.get_by_text("Waiting for a turn, behind 1 large job")

        second.get_by_label("Points, typed", exact=True).fill("7000")
        second.keyboard.press("Enter")
        expect(notice).to_be_in_viewport()
        plots.type_value(second, "Points", 80)
        plots.wait_for_points(second, 80)
        expect(notice).to_have_count(0)

        chooser = second.get_by_test_id("stSidebar").locator("input[type=file]").first
        chooser.set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": large_file})
        expect(second.get_by_text("Waiting for a turn to read the file")).to_be_in_viewport()
        plots.type_value(first, "λ", 2)
        plots.wait_for_points(first, 6000)
        plots.wait_for_points(second, 4000)
