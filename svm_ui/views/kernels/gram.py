"""The Gram matrix of the present kernel, and its eigenvalues."""

from dataclasses import replace

from svm_core.analysis.mercer import spectrum
from svm_core.errors import KernelError
from svm_ui import compute
from svm_ui.figures.digits import count_text, counted
from svm_ui.parts import (
    Part,
    Plot,
    Text,
    column,
    row,
)
from svm_ui.settings import Settings
from svm_ui.views.common.failure import explanation
from svm_ui.views.common.plane import NO_POINTS
from svm_ui.views.common.sampling import by_class, sample_note
from svm_ui.views.kernels.gram_figures import gram_figure, spectrum_figure

MOST_POINTS = 200


def gram_matrix(settings: Settings) -> Part:
    scene = compute.unfitted(settings)
    if not len(scene.points):
        return NO_POINTS
    sample = by_class(scene.points, MOST_POINTS)
    try:
        gram = scene.kernel(sample.fitted, sample.fitted)
        found = spectrum(gram)
    except KernelError as error:
        return explanation(settings, replace(scene, error=error))
    matrix = Plot("gram", gram_figure(sample, gram), "The Gram matrix")
    eigenvalues = Plot("spectrum", spectrum_figure(found), "Its eigenvalues")
    size = scene.kernel.dimension(len(sample.feature_names))
    limit = (
        f"; φ has {count_text(size)} coordinate{'s' * (size != 1)}, so no more could be"
        if size and size == found.rank < len(sample)
        else ""
    )
    sentence = (
        "The dual sees the points only through this matrix of K(xᵢ, xⱼ). It has "
        f"{counted(len(sample), 'eigenvalue')}: {found.negatives or 'none'} negative, and "
        f"{found.rank - found.negatives} clearly above 0{limit}.{sample_note(sample, scene.points)}"
    )
    return column(row(matrix, eigenvalues, weights=(4, 3)), Text(sentence))
