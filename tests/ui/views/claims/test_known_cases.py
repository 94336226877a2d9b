"""Each of these sentences or labels was once false."""

from urllib.parse import parse_qsl

import numpy as np
import pytest

from svm_ui import compute, parts
from tests.ui.driving import Tab, traces


def typed(tab, rows):
    sheet = tab.unfold("points").part("Points", parts.Sheet)
    return tab.send(sheet.action | {"value": rows})


@pytest.mark.parametrize("data", ["xor", "moons"])
def test_the_bowl_does_not_claim_to_separate_what_it_cannot(data):
    tab = Tab("lift", v=2, data=data, plain=1, kernelised=1, kernel="linear + warp(norm^2, 1)")
    wrong = compute.scene(tab.settings).model.misclassified.sum()
    assert f"still gets {wrong} points wrong" in tab.text
    assert "separates" not in tab.text


def test_the_methods_end_at_the_proofs_value_in_either_scaling():
    tab = Tab("dual", v=1, data="four", lam=2, dual="solve", method="smo", multipliers="a")
    (plot,) = tab.all(parts.Plot)
    assert "Dual 1.556, primal 1.556" in plot.tool["frames"][-1]["caption"]
    (level,) = traces(tab.set("Method", "interior").figures["steps"], "optimum")
    assert level["y"] == pytest.approx([14 / 9] * 2)
    assert "Primal 14/9" in tab.set("View", "proof").text


def test_a_far_point_is_said_to_matter_where_it_does():
    assert "cannot move the SVM" in Tab("relatives", v=1, data="overlap").text
    assert (
        "balanced weights count every"
        in Tab("relatives", v=1, data="overlap", weighted=1, n=20).text
    )
    drawn = typed(Tab(v=2, data="blank", standardise=1), "0,0,-1\n1,1,1\n4,9,1").go("relatives")
    assert "standardising is learnt from every point" in drawn.text


def test_p_is_of_the_points_as_they_are_shown():
    tab = typed(Tab(v=2, data="blank", hard=1), "4,1,-1\n4,3,1\n5,4,1").go("dual")
    assert r"17&-19&-24\\-19&25&32\\-24&32&41" in tab.set("View", "problem").formulas


def test_the_path_names_its_slack_with_the_weights():
    curves = traces(Tab("dual", v=1, data="overlap", dual="path", ratio=5).figures["path"], "path")
    (slack,) = (each for each in curves if each.get("name") == "Σsξ")
    assert slack["y"][slack["x"].index(1)] == pytest.approx(39.83, abs=0.005)


def test_a_hard_margin_beyond_floating_point_is_not_denied():
    path = {"v": 1, "data": "overlap", "dual": "path"}
    assert (
        "too thin for floating" in Tab("dual", **path, kernelised=1, kernel="rbf(gamma=0.01)").text
    )
    assert "No λ gives a hard margin" in Tab("dual", **path).text


@pytest.mark.parametrize("kernel", ["poly(degree=2, coef0=1)", "(1 + linear)^2"])
def test_the_length_of_phi_is_that_of_the_kernel_in_use(kernel):
    tab = Tab("kernels", v=2, data="moons", kernels="cost", kernelised=1, kernel=kernel)
    assert "φ has 6 coordinates on 2 features and 501,501 on 1,000" in tab.text


def test_no_boundary_is_called_flat():
    text = Tab("kernels", v=2, data="xor4", kernels="build").text
    assert "There is no boundary" in text
    assert "is flat" not in text


@pytest.mark.parametrize(("data", "title"), [("four", "nothing"), ("iris", "25% held out")])
def test_the_title_of_the_test_says_what_is_held_out(data, title):
    assert Tab(v=2, data=data).part("Test:").label == f"Test: {title}"


def test_an_edited_standardised_file_keeps_its_model_in_a_link():
    rows = "".join(f"{x},{x * x % 7 * 100},{'ab'[x % 3 == 0]}\n" for x in range(12))
    tab = typed(Tab().upload(f"u,v,kind\n{rows}".encode()), "90\t5000\ta")
    before = compute.scene(tab.settings).model.decision_values
    linked = Tab(**dict(parse_qsl(tab.unfold("sharing").press("Put these points").query)))
    np.testing.assert_allclose(compute.scene(linked.settings).model.decision_values, before)


def test_the_table_takes_points_as_a_textbook_writes_them():
    tab = typed(typed(Tab(v=2, data="blank"), "(0, 0), -1"), "(1/2, 2), 1.0\n(3, 3), -1.0")
    points = compute.points(tab.settings.data)
    assert (points.X.tolist(), points.signs.tolist()) == ([[0, 0], [0.5, 2], [3, 3]], [-1, 1, -1])


@pytest.mark.parametrize("first", ["O,O,-1", "O,0,-1", "O,O,+1"])
def test_a_mistyped_first_row_is_refused_and_not_dropped(first):
    tab = typed(Tab(v=2, data="blank"), f"{first}\n1,1,1\n2,0,-1")
    assert "Row 1 lacks a usable number" in tab.text


def test_a_pin_shows_beside_ones_own_line():
    tab = Tab().press("Pin this").set("Try your own line", True)
    assert traces(tab.figures["playground"], "pinned")
    assert not traces(tab.press("Unpin").figures["playground"], "pinned")


def test_a_refused_count_is_named_by_its_label_and_gives_no_key():
    tab = Tab("lessons", v=2, lesson="exercises")
    wrong = tab.part("How many").action | {"value": 5000, "control": "How many"}
    assert tab.send(wrong, download="key-hard.csv").payload is None
    assert "“How many” is wrong: it must be a whole number from 1 to 1000" in tab.text
