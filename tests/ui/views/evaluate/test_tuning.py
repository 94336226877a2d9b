from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import f1_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_core.errors import DataError
from svm_core.evaluation.scoring import evaluate
from svm_core.evaluation.study import folds
from svm_core.evaluation.tuning import Search, Tuning
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.compute import jobs
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import NEWCOMER
from svm_ui.views.evaluate import runs, validation_plans
from svm_ui.views.evaluate.cross_validation import wins_sentence
from svm_ui.views.evaluate.grid_actions import values_in
from tests.ui.birds import birds
from tests.ui.driving import Tab, assert_valid, places

MOONS = Settings(DataSettings("moons", 90, 0.8, standardise=True)).with_evaluation(view="tune")
POLY = MOONS.with_model(use_kernel=True, kernel="poly(degree=2, gamma=1, coef0=1)")


def tuned(settings):
    name = validation_plans.tuning(settings)[1].name
    plan, run = validation_plans.tuning(settings.with_evaluation(run=name))
    return plan, plan.summary(run.results)


@pytest.mark.parametrize(
    "typed",
    ["0.001, 0.5, 8", "8 1/2 1e-3", "{10^-3; .5; 2**3}", "[1E−3,0.5,8,8,]", "1 / 2,8,0.001"],
)
def test_lists_are_read_as_people_type_them(typed):
    assert values_in(typed) == pytest.approx([0.001, 0.5, 8])


@pytest.mark.parametrize("typed", ["0,5", "1,000", "1/0", "ten", "9^999", "-8^.5", "1..2"])
def test_a_doubtful_list_is_refused(typed):
    with pytest.raises(DataError):
        values_in(typed)


def test_a_refused_list_leaves_the_values():
    tab = Tab("evaluate", POLY.with_evaluation(lams=(1.0,), tried=(("degree", (2,)),)))
    before = tab.settings
    assert "from 0.0001 to 10000" in tab.set("λ to try", "0, 1").text
    assert tab.set("Degree d to try", "2.5").answer.refusal
    assert tab.settings == before


@pytest.mark.parametrize("data", [{}, {"source": "circles", "noise": 0.4}])  # cold and warm starts
def test_repeated_folds_agree_with_svc(data):
    settings = POLY.with_data(**data).with_view(uses_c=True).with_evaluation(lams=(1.0,))
    tab = Tab("evaluate", settings)
    tab.set("Degree d to try", "2").set("C to try", "0.01, 1/10 1").set("Repeats", 4).search()
    plan, tuning = tuned(tab.settings)
    X, y, wrong = plan.study.X, plan.study.y, np.zeros((4, 3))
    for repeat, place in np.ndindex(wrong.shape):
        svc = SVC(C=(0.01, 0.1, 1)[place], kernel="poly", degree=2, gamma=1, coef0=1, tol=1e-9)
        cv = PredefinedSplit(plan.folds_of(repeat))
        said = cross_val_predict(make_pipeline(StandardScaler(), svc), X, y, cv=cv)
        wrong[repeat, place] = np.sum(said != y)
    np.testing.assert_allclose(1 - tuning.by_repeat[:, 0, ::-1], wrong / len(y), atol=1e-12)
    wins = np.bincount(wrong.argmin(axis=1), minlength=3)
    shown = tab.table("Wins")
    assert dict(zip(shown["C"], shown["Wins"], strict=True)) == dict(
        zip(("0.01", "0.1", "1"), wins, strict=True)
    )
    assert_valid(tab.figures)


def test_folds_fit_as_the_scored_model_does_with_weights_categories_and_classes():
    settings = birds(all_features=True, all_classes=True).with_model(balanced=True)
    plan, tuning = tuned(settings.with_evaluation(lams=(30.0,), measure="mean F1"))
    study, wanted = plan.study, []
    for is_held in plan.folds_of(0) == np.arange(plan.folds)[:, None]:
        result = evaluate(replace(study, is_held=is_held), replace(plan.learner, lam=30.0))
        wanted.append(f1_score(study.y[is_held], result.predicted[is_held], average="macro"))
    np.testing.assert_allclose(tuning.scores.ravel(), wanted)


def test_equally_many_mistakes_tie_and_the_smaller_c_wins():
    scores = np.array([[[[1, 9 / 10]], [[10 / 11, 1]]]])
    tuning = Tuning(Search((Linear(),), (1.0, 10.0)), scores, np.array([[10, 11]]))
    assert tuning.wins.tolist() == [[0, 1]]


def test_a_long_run_waits_can_be_stopped_and_goes_on(monkeypatch):
    monkeypatch.setattr(runs, "JOB_SECONDS", 0)
    monkeypatch.setattr("svm_ui.views.evaluate.validation_plans._MOST_UNASKED", 0)
    tab = Tab("evaluate", MOONS.with_evaluation(lams=(0.5, 7.0), folds=2, repeats=3))
    assert "Ready for 12 fits" in tab.text
    heard = []

    def leave_after_nine(key, label, job, keep):
        heard.append(jobs.progress(label, None))
        if len(heard) > 9:
            raise InterruptedError
        return jobs.in_line(key, label, job, keep)

    start = tab.part("Run").action
    with jobs.run_by(leave_after_nine), pytest.raises(InterruptedError):
        validation_plans.tuning(tab.settings.with_evaluation(**start["value"]))
    assert heard[-1]["done"] == 9 / 12
    tab.send(start, heard[-1]["stop"])
    assert "Stopped after 9 of 12 fits" in tab.text
    assert sum(tab.table("Wins")["Wins"]) == 2
    assert sum(tab.press("Continue").table("Wins")["Wins"]) == 3
    plan, run = validation_plans.tuning(tab.settings)
    np.testing.assert_allclose(run.results, list(plan.results()))
    assert "Ready for 16 fits" in tab.set("Repeats", 4).text


def test_a_sample_is_a_visible_choice_that_stored_work_keeps():
    large = DataSettings("overlap", 1600)
    tab = Tab("evaluate", Settings(large).with_evaluation(view="tune", lams=(1.0,)))
    assert "a sample of 1,000 of the 1,200 training rows" in tab.text
    assert "5 folds of 1,200" in tab.set("Training rows", True).press("Run").text
    assert len(validation_plans.tuning(replace(NEWCOMER, data=large))[0].study.y) == 1200


def test_the_learning_curve_ends_at_the_cross_validated_errors():
    tab = Tab("evaluate", MOONS.with_evaluation(shows_learning=True))
    study = compute.study(tab.settings).training
    X, y, fold_of = study.X, study.y, folds(study, 5, 1)
    svc, wrong, own = make_pipeline(StandardScaler(), SVC(kernel="linear", tol=1e-9)), 0, []
    for is_out in (fold_of == number for number in range(5)):
        is_wrong = svc.fit(X[~is_out], y[~is_out]).predict(X) != y
        wrong += is_wrong[is_out].sum()
        own.append(is_wrong[~is_out].mean())
    figure = tab.figures["learning"]
    assert places(figure, "validation")[-1] == pytest.approx([0.8 * len(y), wrong / len(y)])
    assert places(figure, "training")[-1, 1] == pytest.approx(np.mean(own))
    assert_valid(tab.figures)


def test_a_setting_that_wins_more_often_than_the_best_is_pointed_out():
    assert wins_sentence(24, 24, 28) == "It wins 24 of 28 repeats."
    assert wins_sentence(4, 24, 28).endswith("repeats, but the table's first setting wins 24.")
