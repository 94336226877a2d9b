"""Projections, PCA and images on the Evaluate page, held against scikit-learn and the pixels."""

import io
import runpy
import zipfile

import numpy as np
import pytest
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_core.estimator import SVMClassifier
from svm_core.evaluation.validation import Fitter, Fold
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.parts import Gallery, Plot
from svm_ui.views.evaluate import validation_plans
from tests.ui.birds import birds
from tests.ui.driving import Tab, assert_valid, places, traces
from tests.ui.images import brightness_in, weights_in

PIXELS, LABELS = load_digits(return_X_y=True)
GREY = 0.5 / 31 + 0.5 / 255  # half a step among 32 shades, and half a step of a byte


def cancer(**query):
    return Tab("evaluate", v=1, data="cancer", wide=1, standardise=1, sample=120, **query)


def digits_file(rows, names=range(64)):
    lines = [[*(f"px{i}" for i in names), "digit"]]
    lines += [[*PIXELS[row, list(names)].astype(int), LABELS[row]] for row in rows]
    return "\n".join(",".join(map(str, line)) for line in lines).encode()


def rows_of(*digits):
    return np.flatnonzero(np.isin(LABELS, digits))


def drawn_places(tab):
    """By place in the study, from 0."""
    found = {
        id_ - 1: (x, y)
        for trace in traces(tab.figures["evaluate"], "points")
        for (id_,), x, y in zip(trace["customdata"], trace["x"], trace["y"], strict=True)
    }
    return np.array(sorted(found)), np.array([found[row] for row in sorted(found)])


def assert_same_but_for_sign(ours, theirs):
    np.testing.assert_allclose(ours * np.sign(ours @ theirs), theirs, atol=1e-6)


@pytest.mark.parametrize("kernel", ["linear", "rbf(gamma=0.02)", "poly(degree=2, gamma=0.05)"])
def test_along_its_direction_the_lines_are_true_for_any_kernel(kernel):
    tab = cancer(picture="direction", kernelised=1, kernel=kernel, threshold=0.4)
    result, figure = compute.evaluation(tab.settings), tab.figures["evaluate"]
    np.testing.assert_allclose(drawn_places(tab)[1][:, 0], result.scores, atol=1e-9)
    assert set(places(figure, "boundary")[:, 0]) == {0.4}
    assert set(places(figure, "margin")[:, 0]) == {-1, 1}
    assert len(places(figure, "support")) == len(result.pipeline.svm.support)
    assert_valid(tab.figures)


@pytest.mark.parametrize("origin", [0, 1])
def test_upward_is_the_leading_axis_of_what_theta_leaves(origin):
    tab = cancer(picture="direction", origin=origin)
    result = compute.evaluation(tab.settings)
    X, theta = result.pipeline.seen(result.study.X), result.pipeline.svm.models[0, 1].theta
    rest = X - np.outer(X @ theta, theta) / (theta @ theta)
    expected = PCA(1).fit(rest[~result.study.is_held]).transform(rest)[:, 0]
    assert_same_but_for_sign(drawn_places(tab)[1][:, 1], expected)


def test_principal_components_come_from_training_rows_and_have_no_boundary():
    tab = cancer(picture="components")
    study = compute.study(tab.settings)
    expected = make_pipeline(StandardScaler(), PCA(2)).fit(study.training.X).transform(study.X)
    for ours, theirs in zip(drawn_places(tab)[1].T, expected.T, strict=True):
        assert_same_but_for_sign(ours, theirs)
    figure = tab.figures["evaluate"]
    assert not {"boundary", "margin"} & {trace["meta"] for trace in figure["data"]}
    assert not figure["layout"]["images"]


def test_of_many_classes_one_pairs_model_is_shown():
    tab = Tab("evaluate", birds(all_features=True, all_classes=True, picture="direction"))
    result = compute.evaluation(tab.settings)
    for pair, model in result.models.items():
        rows, drawn = drawn_places(tab.set("Pair", str(pair)))
        assert rows.tolist() == np.flatnonzero(np.isin(result.study.y, pair)).tolist()
        f = model.decision_function(result.pipeline.seen(result.study.X[rows]))
        np.testing.assert_allclose(drawn[:, 0], f, atol=1e-9)
        assert "one of 3 that vote" in tab.text
        assert "pair" not in tab.query  # the names come from the file


def test_a_pairs_crosses_are_on_the_wrong_side_and_its_other_mistakes_are_boxed():
    tab = Tab("evaluate").upload(digits_file(rows_of(1, 8, 9)[:150]))
    result, boxed = compute.evaluation(tab.send(sets(pca=2, picture="direction")).settings), 0
    for pair in result.models:
        rows, drawn = drawn_places(tab.set("Pair", str(pair)))
        y, is_held, figure = (
            result.study.y[rows],
            result.study.is_held[rows],
            tab.figures["evaluate"],
        )
        is_across = is_held & ((drawn[:, 0] > 0) != (y == pair[1]))
        np.testing.assert_allclose(places(figure, "misclassified"), drawn[is_across])
        is_outvoted = is_held & ~is_across & (result.predicted[rows] != y)
        assert sum(len(each["x"]) for each in traces(figure, "outvoted")) == is_outvoted.sum()
        boxed += is_outvoted.sum()
    assert boxed


