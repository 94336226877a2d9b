import csv
import io
import re
import runpy
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sklearn import metrics
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_core.evaluation.learner import Learner
from svm_core.evaluation.scoring import evaluate
from svm_core.evaluation.study import split
from svm_core.evaluation.tuning import CrossValidation, Search
from svm_core.kernels import Linear
from svm_core.scaling import Scaler
from svm_ui import compute
from svm_ui.settings import DataSettings, Settings, link
from svm_ui.views.evaluate import validation_plans
from svm_ui.views.evaluate.downloads import scored, script
from tests.ui.birds import birds
from tests.ui.driving import Tab, assert_valid, places, views_of

WIDE = birds(all_features=True, all_classes=True)
STATES = {
    "plain": Settings(DataSettings(size=30)),
    "wide": WIDE,
    "blank": Settings(DataSettings("blank")),
    "impossible": Settings().with_model(hard=True),
}


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.mark.parametrize("view", views_of("evaluate"))
@pytest.mark.parametrize("state", STATES)
def test_every_view_shows_something_valid(view, state):
    tab = Tab("evaluate", STATES[state].with_evaluation(view=view)).search()
    assert (
        tab.figures
        or "Rows go by" in tab.text
        or re.search("Prediction|separates two classes", tab.text)
    )
    assert_valid(tab.figures)


def test_all_features_leave_out_the_id_and_merge_spellings():
    study = compute.study(WIDE)
    assert [each.name for each in study.features] == ["bill", "wing", "mass", "@site"]
    assert [each.casefold() for each in study.features[3].categories] == ["north", "south"]
    assert 9 not in study.lines
    assert 9 in compute.study(birds(all_classes=True)).lines


def test_the_split_is_seeded_and_stratified():
    study = compute.study(Settings(DataSettings("imbalanced", 200)))
    held = split(study, 0.25, seed=3)
    assert np.bincount(study.y[held]).tolist() == [45, 5]
    assert (held == split(study, 0.25, seed=3)).all()
    assert (held != split(study, 0.25, seed=4)).any()


def test_scores_agree_with_scikit_learn():
    settings = Settings(DataSettings("imbalanced", 200, standardise=True)).with_model(
        use_kernel=True
    )
    result = compute.evaluation(settings.with_model(balanced=True))
    X, y, held = result.study.X, result.study.y, result.study.is_held
    X = StandardScaler().fit(X[~held]).transform(X)
    reference = SVC(gamma=0.5, class_weight="balanced", tol=1e-9).fit(X[~held], y[~held])
    guesses, f = reference.predict(X[held]), reference.decision_function(X[held])
    assert result.baseline == 0.9
    assert result.accuracy == metrics.accuracy_score(y[held], guesses)
    assert result.balanced_accuracy == metrics.balanced_accuracy_score(y[held], guesses)
    assert result.roc_curves()[0].area == pytest.approx(metrics.roc_auc_score(y[held], f))
    np.testing.assert_allclose(result.margins[1], (2 * y[held] - 1) * f, atol=1e-4)


def test_held_out_rows_take_no_part():
    result = compute.evaluation(WIDE)
    spoiled = replace(result.study, X=np.where(result.study.is_held[:, None], 1e6, result.study.X))
    again = evaluate(spoiled, result.learner)
    np.testing.assert_array_equal(
        again.pipeline.prepare.scaler.mean, result.pipeline.prepare.scaler.mean
    )
    np.testing.assert_array_equal(
        again.scores[~result.study.is_held], result.scores[~result.study.is_held]
    )
    assert len(validation_plans.tuning(WIDE)[0].study.y) == (~result.study.is_held).sum()


def test_scaling_is_fitted_inside_each_fold(monkeypatch):
    sizes, original = [], Scaler.standardising
    monkeypatch.setattr(Scaler, "standardising", lambda X: sizes.append(len(X)) or original(X))
    study, search = compute.study(Settings(DataSettings(size=50))), Search((Linear(),), (1.0,))
    list(
        CrossValidation(
            study, Learner(Linear(), 1, True, False), search, "accuracy", 5, 0
        ).results()
    )
    assert sizes == [40] * 5


