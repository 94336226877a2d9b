"""Our own controls, with real keys and the real clipboard."""

import numpy as np
from playwright.sync_api import expect

from svm_core import fit
from tests.browser import plots

BLOBS = "/?v=1&data=blobs&n=20"
TABLE = "a,b,kind\n0,0,p\n1,0,p\n3,3,q\n"


def test_floating_folds_and_dialogs_take_keys_and_the_clipboard(open_page):
    page = open_page("/evaluate?v=1&data=blobs")
    plots.unfold(page, "Test: 25%")
    plots.type_into(page.get_by_label("Per cent held out"), 40)
    page.keyboard.press("Tab")
    expect(page.get_by_label("Seed of the split")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_text("Test: 40% held out")).to_be_focused()

    page.context.grant_permissions(["clipboard-read"])
    plots.unfold(page, "Share and save")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Link", exact=True)).to_be_focused()
    page.keyboard.press("ControlOrMeta+c")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    page.keyboard.press("Escape")
    expect(page.get_by_text("Share and save")).to_be_focused()

    plots.go(page, "Data")
    plots.unfold(page, "Paste a table")
    box = page.get_by_label("Cells copied")
    plots.paste_into(box, TABLE)
    box.press_sequentially("4,3,q")
    expect(box).to_have_value(TABLE + "4,3,q")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Pasted text: 4 rows, 3 columns.")).to_be_visible()


def test_the_points_table_keeps_what_is_typed_and_changes_no_other_point(open_page):
    page = open_page(BLOBS)
    before = plots.facts(page)[:, :4]
    plots.unfold(page, "Points as a table")
    rows = page.get_by_role("table", name="Points").get_by_role("row")
    rows.get_by_role("textbox").first.focus()
    for cell in ("1", "2", "+1", "3", "4", "cat", "5", "six", "-1", "7", "8", "-1"):
        page.keyboard.type(cell)
        page.keyboard.press("Tab")
    plots.wait_for_points(page, 22)
    plots.settle(page)
    np.testing.assert_array_equal(
        plots.facts(page)[:, :4], [*before, [21, 1, 2, 1], [22, 7, 8, -1]]
    )
    expect(rows.nth(1)).to_contain_text("the class “cat”")
    expect(rows.nth(2)).to_contain_text("lacks a usable number")
    expect(rows.nth(2).get_by_role("textbox").nth(1)).to_have_value("six")
    expect(rows.nth(3).get_by_role("textbox").first).to_be_focused()

    plots.type_into(rows.nth(2).get_by_role("textbox").nth(1), 6)
    page.keyboard.press("Enter")
    plots.wait_for_point_at(page, 5, 6)
    plots.settle(page)
    plots.paste_into(rows.nth(2).get_by_role("textbox").first, "-1\t3\t+1\n-2\t3\t-1")
    plots.wait_for_points(page, 25)

    for cell in (
        rows.filter(has=page.get_by_label("class of point 1", exact=True)).locator("input").all()
    ):
        plots.type_into(cell, "")
    page.keyboard.press("Tab")
    plots.wait_for_points(page, 24)
    page.keyboard.type("9")
    page.keyboard.press("Enter")
    plots.wait_for_point_at(page, 9, before[1, 2])
    np.testing.assert_array_equal(plots.facts(page)[1:19, :4], before[2:])


def test_a_held_arrow_key_is_one_step_of_undo_and_leaves_other_controls_untouched(open_page):
    plots.settle(page := open_page(BLOBS))
    page.get_by_test_id("stSidebar").evaluate(
        """(sidebar) => {
          window.writes = [];
          const moved = sidebar.querySelector("[aria-label=λ]").parentElement;
          const note = ({ target }) => moved.contains(target) || writes.push(target.outerHTML);
          const all = { subtree: true, attributes: true, childList: true, characterData: true };
          const observer = new MutationObserver((records) => records.forEach(note));
          observer.observe(moved.closest(".svm-column:not(.svm-column *)"), all);
        }"""
    )
    plots.slide_to(page.get_by_role("slider", name="λ").first, 1)
    page.wait_for_url("**lam=10*")
    plots.settle(page)
    assert page.evaluate("writes") == []
    page.keyboard.press("ControlOrMeta+z")
    expect(page.get_by_label("λ, typed").first).to_have_value("1")


def test_the_origin_and_the_weights_by_keyboard_and_then_a_drag(open_page):
    plots.settle(page := open_page("/?v=1&data=imbalanced"))
    page.get_by_label("Through the origin").first.press("Space")
    page.wait_for_url("**origin=1*")
    plots.unfold(page, "More settings")
    page.get_by_role("radio", name="Equal").press("ArrowRight")
    page.wait_for_url("**ratio=2*")
    plots.type_value(page, "Weight ratio", 9)
    plots.drag(page, plots.facts(page)[0, 1:3], (1.5, -1), release=False)
    plots.wait_for_point_at(page, 1.5, -1)
    shown = plots.facts(page)
    X, y, alpha = shown[:, 1:3], shown[:, 3], shown[:, 4]
    exact = fit(X, y, weights=np.where(y > 0, 9, 1), offset=False)
    np.testing.assert_allclose(alpha, exact.alpha, atol=1e-9)


def test_the_picker_changes_the_data_only_when_one_is_chosen(open_page):
    page = open_page(BLOBS)
    plots.settle(page)
    expect(page.locator(".svm-picker img")).to_have_count(0)
    plots.unfold(page, "Separable blobs")
    expect(page.locator(".svm-picker img")).to_have_count(10)
    for key in ("End", "ArrowUp", "m", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("summary", has_text="XOR")).to_be_focused()
    page.wait_for_url("**data=xor*")
    page.keyboard.press("ControlOrMeta+z")
    page.wait_for_url("**data=blobs*")


def test_lambda_is_in_view_with_a_file_and_a_polynomial_kernel(open_page):
    plots.settle(page := open_page(viewport={"width": 1280, "height": 720}))
    menus = page.get_by_test_id("stSidebar").get_by_role("combobox")
    expect(menus).to_have_count(0)
    plots.upload(page, TABLE.encode())
    page.get_by_role("radio", name="Kernel").first.click()
    plots.choose(page, "Kernel", "Polynomial")
    expect(menus).to_have_count(2)
    plots.unfold(page, "Columns and classes")
    expect(page.get_by_role("slider", name="λ").first).to_be_in_viewport(ratio=1)


def test_a_phone_opens_on_the_sentence_and_the_way_in(open_page):
    plots.settle(page := open_page(**plots.PHONE))
    lead, bar = (page.locator(each).bounding_box() for each in (".svm-lead", ".svm-tucked"))
    expect(page.locator(".svm-lead")).to_contain_text("Start here")
    assert lead["y"] + lead["height"] <= bar["y"]
