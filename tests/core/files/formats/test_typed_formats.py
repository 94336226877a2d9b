import bz2
import io
import json
import lzma
import zipfile

import numpy as np
import pandas
import pytest
from scipy import sparse
from scipy.io import savemat

from svm_core.errors import DataError
from svm_core.files.reading import read_dataset, read_table
from svm_core.files.survey import survey
from svm_core.files.table import ReadOptions

pytestmark = pytest.mark.usefixtures("in_process")

X = np.array([[1.5, 20.25], [-2.5, 31], [0.75, 4.5], [4, 18.5], [3.25, 7.5], [6.5, 9.5]])
Y = np.array([0, 1, 1, 0, 1, 0])
KINDS = ["tit", "owl", "owl", "tit", "owl", "tit"]
FRAME = pandas.DataFrame({"wing": X[:, 0], "mass": X[:, 1], "kind": KINDS})
CSV = FRAME.to_csv(index=False).encode()


def mat(**arrays):
    savemat(file := io.BytesIO(), arrays)
    return file.getvalue()


def npz(**arrays):
    np.savez(file := io.BytesIO(), **arrays)
    return file.getvalue()


def as_json(**arrays):
    return json.dumps({name: np.asarray(each).tolist() for name, each in arrays.items()}).encode()


def octave(**arrays):
    text = "# Created by Octave 9.2.0\n"
    for name, array in arrays.items():
        rows = array.reshape(len(array), -1)
        text += f"# name: {name}\n# type: matrix\n# rows: {len(rows)}\n# columns: {len(rows.T)}\n"
        text += "".join(f" {' '.join(map(str, row))}\n" for row in rows) + "\n\n"
    return text.encode()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def points(content, **options):
    data = read_dataset(content, **options)
    return data.X.tolist(), data.y.tolist()


writers = pytest.mark.parametrize("write", [mat, npz, as_json, octave])


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("index", [range(6), [9, 4, 7, 1, 0, 3], list("abcdef")])
@pytest.mark.parametrize(
    "orient", ["columns", "index", "records", "split", "table", "values", "lines"]
)
def test_every_orient_of_pandas(orient, index, indent):
    how = {"orient": "records", "lines": True} if orient == "lines" else {"orient": orient}
    content = FRAME.set_axis(index).to_json(indent=indent, **how).encode()
    assert points(content) == (X.tolist(), KINDS)
    assert orient == "values" or read_dataset(content).feature_names == ("wing", "mass")


def test_json_that_reads_both_ways_says_so_and_can_be_turned():
    content = pandas.DataFrame(X).to_json().encode()
    table = read_table(content)
    assert (table.n_rows, "by rows or by columns" in table.notes[0]) == (6, True)
    assert read_table(content, ReadOptions(sheet=table.sheets[1])).n_rows == 2


def test_json_by_lists_wrapped_or_nested():
    assert points(json.dumps(FRAME.to_dict("list")).encode()) == (X.tolist(), KINDS)
    wrapped = {"count": 6, "birds": FRAME.to_dict("records")}
    assert points(json.dumps(wrapped).encode()) == (X.tolist(), KINDS)
    table = read_table(b'{"size": {"wing": 1, "leg": {"left": 2}}, "kind": "owl"}')
    assert table.head(1) == {"kind": ["owl"], "size.wing": ["1"], "size.leg.left": ["2"]}


def test_scikit_learns_names_apply_to_json_and_leave_the_names_in_saved_work():
    bunch = {"data": X, "target": Y, "feature_names": ["a", "b"], "target_names": ["tit", "owl"]}
    assert points(as_json(**bunch)) == (X.tolist(), KINDS)
    assert read_table(as_json(**bunch)).names == ("a", "b", "target")
    assert read_table(npz(**bunch)).names == ("x1", "x2", "y")


@writers
@pytest.mark.parametrize("matrix", [X, X.T])
@pytest.mark.parametrize("name", ["birds", "X"])
def test_arrays_pair_by_shape(write, matrix, name):
    content = write(weights=np.array([0.5, 2]), kinds=Y, **{name: matrix})
    assert points(content) == (X.tolist(), Y.tolist())