def test_the_model_drawn_is_the_model_scored():
    settings = birds(all_features=True)
    tab, result = Tab("evaluate", settings), compute.evaluation(settings)
    curve = places(tab.figures["evaluate"], "boundary")
    rows = np.tile(result.study.take(~result.study.is_held).typical_row(), (len(curve), 1))
    rows[:, :2] = curve
    np.testing.assert_allclose(result.pipeline.decision_function(rows), 0, atol=1e-8)
    assert "slice of 4 features" in tab.text


def test_the_best_setting_is_adopted_and_a_pair_opens():
    tab = Tab("evaluate", WIDE.with_evaluation(view="tune")).search().press("Adopt the best")
    plan, run = validation_plans.tuning(WIDE)
    tuning = plan.summary(run.results)
    assert tab.settings.model.lam == tuning.search.lams[tuning.best[1]]
    tab = Tab("evaluate", WIDE)
    tab.set("See a pair", '=finch / gull "a"')
    assert "playground" in tab.figures
    assert compute.points(tab.settings.data).class_names == ("=finch", 'gull "a"')


def test_weights_in_original_units_give_f():
    result = compute.evaluation(birds(all_features=True))
    weights = np.ravel(
        list(result.pipeline.weights_in_original_units(result.study.features).values())
    )
    X = result.study.X
    terms = np.column_stack([X[:, :3], X[:, 3] == 0, X[:, 3] == 1, np.ones(len(X))])
    np.testing.assert_allclose(terms @ weights, result.scores, atol=1e-9)


def test_a_second_file_is_matched_by_name_and_keeps_every_row():
    tab = Tab("evaluate", WIDE.with_evaluation(view="predict"))
    content = b"mass,Wing,@site,bill\n900,90,north,29\n,90,south,30\n1090,90,east,37\n"
    found = tab.upload(content, label="Upload a table").table("Predictions")
    assert found["predicted"] == ["=finch", None, "None"]
    assert found["remark"] == ["", "no value for mass", "new category in @site, counted as none"]
    assert "no column 'mass'" in tab.upload(b"bill,wing\n1,2\n3,4\n", label="Upload a table").text


def test_tables_go_by_line_and_are_safe_in_a_spreadsheet():
    result = compute.evaluation(WIDE)
    first = rows_of(Tab("evaluate", WIDE.with_evaluation(view="export")).download("Predictions"))[0]
    assert (first["id"], first["species"], first["predicted"]) == ("1", "'=finch", "'=finch")
    alphas = rows_of(scored.alpha_csv(result))
    assert {int(row["line"]) for row in alphas} == set(result.study.lines[~result.study.is_held])
    assert sum(float(row["alpha"]) * int(row["y"]) for row in alphas) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    "settings",
    [
        Settings().with_view(uses_c=True).with_model(lam=3.0),
        WIDE.with_model(use_kernel=True).with_model(balanced=True),
    ],
)
def test_the_script_reproduces_the_numbers(settings, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", ["reproduce.py"])
    result = compute.evaluation(settings)
    zipfile.ZipFile(io.BytesIO(script.scripts_with_data(result, settings))).extractall(tmp_path)
    runpy.run_path(str(tmp_path / "reproduce.py"))
    wrong, held = result.predicted != result.study.y, result.study.is_held
    assert capsys.readouterr().out.splitlines() == [
        f"support vectors: {len(result.pipeline.svm.support)}",
        f"training errors: {wrong[~held].sum()} of {(~held).sum()}",
        f"test errors: {wrong[held].sum()} of {held.sum()}",
        f"accuracy: {result.accuracy:.6f}",
        f"balanced accuracy: {result.balanced_accuracy:.6f}",
        f"confusion: {result.confusion.tolist()}",
    ]


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_each_version_of_the_export_still_runs(version, capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", ["reproduce.py"])
    sample = Path(__file__).parent / "samples" / f"export-v{version}"
    runpy.run_path(str(sample / "reproduce.py"))
    assert capsys.readouterr().out == (sample / "printed.txt").read_text()


def test_no_column_name_enters_a_link():
    assert "mass" not in str(link.to_link(WIDE.with_data(kinds=(("mass", "unused"),))).query)