def test_a_model_of_two_components_has_its_boundary_among_them():
    tab = cancer(picture="components", pca=2)
    training = compute.study(tab.settings).training
    reference = make_pipeline(StandardScaler(), PCA(2), SVC(kernel="linear", tol=1e-9))
    svm = reference.fit(training.X, training.y)[-1]
    boundary = places(tab.figures["evaluate"], "boundary")
    np.testing.assert_allclose(svm.decision_function(boundary), 0, atol=0.01)
    assert "No boundary is drawn" in tab.send(sets(pca=3)).text


def test_a_gamma_for_two_features_is_offered_a_remedy_on_many():
    tab = Tab("evaluate").upload(digits_file(rows_of(3, 8)[:80])).send(sets(kernelised=1))
    assert "resemble no training row" in tab.text
    result = compute.evaluation(tab.press("Set γ to").settings)
    assert result.learner.kernel.gamma == pytest.approx(1 / len(result.study.features), rel=0.3)
    assert result.accuracy > 0.9
    assert "resemble no training row" not in tab.text


def test_twenty_classes_all_look_different():
    rows = [f"{i * i % 11},{i * i % 7},{i % 3},kind {i % 20}" for i in range(80)]
    figure = Tab("evaluate").upload("\n".join(["a,b,c,kind", *rows]).encode()).figures["evaluate"]
    looks = [each["marker"] for each in traces(figure, "points") if "name" in each]
    assert len({look["color"] for look in looks[:10]}) == 10
    assert len({(look["color"], look["symbol"]) for look in looks}) == 20
    assert len(figure["layout"]["annotations"]) == 20
    assert_valid({"evaluate": figure})


def test_old_links_keep_their_slice_and_new_tables_open_on_a_projection():
    assert "slice of 30 features" in cancer().text
    assert "Across is f itself" in Tab("evaluate").set("Data", "cancer").text
    tab = Tab("evaluate").upload(digits_file(rows_of(1, 3, 8)[:60]))
    assert "No boundary is drawn" in tab.text
    assert tab.all(Gallery)
    assert "Across is f itself" in tab.set("Class +1", "8").text
    old = Tab("evaluate", tab.settings.with_evaluation(picture="slice", image_width=0))
    assert not old.all(Gallery)


def test_one_feature_is_drawn_on_its_line():
    tab = Tab("evaluate", v=1, data="line", kernelised=1)
    cuts = np.unique(places(tab.figures["evaluate"], "boundary")[:, 0].round(9))
    f = compute.evaluation(tab.settings).pipeline.decision_function(cuts[:, None])
    assert len(f)
    np.testing.assert_allclose(f, 0, atol=0.01)


@pytest.mark.parametrize(
    ("query", "svm"),
    [
        ({"ratio": 5}, SVC(kernel="linear", class_weight={1: 5}, tol=1e-9)),
        ({"origin": 1}, SVMClassifier(fit_intercept=False)),
    ],
)
def test_the_score_and_every_fold_learn_pca_from_their_own_rows(query, svm):
    settings = cancer(pca=3, lams="[1]", measure="area under the ROC curve", **query).settings
    reference, result = make_pipeline(StandardScaler(), PCA(3), svm), compute.evaluation(settings)
    X, y = result.study.training.X, result.study.training.y
    expected = reference.fit(X, y).decision_function(result.study.X)
    np.testing.assert_allclose(result.scores, expected, atol=1e-3)
    plan, _ = validation_plans.tuning(settings)
    folds = plan.folds_of(0)
    f = cross_val_predict(reference, X, y, cv=PredefinedSplit(folds), method="decision_function")
    for number in range(plan.folds):
        fold = Fold.of(plan.study, plan.learner, np.flatnonzero(folds != number))
        (model,) = Fitter(len(y)).fit(fold, plan.learner).svm.models.values()
        left_out = folds == number
        np.testing.assert_allclose(
            model.decision_function(fold.X[left_out]), f[left_out], atol=1e-3
        )


