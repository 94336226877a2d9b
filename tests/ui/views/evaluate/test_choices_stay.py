"""What the user chose, and what their cells hold, is not changed without a word."""

import numpy as np
import pandas as pd
import pytest

from benchmarks.flattering_tables import to_csv
from svm_ui import compute, parts
from svm_ui.actions import sets
from svm_ui.compute import files
from svm_ui.settings.languages import code_pages_for
from svm_ui.settings.link import from_link
from tests.ui.driving import Tab, traces


def table(seed=0, count=90, kinds=("oak", "elm")):
    random, kind = np.random.default_rng(seed), np.arange(count) % len(kinds)
    values = (random.normal(size=(count, 3)) + np.outer(kind, [4, 0.5, 0])).round(2)
    return pd.DataFrame(values, columns=["leak", "u", "v"]).assign(kind=np.array(kinds)[kind])


def opened(page="evaluate", **more):
    return Tab(page).upload(to_csv(table(**more)))


@pytest.mark.parametrize("wide", [0, 1])
def test_a_column_that_is_not_used_is_out_everywhere(wide):
    tab = opened("data").set("Use leak as", "unused").send(sets(wide=wide))
    assert {each.name for each in compute.study(tab.settings).features} == {"u", "v"}
    assert compute.points(tab.settings.data).feature_names == ("u", "v")
    assert [tab.part(f"Use {name} as").value for name in ("leak", "u")] == ["unused", "number"]
    assert "leak" not in dict(tab.part("Across").options)


def test_an_old_links_columns_stay_out():
    settings = from_link({"v": "1", "data": "wine", "wide": "1", "without": '["proline"]'})
    assert "proline" not in [each.name for each in compute.study(settings).features]


def test_train_test_and_predict_are_three_files_of_one_table():
    tab = opened().set("Test on", "file").upload(to_csv(table(1)), "test.csv", "Upload the test")
    tab.send(sets(evaluate="predict")).upload(to_csv(table(2, 12)), "new.csv", "Upload a table")
    assert b"90 to test, from a second file" in tab.send(sets(evaluate="export")).download("Report")
    reopened = Tab().upload(tab.unfold("sharing").download("Save everything"))
    assert reopened.settings.evaluation == tab.settings.evaluation
    chosen = tab.upload(to_csv(table(3)), label="Upload your own").settings.evaluation
    assert (chosen.second, chosen.predicted, chosen.test) == (None, None, "")


def test_unreadable_cells_are_counted_and_quoted():
    spoilt = table(1).astype({"v": str})
    spoilt.loc[[3, 5], "v"] = ["<0.1", "err"]
    said = (
        "'v' has 2 cells of text, counted as missing, such as '<0.1' on line 5 and 'err' on line 7"
    )
    assert said in Tab("evaluate").upload(to_csv(spoilt)).text
    tab = opened().set("Test on", "file")
    assert said in tab.upload(to_csv(spoilt), label="Upload the test").text
    text = tab.upload(to_csv(spoilt.assign(v="tall")), label="Upload the test").text
    assert "needs numbers in 'v', but it holds only text, such as 'tall'" in text


def test_a_typed_cell_is_read_as_a_files_is():
    tab = opened().send(sets(evaluate="predict"))
    said = [tab.set("leak", each).all(parts.Numbers)[-1].rows for each in ("4.5", "4,5", "4.5 mm")]
    assert said[0] == said[1] == said[2] != tab.set("leak", "0").all(parts.Numbers)[-1].rows
    assert "“abc” is not a number" in tab.set("leak", "abc").text
    assert tab.settings.evaluation.typed == (("leak", "0"),)


def test_data_says_what_it_decided_and_reverses_it():
    tab = opened("data", kinds=("AA", "Aa", "BB"))
    assert "differ by case are different values" in tab.text
    assert len(compute.dataset(tab.press("Merge them").settings.data).class_names) == 2
    tab = opened("data", kinds=("EU", "NA", "AS")).press("Read it as missing")
    assert compute.dataset(tab.settings.data).class_names == ("AS", "EU")


def test_regression_data_opens_regression_and_its_label_is_a_choice():
    tab = Tab().upload(
        to_csv(table().rename(columns={"leak": "price"})[["u", "kind", "v", "price"]])
    )
    assert (tab.page, tab.settings.relatives.view) == ("relatives", "regression")
    assert [name for name, _ in tab.part("The column to predict").options][:2] == ["price", "kind"]
    assert tab.set("The column to predict", "kind").page == "playground"
    assert tab.set("The column to predict", "u").page == "relatives"


def test_the_browsers_languages_choose_the_encoding():
    assert code_pages_for(["en-GB", "en"]) is None
    assert code_pages_for(["zh-TW", "zh", "en"]) == ("big5hkscs",)
    content = to_csv(table()).replace(b"leak", "花瓣長度".encode("big5"))
    sent = {"do": "upload", "name": "a.csv", "digest": files.keep(content), "languages": ["zh-TW"]}
    tab = Tab("data").send(sent)
    assert compute.table(tab.settings.data).names[0] == "花瓣長度"
    assert dict(tab.part("Encoding").options)["big5"] == "big5: 花瓣長度,u,v,kind"


def test_threshold_offers_the_rare_class_and_speaks_of_it_alone():
    tab = opened(count=200, kinds=("ash", *["oak"] * 4, *["elm"] * 5)).send(
        sets(evaluate="threshold")
    )
    assert "called “ash” when f is above" in tab.press("Use “ash” against the rest").text
    tab = opened(count=200, kinds=("ash", *["oak"] * 7)).send(sets(evaluate="threshold"))
    assert "called “ash” when f is below" in tab.text
    assert b"probability of ash" in tab.send(sets(evaluate="export")).download("Predictions")


@pytest.mark.parametrize("picture", ["slice", "components", "direction"])
def test_a_class_has_one_look_on_every_page(picture):
    def looks(figure):
        named = (each for each in traces(figure, "points") if each.get("name"))
        return {each["name"].split()[0]: each["marker"]["color"] for each in named}

    tab = Tab(v=2, data="iris", negative="virginica", positive="setosa", multiclass=1, wide=1)
    pair = looks(tab.figures["playground"])
    every = looks(tab.go("evaluate").send(sets(picture=picture)).figures["evaluate"])
    assert {name: every[name] for name in every.keys() & pair.keys()}.items() <= pair.items()
    assert every.keys() & pair.keys()
    assert len(set(every.values())) == len(every)
