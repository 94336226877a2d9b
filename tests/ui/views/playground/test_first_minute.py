"""What a newcomer is shown, and whether it is true."""

import re
from statistics import NormalDist

import numpy as np
import pytest

from svm_core import fit
from svm_ui import compute, views
from svm_ui.pages import VIEWS
from svm_ui.parts import Numbers, Plot
from svm_ui.settings import DataSettings, Settings, presets
from tests.ui.driving import Tab, places, text, traces

RBF = Settings(DataSettings("moons", noise=0.5)).with_model(use_kernel=True)


def numbers(tab):
    return {name: (value, remark) for name, value, remark in tab.all(Numbers)[0].rows}


def lopsided():
    random = np.random.default_rng(0)
    is_rare = random.random(4000) < 0.05
    calls, years = random.poisson(2 + 1.5 * is_rare), random.poisson(6 - 1.5 * is_rare)
    rows = (
        f"{a},{b},{'left' if y else 'stayed'}"
        for a, b, y in zip(calls, years, is_rare, strict=True)
    )
    return "\n".join(["calls,years,outcome", *rows]).encode()


def test_the_first_screen_has_four_numbers_and_no_symbols():
    tab = Tab()
    assert list(numbers(tab)) == ["Training errors", "Test error", "Support vectors", "Band width"]
    assert not re.search("θ|ξ|KKT|gap|free|bound\\b", tab.text)
    assert not tab.formulas
    assert "θ₀" in tab.set("Show the maths", True).go("data").go("playground").text
    assert "θ₀" in Tab().set("Data", "four").text


def test_the_mark_leads_to_the_proof_and_start_here_to_lesson_one():
    assert "Primal" in Tab().press("✓ Certified").text
    tab = Tab().set("λ", 7).press("Start here")
    assert tab.query == "v=2&lesson=start&step=1"
    assert tab.go("playground").settings.model.lam == 7


def test_an_old_link_shows_what_it_showed():
    assert "θ₀" in Tab(v="1", data="moons").text
    assert "lifts nothing" in Tab("lift", v="1", data="overlap").text
    assert Tab("kernels", v="1", data="moons").part("Kernel, as text")
    assert (
        np.ptp(compute.scene(Tab(v="1", data="imbalanced", balanced="1").settings).model.caps) == 0
    )


@pytest.mark.parametrize(
    ("page", "key", "role"),
    [("lift", "lift", "plane"), ("kernels", "kernel_similarity", "similarity")],
)
def test_a_page_opens_on_its_idea(page, key, role):
    assert traces(Tab().go(page).figures[key], role)


def test_the_test_error_is_near_the_rate_that_the_generator_implies():
    settings = Settings(DataSettings(size=2000))
    best = NormalDist().cdf(-(0.95 - 0.45 * 0.4) / (0.6 + 0.35 * 0.4))
    tested = compute.tested(settings, compute.scene(settings))
    assert tested.trial.test.rate == pytest.approx(best, abs=0.03)
    assert not np.isin(tested.points.X @ [1, 1j], compute.points(settings.data).X @ [1, 1j]).any()


def test_a_tables_test_error_is_that_of_the_evaluate_page():
    settings = presets.with_source(Settings(), "cancer")
    tested = compute.tested(settings, compute.scene(settings))
    assert tested.trial.test.rate == pytest.approx(1 - compute.evaluation(settings).accuracy)


def test_the_test_error_says_what_it_means_or_is_left_out():
    tab = Tab()
    tab.send(tab.all(Plot)[0].tool["delete"] | {"point": 3})
    assert "before your edits" in numbers(tab)["Test error"][1]
    assert len(places(tab.set("Show test points", True).figures["playground"], "test")) > 1000
    assert "Test error" not in numbers(tab.set("Data", "four"))


@pytest.mark.parametrize(
    ("settings", "word"),
    [
        (RBF.with_model(kernel="rbf(gamma=300)", lam=0.01), "Overfitting"),
        (Settings(DataSettings("circles", 200)), "Underfitting"),
        (RBF, None),
        (Settings(), None),
        (Settings(DataSettings(size=400, noise=1)), None),
    ],
)
def test_the_sentence_names_a_poor_fit_and_only_that(settings, word):
    assert re.findall("\\w+fitting", Tab(settings=settings).text) == [word] * bool(word)


