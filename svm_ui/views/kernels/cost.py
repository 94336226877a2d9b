"""Why not lift explicitly: φ explodes with features and degree, and the kernel does not."""

from svm_core.analysis.trick import explicit_cost, kernel_cost
from svm_ui.figures.digits import count_text
from svm_ui.parts import Part, Plot, Text, column
from svm_ui.settings import Settings
from svm_ui.views.kernels.cost_figure import MOST_FEATURES, cost_figure


def cost_of_lifting(settings: Settings) -> Part:
    kernel = settings.model.problem[0]
    degree = max(2, kernel.total_degree) if kernel.dimension(2) else 2
    description = "Multiplications against features, by way of φ and by the kernel"
    sentence = (
        f"For x·z to the power {degree}, φ has {explicit_cost(2, degree)} coordinates "
        f"on 2 features and {count_text(explicit_cost(MOST_FEATURES, degree))} "
        f"on {MOST_FEATURES:,}, where the "
        f"kernel needs only {kernel_cost(MOST_FEATURES, degree):,} multiplications. "
        "Choose a polynomial kernel in the sidebar to change the degree."
    )
    return column(Plot("kernel_cost", cost_figure(degree), description), Text(sentence))
