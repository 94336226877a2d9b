import numpy as np
import pytest
from sklearn import metrics
from sklearn.svm import SVC

from svm_core.evaluation.study import NOTHING
from svm_ui import compute
from svm_ui.settings import DataSettings, Settings
from tests.ui.birds import birds
from tests.ui.driving import Tab, assert_valid, places

OVERLAP = Settings(DataSettings("overlap", 200))


def test_a_constant_model_has_the_precision_of_guessing_at_every_recall():
    rows = "".join(f"{i % 2},{i // 2 % 2},{'rare' if i < 16 else 'usual'}\n" for i in range(80))
    tab = Tab("evaluate").upload(f"a,b,kind\n{rows}".encode())
    tab = Tab("evaluate", tab.settings.with_evaluation(view="threshold"))
    result = compute.evaluation(tab.settings)
    assert np.ptp(result.scores) < 1e-9
    share = np.mean(result.study.y[result.study.is_held] == result.focus)
    np.testing.assert_allclose(
        places(tab.figures["precision"], "precision"), [[0, share], [1, share]]
    )


def test_the_area_under_the_steps_is_the_average_precision():
    tab = Tab("evaluate", OVERLAP.with_evaluation(view="threshold"))
    recall, precision = places(tab.figures["precision"], "precision").T
    result = compute.evaluation(OVERLAP)
    held = result.study.is_held
    wanted = metrics.average_precision_score(result.study.y[held], result.scores[held])
    assert metrics.auc(recall, precision) == pytest.approx(wanted)


def test_errors_and_recalls_are_counted():
    study = compute.study(OVERLAP)
    svc = SVC(kernel="linear", tol=1e-9).fit(study.training.X, study.training.y)
    is_wrong, held = svc.predict(study.X) != study.y, study.is_held
    text = Tab("evaluate", OVERLAP.with_evaluation(view="errors")).text
    assert f"Held-out error: {is_wrong[held].sum()} of 50 (" in text
    wrong = is_wrong[~held].sum()
    assert f"Training error: {wrong} of 150 ({wrong / 1.5:#.3g}%)" in text
    for position in (0, 1):
        found = np.sum(~is_wrong & held & (study.y == position))
        assert f"({found} of 25)" in text


@pytest.mark.parametrize("view", ["score", "errors"])
def test_a_moved_threshold_is_shown_with_a_way_back(view):
    tab = Tab("evaluate", OVERLAP.with_evaluation(view=view, threshold=0.5))
    assert "threshold on f is 0.5" in tab.text
    assert "threshold" not in tab.press("Back to 0").text


@pytest.mark.parametrize("view", ["score", "errors", "threshold", "tune"])
def test_classes_that_are_left_out_are_named(view):
    tab = Tab("evaluate", Settings(DataSettings("iris")).with_evaluation(view=view))
    assert "are scored, without 'virginica'" in tab.search().text


@pytest.mark.parametrize("view", ["score", "errors", "threshold"])
@pytest.mark.parametrize("settings", [OVERLAP, birds(all_classes=True)], ids=["two", "three"])
def test_with_no_test_the_scores_are_said_to_be_of_training_rows(view, settings):
    tab = Tab("evaluate", settings.with_evaluation(view=view, test=NOTHING))
    assert "Held-out" not in tab.text
    assert "Nothing is held out" in tab.text or "separates two classes" in tab.text
    assert_valid(tab.figures)


def test_with_no_test_the_training_mistakes_are_listed_and_crossed():
    tab = Tab("evaluate", OVERLAP.with_evaluation(view="errors", test=NOTHING))
    wrong = len(tab.part("Misclassified rows").ids)
    assert f"Training error: {wrong} of 200" in tab.text
    assert len(places(tab.figures["evaluate"], "misclassified")) == wrong > 0
