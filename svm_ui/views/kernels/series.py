"""RBF from the rules: the series for exp, term by term."""

from dataclasses import replace

import numpy as np

from svm_core.analysis.series import largest_errors, truncated
from svm_core.errors import KernelError, NotSeparableError
from svm_core.kernels import RBF
from svm_core.kernels.parameters import number_latex
from svm_ui import compute
from svm_ui.actions import sets, setting
from svm_ui.compute.scene import Scene
from svm_ui.figures import theme
from svm_ui.figures.digits import counted, short
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import line
from svm_ui.parts import (
    Button,
    Formula,
    Part,
    Plot,
    Scale,
    Slider,
    Text,
    bar,
    column,
    notice,
    row,
)
from svm_ui.settings import Settings
from svm_ui.views.common.failure import explanation
from svm_ui.views.common.plane import NO_POINTS, boundary_plot, cover
from svm_ui.views.common.sampling import by_class, sample_note
from svm_ui.views.kernels.series_figures import error_figure, profile_figure

MOST_POINTS = 300
_MOST_TERMS = 20
_KEY = "series_plane"


def rbf_series(settings: Settings) -> Part:
    scene, terms = compute.unfitted(settings), settings.view.series_terms
    if not len(scene.points):
        return NO_POINTS
    rbf = scene.kernel if isinstance(scene.kernel, RBF) else RBF()
    sample = by_class(scene.points, MOST_POINTS)
    try:
        kernel = truncated(rbf, terms)
        lengths = np.linalg.norm(sample.fitted, axis=1)
        typical = sample.fitted[np.argsort(lengths)[len(sample) // 2]]
        profile = profile_figure(kernel, rbf, typical, float(1.5 * lengths.max()) or 3)
    except KernelError:
        problem = "The series overflows on these points. Standardise the features, or lower γ."
        return column(_controls(rbf, terms), notice(problem))
    partial = compute.fitted(replace(scene, points=sample, kernel=kernel))
    errors = largest_errors(rbf, sample.fitted, _MOST_TERMS)
    limit = _limit(settings, compute.fitted(replace(scene, points=sample, kernel=rbf)))
    charts = column(
        Plot("series_profile", profile, "The series and RBF along a line"),
        Plot("series_error", error_figure(errors, terms), "Error by terms"),
    )
    size = kernel.dimension(len(typical)) or 0
    slow = " Far from the origin it converges slowly: standardise, or lower γ."
    sentence = (
        f"With {counted(terms, 'term')}, φ has {counted(size, 'coordinate')}, "
        f"and on these points the kernel differs from RBF (γ = {short(rbf.gamma)}) "
        f"by up to {short(errors[terms - 1], 2)}.{slow if errors[-1] > 0.5 else ''}"
        f"{sample_note(sample, scene.points)}"
    )
    return column(
        _controls(rbf, terms),
        row(boundary_plot(settings, _KEY, partial, over=limit), charts, weights=(3, 2)),
        Text(sentence),
        bool(partial.error) and _why_no_boundary(settings, partial),
    )


def _controls(rbf: RBF, terms: int) -> Part:
    dot = r"x\cdot z" if rbf.gamma == 0.5 else rf"{number_latex(2 * rbf.gamma)}\,x\cdot z"
    series = ["1", dot, *(rf"\tfrac{{({dot})^{{{i}}}}}{{{i}!}}" for i in range(2, terms))][:terms]
    shown = series if terms <= 4 else [*series[:3], r"\dots", series[-1]]
    formula = Formula(
        rf"f(x)\,\big({' + '.join(shown)}\big)\,f(z),"
        rf"\quad f(x) = e^{{-{number_latex(rbf.gamma)}\lVert x\rVert^2}}"
    )
    slider = Slider("Terms", terms, Scale(1, _MOST_TERMS, 1, whole=True), setting("terms"))
    return row(slider, formula, weights=(1, 3))


def _limit(settings: Settings, exact: Scene) -> list[Trace]:
    if exact.model is None or not exact.model.norm:
        return []
    curve = compute.grid(exact, exact.model, cover(settings, _KEY, exact.points)).level_curve(0)
    return [line("limit", curve, theme.ACCENT, 3.5, "dot", name="RBF's boundary")]


def _why_no_boundary(settings: Settings, partial: Scene) -> Part:
    """Says why there is no boundary.

    The usual words would blame the sidebar's kernel, which this view does not fit.
    """
    if not isinstance(partial.error, NotSeparableError):
        return explanation(settings, partial)
    soft = Button("Use the soft margin", sets(hard=0), style="primary")
    return column(notice("The series gives no hard margin. Add terms, or allow slack."), bar(soft))
