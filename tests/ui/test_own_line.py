import numpy as np
import pytest

from svm_ui import parts
from svm_ui.settings import Settings, presets
from tests.ui.driving import Tab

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
