from urllib.parse import parse_qsl

import numpy as np
import pytest

from svm_ui import parts
from svm_ui.actions import sets
from svm_ui.settings import Settings, presets
from tests.ui.driving import Tab, places

# Its answers are known by hand. The line is x₂ = ½, with ‖θ‖ = 1: y·f is −½, 1½, ½ and ½.
FOUR = presets.with_source(Settings(), "four").with_view(line=(0, 0.5, 1, 0.5), reveal=True)


def compared(tab):
    """The own line's number, and then the best line's: each a label and a value."""
    rows = [row for each in tab.all(parts.Numbers) for row in each.rows]
    return [row[:2] for row in rows[:2]]


@pytest.mark.parametrize("plain", [True, False])
@pytest.mark.parametrize("uses_c", [True, False])
def test_a_soft_margin_compares_both_costs(plain, uses_c):
    settings = FOUR.with_model(hard=False, lam=2.0).with_view(plain=plain, uses_c=uses_c)
    (_, own), (_, best) = compared(Tab(settings=settings))
    unit = 2 if uses_c else 1
    slack = np.maximum(0, 1 - np.array([-0.5, 1.5, 0.5, 0.5])).sum()
    # The dual at the known α is Σα − ‖θ‖²/2 = 11/9 − 4/9, times λ.
    assert float(best) == pytest.approx(2 * (11 / 9 - 4 / 9) / unit, abs=0.006)
    assert float(own) == (1 + slack) / unit


def test_a_hard_margin_compares_both_margins():
    rows = compared(Tab(settings=FOUR.with_view(plain=True)))
    assert rows == [("Geometric margin", "−0.5"), ("The best line's margin", "0.707")]


def test_a_lesson_that_hides_the_cost_still_compares_it():
    tab = Tab("lessons", lesson="margins", step=1).set("Reveal", True)
    own, best = compared(tab.send({"do": "set_fields", "value": {"hard": 0}}))
    assert (own[0], best[0]) == ("Your line's cost", "The best line's cost")
    assert float(best[1]) < float(own[1])


def typed(theta="1/3, -1", theta_0="-1/2", **changes):
    tab = Tab(settings=FOUR.with_model(hard=False, lam=2.0, **changes))
    return tab.set("Your θ", theta).set("Your θ₀", theta_0) if theta_0 else tab.set("Your θ", theta)


def boxes(tab):
    return [each.value for each in parts.find(tab.view, parts.Entry)]


def test_typed_numbers_give_each_loss_and_the_sum_by_hand():
    tab = typed()
    table = tab.table("Your line at each point")
    assert table["y·f"] == ["1/2", "11/6", "1/6", "1/2"]
    assert table["hinge loss ξ"] == ["1/2", "0", "5/6", "1/2"]
    assert "add up to 11/6, so λ‖θ‖²/2 + Σξ = 10/9 + 11/6 = 53/18" in tab.text
    assert "‖w‖²/2 + CΣξ = 5/9 + 11/12 = 53/36" in tab.send(sets(wbc=1)).text
    assert "11/6, or 9/2 with the class weights" in typed(ratio=3.0).text


def test_a_typed_line_faces_the_way_that_it_was_typed():
    assert "4 on the wrong side" in typed("-1 1", "1").text


def test_a_link_keeps_the_numbers_as_they_were_typed():
    reopened = Tab(**dict(parse_qsl(typed("(1/137; −½)", "0.123456789").query)))
    assert boxes(reopened) == ["1/137, -1/2", "0.123456789"]


def test_scaling_and_dragging_carry_on_from_the_typed_line():
    tab = typed().press("Scale to y·f = 1")
    assert boxes(tab) == ["2, -6", "-3"]
    _, kept = places(tab.figures["playground"], "handle")
    assert kept @ [2, -6] == pytest.approx(3)
    tab.send(tab.all(parts.Plot)[0].tool["handle"] | {"point": 0, "x": 3.0, "y": kept[1]})
    assert not tab.settings.view.theta
    assert boxes(tab)[0] == "0, -6.3246"  # ‖θ‖ is still √40
    assert boxes(tab.set("Your θ₀", "2/3")) == ["0, -6.3246", "2/3"]


@pytest.mark.parametrize(
    ("text", "said"),
    [("0, -0/3", "not 0"), *((bad, "2 numbers") for bad in ("", "1", "1/0, 1", "1½, 1", "nan 1"))],
)
def test_a_bad_theta_is_refused_and_the_line_stays(text, said):
    tab = typed().set("Your θ", text)
    assert said in tab.answer.refusal["text"]
    assert boxes(tab) == ["1/3, -1", "-1/2"]


def test_through_the_origin_there_is_no_offset_and_one_handle():
    tab = typed(theta_0=None, through_origin=True)
    assert boxes(tab) == ["1/3, -1"]
    assert tab.table("Your line at each point")["y·f"] == ["0", "4/3", "2/3", "1"]
    ((x, y),) = places(tab.figures["playground"], "handle")
    assert x == pytest.approx(3 * y)
    assert "θ₀" not in tab.text


def test_on_a_line_theta_is_one_number():
    tab = (
        Tab(v=1, data="line").set("Try your own line", True).set("Your θ", "2").set("Your θ₀", "-1")
    )
    assert places(tab.figures["playground"], "handle").tolist() == [[0.5, 0]]
    unsuited = Tab(v=1, data="line", theta="1,2")
    assert "does not suit" in unsuited.text
    assert not unsuited.set("Try your own line", False).settings.view.has_own_line


def test_a_line_far_from_the_points_leaves_the_picture_on_them():
    tab = typed("1e-9, 0", "1")
    assert "far outside the picture" in tab.text
    assert tab.figures["playground"]["layout"]["xaxis"]["range"][0] > -5


def test_typed_numbers_are_not_dropped_in_silence():
    tab = typed().set("Data", "line")
    assert "Your typed numbers belonged to the previous points" in tab.text


def test_the_origin_switch_can_be_reached_beside_ones_own_line():
    tab = Tab(settings=presets.NEWCOMER).set("Try your own line", True)
    assert len(boxes(tab.set("Show the maths", True).set("Through the origin", True))) == 1
