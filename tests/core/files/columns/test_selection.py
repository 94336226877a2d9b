import pytest

from svm_core.errors import DataError
from svm_core.files.reading import read_dataset

ROWS = "x,z,other,kind\n" + "1.5,2,1,a\n2.5,3,2,b\n" * 5


@pytest.mark.parametrize("mark", ["", "NA", "?", "-inf", "1e999", "#DIV/0!", "#N/A", "-", "nan"])
def test_rows_are_dropped_only_for_columns_in_use(mark):
    data = read_dataset(f"{ROWS}{mark},1,1,a\n1,1,{mark},b\n".encode(), ["x", "z"], "kind")
    assert data.lines.tolist() == [*range(2, 12), 13]
    assert data.notes == ("Dropped 1 row with a missing value in 'x': line 12.",)


def test_stray_text_is_shown():
    assert (
        "'about 3' on line 12"
        in read_dataset(f"{ROWS}about 3,1,1,a\n".encode(), label="kind").notes[-1]
    )


def labelled(labels):
    rows = "".join(f"{place}.5,{label}\n" for place, label in enumerate(labels * 5))
    return read_dataset(f"x,label\n{rows}".encode())


@pytest.mark.parametrize(
    ("labels", "classes", "merged"),
    [
        (["None", "Mild", "NA"], ["Mild", "None"], False),
        (["1", "2", "None"], ["1", "2", "None"], False),
        (["+", "-"], [-1, 1], False),
        (["Big cat", "big  CAT ", "Big cat", "dog"], ["Big cat", "dog"], True),
        (["1", "1.0", "+1", "-1e0"], [-1, 1], True),
        (["0.5", "2"], [0.5, 2.0], False),
    ],
)
def test_classes(labels, classes, merged):
    data = labelled(labels)
    assert sorted(set(data.y.tolist())) == classes
    assert data.class_names == tuple(map(str, classes))
    assert any("one class" in note for note in data.notes) == merged


def test_a_tiny_class_is_flagged():
    assert read_dataset(f"{ROWS}1,1,1,bb\n".encode(), label="kind").notes == (
        "The class 'bb' has only 1 row (line 12), and may be a typo.",
    )


@pytest.mark.parametrize(
    ("features", "label", "cause"),
    [
        (["x", "w"], "kind", "no column 'w'"),
        ([0, 9], "kind", "no column 9"),
        (["x", "x"], "kind", "twice"),
        (["x", "z"], "z", "both a feature and the label"),
        (["kind"], "z", "'a' on line 2"),
        ([], "kind", "No feature"),
    ],
)
def test_bad_choices(features, label, cause):
    with pytest.raises(DataError, match=cause):
        read_dataset(ROWS.encode(), features, label)
