from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_core.errors import DataError
from svm_core.evaluation.plane import drawing_aids, guess_pair
from svm_core.files.columns.guessing import guess_label
from svm_core.files.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_MEGABYTES, MAX_ROWS
from svm_core.files.reading import read_dataset, read_table
from svm_core.files.table import ReadOptions

HEADER = "wing,mass,kind\n"
BODY = "1.5,20.25,tit\n-2.5,31,owl\n0.75,4.5,tit\n4,18.5,owl\n3.25,7.5,tit\n6.5,9.5,owl\n"
CLEAN = HEADER + BODY
POINTS = [[1.5, 20.25], [-2.5, 31], [0.75, 4.5], [4, 18.5], [3.25, 7.5], [6.5, 9.5]]


def numbered(template):
    return "".join(template.format(n, row) for n, row in enumerate(BODY.splitlines(), 1))


SAVED_AGAIN = {
    **{f"separator {mark!r}": CLEAN.replace(",", mark) for mark in [*";\t| :~", ", ", "   "]},
    **{
        f"decimal commas and {mark!r}": CLEAN.replace(",", mark).replace(".", ",")
        for mark in ";\t "
    },
    **{f"line end {end!r}": CLEAN.replace("\n", end) for end in ["\r\n", "\r", "\r\r\n", "\n\n"]},
    **{f"trailing {end!r}": CLEAN.replace("\n", end) for end in [",\n", ",,,\n", " \n"]},
    "trailing separators in rows only": HEADER + BODY.replace("\n", ",\n"),
    "uneven tabs": CLEAN.replace(",", "\t").replace("\t31", "\t\t31"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "titles": "Birds\nCounted by us, 2024\n\n" + CLEAN,
    "padded titles": "Birds,,\nYear,2024,\n,,\n" + CLEAN,
    "title over spaces": "Some garden birds\n" + CLEAN.replace(",", " "),
    "units": HEADER + "cm,g,\n" + BODY,
    "comments": "# a, b, c\n% it's \"so\n" + CLEAN + "#9.5,9,owl\n",
    "commented header": "# " + CLEAN,
    "repeated header": CLEAN.replace("4,18.5", HEADER + "4,18.5"),
    "footer": CLEAN + "Total,90.25,\nSource: our garden\n",
    "row names": HEADER + numbered('"r{}",{}\n'),
    "row names and spaces": (HEADER + numbered('"{}",{}\n')).replace(",", " "),
    "row names under an empty cell": '"",' + HEADER + numbered('"{}",{}\n'),
    "row numbers under #": "#," + HEADER + numbered("{},{}\n"),
    "single quotes": CLEAN.replace("tit", "'tit'").replace("owl", "'owl'"),
    "other minus signs": CLEAN.replace("-2.5", "−2.5"),
    "bracketed negatives": CLEAN.replace("-2.5", "(2.5)"),
    "full-width digits": CLEAN.replace("20.25", "２０．２５"),
}


@pytest.mark.parametrize("way", SAVED_AGAIN)
def test_a_table_saved_another_way_reads_the_same(way):
    content = SAVED_AGAIN[way].encode()
    data = read_dataset(content)
    assert (data.feature_names, data.label_name) == (("wing", "mass"), "kind")
    assert data.X.tolist() == POINTS
    assert data.y.tolist() == ["tit", "owl"] * 3
    table = read_table(content)
    assert read_table(content, table.options).head(9) == table.head(9)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *((encoding, "größe") for encoding in ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"]),
        ("cp1252", "größe"),
        ("cp1252", "année (€)"),
        ("gbk", "长度"),
        ("cp1251", "длина крыла птицы"),
        ("shift_jis", "つばさの長さ"),
    ],
)
def test_encodings(encoding, name):
    assert read_table(CLEAN.replace("wing", name).encode(encoding)).names[0] == name


def test_a_path_and_positions(tmp_path):
    (path := tmp_path / "birds.xlsx").write_text(BODY)
    data = read_dataset(path, features=[1, 0], label=2)
    assert data.feature_names == ("column 2", "column 1")
    assert data.X[:, ::-1].tolist() == POINTS
    with pytest.raises(DataError, match="Cannot open"):
        read_dataset(tmp_path / "absent.csv")


