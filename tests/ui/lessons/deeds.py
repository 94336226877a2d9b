"""The deeds of the lessons on margins and kernels."""

import numpy as np
import pytest

from tests.ui.lessons.doing import deed
from tests.ui.lessons.student import numerals, value_of


@deed("margins", 1)
def many_lines(page):
    first = page.number("Geometric margin")
    page.drag_handle(0, -1.5, 1.5)
    page.drag_handle(1, 1.5, -1.5)
    better = page.number("Geometric margin")
    page.turn_on("Reveal the best line")
    assert 0 < first < better < page.number("The best line's margin")
    return [page.number("The best line's margin")]


@deed("margins", 2)
def two_margins(page):
    geometric, functional = page.reads("Geometric"), page.reads("Functional")
    page.slide("Scale w, b" if page.wbc else "Scale θ, θ₀", 2)
    assert page.reads("Geometric") == geometric
    return "functional", f"from {functional} to {page.reads('Functional')}", f"stays {geometric}"


@deed("margins", 3)
def canonical_scale(page):
    page.press("Scale to y·f = 1")
    theta = page.reads("Your")
    page.works_out(length := np.hypot(*map(value_of, numerals(theta))))
    return length, f"becomes {theta}", f"one over {page.reads('Geometric')}"


@deed("four-points", 1)
def room_to_spare(page):
    assert [page.hover(*place)["y·f"] for place in ((0, 0), (2, 2), (2, 0))] == pytest.approx(
        [1] * 3
    )
    return [page.hover(3, 0)["y·f"]]


@deed("four-points", 2)
def the_origin_has_weight(page):
    page.finds(r"P=.*?\{bmatrix\}0&0&0&0")
    alpha = page.finds(r"Solved by.*?\{bmatrix\}(.*?)\\end")
    return "Σαy", f"α = ({alpha.replace('&', ', ')})"


@deed("four-points", 3)
def offsets_agree(page):
    theta = np.array([-1 / 2, -1 / 2, 1]) @ [(0, 0), (2, 2), (2, 0)]
    first, second = 1 - theta @ (2, 0), -1 - theta @ (2, 2)
    assert first == second
    assert page.places("boundary") @ theta + first == pytest.approx(
        0, abs=0.005
    )  # a static page has four digits
    page.works_out(*theta)
    return first, f"θ = ({theta[0]:g}, −{-theta[1]:g})"


@deed("four-points", 4)
def the_width(page):
    before = page.reads("Band width")
    page.delete(page.hover(2, 0))
    page.hover(3, 0)
    assert page.number("Band width") == pytest.approx(3 / np.sqrt(2), abs=0.005)
    return page.number("Band width"), f"is {before} wide"


@deed("support", 1)
def the_rest_can_go(page):
    before, count = page.all("Numbers")[0]["rows"][1:], page.reads("Support vectors")
    page.press("Keep only support vectors")
    assert len(list(page.points())) == page.number("Support vectors")
    assert page.all("Numbers")[0]["rows"][1:] == before
    return "Not at all", count.replace("of", "of the")


@deed("support", 2)
def nothing_until_the_margin(page):
    point, width = page.hover(3, 0), page.reads("Band width")
    for x in (2.5, 2.0, 1.95):
        assert page.reads("Band width") == width
        page.drag(point, x, 0)
    assert page.reads("Band width") != width
    return [2]


@deed("support", 3)
def the_bent_line(page):
    def share_at(cap):
        return np.mean([row["α"] == pytest.approx(cap) for row in page.table()])

    assert share_at(1) < 0.5
    page.set_lambda(100)
    assert share_at(0.01) > 0.5
    return ["At α = C"]


@deed("outlier", 1)
def one_point_decides(page):
    before = page.reads("Band width")
    page.delete(max(page.points(), key=lambda point: point["#"]))
    return page.number("Band width"), f"from {before} to {page.reads('Band width')}"


@deed("outlier", 2)
def slack_buys_width(page):
    before = page.reads("Band width")
    page.set_lambda(1)
    assert page.number("Training errors") == 1
    return "wrong side", f"from {before} to {page.reads('Band width')}"


@deed("outlier", 3)
def three_roles(page):
    largest = page.table()[0]["α"]
    assert page.hover(3, 0)["α"] == 0
    page.set_lambda(2)
    (bound,) = (row for row in page.table() if row["role"] == "bound")
    assert page.hover(2, 0)["#"] == bound["#"]
    assert page.hover(3, 0)["α"] > 0
    held = f"#{bound['#']}, is held at C = {bound['α']}, with slack {bound['ξ']}"
    return "(2, 0)", f"largest α is {largest}", held


@deed("outlier", 4)
def two_scalings(page):
    page.set_lambda(4)
    alpha, a = page.finds(r"here is α = (\S+),"), page.finds(r"or a = (\S+)\.")
    return value_of(alpha), f"α = {alpha} and a = {a}"


@deed("circles", 1)
def two_cuts(page):
    page.raise_the_points()
    page.finds("gets no point wrong")
    x, up = page.places("points").T
    assert up == pytest.approx(x**2)
    cuts = np.sort([across for across, end in page.places("boundary", plot=1) if end < 0])
    assert page.places("cut") == pytest.approx(np.column_stack([cuts, cuts**2]), abs=1e-3)
    return [{1: "One cut", 2: "Two cuts"}[len(cuts)]]


