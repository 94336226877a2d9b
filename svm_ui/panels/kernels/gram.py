"""The Gram matrix of the present kernel, and its eigenvalues."""

import streamlit as st

from svm_core.analysis.mercer import spectrum
from svm_core.errors import KernelError
from svm_ui import words
from svm_ui.canvas import figure as canvas
from svm_ui.figures.gram import gram_figure, spectrum_figure
from svm_ui.notation import counted
from svm_ui.panels.failure import explain_failure
from svm_ui.panels.kernels.layout import HEIGHT, NO_POINTS, count_text
from svm_ui.panels.sampling import by_class, sample_note
from svm_ui.scene import Scene

MOST_POINTS = 200


def gram_matrix(scene: Scene) -> None:
    if not len(scene.points):
        words.notice(NO_POINTS, calm=True)
        return
    sample = by_class(scene.points, MOST_POINTS)
    try:
        gram = scene.kernel(sample.fitted, sample.fitted)
        found = spectrum(gram)
    except KernelError as error:
        if isinstance(scene.error, KernelError):
            explain_failure(scene)
        else:
            words.notice(str(error))
        return
    matrix, eigenvalues = st.columns([4, 3], gap="medium")
    with matrix:
        canvas.draw("gram", gram_figure(sample, gram), "The Gram matrix", height=HEIGHT)
    with eigenvalues:
        canvas.draw("spectrum", spectrum_figure(found), "Its eigenvalues", height=HEIGHT)
    size = scene.kernel.dimension(2)
    limit = (
        f"; φ has {count_text(size)} coordinate{'s' * (size != 1)}, so no more could be"
        if size and size == found.rank < len(sample)
        else ""
    )
    words.sentence(
        "The dual sees the points only through this matrix of K(xᵢ, xⱼ). It has "
        f"{counted(len(sample), 'eigenvalue')}: {found.negatives or 'none'} negative, and "
        f"{found.rank - found.negatives} clearly above 0{limit}.{sample_note(sample, scene.points)}"
    )
