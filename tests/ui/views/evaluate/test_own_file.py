"""An analyst's whole job, on a made-up churn table with a rare class, gaps and mixed types."""

import csv
import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from sklearn.datasets import load_wine

from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.figures.theme import as_texts
from svm_ui.parts import Plot, Table
from svm_ui.views.evaluate import validation_plans
from tests.ui.driving import Tab, places

HEADER = "customer,calls,spend,joined,plan,churn"


def churn(count=800, seed=0):
    random, rows = np.random.default_rng(seed), [HEADER]
    for number in range(count):
        leaves = random.random() < 0.08
        spend = "" if random.random() < 0.2 else f"{random.normal(50 - 8 * leaves, 9):.2f}"
        plan = random.choice(
            ["basic", "plus", ""], p=[0.3, 0.2, 0.5] if leaves else [0.45, 0.45, 0.1]
        )
        calls, joined = random.poisson(2 + 2 * leaves), random.integers(2010, 2020)
        rows.append(f"C{number},{calls},{spend},{joined},{plan},{'+1' if leaves else '-1'}")
    return "\n".join(rows).encode()


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def evaluating(content, view="score"):
    return Tab("evaluate").upload(content).set("View", view)


def test_data_has_a_row_for_each_column_and_says_what_is_left_out():
    tab = Tab("data").upload(churn())
    kinds = [tab.part(f"Use {name} as").value for name in HEADER.split(",")]
    assert kinds == ["unused", "number", "number", "number", "category", "label"]
    assert "800 different values" in tab.text
    tab.set("Use joined as", "category").set("Use calls as", "unused")
    features = {each.name: each.categories for each in compute.study(tab.settings).features}
    assert (list(features), len(features["joined"])) == (["spend", "joined", "plan"], 10)
    assert (
        "Columns not used: 'customer' (800 different values) and 'calls' (your choice)"
        in tab.go("evaluate").text
    )


def test_gaps_are_filled_from_training_rows_or_their_loss_is_told():
    tab = evaluating(churn())
    result = compute.evaluation(tab.settings)
    assert len(result.study.y) == 800
    spend = [each.name for each in result.study.features].index("spend")
    medians = result.pipeline.prepare.medians
    assert medians[spend] == np.nanmedian(result.study.training.X[:, spend])
    lost = [row for row in rows_of(churn()) if "" in row.values()]
    rare = sum(row["churn"] == "+1" for row in lost)
    assert re.search(
        rf"Dropped {len(lost)} rows with gaps: .* and {rare} of \d+ '\+1'",
        tab.set("Gaps", False).text,
    )
    assert len(rows_of(tab.go("data").download("The full list"))) == len(lost)


def test_a_useless_model_is_not_praised():
    tab = evaluating(churn()).set("λ", 10_000)
    assert re.search("Balanced accuracy is 50.0% .*: not clearly better than the 50.0%", tab.text)
    assert ": better than the" in tab.set("λ", 1).set("Class weights", "Balanced").text


@pytest.mark.parametrize("wide", [False, True])
def test_noise_scores_a_half(wide):
    scores = []
    for seed in range(12):
        X = np.random.default_rng(seed).normal(size=(60, 500)).round(3)
        content = "\n".join(",".join([*map(str, row), "ab"[i % 2]]) for i, row in enumerate(X))
        settings = Tab().upload(content.encode()).settings.with_evaluation(all_features=wide)
        trial = compute.tested(settings, compute.scene(settings)).trial
        scores.append([compute.evaluation(settings).accuracy, 1 - trial.test.rate])
    assert np.mean(scores, axis=0) == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("cap,odor,class", "{noise},{word},{y}"),
        ("size,class", "{y}.{n},{y}"),
        ("a,b,year,class", "{r},{n}.5,20{y}{n},{y}"),
    ],
)
def test_categories_one_number_or_a_year_are_enough(header, row):
    random = np.random.default_rng(0)
    rows = (
        row.format(noise="xyz"[n % 3], word="fnal"[n % 4], y=n % 2, n=n % 4, r=random.random())
        for n in range(60)
    )
    tab = evaluating("\n".join([header, *rows]).encode())
    assert compute.evaluation(tab.settings).accuracy == 1
    for view in ("errors", "threshold", "predict", "export"):
        assert tab.set("View", view).text
    assert tab.go("playground").figures
    assert tab.go("data").figures


def test_the_threshold_trades_precision_for_recall_and_probabilities_come_true():
    tab = evaluating(churn(3000), "threshold").set("Class weights", "Balanced")
    before = compute.evaluation(tab.settings).precision_and_recall
    after = compute.evaluation(tab.set("Threshold", 1).settings).precision_and_recall
    assert after[0] > before[0]
    assert after[1] < before[1]
    said, seen = places(tab.figures["reliability"], "reliability").T
    assert seen == pytest.approx(said, abs=0.1)


def test_tuning_takes_folds_and_a_measure_and_warns():
    tab = evaluating(churn(200), "tune").set("Folds", 3).set("Measure", "area under the ROC curve")
    assert "area under the ROC curve" in tab.search().text
    assert validation_plans.tuning(tab.settings)[0].folds == 3
    assert "within noise" in tab.text


