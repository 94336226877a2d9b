"""One kind of trouble a test, with values made up here."""

import gzip
import io
import json
import re
import sys
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from scipy import io as matlab
from scipy import sparse

from svm_core import DataError, read_dataset
from svm_core.environment import IN_BROWSER
from svm_core.files.reading import read_table
from tests.core.files.workbooks import ods, repacked, repeated_ods

RANDOM = np.random.default_rng(0)
X, Y = RANDOM.normal(5, 1, (24, 2)).round(2), np.arange(24) % 2
FRAME = pd.DataFrame({"u": X[:, 0], "v": X[:, 1], "class": Y})


def written(header, row):
    rows = (
        row.format(u=u, v=v, y=y, n=n, k=n % 12 + 1, big=7919 * n % 9973 + 10_000)
        for n, ((u, v), y) in enumerate(zip(X, Y, strict=True))
    )
    return "\n".join([header, *rows]).encode()


def saved(write):
    file = io.BytesIO()
    write(file)
    return file.getvalue()


def zipped(members):
    def write(file):
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)

    return saved(write)


CLEAN = written("u,v,class", "{u},{v},{y}")
SAME = {
    "a date and a time": written("when,u,v,class", "2025-02-03 {n:02}:30,{u},{v},{y}"),
    "a weekday and a time": written("when,u,v,class", "Mon {k}:30,{u},{v},{y}"),
    "a word and a number in a cell": written("u\tv\tclass", "{u}\t{v}\tType {y}"),
    "two such cells": written("site;u;v;class", "Plot {k} B;{u};{v};Type {y}"),
    "a postal code": written("u,Postal Code,v,class", "{u},{big},{v},{y}"),
    "a record number": written("u,recordNo,v,class", "{u},{big},{v},{y}"),
    "a count that starts again": written("u,v,leaf,class", "{u},{v},{k},{y}"),
    "units": written("u,v,class", "{u} kg,{v}m/s,{y}"),
    "currency codes": written("u,v,class", "EUR {u},{v} USD,{y}"),
    "ids that look like comments": written("id,u,v,class", "#{n},{u},{v},{y}"),
    "mat": saved(lambda f: matlab.savemat(f, {"X": X, "y": Y[:, None], "Xtest": X[:3]})),
    "mat, sparse and turned": saved(
        lambda f: matlab.savemat(f, {"x": sparse.csc_matrix(X.T), "Y": Y})
    ),
    "npz": saved(
        lambda f: np.savez_compressed(f, X_train=X, y_train=Y, X_test=X[:3], y_test=Y[:3])
    ),
    "parquet": saved(FRAME.to_parquet),
    "json": json.dumps(FRAME.to_dict("records")).encode(),
    "json lines": FRAME.to_json(orient="records", lines=True).encode(),
    "gzip": gzip.compress(CLEAN),
    "zip": zipped({"d/README.txt": b"Hello", "__MACOSX/._a.csv": b"x", "d/a.csv": CLEAN}),
    "libsvm with long rows": written(
        "", "{y}\t1:{u}\t2:{v}" + "".join(f"\t{i}:0" for i in range(3, 200))
    ),
}


@pytest.mark.parametrize("kind", SAME)
def test_it_gives_the_clean_files_points(kind):
    data = read_dataset(SAME[kind])
    np.testing.assert_array_equal(data.X, X)
    np.testing.assert_array_equal(data.class_index, Y)


NOTED = {
    "may instead be 'left'": written("u,left,v,team", "{u},{y},{v},t{y}"),
    "may instead be .*'kind'": written("u,flag,v,kind", "{u},{y},{v},same"),
    "'zip' \\(an ID or a code\\)": written("u,zip,class", "{u},{big},{y}"),
    "'born' \\(the label in another form\\)": written("u,v,born,class", "{u},{v},199{y},{y}"),
    "decimal mark": b"".join(
        b"%d,%d,%d,%d,%c\n" % (i % 7, i % 2 * 5, i, i // 2 % 2 * 5, 97 + i % 2) for i in range(20)
    ),
    "fits as well": b"1.5\tType 1\n2.5\tType 2\n3.5\tType 1\n4.5\tType 2\n",
}


@pytest.mark.parametrize("words", NOTED)
def test_a_doubt_or_an_omission_is_noted(words):
    assert re.search(words, " ".join(read_dataset(NOTED[words]).notes))


REFUSED = {
    "pickled Python objects": saved(lambda f: np.savez(f, X=np.array([{}, {}]), y=[0, 1])),
    "no matrix of points": saved(lambda f: matlab.savemat(f, {"A": 3})),
    "holds 'a.csv' and 'b.csv'": zipped({"a.csv": CLEAN, "b.csv": CLEAN}),
    "Unpacked, the file is larger": gzip.compress(bytes(30 * 2**20)),
    "more rows": saved(pd.DataFrame({"u": np.zeros(300_000)}).to_parquet),
}


@pytest.mark.parametrize("cause", REFUSED)
@pytest.mark.usefixtures("in_process")
def test_refusals_name_their_cause(cause):
    with pytest.raises(DataError, match=cause):
        read_table(REFUSED[cause])


def test_arff_follows_wekas_rules():
    head = b"@relation r\n@attribute u numeric\n@attribute class {Aa,AA,NA,'b ',b}\n@data\n"
    data = read_dataset(head + b"1,Aa%one\n2 AA\n3,NA\n4,'b '\n5,b\n6,?\n" * 2)
    assert data.y.tolist() == ["Aa", "AA", "NA", "b ", "b"] * 2


def test_merged_label_cells_apply_to_their_rows():
    rows = [["u", "kind"], [1.5, "a"], [2.5, ""], [3.5, "b"], [4.5, ""], [5.5, ""]]
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in ("B2:B3", "B4:B6"):
        book.active.merge_cells(cells)
    assert read_dataset(saved(book.save)).y.tolist() == list("aabbb")
    label = rb"<table:table-cell(?=[^>]*><text:p>[ab]<)"
    spanned = rb'\g<0> table:number-rows-spanned="2"'
    book = repacked(ods({"a": rows[:5]}), lambda part: re.sub(label, spanned, part))
    assert read_dataset(book).y.tolist() == list("aabb")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits the memory.")
@pytest.mark.skipif(IN_BROWSER, reason="A browser has no processes.")
def test_a_workbook_that_exhausts_the_memory_is_not_called_damaged(monkeypatch):
    monkeypatch.setattr("svm_core.files.confinement.MAX_READING_MEGABYTES", 100)
    with pytest.raises(DataError, match="more memory than the limit"):
        read_table(repeated_ods(200_000, 25))


def test_five_thousand_columns_are_read():
    rows = (",".join([*map(str, RANDOM.normal(size=4999).round(3)), "ab"[i % 2]]) for i in range(6))
    assert read_dataset("\n".join(rows).encode()).X.shape == (6, 4999)


def test_categories_alone_need_no_header():
    table = read_table(b"p,x,n\ne,x,y\ne,b,n\np,b,y\n" * 3)
    assert (table.options.header, table.n_rows) == (False, 12)