@deed("circles", 2)
def no_line_will_do(page):
    page.finds("no hard margin exists")
    page.press("Use the soft margin")
    assert page.number("Training errors") > len(list(page.points())) / 4
    return ["many are wrong"]


@deed("circles", 3)
def an_ellipse(page):
    page.raise_the_points()
    page.finds("gets no point wrong")
    x, y = page.places("boundary", plot=1).T
    terms = np.column_stack([x * x, x * y, y * y])
    a, b, c = conic = np.linalg.lstsq(terms, np.ones(len(x)))[0]
    assert terms @ conic == pytest.approx(1, abs=0.02)
    assert b * b < 4 * a * c
    return ["ellipse"]


@deed("circles", 4)
def off_centre(page):
    before = page.finds(r"gets \d+ points wrong")
    page.choose("Lift", "Paraboloid")
    page.finds("gets no point wrong")
    return 0, before


@deed("trick", 1)
def theta_is_zero(page):
    for _ in page.sweep_lambda():
        assert page.reads("w" if page.wbc else "θ") == "(0, 0)"
    page.finds("There is no boundary")
    return ["None"]


@deed("trick", 2)
def coordinates(page):
    before = page.finds(r"Summing (\d+) products")
    page.slide("Degree d", 3)
    return int(page.finds(r"Summing (\d+) products")), f"has {before} coordinates"


@deed("trick", 3)
def xor_solved(page):
    alphas = [page.hover(x, y)["α"] for x in (-1, 1) for y in (-1, 1)]
    assert alphas == pytest.approx([alphas[0]] * 4)
    assert np.abs(page.places("boundary")).min(axis=1).max() < 0.05
    return alphas[:1]


@deed("trick", 4)
def cover(page):
    before = page.finds(r"separable in (\d+ dimensions)")
    page.slide("Points", 16)
    return int(page.finds(r"separable in (\d+) dimensions")), before


@deed("rbf", 1)
def it_separates(page):
    page.slide("γ", 100)
    assert page.number("Training errors") == 0
    page.slide("γ", 0.01)
    page.finds("too thin for floating point")
    return ["Only at 100"]


@deed("rbf", 2)
def it_overfits(page):
    hard, training = page.number("Held-out accuracy"), page.reads("Training accuracy")
    page.choose("Model", "Soft")
    soft = page.number("Held-out accuracy")
    assert soft > hard + 10
    return "Better", f"accuracy is {training}", f"{soft:.0f}% against {hard:.0f}%"


@deed("rbf", 3)
def the_best_gamma_is_in_the_middle(page):
    best = page.finds(r"least at γ = (\S+)\.")
    page.slide("γ", float(best))
    (gammas, training), (_, held) = (page.places(role, 1).T for role in ("training", "held-out"))
    assert page.places("cursor", 1)[0, 0] == pytest.approx(gammas[held.argmin()], rel=0.02)
    assert training[-1] == 0 < training[: held.argmin() + 1].min()
    assert held[-1] == held.max()
    return "larger", f"at {best}"


@deed("building", 1)
def sums(page):
    before = page.finds(r"gets \d+ points wrong")
    page.type("Kernel, as text", "linear + linear^2")
    page.finds("gets no point wrong")
    return int(page.finds(r"flat in (\d+) dimensions")), before


@deed("building", 2)
def products(page):
    before = page.finds(r"flat in (\d+) dimensions")
    page.type("Kernel, as text", "1 - linear")
    page.finds("negative eigenvalue")
    page.type("Kernel, as text", "(1 + linear) * (1 + linear)")
    return int(page.finds(r"flat in (\d+) dimensions")), f"has {before} coordinates"


@deed("building", 3)
def the_series(page):
    def error_with(terms):
        page.slide("Terms", terms)
        return float(page.finds(r"by up to (\S+)\.").replace("−", "-"))

    assert error_with(4) > error_with(12)
    return ["Far from"]


@deed("building", 4)
def mercer(page):
    page.finds("Not a kernel")
    page.type("Formula of two points", "exp(-dist^2)")
    assert "Not a kernel" not in page.text
    return ["Neither"]


@deed("choosing", 1)
def both_remedies(page):
    page.choose("Model", "Soft")
    line = page.number("Held-out accuracy")
    page.choose("Model", "Kernel")
    both = page.number("Held-out accuracy")
    page.slide("γ", 30)
    page.turn_on("Hard margin")
    assert both > max(line, page.number("Held-out accuracy"))
    return ["no other change"]


@deed("choosing", 2)
def no_clear_winner(page):
    assert 2 < int(page.finds(r"(\d+) other settings would do as well")) < 10
    assert "±" in str(page.all("Plot")[0]["figure"])
    return ["a few are as good"]


@deed("choosing", 3)
def scaling_matters(page):
    before = page.number("Held-out accuracy")
    page.turn_on("Standardise")
    assert page.number("Held-out accuracy") > before
    return "rises", f"from {before:.0f}% to {page.number('Held-out accuracy'):.0f}%"
