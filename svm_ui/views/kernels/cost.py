"""Why not lift explicitly: φ explodes with features and degree, and the kernel does not."""

from svm_core.analysis.trick import is_polynomial, kernel_cost
from svm_core.kernels import Polynomial
from svm_ui.figures.digits import count_text
from svm_ui.parts import Part, Plot, Text, column
from svm_ui.settings import Settings
from svm_ui.views.kernels.cost_figure import MOST_FEATURES, cost_figure


def cost_of_lifting(settings: Settings) -> Part:
    own = settings.model.problem[0]
    kernel = own if is_polynomial(own) else Polynomial(2)
    few, many = (count_text(kernel.dimension(count) or 0) for count in (2, MOST_FEATURES))
    sentence = (
        f"For {'your kernel' if kernel is own else '(x·z)²'}, φ has {few} coordinates on 2 "
        f"features and {many} on {MOST_FEATURES:,}, where the kernel needs only about "
        f"{kernel_cost(MOST_FEATURES, kernel.total_degree):,} multiplications."
    )
    if kernel is not own:
        sentence += " Choose a polynomial kernel of degree 2 or more to see its own numbers."
    description = "Multiplications against features, by way of φ and by the kernel"
    return column(Plot("kernel_cost", cost_figure(kernel), description), Text(sentence))
