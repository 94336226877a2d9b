"""The fitted θ and f(x) written out, where φ is short."""

from svm_core.analysis.rounding import zeroed
from svm_core.analysis.short_map import ShortFunction, short_function
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_ui.compute.scene import Points, Scene
from svm_ui.figures.digits import digits_for, short
from svm_ui.figures.formulas import function_latex, map_latex, weights_latex
from svm_ui.parts import Formula, Part, caption, column

_ON_ONE_LINE = 3  # coordinates of φ


def fitted_function(model: Model) -> ShortFunction | None:
    return short_function(model.expansion, model.origin, model.offset, model.X)


def written_out(scene: Scene, model: Model) -> Part | None:
    function = fitted_function(model)
    if function is None:
        return None
    theta, theta_0 = weights_latex(function)
    weights = [rf"\theta={theta}"]
    if scene.kernel != Linear():
        weights.insert(0, rf"\varphi(x)={map_latex(function)}")
    if model.has_offset:
        weights.append(rf"\theta_0={theta_0}")
    # The braces make a narrow screen break the line between these, and not within one.
    lines = [
        r",\quad\allowbreak ".join(f"{{{each}}}" for each in weights),
        f"f(x)={function_latex(function)}",
    ]
    if len(function.coordinates) <= _ON_ONE_LINE:
        lines = [r",\quad\text{so}\quad ".join(lines)]
    return column(
        *(Formula(scene.say(rf"\textstyle {line}")) for line in lines), units_caption(scene.points)
    )


def units_caption(points: Points) -> Part | None:
    """Says what x stands for in a formula, if it is not what the axes show."""
    if not points.is_standardised:
        return None
    meanings = []
    for index, name in enumerate(points.feature_names):
        mean, scale = points.scaler.mean[index], points.scaler.scale[index]
        digits = digits_for(abs(mean) / scale)
        moved = f"({name} {'+' if mean < 0 else '−'} {short(abs(mean), digits)})"
        meanings.append(f"{moved if zeroed(mean / scale) else name} / {short(scale, digits)}")
    noun = "feature" if points.is_on_a_line else "features"
    return caption(f"These numbers are for the standardised {noun}, {' and '.join(meanings)}.")