def test_mistakes_are_listed_linked_and_downloadable():
    tab = evaluating(churn(), "errors").send(sets(picture="slice"))
    listed, own = rows_of(tab.download("These rows")), rows_of(churn())
    result = compute.evaluation(tab.settings)
    assert len(listed) == result.confusion.sum() - np.trace(result.confusion)
    for row in listed:
        source = own[int(row["line"]) - 2]
        assert (row["customer"], row["true class"]) == (source["customer"], source["churn"])
    table = tab.part("Misclassified", Table)
    (ring,) = places(
        tab.send(table.action | {"value": table.ids[0]}).figures["evaluate"], "selected"
    )
    assert float(listed[0]["calls"]) in ring


def test_long_class_names_stay_distinct():
    names = [f"Customer segment of the northern region, {end}" for end in ("kept", "lost")]
    assert as_texts(names, 14) == ["…kept", "…lost"]
    assert len(set(as_texts(["a" * 30 + "1" + "b" * 30, "a" * 30 + "2" + "b" * 30, "c"], 14))) == 3


def test_a_point_placed_by_hand_is_no_line_of_the_file():
    tab = Tab().upload(
        b"u,v,class\n" + b"".join(b"%d.5,%d.25,%d\n" % (i % 9, i % 7, i % 9 > 4) for i in range(80))
    )
    tab.send(tab.all(Plot)[0].tool["add"] | {"x": 3, "y": 3, "sign": 1})
    tab.go("evaluate").set("View", "export")
    for label in ("Predictions", "α table"):
        lines = [row["line"] for row in rows_of(tab.download(label))]
        assert "by hand" in lines
        assert "82" not in lines


def test_predictions_are_the_inputs_own_rows_with_the_result_added():
    tab = evaluating(churn(), "export")
    found = rows_of(tab.download("Predictions"))
    assert [{name: row[name] for name in HEADER.split(",")} for row in found] == rows_of(churn())
    assert {row["predicted"] for row in found} <= {"-1", "+1"}
    second = (
        b"customer,plan,calls,spend,joined\n#1,basic,9,20,2011\nS2,,,,\n=S3,gold,1,,2012\n# "
        b"later\nS4,plus,1,2,3,4\nS5,plus,0,60,2015\n"
    )
    found = rows_of(
        tab.set("View", "predict")
        .upload(second, label="Upload a table")
        .download("These predictions")
    )
    assert [row["customer"] for row in found] == ["#1", "S2", "'=S3", "# later", "S4", "S5"]
    assert [row["predicted"] for row in found] == ["+1", "", "-1", "", "", "-1"]
    assert [row["remark"] for row in found][1:5] == [
        "no values",
        "no value for spend, median used; new category in plan, counted as none",
        "a comment",
        "the wrong number of cells",
    ]


def test_a_labelled_second_file_is_a_test_set_and_a_headerless_one_is_matched_by_place():
    X, y = load_wine(return_X_y=True)
    bare = [",".join(map(str, row)) for row in X]
    whole = "\n".join(f"{label + 1},{row}" for label, row in zip(y, bare, strict=True)).encode()
    tab = evaluating(whole, "predict").set("All classes", True).set("Refit on all rows", True)
    assert "each row has a twin" in tab.upload(whole, label="Upload a table").text
    assert "0 of 178 (0%) rows are wrong" in tab.set("Keep together", "none").text
    found = rows_of(tab.upload("\n".join(bare).encode(), label="Upload a table").download("These"))
    assert [int(row["predicted"]) - 1 for row in found] == y.tolist()
    short = "\n".join(row.partition(",")[2] for row in bare).encode()
    assert "cannot be matched" in tab.upload(short, label="Upload a table").text


def test_features_are_ranked_whatever_their_units_and_the_report_is_inert():
    content = churn().replace(b"calls", b"<script>")
    tab = evaluating(content, "export").set("Class weights", "Balanced")
    linear = dict(compute.ranking(tab.settings))
    assert min(linear, key=linear.get) == "joined"
    as_kernel = tab.settings.with_model(use_kernel=True, kernel="1 * linear")
    assert dict(compute.ranking(as_kernel)) == pytest.approx(linear, rel=0.2)
    report = tab.download("Report").decode()
    assert "&lt;script&gt;" in report
    assert "<script" not in report
    assert ": better than the" in report


def test_the_scripts_predict_a_new_file_in_the_environment_that_scripts_run_makes(tmp_path):
    tab = (
        evaluating(churn(300), "export")
        .set("Class weights", "Balanced")
        .set("Refit on all rows", True)
    )
    zipfile.ZipFile(io.BytesIO(tab.download("Script and data"))).extractall(tmp_path)
    (tmp_path / "new.csv").write_bytes(
        new := churn(40, seed=1).replace(b",", b";").replace(b".", b",")
    )
    wanted = rows_of(
        tab.set("View", "predict").upload(new, label="Upload a table").download("These")
    )
    # The real function, on a checkout whose pins are already installed.
    scripts = Path(__file__).parents[4] / "scripts"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    (site,) = (tmp_path / "venv").glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(str(Path(np.__file__).parents[1]))
    python = tmp_path / "venv/bin/python"

    def predicted(name):
        printed = subprocess.check_output([python, "-E", name, "new.csv"], cwd=tmp_path)
        return [(row["customer"], row["predicted"]) for row in rows_of(printed)]

    expected = [(row["customer"], row["predicted"]) for row in wanted]
    assert predicted("plain_sklearn.py") == expected
    subprocess.run(
        ["bash", "-c", f'source "{scripts}/environment.sh"; link_checkout "{python}"'], check=True
    )
    assert predicted("reproduce.py") == expected