def test_lopsided_data_fills_the_frame_and_is_offered_weights():
    tab = Tab().upload(lopsided())
    figure = tab.figures["playground"]
    assert "scaleanchor" not in figure["layout"]["yaxis"]
    sizes = np.concatenate([each["marker"]["size"] for each in traces(figure, "points")])
    points = compute.points(tab.settings.data)
    assert np.count_nonzero(sizes) == len(
        np.unique(np.column_stack([points.X, points.signs]), axis=0)
    )
    assert "rare class “left”" in tab.text
    model = compute.scene(tab.press("Use balanced weights").settings).model
    assert model.caps[model.signs > 0].sum() == pytest.approx(model.caps[model.signs < 0].sum())
    assert compute.evaluation(tab.settings).learner.balanced


@pytest.mark.parametrize("uses_c", [False, True])
def test_the_path_fits_the_values_that_it_prints(uses_c):
    settings = Settings().with_view(dual_view="path", uses_c=uses_c)
    points = compute.points(settings.data)
    for frame in Tab("dual", settings).all(Plot)[0].tool["frames"][35:46]:
        knob, band = map(float, re.match(r". = (.+): band (.+?),", frame["caption"]).groups())
        model = fit(points.X, points.signs, **{"C" if uses_c else "lam": knob})
        assert band == float(f"{model.band_width:.3g}")


def test_rounding_is_not_printed_as_a_result():
    xor = presets.with_source(Settings(), "xor4").with_view(
        dual_view="predict", probes=(0, 0.7, 1, 1)
    )
    assert "f = 0: on the boundary" in Tab("dual", xor).text
    for source in ("square", "xor4", "four"):
        for view in VIEWS.values():
            said = text(views.function_named(view.draw)(presets.with_source(Settings(), source)))
            assert not re.search(
                r"(?<!gap )(?<!residual )(?<!gap of )(?<!gap to )\b\d[.\d]*e−[1-9]\d", said
            ), view.title
    assert (
        "(1,\\ 0)"
        in Tab(
            "dual", presets.with_source(Settings(), "square").with_view(dual_view="proof")
        ).formulas
    )


def test_kernels_are_described_by_what_they_do():
    def said(kernel, view, **more):
        settings = Settings().with_model(use_kernel=True, kernel=kernel)
        return Tab("kernels", settings.with_view(kernel_view=view, **more)).text

    assert "keeps its shape" in said("warp(exp(-norm^2/2), exp(linear))", "similarity")
    assert "changes shape" in said("exp(linear)", "similarity")
    assert "not converged" in said("rbf(gamma=10)", "trick", probes=(2, 1, 2, 1.1))
    assert "not converged" not in said("rbf", "trick")
    assert "tandardise" not in said("0*linear", "build")


def test_the_own_line_is_in_view_and_labelled():
    settings = presets.with_source(RBF, "wine").with_view(line=(0.0, 0.0, 30.0, 9.0), reveal=True)
    tab = Tab(settings=settings)
    left, right = tab.figures["playground"]["layout"]["xaxis"]["range"]
    assert left < 0
    assert right > 30
    assert "standardised units" in tab.text
    assert "varphi" not in " ".join(part.latex for part in tab.view.parts if hasattr(part, "latex"))


def test_a_small_pasted_problem_keeps_its_units():
    tab = Tab("data").set("Cells copied", "0\t0\t-1\n2\t2\t-1\n2\t0\t1\n3\t0\t1").go("playground")
    assert "(1, −1)" in tab.set("Model", "Hard").set("Show the maths", True).text


def test_an_exercise_lists_and_downloads_its_own_points():
    tab = Tab("lessons", lesson="exercises", exercise="7").unfold("sharing")
    listed = list(tab.table("The points").values())[1:]
    rows = tab.download("Points as CSV").decode("utf-8-sig").split()[1:]
    assert [list(map(float, row.split(","))) for row in rows] == listed
