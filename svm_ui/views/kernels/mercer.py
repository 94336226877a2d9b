"""Mercer's test of a free formula on the present points."""

import numpy as np

from svm_core.analysis.mercer import Asymmetry, Verdict, mercer_test
from svm_core.errors import KernelError
from svm_core.kernels.candidate import Candidate
from svm_core.kernels.formula import FUNCTIONS
from svm_core.kernels.parameters import number_latex
from svm_ui import compute
from svm_ui.actions import act
from svm_ui.actions.model import type_candidate
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures import theme
from svm_ui.figures.digits import counted, short
from svm_ui.figures.theme import Trace
from svm_ui.figures.traces import scatter
from svm_ui.parts import (
    Choice,
    Entry,
    Formula,
    Part,
    Plot,
    Text,
    caption,
    column,
    notice,
    row,
)
from svm_ui.settings import Settings
from svm_ui.views.common.plane import NO_POINTS, boundary_plot, units_note
from svm_ui.views.common.sampling import by_class, sample_note
from svm_ui.views.kernels.gram_figures import gram_figure, spectrum_figure

MOST_POINTS = 100
EXAMPLES = {
    "Sigmoid": "tanh(dot)",
    "Distance": "dist",
    "Lopsided": "x1 * z2",
    "Cubed bump": "exp(-dist^3)",
    "Cauchy": "1 / (1 + dist^2)",
    "Wave": "cos(x1 - z1)",
}
_MOST_WRITTEN = 4  # witnesses whose matrix is written out


def mercers_test(settings: Settings) -> Part:
    scene, text, typing = compute.unfitted(settings), settings.view.mercer, act(type_candidate)
    sample = by_class(scene.points, MOST_POINTS)
    formula, verdict, outcome = None, None, NO_POINTS
    try:
        candidate = Candidate.read(text)
        formula = Formula(f"k(x,z) = {candidate.formula.latex()}")
        if len(sample):
            key = ("mercer", sample.digest, text)
            verdict = compute.remembered(key, lambda: mercer_test(candidate, sample.fitted))
            notes = sample_note(sample, scene.points) + units_note(sample)
            outcome = Text(_describe(sample, verdict) + notes)
    except KernelError as error:
        outcome = notice(str(error))
    unfitted = Scene(sample, scene.kernel, scene.lam)
    plane = boundary_plot(settings, "mercer_plane", unfitted, over=_rings(sample, verdict))
    side = column(
        Choice("Examples", [(v, k) for k, v in EXAMPLES.items()], text, typing, "pills bare"),
        formula,
        verdict and _evidence(sample, verdict),
        verdict and _written_out(verdict),
        caption(f"Use x1, x2, z1, z2, dot, dist, + − * / ^ and {', '.join(FUNCTIONS)}."),
    )
    return column(
        Entry("Formula of two points", text, typing, "formula bare"),
        row(column(plane, outcome), side, weights=(6, 5)),
    )


def _evidence(sample: Points, verdict: Verdict) -> Part:
    if verdict.spectrum:
        figure, shows = spectrum_figure(verdict.spectrum), "The Gram matrix's eigenvalues"
    else:
        figure, shows = gram_figure(sample, verdict.gram), "The asymmetric matrix"
    return Plot("mercer_evidence", figure, shows)


def _written_out(verdict: Verdict) -> Part | None:
    witness = verdict.witness
    if witness is None or len(witness.rows) > _MOST_WRITTEN:
        return None
    entries = r" \\ ".join(
        " & ".join(map(number_latex, values))
        for values in verdict.gram[np.ix_(witness.rows, witness.rows)]
    )
    finding = (
        r"\text{ is not symmetric}"
        if isinstance(witness, Asymmetry)
        else rf"\text{{ has eigenvalue }} {{{number_latex(witness.eigenvalue)}}}"
    )
    size = r"\small" if len(witness.rows) < 3 else r"\footnotesize"
    return Formula(rf"{size}\begin{{pmatrix}}{entries}\end{{pmatrix}}{finding}")


def _rings(sample: Points, verdict: Verdict | None) -> list[Trace]:
    if verdict is None or verdict.witness is None:
        return []
    rows = verdict.witness.rows
    return [
        scatter(
            "witness",
            sample.X[rows],
            name="witnesses",
            mode="markers+text",
            text=[f"#{each}" for each in sample.ids[rows]],
            textposition="top center",
            marker={
                "symbol": "circle-open",
                "size": 20,
                "color": theme.ALERT,
                "line": {"width": 2.5},
            },
        )
    ]


def _describe(sample: Points, verdict: Verdict) -> str:
    witness = verdict.witness
    if witness is None:
        return (
            "Not refuted: symmetric, with no negative eigenvalue on "
            f"{counted(len(sample), 'point')}. That is no proof: other points might refute it."
        )
    if isinstance(witness, Asymmetry):
        (i, j), (a, b) = witness.rows, sample.ids[witness.rows]
        return (
            f"Not a kernel: k(#{a}, #{b}) = {short(verdict.gram[i, j], 4)} but k(#{b}, #{a}) = "
            f"{short(verdict.gram[j, i], 4)}, and a dot product is the same both ways."
        )
    return (
        f"Not a kernel: the Gram matrix of the {counted(len(witness.rows), 'ringed point')} has "
        f"the eigenvalue {short(witness.eigenvalue)}, which would be a negative squared length."
    )
