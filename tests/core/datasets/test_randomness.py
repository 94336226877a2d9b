import numpy as np
import pytest

from svm_core.datasets.randomness import Stream


def test_words_are_those_of_splitmix64():
    assert Stream(0).bits(3).tolist() == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_draws_are_pinned_because_links_depend_on_them():
    assert Stream(7).uniform(2) == pytest.approx(
        [0.3898297483912715, 0.01678829452815611], abs=1e-12
    )
    assert Stream(7).normal(2) == pytest.approx(
        [0.9884743323187353, -1.8642558067312274], abs=1e-12
    )
    assert Stream(7).permutation(6).tolist() == [1, 5, 0, 4, 3, 2]


def test_draws_continue_the_stream():
    stream = Stream(-3)
    assert [*stream.normal(2), *stream.normal(3)] == pytest.approx(Stream(-3).normal(5))


def test_normal_numbers_are_standard():
    values = Stream(1).normal(100_000)
    assert [values.mean(), values.std(), np.mean(values**4)] == pytest.approx([0, 1, 3], abs=0.05)
