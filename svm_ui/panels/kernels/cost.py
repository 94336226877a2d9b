"""Why not lift explicitly: φ explodes with features and degree, and the kernel does not."""

from svm_core.analysis.trick import explicit_cost, kernel_cost
from svm_ui import words
from svm_ui.canvas import figure as canvas
from svm_ui.figures.cost import MOST_FEATURES, cost_figure
from svm_ui.panels.kernels.layout import HEIGHT, count_text
from svm_ui.scene import Scene


def cost_of_lifting(scene: Scene) -> None:
    degree = max(2, scene.kernel.total_degree) if scene.kernel.dimension(2) else 2
    description = "Multiplications against features, by way of φ and by the kernel"
    canvas.draw("kernel_cost", cost_figure(degree), description, height=HEIGHT)
    words.sentence(
        f"For x·z to the power {degree}, φ has {explicit_cost(2, degree)} coordinates "
        f"on 2 features and {count_text(explicit_cost(MOST_FEATURES, degree))} "
        f"on {MOST_FEATURES:,}, where the "
        f"kernel needs only {kernel_cost(MOST_FEATURES, degree):,} multiplications. "
        "Choose a polynomial kernel in the sidebar to change the degree."
    )
