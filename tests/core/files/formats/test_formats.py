import datetime
import random
from contextlib import suppress

import numpy as np
import pytest

from svm_core.errors import DataError
from svm_core.files.columns.selection import dropped_rows
from svm_core.files.limits import MAX_CELLS
from svm_core.files.reading import read_dataset, read_table
from svm_core.files.survey import survey
from svm_core.files.table import AmbiguityError, ReadOptions
from tests.core.files.workbooks import ods, repacked, xls, xlsx

POINTS = [[1.234, 20.25], [-2.5, 31], [0.75, 4.5], [4, 18.5], [3.25, 7.5], [6.5, 9.5]]
KINDS = ["tit", "owl"] * 3
ROWS = [["wing", "mass", "kind"], *([*p, kind] for p, kind in zip(POINTS, KINDS, strict=True))]
BOOK = {"About": [["Birds"], ["Year", 2024]], "Birds": [[], ["Our garden"], [], *ROWS], "Empty": []}
LIBSVM = b"# birds\n+1 qid:3 1:0.5 3:2 # first\n-1 2:1e-1\n\n-1\n1 3:4 1:1.234\n"
ARFF = rb"""% birds
@RELATION 'our birds'
@ATTRIBUTE 'wing span' NUMERIC % in cm
@attribute mass real
@attribute "kind" {'blue, tit', 'Tengmalm\'s owl'}
@DATA
1.5, 2, 'blue, tit'
?,3,'blue, tit'
% a remark
2.5,4,"Tengmalm's owl" % another
{1 5}
{0 3.5, 2 'Tengmalm\'s owl'}, {2}
7 8 'Tengmalm\'s owl'
"""
KEEL = b"""@relation banana
@attribute Shape{-1.0,1.0}
@attribute At1 real [-3.09, 2.81]
@attribute At2 real[-2.39,3.19]
@attribute class integer [0, 1]
@inputs At1, At2
@outputs Shape
@data
-1.0, 1.14, -0.114, 0
1.0, -1.52, -1.15, 1
1.0, <null>, 0.72, 1
-1.0, -0.916, 0.397, 1
"""
writers = pytest.mark.parametrize("write", [xlsx, xls, ods])


@writers
@pytest.mark.usefixtures("in_process")
def test_the_sheet_with_the_table_is_found_and_keeps_its_row_numbers(write):
    data = read_dataset(content := write(BOOK))
    assert (data.X.tolist(), data.y.tolist()) == (POINTS, KINDS)
    assert data.lines.tolist() == [5, 6, 7, 8, 9, 10]
    assert read_dataset(content, sheet=1).X.tolist() == POINTS
    with pytest.raises(DataError, match="'Empty' has no values"):
        read_dataset(content, sheet="Empty")
    with pytest.raises(DataError, match="has 'About', 'Birds' and 'Empty'"):
        read_dataset(content, sheet="Fish")
    assert survey(content, ReadOptions(sheet="Empty")).sheets == tuple(BOOK)


@pytest.mark.usefixtures("in_process")
def test_errors_dates_flags_and_numbers_typed_as_text():
    day = datetime.date(2024, 5, 1)
    rows = [[day, 1.234, "1,5", True], [day, "#DIV/0!", 2, True], [day, 2.345, 2.5, False]]
    content = xlsx({"a": [["day", "x", "z", "ok"], *rows]})
    data = read_dataset(content)
    assert (data.X.tolist(), data.y.tolist()) == ([[1.234, 1.5], [2.345, 2.5]], ["TRUE", "FALSE"])
    assert [
        line for line, _ in dropped_rows(read_table(content), {"x": True, "z": True}, "ok")
    ] == [3]


def test_text_that_lies_whole_in_one_column():
    content = xlsx({"a": [[",".join(map(str, row))] for row in ROWS]})
    assert read_dataset(content).X.tolist() == POINTS


@pytest.mark.parametrize(
    ("write", "old", "new"),
    [
        (xlsx, b'r="C7"', b'r="XFD1048576"'),
        (xlsx, b'r="C7"', b'r="ALA99999"'),
        (ods, b"<table:table-row>", b'<table:table-row table:number-rows-repeated="999999">'),
    ],
)
@pytest.mark.usefixtures("in_process")
def test_a_far_cell_is_refused_before_loading(write, old, new, monkeypatch):
    content = repacked(write({"a": ROWS}), lambda part: part.replace(old, new))
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(DataError, match="A sheet reaches row"):
        read_table(content)


@pytest.mark.usefixtures("in_process")
def test_far_formatting_is_no_cell():
    far = b'<row r="999999"><c r="XFD999999" s="0"/></row></sheetData>'
    content = repacked(xlsx({"a": ROWS}), lambda part: part.replace(b"</sheetData>", far))
    assert read_table(content).n_rows == 6


@pytest.mark.usefixtures("in_process")
def test_the_unpacked_size_is_capped(monkeypatch):
    monkeypatch.setattr("svm_core.files.limits.MAX_UNPACKED_MEGABYTES", 0)
    with pytest.raises(DataError, match="unpacks to more"):
        read_table(xlsx(BOOK))


