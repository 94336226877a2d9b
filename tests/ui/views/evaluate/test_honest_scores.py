"""Coin flips never look like a good model, and real tables keep their scores."""

import pytest
from sklearn import datasets

from benchmarks.flattering_tables import ROUTES, made, to_csv
from benchmarks.honesty import is_flattered
from svm_ui import compute
from svm_ui.actions import sets
from tests.ui.driving import Tab


@pytest.mark.parametrize("route", ROUTES)
def test_coin_flips_are_not_better_than_guessing(route):
    assert is_flattered(route, seed=0) == (False, False)


@pytest.mark.parametrize("page", ["evaluate", "playground"])
def test_the_page_says_what_it_found_and_can_be_overruled(page):
    tab = Tab(page).upload(to_csv(made("Patients, with ids", 0).table))
    assert "Rows that have the same 'patient' stay on one side of every split" in tab.text
    assert "form 60 groups" in tab.text
    assert "the score may be too good" in tab.press("Split them anyway").text
    assert (
        ": better than"
        in tab.go("evaluate").send(sets(kernelised=1, kernel="rbf(gamma=0.03)")).text
    )


def test_test_rows_with_a_twin_are_predicted_but_not_scored():
    table = made("Independent rows", 0).table
    tab = Tab("evaluate").upload(to_csv(table[:40])).set("Test on", "file")
    tab.upload(to_csv(table[30:]), label="Upload the test")
    assert "10 of 30 test rows have a twin in the training data" in tab.text
    assert compute.evaluation(tab.settings).confusion.sum() == 20
    lines = tab.send(sets(evaluate="export")).download("Test predictions").decode().splitlines()[1:]
    assert [line.endswith("twin of a training row") for line in lines] == [True] * 10 + [False] * 20


@pytest.mark.parametrize(
    ("name", "least"), [("iris", 0.9), ("wine", 0.93), ("breast_cancer", 0.94)]
)
def test_real_tables_keep_their_features_and_scores(name, least):
    table = getattr(datasets, f"load_{name}")(as_frame=True).frame
    result = compute.evaluation(Tab("evaluate").upload(to_csv(table)).settings)
    assert len(result.study.features) == table.shape[1] - 1
    assert result.accuracy >= least
    assert not result.study.relation