@writers
def test_several_pairs_are_offered(write):
    content = write(test_in=X + 1, test_label=1 - Y, train_in=X, train_label=Y)
    sheets = ("train_in", "train_in with test_label", "test_in", "test_in with train_label")
    assert read_table(content).sheets == sheets
    assert points(content) == (X.tolist(), Y.tolist())
    assert points(content, sheet="test_in") == ((X + 1).tolist(), (1 - Y).tolist())
    assert points(content, sheet=1)[1] == (1 - Y).tolist()
    assert survey(content, ReadOptions(sheet="gone")).sheets == sheets


def test_sparse_matrices_structs_and_vectors():
    expected = (X.tolist(), Y.tolist())
    assert points(mat(inst=sparse.csc_matrix(X), c=sparse.csc_matrix(Y))) == expected
    assert points(mat(birds={"sizes": X, "kind": Y})) == expected
    assert points(npz(wing=X[:, 0], mass=X[:, 1], kind=Y)) == expected
    sparse.save_npz(file := io.BytesIO(), sparse.csr_matrix(np.c_[X, Y]))
    assert points(file.getvalue()) == expected


def test_octaves_other_types():
    text = "# name: A\n# type: sparse matrix\n# nnz: 12\n# rows: 6\n# columns: 2\n"
    text += "".join(f"{i + 1} {j + 1} {value}\n" for (i, j), value in np.ndenumerate(X))
    flags = "# name: b\n# type: bool matrix\n# ndims: 2\n 6 1\n" + "".join(f" {y}\n" for y in Y)
    assert points((text + flags).encode()) == (X.tolist(), Y.tolist())
    text += "# name: c\n# type: cell\n# rows: 6\n# columns: 1\n"
    element = "# name: <cell-element>\n# type: string\n# elements: 1\n# length: 3\n{}\n\n\n"
    assert points((text + "".join(map(element.format, KINDS))).encode()) == (X.tolist(), KINDS)
    assert read_table(octave(X=X)).names == ("column 1", "column 2")


@pytest.mark.parametrize("name", ["birds.csv", "license_plates.csv", "Readme scores.csv"])
def test_an_archive_gives_its_table_whatever_lies_beside_it(name):
    beside = ["Thumbs.db", "a/desktop.ini", "LICENSE", "readme_en.txt", "notes.txt", "plot.png"]
    assert points(zipped(dict.fromkeys(beside, "x") | {name: CSV})) == (X.tolist(), KINDS)


@pytest.mark.parametrize("module", [bz2, lzma])
def test_compressed_streams(module):
    assert points(module.compress(CSV)) == (X.tolist(), KINDS)


@pytest.mark.parametrize("start", ["PAR1", "MATLAB score", "PK a.npy", "BZh9", "ARROW1"])
def test_a_header_may_begin_like_a_binary_format(start):
    assert read_dataset(CSV.replace(b"wing", start.encode())).feature_names == (start, "mass")


def test_a_binary_column_is_left_out_with_a_note():
    content = FRAME.assign(photo=b"\xff\xd8").to_parquet()
    assert points(content) == (X.tolist(), KINDS)
    assert "'photo': binary" in read_table(content).notes[0]


REFUSED = {
    "Parquet file is damaged": FRAME.to_parquet()[:-20],
    "'y' as pickled": npz(X=X, y=np.array(KINDS, dtype=object)),
    "cut short at line 2": b'[{"x": 1},\n{"x"',
    "nested too deeply": b"[" * 100_000,
    "Row 2 of the JSON": b"[[1, 2], [3]]",
    "'a' has 2 and 'b' has 1": b'{"a": [1, 2], "b": [3]}',
    "X is 6 × 2, and y has 5": npz(X=X, y=Y[:5]),
    "no matrix of points": npz(count=3),
    "variable 'X' is damaged": octave(X=X, y=Y).replace(b" 1.5", b""),
    "holds 'a.csv' and 'b.csv'": zipped({"a.csv": CSV, "b.csv": CSV}),
    "HDF5": b"\x89HDF\r\n\x1a\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_their_cause_and_no_other_program(cause):
    with pytest.raises(DataError, match=cause) as refusal:
        read_table(REFUSED[cause])
    assert "MATLAB" not in str(refusal.value)