def test_libsvm():
    data = read_dataset(LIBSVM, [1, 2, 3], 0)
    assert data.X.tolist() == [[0.5, 0, 2], [0, 0.1, 0], [0, 0, 0], [1.234, 0, 4]]
    assert (data.y.tolist(), data.lines.tolist()) == ([1, -1, -1, 1], [2, 3, 5, 6])
    assert read_dataset(LIBSVM).label_name == "label"
    assert read_table(b"1 0:2 1:3\n").names == ("label", "feature 0", "feature 1")


def test_arff():
    data = read_dataset(ARFF)
    assert (data.feature_names, data.label_name) == (("wing span", "mass"), "kind")
    assert data.X.tolist() == [[1.5, 2], [2.5, 4], [0, 5], [3.5, 0], [7, 8]]
    assert data.y.tolist() == ["blue, tit", "Tengmalm's owl"] * 2 + ["Tengmalm's owl"]
    assert data.lines.tolist() == [7, 10, 11, 12, 13]


def test_keel_names_the_features_and_the_label():
    data = read_dataset(KEEL)
    assert (data.feature_names, data.label_name, len(data.y)) == (("At1", "At2"), "Shape", 3)


REFUSED = {
    "Line 7 has feature 4000000000": LIBSVM + b"1 4000000000:1\n",
    "Line 7 gives feature 1 twice": LIBSVM + b"1 1:1 1:2\n",
    "Line 7 has 'oops'": LIBSVM + b"1 1:1 oops\n",
    f"{MAX_CELLS:,} cells": b"1 999:1\n" * 20_000,
    "Line 14 has '9 1'": ARFF + b"{9 1}\n",
    "then @data": ARFF.replace(b"@DATA", b""),
    "one value for each @attribute": KEEL + b"1,2\n1,2\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_their_cause(cause):
    with pytest.raises(DataError, match=cause):
        read_table(REFUSED[cause])


def test_the_format_can_be_overridden():
    content = b"1 12:30\n2 13:45\n"
    assert read_table(content, ReadOptions(format="delimited")).names == ("column 1", "column 2")


def test_commas_as_both_separator_and_decimal_mark():
    telling = b"1,05,2,5,a\n-0,5,3,25,b\n"
    with pytest.raises(AmbiguityError, match="'1,05' on line 1"):
        read_dataset(telling)
    for content in telling, b"x,z,kind\n" + telling:
        assert read_dataset(content, decimal=",").X.tolist() == [[1.05, 2.5], [-0.5, 3.25]]
    assert len(read_table(telling, ReadOptions(decimal=".")).names) == 5
    assert "is read as two" in read_table(b"5,1,3,5,a\n4,9,3,2,b\n4,7,3,6,a\n").notes[0]


@pytest.mark.parametrize("header", [b"", b"p,q,r\n"])
@pytest.mark.parametrize("layout", ["dwk", "wdk", "dwb", "wdb", "bdw", "bdd"])
def test_one_split_decimal_among_whole_numbers_is_named_and_then_joined(layout, header):
    chance = random.Random(layout)
    draw = {
        "d": lambda: round(chance.uniform(1, 9), 1),
        "w": lambda: chance.randint(20, 60),
        "k": lambda: chance.choice("ab"),
        "b": lambda: chance.randint(0, 1),
    }
    rows = [[draw[kind]() for kind in layout] for _ in range(80)]
    text = "\n".join(",".join(map(str, row)) for row in rows).replace(".", ",")
    content = header + text.encode()
    try:
        warning = " ".join(read_table(content).notes)
    except DataError as error:
        warning = str(error)
    assert "decimal mark" in warning
    features = [place for place, kind in enumerate(layout) if kind in "dw"]
    read = read_dataset(content, features, decimal=",")
    assert read.X.tolist() == [[row[place] for place in features] for row in rows]


def test_a_header_tells_how_many_pairs_to_join():
    rows = "".join(f"{20 + i % 7},{31 + i % 5},3,{i % 10},{'ab'[i % 2]}\n" for i in range(40))
    read = read_dataset(f"age,mass,size,kind\n{rows}".encode(), [0, 1, 2], decimal=",")
    assert read.X[1].tolist() == [21, 32, 3.1]


def mutated(content, chance):
    changed = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        place = chance.randrange(len(changed) + 1)
        new = bytes([chance.choice([chance.randrange(256), *b"019 ,:{}'\"\n%@"])])
        changed[place : place + 1] = chance.choice([new, new, new, b"", new * 5])
    return bytes(changed)


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods", "libsvm", "arff", "keel"])
def test_a_damaged_file_gives_a_table_or_a_data_error(kind, request):
    if kind not in {"xlsx", "xls", "ods"}:  # only calamine can abort
        request.getfixturevalue("in_process")
    chance = random.Random(kind)
    text = {"libsvm": LIBSVM, "arff": ARFF, "keel": KEEL}.get(kind)
    whole = text or {"xlsx": xlsx, "xls": xls, "ods": ods}[kind](BOOK)
    for turn in range(400 if text else 16):
        if whole.startswith(b"PK") and turn % 2:
            content = repacked(whole, lambda p: mutated(p, chance) if b"6.5" in p else p)
        else:
            content = mutated(whole, chance)
        with suppress(DataError):
            assert np.isfinite(read_dataset(content).X).all()
        if text:
            survey(content, ReadOptions())
