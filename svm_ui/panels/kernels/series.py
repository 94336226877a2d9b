"""RBF from the rules: the series for exp, term by term."""

import numpy as np
import streamlit as st

from svm_core.analysis.series import largest_errors, truncated
from svm_core.errors import KernelError
from svm_core.kernels import RBF
from svm_core.kernels.parameters import number_latex
from svm_ui import compute, session, words
from svm_ui.canvas import figure as canvas
from svm_ui.canvas.slider import Scale, slider
from svm_ui.figures import theme
from svm_ui.figures.markers import line
from svm_ui.figures.series import error_figure, profile_figure
from svm_ui.figures.theme import Trace
from svm_ui.notation import counted, short
from svm_ui.panels.boundary import boundary_plot, cover
from svm_ui.panels.failure import explain_failure
from svm_ui.panels.kernels.layout import LOWER_HEIGHT, NO_POINTS
from svm_ui.panels.sampling import by_class, sample_note
from svm_ui.scene import Scene

MOST_POINTS = 300
_MOST_TERMS = 20
_KEY = "series_plane"


def rbf_series(scene: Scene) -> None:
    if not len(scene.points):
        words.notice(NO_POINTS, calm=True)
        return
    rbf = scene.kernel if isinstance(scene.kernel, RBF) else RBF()
    terms = session.settings().view.series_terms
    _controls(rbf, terms)
    sample = by_class(scene.points, MOST_POINTS)
    try:
        kernel = truncated(rbf, terms)
        lengths = np.linalg.norm(sample.fitted, axis=1)
        typical = sample.fitted[np.argsort(lengths)[len(sample) // 2]]
        profile = profile_figure(kernel, rbf, typical, float(1.5 * lengths.max()) or 3)
    except KernelError:
        words.notice("The series overflows on these points. Standardise the features, or lower γ.")
        return
    partial = compute.fitted(sample, kernel, scene.lam)
    errors = largest_errors(rbf, sample.fitted, _MOST_TERMS)
    picture, side = st.columns([3, 2], gap="medium")
    with picture:
        limit = _limit(compute.fitted(sample, rbf, scene.lam))
        boundary_plot(_KEY, partial, over=limit, height=LOWER_HEIGHT)
    with side:
        upper, lower = (f"calc({share} * {LOWER_HEIGHT} - 5px)" for share in (0.58, 0.42))
        canvas.draw("series_profile", profile, "The series and RBF along a line", height=upper)
        canvas.draw("series_error", error_figure(errors, terms), "Error by terms", height=lower)
    slow = " Far from the origin it converges slowly: standardise, or lower γ."
    words.sentence(
        f"With {counted(terms, 'term')}, φ has {counted(kernel.dimension(2) or 0, 'coordinate')}, "
        f"and on these points the kernel differs from RBF (γ = {short(rbf.gamma)}) "
        f"by up to {short(errors[terms - 1], 2)}.{slow if errors[-1] > 0.5 else ''}"
        f"{sample_note(sample, scene.points)}"
    )
    if partial.error:
        explain_failure(partial)


def _controls(rbf: RBF, terms: int) -> None:
    control, formula = st.columns([1, 3], gap="medium", vertical_alignment="center")
    with control:
        scale = Scale(1, _MOST_TERMS, 1, whole=True)
        slider("series_terms", "Terms", terms, scale, lambda s, n: s.with_view(series_terms=n))
    dot = r"x\cdot z" if rbf.gamma == 0.5 else rf"{number_latex(2 * rbf.gamma)}\,x\cdot z"
    series = ["1", dot, *(rf"\tfrac{{({dot})^{{{i}}}}}{{{i}!}}" for i in range(2, terms))][:terms]
    shown = series if terms <= 4 else [*series[:3], r"\dots", series[-1]]
    with formula:
        st.latex(
            rf"f(x)\,\big({' + '.join(shown)}\big)\,f(z),"
            rf"\quad f(x) = e^{{-{number_latex(rbf.gamma)}\lVert x\rVert^2}}"
        )


def _limit(exact: Scene) -> list[Trace]:
    if exact.model is None or not exact.model.norm:
        return []
    curve = compute.grid(exact, exact.model, cover(_KEY, exact.points)).level_curve(0)
    return [line("limit", curve, theme.ACCENT, 3.5, "dot", name="RBF's boundary")]
