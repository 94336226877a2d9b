"""Tables that declare, omit or disguise their label, and tables made for regression."""

import numpy as np
import pytest

from svm_core import DataError, fit_regression, read_dataset

POINTS = [(1.5 + i, 20.25 - i * i, "ab"[i % 2]) for i in range(8)]
ROW = np.arange(120)
AMOUNT = (ROW * 37 % 101) / 4 + 0.125
COLUMNS = {
    "cement": ROW * 53 % 97 + 0.5,
    "age": 7 * (1 + ROW % 4),
    "rooms": 1 + ROW % 5,
    "river": ROW % 2,
    "digit": ROW * 7 % 10,
    "rise": AMOUNT,
    "price": 1000 * AMOUNT,
    "class": ROW % 3,
    "MSSubClass": 20 + 10 * (ROW % 6),
    "SalePrice": 1000 * AMOUNT,
    **{f"pixel_{i}": ROW * (i + 1) // 7 % 2 for i in range(4)},
}


def lines(top, form="{},{},{}"):
    return "\n".join([top, *(form.format(*point) for point in POINTS)]).encode()


def csv(names):
    rows = zip(*(COLUMNS[name] for name in names.split(",")), strict=True)
    return "\n".join([names, *(",".join(map(str, row)) for row in rows)]).encode()


@pytest.mark.parametrize(
    "content",
    [
        lines('"u,v,kind"', '"{},{},{}"'),
        lines('"u;""v"";kind"', '"{};{};""{}"""'),
        lines("u,v", "{2},{0},{1}"),
        lines("kind\tu\tv\tshelf\na b\tc\tcontinuous\tc\nclass\t\t\tmeta", "{2}\t{0}\t{1}\t{0}"),
        lines("cD#kind,C#u,v,iC#shelf", "{2},{0},{1},{0}"),
    ],
)
def test_the_same_points_however_the_label_is_marked(content):
    data = read_dataset(content)
    assert data.feature_names == ("u", "v")
    assert [(*x, y) for x, y in zip(data.X.tolist(), data.y, strict=True)] == POINTS


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp949", "꽃잎 길이,꽃잎 너비,품종"),
        ("cp1252", "größe,durée,art"),
        ("cp1253", "μήκος,πλάτος,είδος"),
        ("cp1252", "edad,años de educación,compró"),
        ("cp1252", "longueur,largeur,espèce"),
    ],
)
def test_code_pages(encoding, names):
    data = read_dataset(lines(names).decode().encode(encoding), [0, 1], 2)
    assert ",".join([*data.feature_names, data.label_name]) == names


def test_a_class_spelt_like_a_gap_is_quoted():
    assert "'NA' is read as a missing" in " ".join(read_dataset(lines("u,v,k\n1,2,NA")).notes)
    with pytest.raises(DataError, match="'null' is read as a missing"):
        read_dataset(lines("u,v,k").replace(b"b", b"null"), label="k")


def test_a_libsvm_test_file_has_the_features_that_it_never_writes():
    data = read_dataset(b"+1 1:0.5\n-1 1:0.25\n", features=["feature 1", "feature 3"])
    assert data.X.tolist() == [[0.5, 0], [0.25, 0]]


@pytest.mark.parametrize(
    ("names", "target"),
    [
        ("cement,age,rise", "rise"),
        ("cement,river,rise", "rise"),
        ("price,cement,rooms", "price"),
        ("MSSubClass,cement,rooms,SalePrice", "SalePrice"),
    ],
)
def test_regression_data_is_named(names, target):
    data = read_dataset(csv(names))
    assert data.label_name == target
    assert f"regression data, so the label is '{target}'" in " ".join(data.notes)


def test_a_measured_label_is_for_regression():
    assert read_dataset(csv("cement,rise")).y.tolist() == AMOUNT.tolist()
    data = read_dataset(csv("price,rise"), label="rise")
    assert data.y.tolist() == AMOUNT.tolist()
    model = fit_regression(data.X / 1000, data.y)
    assert model.predict([[10.0]]) == pytest.approx(10, abs=0.2)


@pytest.mark.parametrize(
    ("names", "label", "other"),
    [
        ("digit,cement,rise", "digit", "rise"),
        ("pixel_0,pixel_1,pixel_2,pixel_3,digit", "digit", "pixel_0"),
        ("cement,class,price", "class", None),
        ("cement,age,price,river", "river", "price"),
    ],
)
def test_other_labels_are_named_unless_one_is_called_so(names, label, other):
    data = read_dataset(csv(names))
    assert data.label_name == label
    assert f"'{other}'" in data.notes[0] if other else data.notes == ()


def test_digits_in_aligned_exponents():
    rows = zip(COLUMNS["digit"], COLUMNS["cement"] / 100, -AMOUNT, strict=True)
    data = read_dataset("".join("{:16.7e}{:16.7e}{:16.7e}\n".format(*r) for r in rows).encode())
    assert data.class_names == tuple("0123456789")
    assert data.X[:, 1].tolist() == (-AMOUNT).tolist()