@pytest.mark.parametrize(
    ("changes", "scripts", "said"),
    [
        ({"pca": 2, "ratio": 4}, ["reproduce.py", "plain_sklearn.py"], b"weighted by 4"),
        ({"pca": 99, "origin": 1}, ["reproduce.py"], b"all that there are), through the origin"),
    ],
)
def test_the_scripts_and_the_report_have_the_whole_model(
    changes, scripts, said, tmp_path, monkeypatch
):
    tab = Tab("evaluate", birds(all_features=True, all_classes=True, view="export"))
    result = compute.evaluation(tab.send(sets(**changes)).settings)
    assert said in tab.download("Report")
    zipfile.ZipFile(io.BytesIO(tab.download("Script and data"))).extractall(tmp_path)
    assert {file.name for file in tmp_path.glob("*.py")} == set(scripts)
    monkeypatch.setattr("sys.argv", ["script"])
    for name in scripts:
        made = runpy.run_path(str(tmp_path / name))
        scores = made["model"].decision_function(made["X"])
        np.testing.assert_allclose(scores, result.scores, atol=1e-3)


@pytest.mark.parametrize("change", [{"ratio": 3}, {"origin": 1}])
def test_evaluate_and_the_playground_fit_the_same_model(change):
    settings = Tab(v=1, data="imbalanced", test_on="nothing", **change).settings
    expected = compute.scene(settings).model.decision_values
    np.testing.assert_allclose(compute.evaluation(settings).scores, expected, atol=1e-7)


def test_of_many_classes_the_ratio_weighs_the_playgrounds_positive_one():
    tab = Tab("evaluate", v=1, data="iris", multiclass=1, positive="versicolor", ratio=3)
    assert compute.evaluation(tab.settings).learner.weights == (1, 3, 1)
    assert "'versicolor' has the weight 3" in tab.text


@pytest.mark.parametrize(
    ("change", "threshold"),
    [({"pca": 2}, 0), ({"ratio": 2}, 0), ({"origin": 1}, 0), ({"picture": "direction"}, 0.5)],
)
def test_a_threshold_goes_with_its_model(change, threshold):
    tab = cancer(threshold=0.5).send(sets(**change))
    assert tab.settings.evaluation.threshold == threshold


def test_every_image_is_its_own_row_in_either_file():
    own, other = rows_of(3, 8)[:40], rows_of(3, 8)[200:300]
    tab = Tab("evaluate").upload(digits_file(own)).send(sets(test_on="file"))
    tab.upload(digits_file(other, range(63, -1, -1)), label="Upload the test")
    truth, result = PIXELS[[*own, *other]].reshape(-1, 8, 8) / 16, compute.evaluation(tab.settings)
    support = [each for each in tab.all(Gallery) if each.label.startswith("Support")]
    assert {t.id - 1 for each in support for t in each.tiles} == set(result.pipeline.svm.support)
    (hover,) = (plot.images for plot in tab.all(Plot))
    (wrong,) = tab.set("View", "errors").all(Gallery)
    assert {t.id - 1 for t in wrong.tiles} == set(
        np.flatnonzero(result.predicted != result.study.y)
    )
    assert len(hover["ids"]) == len(truth)
    for mosaic in (hover, wrong.mosaic, *(each.mosaic for each in support)):
        for id_ in mosaic["ids"]:
            np.testing.assert_allclose(brightness_in(mosaic, id_), truth[id_ - 1], atol=GREY)
    (by_line,) = (plot.images for plot in tab.go("playground").all(Plot))
    np.testing.assert_allclose(brightness_in(by_line, 2), truth[0], atol=GREY)


@pytest.mark.parametrize("pca", [0, 5])
def test_theta_is_drawn_for_the_files_own_pixels(pca):
    rows = rows_of(3, 8)[:60]
    tab = Tab("evaluate").upload(digits_file(rows)).send(sets(pca=pca))
    result = compute.evaluation(tab.settings)
    assert result.learner.standardise
    assert len(result.study.features) < 64
    terms = result.pipeline.weights_in_original_units(result.study.features)
    theta = np.array([terms.get(f"px{i}", [0])[0] for i in range(64)])
    np.testing.assert_allclose(
        PIXELS[rows] @ theta + terms["(offset θ₀)"], result.scores, atol=1e-9
    )
    full = np.percentile(np.abs(theta[theta != 0]), 95)
    drawn = weights_in(tab.part("θ as an image", Gallery).mosaic)
    np.testing.assert_allclose(drawn.ravel(), (theta / full).clip(-1, 1), atol=GREY)
    assert tab.send(sets(wbc=1)).part("w as an image", Gallery)


def test_a_width_is_typed_and_one_that_does_not_fit_is_refused():
    tab = Tab("evaluate").upload(digits_file(rows_of(3, 8)[:30], range(8, 56)))
    assert not tab.all(Gallery)
    mosaic = tab.set("Image width", 8).all(Gallery)[0].mosaic
    assert (mosaic["width"], mosaic["height"]) == (8, 6)
    assert "Give 2, 3, 4, 6, 8, 12, 16 or 24" in tab.set("Image width", 7).text
    assert tab.settings.evaluation.image_width == 8
    stored = Tab("evaluate", tab.settings.with_evaluation(image_width=7))
    assert "do not make an image 7 wide" in stored.text
    assert stored.figures