def test_guesses_are_kept_and_can_be_overridden():
    content = b"Birds\n\n" + CLEAN.encode()
    assert read_table(content).options == ReadOptions(
        "ascii", ",", ".", True, 2, format="delimited", transposed=False
    )
    assert read_table(content).lines.tolist() == [4, 5, 6, 7, 8, 9]
    assert read_table(content, ReadOptions(header=False)).n_rows == 7
    assert read_table(content, ReadOptions(header=True, skip_lines=3)).names[0] == "1.5"


@pytest.mark.parametrize(
    ("first", "is_header"),
    [
        *[("0,1,2", True), ("0,1,kind", True), ("2019,2020,kind", True), ("x,1,kind", True)],
        *[("1,2,owl", False), ("NA,NA,owl", False), ("oops,2.5,owl", False), (",2.5,", False)],
    ],
)
def test_doubtful_first_rows(first, is_header):
    table = read_table(f"{first}\n{BODY}".encode())
    assert (table.options.header, table.n_rows) == (is_header, 7 - is_header)


def test_a_header_is_found_above_rows_that_all_have_gaps():
    table = read_table(b"x,z,kind\n" + b"1.5,,a\n,2.5,b\n" * 3)
    assert (table.names, table.n_rows) == (("x", "z", "kind"), 6)


def test_names_are_unique_and_may_hold_spaces_in_aligned_columns():
    assert read_table(b"x,x,x (2),\n1,2,3,a\n").names == ("x", "x (3)", "x (2)", "column 4")
    aligned = "wing span   body mass   kind\n" + BODY.replace(",", "    ")
    assert read_table(aligned.encode()).names == ("wing span", "body mass", "kind")


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "2,000"], [1234.5, 2000]),
        (["1.234,5", "2.000"], [1234.5, 2000]),
        (["1 234,5", "1'000"], [1234.5, 1000]),
        (["1,234", "0,125"], [1.234, 0.125]),
        (["1,234", "1,234,567"], [1234, 1234567]),
        (["1.234", "2.345"], [1.234, 2.345]),
        (["12%", "7.5%"], [12, 7.5]),
        (["-$1,200.50", "$3"], [-1200.5, 3]),
    ],
)
def test_ways_to_write_numbers(cells, values):
    content = "x\tkind\n{}\ta\n{}\tb\n".format(*cells).encode()
    assert read_dataset(content).X.ravel().tolist() == values


@pytest.mark.parametrize(("cell", "thousands"), [("1,234", "."), ("1.234", ",")])
def test_an_ambiguous_number_is_named_and_settled_by_an_option(cell, thousands):
    content = f"x;kind\n12;a\n{cell};b\n".encode()
    with pytest.raises(DataError, match=f"Line 3 has '{cell}'.*Choose the decimal mark"):
        read_dataset(content)
    assert read_dataset(content, decimal=thousands).X[1, 0] == 1234
    assert read_dataset(content, decimal=cell[1]).X[1, 0] == 1.234


def test_a_lone_comma_among_decimal_points_is_not_taken_for_thousands():
    with pytest.raises(DataError, match="Line 3 has '1,370'"):
        read_table(b"x;kind\n2.5;a\n1,370;b\n")


def test_a_cell_of_several_lines_keeps_later_line_numbers():
    assert read_table(b'x,y,note\n1,2,"a\nb"\n3,4,c\n').lines.tolist() == [2, 4]


def test_a_row_that_does_not_fit_is_dropped_and_noted():
    data = read_dataset((CLEAN + "1,5,2,owl\n").encode())
    assert data.X.tolist() == POINTS
    assert data.notes[0] == "Dropped 1 row without exactly 3 cells: line 8."


