"""The views of the Kernels page. Each takes the scene and stands alone."""

from collections.abc import Callable

from svm_ui.panels.kernels.build import build_kernel
from svm_ui.panels.kernels.cost import cost_of_lifting
from svm_ui.panels.kernels.gram import gram_matrix
from svm_ui.panels.kernels.mercer import mercers_test
from svm_ui.panels.kernels.series import rbf_series
from svm_ui.panels.kernels.similarity import similarity_map
from svm_ui.panels.kernels.trick import kernel_trick
from svm_ui.scene import Scene

VIEWS: dict[str, tuple[str, Callable[[Scene], None]]] = {
    "build": ("Build", build_kernel),
    "similarity": ("Similarity", similarity_map),
    "gram": ("Gram matrix", gram_matrix),
    "trick": ("The trick", kernel_trick),
    "cost": ("Cost", cost_of_lifting),
    "series": ("RBF as a series", rbf_series),
    "mercer": ("Mercer's test", mercers_test),
}
