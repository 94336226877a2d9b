from svm_core.data.table import ReadOptions
from svm_ui.settings.document import from_document, to_document
from tests.core.data.workbooks import xlsx
from tests.ui.driving import figures, places, press, run, start, text, upload, visit

BIRDS = b"wing,mass,kind\n1.5,20,tit\n2.5,31,owl\n0.5,?,tit\n4.5,18,owl\n3.5,7,tit\n"


def points(app):
    return places(figures(app)["data_plane"], "points")


def test_pasted_text_is_read_and_dropped_rows_are_listed():
    app = start("data")
    app.main.text_area[0].set_value(BIRDS.decode().replace(",", "\t"))
    assert len(points(press(app, "Read it"))) == 4
    assert app.selectbox(key="read_separator").value == "\t"
    assert app.main.dataframe[1].value["why"].to_dict() == {4: "'mass' has '?'"}


def test_an_ambiguity_is_a_question_that_other_pages_lead_to():
    app = upload(start(), b"x;z;kind\n1,234;5;a\n2,345;7;b\n3,456;2;a\n9,876;1;b\n")
    assert "Which is this file's decimal mark?" in text(press(app, "Correct it on the Data page"))
    assert app.selectbox(key="read_separator").value == ";"
    app.switch_page("pages/data.py")
    assert points(press(app, "Comma"))[:, 0].max() == 9.876


def test_a_correction_forgets_columns_that_are_gone_and_a_new_file_forgets_it():
    app = upload(start("data"), BIRDS)
    app.selectbox(key="page_Across").set_value("mass")
    run(app).number_input(key="read_skip_lines").set_value(1)
    data = visit(run(app)).settings.data
    assert (data.reading.skip_lines, data.features, data.label) == (1, None, None)
    assert visit(upload(app, BIRDS + b"\n")).settings.data.reading == ReadOptions()


def test_another_sheet_can_be_chosen_even_after_an_empty_one():
    rows = [[1.5, 2.5, "a"], [3.5, 1.5, "b"], [0.5, 7.5, "a"], [2.5, 4.5, "b"]]
    app = upload(start("data"), xlsx({"test": rows, "train": rows * 2, "blank": []}))
    assert len(points(app)) == 8
    app.selectbox(key="read_sheet").set_value("blank")
    assert "has no values" in text(run(app))
    app.selectbox(key="read_sheet").set_value("test")
    assert len(points(run(app))) == 4
    settings = visit(app).settings
    assert from_document(to_document(settings), settings.data.upload) == settings
    assert len(points(press(app, "Guess again"))) == 8