REFUSED = {
    "empty": b" \n",
    "binary": bytes(range(256)),
    "workbook": b"PK\x03\x04...",
    "Unpack it": b"\x1f\x8b...",
    "ARFF": b"% birds\n@RELATION birds\n",
    "JSON": b'[{"x": 1}',
    "no rows": HEADER.encode(),
    "one column": b"1\n2\n3\n",
    "No column holds numbers": b"a,b\nc,d\ne,f\n",
    "only one class": CLEAN.replace("owl", "tit").encode(),
    "6 different values in 6 rows": numbered("{1}{0}\n").encode(),
    "Line 2 opens a quote": CLEAN.replace("tit", '"tit', 1).encode(),
    "3 names, but": (HEADER + "1,5,2,5,a\n1,5,3,5,b\n").encode(),
    f"{MAX_MEGABYTES} MB": bytes(MAX_BYTES + 1),
    "more rows": b"1,2,a\n" * (2 * MAX_ROWS),
    f"{MAX_CELLS:,} cells": b"a," * 999 + b"a\n" + b"1,2\n" * 20_000,
    "more columns": (b"1," * MAX_COLUMNS + b"a\n") * 3,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_their_cause(cause):
    with pytest.raises(DataError, match=cause):
        read_dataset(REFUSED[cause])


quick = settings(derandomize=True, deadline=None, max_examples=150)
pieces = st.sampled_from(
    [*",;\t \n\n\n\"'#%.-:é", "1", "0", "2.5", "1,234", "1e999", "1e308", "NA", "a", "sep=", CLEAN]
)
options = st.builds(
    ReadOptions,
    encoding=st.sampled_from([None, None, None, "latin-1", "utf-16", "hex"]),
    separator=st.sampled_from([None, None, ",", " "]),
    decimal=st.sampled_from([None, ".", ","]),
    format=st.sampled_from([None, None, None, "libsvm", "arff", "workbook"]),
    header=st.sampled_from([None, True, False]),
    skip_lines=st.sampled_from([None, None, 0, 2]),
)


@quick
@given(st.binary() | st.lists(pieces, max_size=40).map(lambda p: "".join(p).encode()), options)
def test_any_bytes_give_a_table_or_a_data_error(content, chosen):
    with suppress(DataError):
        table = read_table(content, chosen)
        assert table.options.format
        assert len(set(table.names)) == len(table.columns)
        label = guess_label(table)[0]
        guess_pair(replace(table, columns=table.columns + drawing_aids(table, label)), label)
    with suppress(DataError):
        assert np.isfinite(read_dataset(content).X).all()


@quick
@given(
    st.lists(st.tuples(*[st.floats(-1e6, 1e6)] * 2), min_size=4, max_size=12),
    st.sampled_from([",.", ";.", ";,", "\t.", "\t,", " .", " ,"]),
    st.sampled_from(["{!r}", "{:.2f}", "{:.3f}", "{:e}"]),
    st.booleans(),
)
def test_written_numbers_come_back_or_are_called_ambiguous(points, marks, style, header):
    separator, decimal = marks
    cells = [[style.format(value) for value in point] for point in points]
    rows = [["u", "v", "kind"]] * header + [[*row, str(i % 2)] for i, row in enumerate(cells)]
    content = "\n".join(map(separator.join, rows)).replace(".", decimal).encode()
    try:
        read = read_dataset(content, [0, 1], 2).X.tolist()
    except DataError as error:
        read = str(error)
    assert read == [list(map(float, row)) for row in cells] or "Choose the decimal mark" in read


def test_a_title_a_header_and_a_total_do_not_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr("svm_core.files.limits.MAX_ROWS", 600)
    full = "Birds\n" + HEADER + BODY * 100
    assert read_table((full + "Total,1,\n").encode()).n_rows == 600
    monkeypatch.delattr("svm_core.files.text.assembly.read_columns")
    with pytest.raises(DataError, match="more rows"):
        read_table((full + "1,2,owl\n").encode())


def test_a_full_stop_or_full_width_letters_make_no_new_class():
    assert set(read_dataset((CLEAN + "1,2,owl.\n3,4,ｏｗｌ\n").encode()).y) == {"owl", "tit"}
