"""Arrow's arrays of strings and their stand-in, through the same tests."""

import math
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svm_core.checkpoints import supervised
from svm_core.numerics import texts, with_arrow

stand_ins = SimpleNamespace(
    **{
        name: each.__wrapped__
        for name, each in vars(texts).items()
        if hasattr(with_arrow, name) and hasattr(each, "__wrapped__")
    }
)
both = pytest.mark.parametrize("side", [with_arrow, stand_ins], ids=["arrow", "numpy"])


def number(side, cell):
    try:
        return repr(float(side.plain_numbers(side.as_texts([cell]))[0]))
    except ValueError:
        return None


@both
def test_rows_are_picked_joined_and_encoded(side):
    texts = side.as_texts(["b", "", "é,", "b"])
    assert texts[::2].to_pylist() == ["b", "é,"]
    assert texts.take(np.array([2, 0, 2])).to_pylist() == ["é,", "b", "é,"]
    assert texts.filter(side.are_filled(texts)).to_pylist() == ["b", "é,", "b"]
    assert side.equal_to(texts, "b").tolist() == [True, False, False, True]
    assert side.joined([texts[3:], side.replaced(texts[2:3], ",", ".")]).to_pylist() == ["b", "é."]
    assert [side.contains(part, ",") for part in (texts, texts[:2], texts[3:])] == [1, 0, 0]
    different, codes = side.encoded(texts)
    assert (different.to_pylist(), codes.tolist()) == (["b", "", "é,"], [0, 1, 2, 0])


@both
def test_splitting_keeps_empty_pieces(side):
    pieces, counts = side.split(side.as_texts(["a；；b", "", "；"]), "；")
    assert (pieces.to_pylist(), counts.tolist()) == (["a", "", "b", "", "", ""], [3, 1, 2])


@both
def test_an_empty_array_gives_empty_results(side):
    none = side.joined([])
    assert not side.contains(none, ",")
    assert side.matching(none, "a").dtype == side.equal_to(none, "a").dtype == bool
    results = [*side.split(none, ","), *side.encoded(none), side.plain_numbers(none)]
    assert list(map(len, results)) == [0] * 5


@both
def test_trimming_takes_off_what_python_calls_space(side):
    characters = [chr(code) for code in range(0x3100)] + ["\ufeff", chr(sys.maxunicode)]
    cells = [f"{each}a{each}" for each in characters]
    assert side.trimmed(side.as_texts(cells)).to_pylist() == list(map(str.strip, cells))


@both
def test_a_pattern_has_ascii_digits_and_ends_at_the_very_end(side):
    texts = side.as_texts(["12", "١٢", "１２", "12\n", "a\n12"])
    assert side.matching(texts, r"^\d+$").tolist() == [True, False, False, False, False]
    assert side.matching(texts, r"^\D").tolist() == [False, True, True, False, True]


@both
def test_plain_numbers_are_those_of_c(side):
    read = {"+1": 1.0, "-.5": -0.5, "2.": 2.0, "1E3": 1e3, "-0": -0.0, "1e-999": 0.0}
    read |= {"1e999": math.inf, "-Infinity": -math.inf, "NaN": math.nan, "-nan(ind)": math.nan}
    assert [number(side, cell) for cell in read] == list(map(repr, read.values()))
    for cell in ("", " 1", "1\n", "1_000", "１２", "١", "0x10", "1e", "1,5", "(1)", "--1", "1d3"):
        assert number(side, cell) is None, cell


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"+-.eE019_() ", "nan", "inf", "inity"]), max_size=6).map("".join))
def test_both_sides_read_the_same_number(cell):
    assert number(stand_ins, cell) == number(with_arrow, cell)


@both
def test_half_of_a_surrogate_pair_is_no_text(side):
    with pytest.raises(UnicodeError):
        side.as_texts(["a", "\ud800"])


def test_the_stand_in_can_be_stopped_within_a_long_array():
    calls = []
    with supervised(lambda *arguments: calls.append(arguments)):
        stand_ins.trimmed(stand_ins.as_texts(["a"] * 200_000))
    assert len(calls) > 1
