"""Scores that cannot flatter, and one choice of test for every page."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVC

from svm_core.datasets.randomness import Stream
from svm_core.evaluation.repeats import equal_by_chance, equal_rows, joined
from svm_core.evaluation.study import Study, folds, split
from svm_ui import compute
from svm_ui.figures.digits import error_rate, percent
from svm_ui.parts import Numbers
from svm_ui.settings import DataSettings, Settings, presets, saved
from svm_ui.views.evaluate import validation_plans
from tests.ui.birds import birds_file
from tests.ui.driving import APP, Tab, uploaded

MEMORISING = {"use_kernel": True, "kernel": "rbf(gamma=100)", "lam": 0.01}


def csv(rows, header=""):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)]).strip().encode()


def trial(settings):
    return compute.tested(settings, compute.scene(settings)).trial


def accuracies(settings):
    return compute.evaluation(settings).accuracy, 1 - trial(settings).test.rate


def numbers(tab):
    return {name: rest for part in tab.all(Numbers) for name, *rest in part.rows}


def study_with(y, groups):
    y, rows = np.array(y), np.arange(len(y))
    return Study(np.empty((len(y), 0)), y, (), ("a", "b", "c"), rows, rows < 0, np.array(groups))


@given(st.lists(st.integers(0, 2), min_size=1, max_size=60), st.integers(5, 80), st.integers(0, 99))
def test_rows_without_repeats_are_split_as_they_always_were(y, per_cent, seed):
    expected, order = [], Stream(seed).permutation(len(y)).tolist()
    for each in set(y):
        wanted = min(y.count(each) - 1, max(1, round(per_cent / 100 * y.count(each))))
        expected += [row for row in order if y[row] == each][:wanted]
    study = study_with(y, Stream(7).permutation(len(y)))
    assert np.flatnonzero(split(study, per_cent / 100, seed)).tolist() == sorted(expected)


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 15)), min_size=1), st.integers(0, 99))
def test_no_group_is_parted(rows, seed):
    study = study_with(*zip(*rows, strict=True))
    for sides in (split(study, 0.25, seed), folds(study, 3, seed)):
        assert len(set(zip(study.groups, sides, strict=True))) == len(set(study.groups))


def test_folds_are_stratified():
    study = study_with([0] * 40 + [1] * 10, range(50))
    fold = folds(study, 5, seed=1)
    assert [np.bincount(fold[study.y == side]).tolist() for side in (0, 1)] == [[8] * 5, [2] * 5]


def test_groups_are_joined_through_a_chain():
    found = joined(np.array([0, 0, 1, 1, 2, 3]), np.array([5, 6, 6, 7, 7, 8]))
    assert len(set(found[:5])) == 1
    assert found[5] != found[0]


def test_noise_written_three_times_under_new_ids_scores_a_half():
    scores = []
    for seed in range(6):
        X = np.random.default_rng(seed).normal(size=(100, 2)).round(3)
        rows = [(i + 1, *X[i % 100], "ab"[i % 2]) for i in range(300)]
        tab = Tab().upload(csv(rows, "id,u,v,class"))
        scores.append(accuracies(tab.settings.with_model(**MEMORISING)))
    assert np.mean(scores, axis=0) == pytest.approx(0.5, abs=0.1)
    assert "repeated stay on one side of every split: 300 rows form 100" in tab.text
    assert "repeated stay on one side of every split: 300 rows form 100" in tab.go("evaluate").text
    memorising = tab.settings.with_model(**MEMORISING)
    result = compute.evaluation(memorising)
    # 75 rows are held out, but they are 25 observations: 75 would give a width of 0.22 at most.
    assert result.verdict.high - result.verdict.low > 0.3
    chances = compute.calibration(memorising)(result.scores)
    # Folds that parted the copies would trust f, and be all but sure of the training rows.
    assert np.where(result.study.y, chances, 1 - chances)[~result.study.is_held].mean() < 0.7


def test_rows_that_are_equal_by_chance_are_split_like_any_others():
    X = np.random.default_rng(0).integers(0, 5, (300, 2))
    tab = Tab("evaluate").upload(csv([(*x, "ab"[x.sum() % 2]) for x in X], "u,v,class"))
    assert accuracies(tab.settings.with_model(**MEMORISING)) == (1, 1)
    assert "that is chance" in tab.text


@pytest.mark.parametrize("seed", range(3))
def test_copies_are_told_from_chance(seed):
    random = np.random.default_rng(seed)
    measured, flags = random.normal(size=(100, 1)).round(3), random.integers(0, 2, (100, 9)) * 1.0
    for X in (measured, np.hstack([measured, flags[:, :1]]), flags):
        copied = np.tile(X, (3, 1))
        assert not equal_by_chance(copied, np.arange(300) % 100 % 2, equal_rows(copied))
    gappy = np.column_stack([random.normal(size=800), random.poisson(3, (800, 2))])
    gappy[::5, 0] = np.nan
    for X in (gappy, flags[:, :3], random.integers(18, 80, (400, 1)) * 1.0):
        assert equal_by_chance(X, np.arange(len(X)) % 2, equal_rows(X))


def test_a_patients_visits_can_be_kept_together():
    apart, together = [], []
    for seed in range(6):
        random = np.random.default_rng(seed)
        X = np.repeat(random.normal(size=(60, 2)), 4, axis=0) + random.normal(0, 0.01, (240, 2))
        rows = [(i // 4 * 7, *x.round(4), "ab"[i // 4 % 2]) for i, x in enumerate(X)]
        tab = Tab("evaluate").upload(csv(rows, "patient,u,v,class"))
        tab.set("Keep together", "none")
        apart.append(compute.evaluation(tab.settings.with_model(**MEMORISING)).accuracy)
        tab.set("Keep together", "by patient")
        together.append(accuracies(tab.settings.with_model(**MEMORISING)))
    assert np.mean(apart) > 0.9
    assert np.mean(together, axis=0) == pytest.approx(0.5, abs=0.12)
    assert [each.name for each in compute.study(tab.settings).features] == ["u", "v"]
    assert "the same 'patient' stay on one side of every split: 240 rows form" in tab.text
    assert "patient" not in str(tab.query)


def test_suggested_columns_never_count_as_the_users_own():
    scores = []
    for seed in range(8):
        X = np.random.default_rng(seed).normal(size=(60, 500)).round(3)
        file = uploaded("noise.csv", csv([(*x, "ab"[i % 2]) for i, x in enumerate(X)]))
        settings = Settings(DataSettings("upload", upload=file, label="column 501"))
        first, second = compute.points(settings.data).feature_names
        pairs = [(second, first), (first, second), (first, "column 1"), ("column 1", second)]
        changes = [{"features": pair} for pair in pairs] + [{"positive": "a"}]
        scores.append([accuracies(settings.with_data(**each)) for each in changes])
    assert np.mean(scores, axis=0) == pytest.approx(0.5, abs=0.1)
    own = tuple(f"column {i}" for i in range(1, 5) if f"column {i}" not in (first, second))[:2]
    scored = compute.study(settings.with_data(features=own)).features
    assert tuple(each.name for each in scored) == own


@pytest.mark.parametrize("is_swapped", [False, True])
def test_folds_do_not_score_columns_that_their_own_labels_suggested(is_swapped):
    scores = []
    for seed in range(6):
        X = np.random.default_rng(seed).normal(size=(60, 200)).round(3)
        file = uploaded("noise.csv", csv([(*x, "ab"[i % 2]) for i, x in enumerate(X)]))
        settings = Settings(DataSettings("upload", upload=file, label="column 201"))
        swapped = compute.points(settings.data).feature_names[::-1] if is_swapped else None
        settings = settings.with_data(features=swapped).with_evaluation(test="nothing", lams=(1,))
        tuning, curve = (
            plan(settings)[0] for plan in (validation_plans.tuning, validation_plans.learning)
        )
        tuned, learnt = (each.summary(np.array([*each.results()])) for each in (tuning, curve))
        scores.append([tuned.mean.item(), learnt.validation[-1]])
    assert np.mean(scores, axis=0) == pytest.approx(0.5, abs=0.1)


def test_an_upload_uses_all_its_classes_until_two_are_chosen():
    tab = Tab("evaluate").upload(birds_file())
    assert len(compute.study(tab.settings).class_names) == 3
    assert tab.part("All features, all 3 classes")
    assert "uses all 3 classes" in tab.go("playground").text
    study = compute.study(tab.set("Class +1", "None").settings)
    (unused,) = study.unused_classes
    assert len({*study.class_names, unused}) == 3
    assert f"Classes left out: {unused!r}" in tab.text
    assert not compute.study(tab.set("Class −1", None).settings).unused_classes
    assert tab.go("evaluate").part("All features, None against the rest")


def test_an_upload_with_too_many_classes_is_scored_on_two():
    X = np.random.default_rng(0).normal(size=(250, 2)).round(3)
    tab = Tab("evaluate").upload(csv([(*x, f"k{i % 25}") for i, x in enumerate(X)], "u,v,class"))
    assert len(compute.evaluation(tab.settings).study.unused_classes) == 23


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        *[({name: 1}, False) for name in ("kernelised", "weighted", "wide", "rest")],
        ({"lam": 2}, False),
        ({"positive": "setosa"}, False),
        ({"held": 40}, False),
        ({"test_on": "nothing"}, False),
        ({"test_on": "share"}, True),
        ({"evaluate": "errors"}, True),
    ],
)
def test_a_threshold_lasts_as_long_as_its_meaning(change, is_kept):
    tab = Tab("data", v=1, data="iris", threshold=0.5).send({"do": "set_fields", "value": change})
    assert tab.settings.evaluation.threshold == (0.5 if is_kept else 0)
    assert ("threshold is back at 0" in tab.text) != is_kept


def test_opened_work_keeps_its_threshold():
    tab = Tab(v=1, data="iris", threshold=0.5)
    tab.send({"do": "open_link", "query": "v=1&data=moons&threshold=0.5"})
    assert tab.settings.evaluation.threshold == 0.5
    tab.upload(saved.to_saved(Settings().with_evaluation(threshold=0.5), "playground", bytes))
    assert (tab.settings.data.source, tab.settings.evaluation.threshold) == ("overlap", 0.5)


@pytest.mark.parametrize(
    "settings", [presets.with_source(Settings(), "cancer"), Settings(DataSettings(size=200))]
)
def test_every_page_holds_out_the_same_rows(settings):
    settings = settings.with_evaluation(test="share", held_out=40, seed=5)
    result = compute.evaluation(settings)
    count = int(result.study.is_held.sum())
    said = f"{count - np.trace(result.confusion)} of {count} held-out rows"
    assert said in numbers(Tab("playground", settings))["Test error"][1]
    assert said in numbers(Tab("relatives", settings))["SVM"][1]


def test_nothing_is_held_out_if_there_is_no_test():
    tab = Tab(v=1, data="iris").set("Test on", "nothing")
    assert "Test error" not in numbers(tab)
    study = compute.study(tab.settings)
    study.check()
    assert len(study.training.y) == 100


def digits(count, seed):
    """Like the postal digits of Learning From Data: digit, intensity and symmetry."""
    random = np.random.default_rng(seed)
    digit = random.integers(0, 10, count)
    centres = np.column_stack([0.2 + 0.02 * digit, np.where(digit == 1, -1.5, -4 - 0.1 * digit)])
    rows = np.column_stack([digit, centres + random.normal(0, [0.07, 0.7], (count, 2))])
    content = "\n".join("".join(f"{value:16.7e}" for value in row) for row in rows)
    return content.encode(), np.loadtxt(content.splitlines())


@pytest.mark.parametrize(("negative", "C"), [("5", 0.001), ("5", 1), (None, 0.01)])
def test_the_homework_agrees_with_svc(negative, C):
    (train_file, train), (test_file, test) = digits(7291, 0), digits(2007, 1)
    tab = Tab().upload(train_file, "features.train").press("Don't standardise")
    tab.set("Class +1", "1").set("Class −1", negative).set("Test on", "file")
    assert "no test file yet" in tab.text
    tab.upload(test_file, "features.test", "Upload the test file")
    model = {"kernelised": 1, "kernel": "poly(degree=2, gamma=1, coef0=1)", "lam": 1 / C}
    tab.send({"do": "set_fields", "value": model})
    if negative:
        train, test = (rows[np.isin(rows[:, 0], [1, 5])] for rows in (train, test))
        assert f"Test rows not used: {2007 - len(test):,} of another class" in tab.text
    svc = SVC(C=C, kernel="poly", degree=2, gamma=1, coef0=1, tol=1e-9)
    svc.fit(train[:, 1:], train[:, 0] == 1)
    inside, outside = (np.sum(svc.predict(r[:, 1:]) != (r[:, 0] == 1)) for r in (train, test))
    shown, result = numbers(tab), compute.evaluation(tab.settings)
    assert shown["Training errors"][0] == str(inside)
    assert shown["Test error"][1] == f"{outside} of {len(test):,} rows of the test file"
    assert shown["Support vectors"][0] == f"{len(svc.support_):,} of {len(train):,}"
    assert 1 - result.training_accuracy == pytest.approx(inside / len(train))
    assert 1 - result.accuracy == pytest.approx(outside / len(test))
    assert len(result.pipeline.svm.support) == len(svc.support_)


def test_a_test_file_says_what_cannot_be_used():
    tab = Tab(v=1, data="blobs", test_on="file")
    content = "x₁,x₂,class\n1,2,1\n3,,1\n0,1,\n2,2,7\n-1,-2,-1\n".encode()
    tab.upload(content, label="Upload the test file")
    assert "not used: 1 of another class, 1 with no label and 1 with gaps" in tab.text
    assert "Your test file is not in the link" in tab.text
    tab.upload("x₁,x₂\n1,2\n3,4\n".encode(), label="Upload the test file")
    assert "cannot be the test. It has no column 'class'" in tab.text
    assert "Test error" not in numbers(tab)


def test_errors_have_three_significant_digits():
    assert error_rate(7, 1561) == "7 of 1,561 (0.448%)"
    shares = [0, 0.045, 0.09999, 0.25, 0.99999, 1]
    assert list(map(percent, shares)) == ["0%", "4.50%", "10.0%", "25.0%", "99.999%", "100%"]


def test_the_playgrounds_test_error_needs_no_heavy_library():
    script = """
import sys
from svm_ui import compute
from svm_ui.views.evaluate import validation_plans as validations
from svm_ui.settings import Settings
for test in ("", "share"):
    settings = Settings().with_evaluation(test=test)
    scene = compute.scene(settings)
    before = set(sys.modules)
    assert compute.tested(settings, scene)
    assert not {"sklearn", "pandas", "scipy.spatial"} & set(sys.modules)
    assert not [name for name in set(sys.modules) - before if name.startswith("scipy")]
"""
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=APP.parent, check=False).returncode == 0
    )
