import numpy as np
import pytest

from svm_core.datasets.randomness import Stream
from svm_core.evaluation.plane import NO_SECOND, drawing_aids, guess_pair
from svm_core.files.columns.features import guess_features
from svm_core.files.columns.guessing import guess_label
from svm_core.files.reading import read_table

ROW = np.arange(30)
NOISE = Stream(0).normal(90).reshape(3, 30).round(2)
COLUMNS = {
    "u": NOISE[0] + 9 * (ROW % 3),
    "y": NOISE[1] + 9 * (ROW % 3 == 1),
    "v": NOISE[1] + 9 * (ROW % 3 == 1),
    "noise": NOISE[2],
    "bird": np.array(["tit", "owl", "jay"])[ROW % 3],
    "sort": ROW % 3,
    "Class": ROW % 3,
    "flag": ROW % 2,
    "sex": np.array(["f", "m"])[ROW % 2],
    "n": ROW + 1,
    "BirdId": ROW * 37 % 101,
    "seen": 2007 + ROW % 3,
    "batch": ROW * 0,
}


def table(names):
    rows = zip(*(COLUMNS[name] for name in names.split(",")), strict=True)
    return read_table("\n".join([names, *(",".join(map(str, row)) for row in rows)]).encode())


@pytest.mark.parametrize(
    ("names", "label"),
    [
        ("u,y,sort", "sort"),
        ("sort,u,y", "y"),
        ("n,sort,u,v,batch", "sort"),
        ("bird,u,v,sex,seen", "bird"),
        ("bird,u,Class,y,flag", "Class"),
    ],
)
def test_the_label(names, label):
    assert guess_label(table(names))[0] == label


def test_decoys_are_not_features():
    assert guess_features(table("BirdId,n,u,seen,batch,y,bird"), "bird")[0] == ("u", "y")


def test_the_pair_shows_the_classes():
    assert guess_pair(table("noise,flag,u,y,bird"), "bird") == ("u", "y")


def test_a_pair_takes_two_numeric_columns():
    assert guess_pair(table("seen,u,bird"), "bird") == ("seen", "u")
    assert [each.name for each in drawing_aids(table("u,bird"), "bird")] == [NO_SECOND]
    assert [each.name for each in drawing_aids(table("sex,bird"), "bird")] == ["sex = f", "sex = m"]
