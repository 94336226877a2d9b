from svm_core.files.table import ReadOptions
from svm_ui.settings.document import from_document, to_document
from tests.core.files.workbooks import xlsx
from tests.ui.driving import Tab, places

BIRDS = b"wing,mass,kind\n1.5,20,tit\n2.5,31,owl\n0.5,?,tit\n4.5,18,owl\n3.5,7,tit\n"


def points(tab):
    return places(tab.figures["data_plane"], "points")


def test_pasted_text_is_read_and_dropped_rows_are_listed():
    tab = Tab("data").set("Cells copied", BIRDS.decode().replace(",", "\t"))
    assert len(points(tab)) == 4
    assert tab.part("Separator").value == "\t"
    assert tab.set("Gaps", False).table("why") == {
        "line": [4],
        "class": ["tit"],
        "why": ["'mass' has '?'"],
    }


def test_an_ambiguity_is_a_question_that_other_pages_lead_to():
    tab = Tab().upload(b"x;z;kind\n1,234;5;a\n2,345;7;b\n3,456;2;a\n9,876;1;b\n")
    assert "Which is this file's decimal mark?" in tab.press("Correct it on the Data page").text
    assert tab.part("Separator").value == ";"
    assert points(tab.press("Comma"))[:, 0].max() == 9.876


def test_a_correction_forgets_columns_that_are_gone_and_a_new_file_forgets_it():
    tab = Tab("data").upload(BIRDS).set("Across", "mass").set("Lines to skip", 1)
    data = tab.settings.data
    assert (data.reading.skip_lines, data.features, data.label) == (1, None, None)
    assert tab.upload(BIRDS + b"\n").settings.data.reading == ReadOptions()


def test_another_sheet_can_be_chosen_even_after_an_empty_one():
    rows = [[1.5, 2.5, "a"], [3.5, 1.5, "b"], [0.5, 7.5, "a"], [2.5, 4.5, "b"]]
    tab = Tab("data").upload(xlsx({"test": rows, "train": rows * 2, "blank": []}))
    assert len(points(tab)) == 8
    assert "has no values" in tab.set("Sheet", "blank").text
    assert len(points(tab.set("Sheet", "test"))) == 4
    assert from_document(to_document(tab.settings)) == tab.settings
    assert len(points(tab.press("Guess again"))) == 8


def test_a_table_comes_back_as_it_was_left():
    tab = Tab("data").upload(BIRDS).set("Across", "mass").go("playground").press("Pin")
    left = tab.settings
    assert tab.set("Data", "moons").settings.view.pinned is None
    back = tab.set("Data", "upload").settings
    assert (back.data, back.view) == (left.data, left.view)


def test_a_removed_file_is_named_nowhere_in_the_work():
    tab = Tab().upload(BIRDS).press("Pin").set("Data", "iris").set("Data", "moons")
    assert "sha256" in str(tab.work)
    assert "sha256" not in str(tab.press("Remove file").work)
