"""Which spellings are one class, and when NA is a class."""

import pytest

from svm_core import read_dataset


def classes(labels, **options):
    rows = [f"{i},{i * i % 7}.5,{label}" for i, label in enumerate(labels)]
    return read_dataset("\n".join(["u,v,class", *rows]).encode(), **options).class_names


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["AA", "Aa", "aa"] * 6, ("AA", "Aa", "aa")),
        (["AA"] * 30 + ["Aa"] * 9 + ["aa"], ("AA", "Aa", "aa")),
        (["AABB", "AaBb", "aabb"] * 6, ("AABB", "AaBb", "aabb")),
        (["A", "a", "B"] * 6, ("A", "B", "a")),
        (["Yes", "YES", "Yes", "No", "NO", "No"] * 6, ("No", "Yes")),
        (["cat", "Cat", "cat", "dog"] * 6, ("cat", "dog")),
        (["M", "F"] * 9 + ["m"], ("F", "M")),
        (["EU", "NA", "AS"] * 6, ("AS", "EU", "NA")),
        (["YES", "NA", "NO"] * 6, ("NO", "YES")),
        (["owl", "NA", "tit"] * 6, ("owl", "tit")),
    ],
)
def test_the_guess(labels, expected):
    assert classes(labels) == expected


def test_each_guess_can_be_reversed():
    assert classes(["A", "a", "A", "B"] * 6, keep_case=False) == ("A", "B")
    assert classes(["Yes", "YES"] * 6, keep_case=True) == ("YES", "Yes")
    assert classes(["EU", "NA", "AS"] * 6, keep_na=False) == ("AS", "EU")
    assert classes(["owl", "NA"] * 6, keep_na=True) == ("NA", "owl")
