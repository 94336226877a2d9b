import pytest
import segno
from playwright.sync_api import expect

from svm_ui.lessons.courses import bundled
from tests.browser import plots

SIZE = "plot.data.find((trace) => trace.meta === 'points').marker.size"


def test_an_answer_stays_hidden_until_a_try(open_page):
    page = open_page("/lessons?lesson=outlier&step=1")
    answer = page.get_by_text("One point had decided everything")
    stray = plots.facts(page)[-1]
    expect(answer).to_have_count(0)
    page.mouse.click(*plots.pixel(page, *stray[1:3]), button="right")
    expect(page.locator(".svm-numbers")).to_contain_text("1.85")
    plots.type_into(page.get_by_label("Your answer"), "1,85")
    page.keyboard.press("Enter")
    expect(answer).to_be_visible()


def test_presenting_is_kept_in_the_link(open_page):
    page = open_page()
    size = plots.read(page, "playground", SIZE)
    plots.unfold(page, "More settings")
    page.get_by_text("Present", exact=True).click()
    page.wait_for_url("**present=1*")
    for shown in (page, open_page(page.url)):
        expect(shown.get_by_text("More settings")).not_to_be_in_viewport()
        plots.wait_for(shown, "playground", f"{SIZE} > {1.3 * size}")
        expect(shown.locator(".svm-tucked .svm-slider")).to_be_in_viewport()


def test_the_qr_code_is_of_the_present_link(open_page):
    page = open_page("/?v=1&data=moons&lam=0.5")
    page.get_by_text("Share and save").click()
    picture = page.get_by_alt_text("QR code of the link")
    expect(picture).to_be_in_viewport(ratio=1)
    assert picture.get_attribute("src") == segno.make_qr(page.url, error="L").svg_data_uri(
        scale=8, light="white"
    )


def test_a_phone_shows_the_plot_and_lambda_together(open_page):
    page = open_page(**plots.PHONE)
    expect(page.locator(plots.selector("playground"))).to_be_in_viewport(ratio=1)
    plots.slide_to(page.locator(".svm-tucked input[type=range]"), 1)
    page.wait_for_url("**lam=10*")
    assert page.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth <= main.clientWidth")


def test_a_lessons_short_link_opens_it_under_any_path(open_page):
    page = open_page("/?v=1&lesson=four-points&step=4")
    expect(page.get_by_role("heading", name="The width")).to_be_visible()
    page.wait_for_url("**/lessons?*lesson=four-points*")


def test_the_model_can_be_changed_while_presenting(open_page):
    page = open_page("/lessons?v=1&lesson=choosing&step=1&present=1")
    bar = page.locator(".svm-tucked")
    bar.get_by_role("radio", name="Kernel").click()
    expect(bar.get_by_role("slider", name="γ")).to_be_in_viewport()
    bar.get_by_text("Hard margin").click()
    page.wait_for_url("**hard=1*")
    expect(bar.get_by_role("slider", name="λ")).to_have_count(0)


def test_own_work_survives_a_reload_inside_a_lesson(open_page):
    page = open_page("/?v=1&data=blank")
    page.mouse.click(*plots.pixel(page, 1, 1))
    page.wait_for_url("**edits=*")
    page.get_by_role("link", name="Lessons").click()
    page.wait_for_url("**lesson=start*")
    page.reload()
    plots.wait_for_points(page, 16)
    plots.settle(page)
    page.get_by_role("link", name="Playground").click()
    plots.wait_for_points(page, 1)


CUT_OFF = """() => {
  const main = document.querySelector('[data-testid="stMain"]');
  const wide = [...main.querySelectorAll(".katex-display")];
  if (main.scrollHeight > main.clientHeight + 1) return true;
  return wide.some((f) => f.scrollWidth > f.clientWidth + 2);
}"""


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
def test_the_whole_lecture_runs_by_next_with_nothing_cut_off(open_page, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = open_page("/lessons?lesson=start&present=1", viewport=viewport)
    page.get_by_role("button", name="Next").focus()
    talked_of = {("margins", 1): "Geometric margin", ("choosing", 3): "Standardise"}
    for lesson in bundled().lessons:
        name = lesson.name
        for number, step in zip(lesson.numbers, lesson.steps, strict=True):
            expect(page.get_by_role("heading", name=step.title)).to_be_visible()
            plots.settle(page)
            assert f"lesson={name}&step={number}" in page.url
            expect(page.locator(".katex-error")).to_have_count(0)
            page.wait_for_function(f"!({CUT_OFF})()")
            if words := talked_of.get((name, number)):
                expect(page.locator(".svm-strip").get_by_text(words)).to_be_in_viewport(ratio=1)
            page.keyboard.press("Enter")  # Next keeps the focus throughout


def test_a_refused_formula_does_not_outlast_its_step(open_page):
    page = open_page("/lessons?lesson=building&step=2")
    box = page.get_by_label("Kernel, as text")
    for button, text in (("Reset this step", "1 + linear"), ("Previous", "linear^2")):
        plots.type_into(box, "1 - linear")
        box.press("Enter")
        expect(page.get_by_text("negative eigenvalue")).to_be_visible()
        plots.press(page, button)
        expect(box).to_have_value(text)


def test_a_film_starts_afresh_with_each_step_and_on_reset(open_page):
    page = open_page("/lessons?lesson=smo&step=1")
    caption = page.locator(".svm-frame-caption")
    for button in ("Next", "Reset this step"):
        plots.press(page, "Step forward")
        expect(caption).to_contain_text("SMO step 1")
        plots.press(page, button)
        expect(caption).to_contain_text("SMO step 0")


def test_reset_restores_the_zoom_the_selection_and_the_class_being_added(open_page):
    plots.settle(page := open_page("/lessons?lesson=support&step=2"))
    before, other_class = plots.ranges(page), page.get_by_role("button", name="−1", exact=True)
    other_class.click()
    page.mouse.click(*plots.pixel(page, *plots.facts(page)[0, 1:3]))
    expect(page.locator(".svm-halo")).to_be_visible()
    page.mouse.wheel(0, -400)
    plots.wait_for(page, "playground", f"plot._fullLayout.xaxis.range[1] < {before[1] - 0.01}")
    plots.press(page, "Reset this step")
    assert plots.ranges(page) == pytest.approx(before)
    expect(page.locator(".svm-halo")).to_be_hidden()
    expect(other_class).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("present", [0, 1])
def test_no_plane_is_squeezed_to_a_strip_or_a_clump(open_page, present):
    viewport = {"width": 1280, "height": 720}
    page = open_page(f"/lessons?lesson=support&step=3&present={present}", viewport=viewport)
    area = "['x', 'y'].map((name) => plot._fullLayout[`${name}axis`]._length)"
    plots.wait_for(page, "dual_plane", f"{area}[0] > 330 && {area}[1] > 230")
    plots.choose(page, "Lesson", "7. RBF, and overfitting")
    plots.press(page, "Next")
    plots.press(page, "Next")
    plots.wait_for(page, "gamma_plane", f"{area}[0] > 380 && {area}[1] > 300")
