import pytest

from svm_ui import views
from svm_ui.parts import Plot, Text, find
from svm_ui.settings.link import from_link

SPIRALS = {"data": "spirals", "kernelised": "1", "kernel": "rbf(gamma=0.5)", "lam": "0.0001"}


@pytest.mark.parametrize(
    ("link", "is_unfinished"),
    [
        ({"data": "overlap", "method": "pegasos"}, True),
        (SPIRALS | {"method": "smo", "n": "200"}, True),
        ({"data": "four", "hard": "1", "method": "smo"}, False),
        ({"data": "overlap", "method": "interior"}, False),
    ],
)
def test_a_method_that_is_cut_short_says_so(link, is_unfinished):
    view = views.draw("dual", from_link({"v": "1", "dual": "solve"} | link))
    last_caption = next(find(view, Plot)).tool["frames"][-1]["caption"]
    assert ("step 2,000" in last_caption) == is_unfinished
    assert ("unfinished" in last_caption) == is_unfinished
    assert any("unfinished" in each.text for each in find(view, Text)) == is_unfinished
