"""What leaves the app with a model: its mistakes, its tables and its script."""

import csv
import io
import runpy
import zipfile

import numpy as np
import pytest

from svm_core import read_dataset
from svm_ui.actions import sets
from tests.ui.driving import Tab

HEADER = "day,patient,price,grade,size,kind"


def shop(count=60):
    """A date comes first, ids repeat, prices have a currency, and grades are categories."""
    random, lines = np.random.default_rng(1), [HEADER]
    for row in range(count):
        kind, grade = row % 3, ["1", "2", "top"][row // 3 % 3]
        price, size = 800 + 90 * kind + 60 * random.normal(), 5 + kind + random.normal()
        day = f"2024-{1 + row % 12:02}-{1 + row // 12:02}"
        lines.append(f'{day},P{row // 2},"${price:,.2f}",{grade},{size:.3f},{"abc"[kind]}')
    return "\n".join(lines).encode()


def on_evaluate(view, **settings):
    tab = Tab("evaluate").upload(shop())
    tab.send(sets(kinds=[["grade", "category"], ["patient", "unused"]], wide=1))
    return tab.send(sets(evaluate=view, **settings))


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    content = on_evaluate("export", multiclass=1).download("Script and data")
    zipfile.ZipFile(io.BytesIO(content)).extractall(folder)
    return folder


@pytest.fixture
def predicted_by_script(exported, capsys, monkeypatch):
    def predict(content, script="reproduce.py"):
        (file := exported / "new.csv").write_bytes(content)
        monkeypatch.setattr("sys.argv", ["reproduce.py", str(file)])
        runpy.run_path(str(exported / script))
        return rows_of(capsys.readouterr().out.encode())

    return predict


def test_a_mistake_has_all_the_cells_of_its_row():
    wrong, own = rows_of(on_evaluate("errors").download("These rows")), rows_of(shop())
    assert wrong
    for row in wrong:
        assert own[int(row["line"]) - 2].items() <= row.items()


@pytest.mark.parametrize(
    "content",
    [
        shop(),
        b'price,grade,size\n"$1,051.50",2.0,7\n$651.50,TOP,4\n$890,1.0,6\n',
        "size;price;grade\n7,5;1.051,50 €;2,0\n4;651,50 €;top\n-;700 €;1\n".encode(),
        b"price,grade,size\nerr,1,5\n800,top,<0.1\n990,2,7\n",
    ],
    ids=["its own file", "other spellings", "decimal commas", "unreadable cells"],
)
@pytest.mark.parametrize("script", ["reproduce.py", "plain_sklearn.py"])
def test_the_script_predicts_what_the_page_does(content, script, predicted_by_script):
    tab = on_evaluate("predict", multiclass=1).upload(content, label="Upload a table")
    on_the_page = tab.table("Predictions")
    assert [row["predicted"] for row in predicted_by_script(content, script)] == on_the_page[
        "predicted"
    ]
    assert "new category" not in str(on_the_page["remark"])


@pytest.mark.parametrize(
    ("content", "need"),
    [
        (b"price,grade,size\ncheap,1,5\n", "'price' has 'cheap'. Write plain numbers"),
        (b'price,grade,size\n"1,234",1,5\n', "may be decimal or not"),
        ("price,grade,size\n800,é,5\n".encode("cp1252"), "Save it as CSV in UTF-8"),
        (b"A title\nprice,grade,size\n800,1,5\n", "first line"),
    ],
)
def test_the_script_says_what_it_needs(content, need, predicted_by_script):
    with pytest.raises(SystemExit, match=need):
        predicted_by_script(content, "plain_sklearn.py")


@pytest.mark.parametrize(
    "content",
    [
        "Stock\n\nnote;price;grade;size\n=2+2;800;1;5\nété;990;2;7\n".encode("cp1252"),
        b"2024-01-01,=2+2,800,1,5\n2024-01-01,P1,990,2,7\n",
        b'[{"note": "=2+2", "price": 800, "grade": 1, "size": 5}]',
    ],
    ids=["a title and a code page", "no header", "JSON"],
)
def test_the_exact_script_reads_as_the_page_does_and_writes_no_formula(
    content, predicted_by_script
):
    tab = on_evaluate("predict", multiclass=1).upload(content, label="Upload a table")
    rows = predicted_by_script(content)
    assert [row["predicted"] for row in rows] == tab.table("Predictions")["predicted"]
    assert "'=2+2" in rows[0].values()


def test_a_test_file_whose_label_has_another_name_says_why_it_is_not_scored():
    content = shop().replace(b"kind", b"Type", 1)
    said = on_evaluate("predict").upload(content, label="Upload a table").text
    assert "not scored, because it has no column 'kind'. If 'Type' holds its classes" in said


def test_a_test_file_is_not_scored_by_a_model_that_was_refitted_on_it():
    new = b"price,grade,size,kind\n801,1,5,a\n990,2,7,c\n880,top,6,b\n"
    tab = on_evaluate("predict", test_on="file").upload(new, label="Upload the test")
    tab.upload(new, label="Upload a table")
    assert "As a test set" in tab.text
    assert "As a test set" not in tab.set("Refit on all rows", True).text


def test_with_no_test_the_downloads_say_so():
    tab = on_evaluate("export", test_on="nothing")
    assert b"Nothing is held out" in tab.download("Report")
    assert {row["part"] for row in rows_of(tab.download("Predictions"))} == {"training"}


def test_the_pictures_points_name_the_class_left_out_and_read_back_alike():
    content = on_evaluate("score").unfold("sharing").download("Points as CSV")
    assert {row["classes left out of the model"] for row in rows_of(content)} == {"c"}
    assert read_dataset(content).label_name == "class"


def test_every_download_names_the_classes_left_out_and_the_threshold():
    tab = on_evaluate("export", multiclass=0)
    tab.send(sets(threshold=0.25))
    tables = [tab.download(label) for label in ("Predictions", "α table", "Ranking", "Weights")]
    notes = zipfile.ZipFile(io.BytesIO(tab.download("Script and data"))).read("notes.txt")
    assert b"Classes left out of the model: c\nThreshold on f: 0.25" in notes
    assert b"Classes left out of the model</td><td>c<" in tab.download("Report")
    tables.append(tab.set("View", "errors").download("These rows"))
    tab.set("View", "predict").upload(shop(), label="Upload a table")
    assert "without 'c'" in tab.text
    assert "0.25" in tab.text
    for row in (rows_of(each)[0] for each in [*tables, tab.download("These predictions")]):
        assert (row["classes left out of the model"], row["threshold on f"]) == ("c", "0.25")
