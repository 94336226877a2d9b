"""Points with one feature: generated, drawn, or a column of a file."""

import pytest

from svm_ui import compute, parts
from svm_ui.figures.png import read_png
from svm_ui.pages import VIEWS
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.edits import Edits, Placed
from svm_ui.slides.packing import slimmed
from tests.ui.driving import Tab, assert_valid, places, uploaded

ROWS = "".join(f"{x / 2},{'in' if 8 < x < 20 else 'out'}\n" for x in range(28))
FILE = f"length,kind\n{ROWS}".encode()
PAGES = [name for name in VIEWS if name not in ("cover", "gamma", "exercise", "nothing")]


def edit(tab, name, **values):
    (plot,) = tab.all(parts.Plot)
    return tab.send(plot.tool[name] | values)


def test_three_drawn_points_give_the_answer_worked_by_hand():
    tab = Tab(v=1, data="blank_line", kernelised=1, kernel="phi(x1,x1^2)", hard=1)
    for x, sign in ((-2, 1), (0, -1), (1, 1)):
        edit(tab, "add", x=x, y=0.7, sign=sign)
    edit(tab, "move", point=3, x=2, y=-0.4)
    model = compute.scene(tab.settings).model
    assert model.X.tolist() == [[-2], [0], [2]]
    cuts = sorted(x for x, end in places(tab.figures["playground"], "boundary") if end < 0)
    assert cuts == pytest.approx([-(2**0.5), 2**0.5], abs=1e-4)  # f = x²/2 − 1
    lifted = tab.go("lift").figures["lift_flat"]
    assert sorted(places(lifted, "points").tolist()) == [[-2, 4], [0, 0], [2, 4]]
    assert places(lifted, "boundary")[:, 1] == pytest.approx(2)


def test_a_file_with_one_feature_opens_on_a_line_and_stays_one_column():
    tab = Tab().upload(FILE)
    assert compute.scene(tab.settings).model.X.shape == (28, 1)
    assert [each.name for each in compute.study(tab.settings).features] == ["length"]
    (sheet,) = tab.unfold("points").all(parts.Sheet)
    assert list(sheet.names) == ["length", "class"]
    assert "two cells" in tab.send(sheet.action | {"point": None, "value": "1\t2\tin"}).text
    tab.send(sheet.action | {"point": None, "value": "20\tin"})
    saved = tab.unfold("sharing").download("Points").decode("utf-8-sig").splitlines()
    assert (saved[0], saved[-1]) == ("length,class", "20.0,in")


def test_a_table_goes_onto_a_line_and_back():
    tab = Tab("data", v=1, data="iris")
    pair = compute.points(tab.settings.data).feature_names
    assert tab.set("Up", None).settings.data.features == pair[:1]
    assert tab.set("Across", pair[1]).settings.data.features == pair[1:]
    assert tab.set("Up", pair[0]).settings.data.features == pair[::-1]


def test_saved_work_that_moved_a_lone_column_off_its_line_shows_what_it_showed():
    moved = Edits((Placed(2, 1.0, 3.0, 1),))
    data = DataSettings("upload", upload=uploaded("old.csv", FILE), edits=moved)
    drawn = places(Tab(settings=Settings(data)).figures["playground"], "points")
    assert [1, 3] in drawn.tolist()


def test_a_stored_page_keeps_the_shading_of_a_line():
    (image,) = slimmed(Tab(v=1, data="line", n=12).figures["playground"])["layout"]["images"]
    assert read_png(image["source"])[0].size


@pytest.mark.parametrize("name", PAGES)
def test_every_view_draws_them_or_says_why_not(name):
    page, _, view = name.partition("/")
    chosen = {"data": "iris", "features": '["petal length (cm)"]', "standardise": 1, "sample": 24}
    tab = Tab(page, v=1, **chosen, **({page: view} if view else {}))
    assert_valid(tab.figures)
    assert tab.figures or tab.all(parts.Entry) or tab.formulas
    if page != "kernels":  # whose examples are typed for the plane
        assert "x₂" not in tab.text
        assert "x_{2}" not in tab.formulas


def test_a_map_of_the_plane_is_offered_the_parabola():
    tab = Tab("lift", v=1, data="line", kernelised=1, kernel="phi(x1, x1*x2)")
    assert "The points have no x2" in tab.text
    assert "It gets no point wrong" in tab.press("Lift onto a parabola").text


def test_one_point_among_four_is_not_called_a_rare_class():
    tab = Tab(v=1, data="blank_line")
    for x, sign in ((-1, -1), (0, 1), (1, -1), (2, -1)):
        edit(tab, "add", x=x, y=0, sign=sign)
    assert "rare class" not in tab.text
    assert "Try another kernel" in tab.text
