"""Mercer's test of a free formula on the present points."""

import numpy as np
import streamlit as st

from svm_core.analysis.mercer import Asymmetry, Verdict, mercer_test
from svm_core.errors import KernelError
from svm_core.kernels.candidate import Candidate
from svm_core.kernels.formula import FUNCTIONS
from svm_core.kernels.parameters import number_latex
from svm_ui import compute, session, words
from svm_ui.canvas import figure as canvas
from svm_ui.controls.formula import FormulaBox
from svm_ui.figures import theme
from svm_ui.figures.gram import gram_figure, spectrum_figure
from svm_ui.figures.markers import scatter
from svm_ui.figures.theme import Trace
from svm_ui.notation import counted, short
from svm_ui.panels.boundary import boundary_plot
from svm_ui.panels.kernels.layout import LOWER_HEIGHT, NO_POINTS, units_note
from svm_ui.panels.sampling import by_class, sample_note
from svm_ui.scene import Points, Scene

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
_SIDE_HEIGHT = f"calc(0.52 * {LOWER_HEIGHT})"


def mercers_test(scene: Scene) -> None:
    session.visit().shows_model = False
    text = session.settings().view.mercer
    box = FormulaBox("mercer_text", text, _checked, lambda s, typed: s.with_view(mercer=typed))
    box.show("Formula of two points", "The previous formula stays.")
    sample = by_class(scene.points, MOST_POINTS)
    picture, side = st.columns([6, 5], gap="medium")
    verdict, problem = None, NO_POINTS
    with side:
        box.examples(EXAMPLES)
        try:
            candidate = Candidate.read(text)
            st.latex(f"k(x,z) = {candidate.formula.latex()}")
            if len(sample):
                verdict = compute.remembered(
                    ("mercer", sample.digest, text),
                    lambda: mercer_test(candidate, sample.fitted),
                    8 * len(sample) ** 2,
                )
        except KernelError as error:
            problem = str(error)
        if verdict:
            _evidence(sample, verdict)
        words.caption(f"Use x1, x2, z1, z2, dot, dist, + − * / ^ and {', '.join(FUNCTIONS)}.")
    with picture:
        unfitted = Scene(sample, scene.kernel, scene.lam)
        boundary_plot("mercer_plane", unfitted, over=_rings(sample, verdict), height=LOWER_HEIGHT)
        if verdict:
            notes = sample_note(sample, scene.points) + units_note(sample)
            words.sentence(_describe(sample, verdict) + notes)
        else:
            words.notice(problem, calm=not len(sample))


def _checked(text: str) -> str:
    Candidate.read(text)
    return text


def _evidence(sample: Points, verdict: Verdict) -> None:
    if verdict.spectrum:
        figure, shows = spectrum_figure(verdict.spectrum), "The Gram matrix's eigenvalues"
    else:
        figure, shows = gram_figure(sample, verdict.gram), "The asymmetric matrix"
    canvas.draw("mercer_evidence", figure, shows, height=_SIDE_HEIGHT)
    witness = verdict.witness
    if witness is None or len(witness.rows) > _MOST_WRITTEN:
        return
    entries = r" \\ ".join(
        " & ".join(map(number_latex, row))
        for row in verdict.gram[np.ix_(witness.rows, witness.rows)]
    )
    finding = (
        r"\text{ is not symmetric}"
        if isinstance(witness, Asymmetry)
        else rf"\text{{ has eigenvalue }} {{{number_latex(witness.eigenvalue)}}}"
    )
    size = r"\small" if len(witness.rows) < 3 else r"\footnotesize"
    st.latex(rf"{size}\begin{{pmatrix}}{entries}\end{{pmatrix}}{finding}")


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
