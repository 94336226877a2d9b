"""These claims about a fit are made on several pages. Each has other words for when it fails."""

from svm_core.analysis.rounding import zeroed
from svm_core.model import Model
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import counted


def errors_sentence(model: Model) -> str:
    wrong = int(model.misclassified.sum())
    return f"It gets {counted(wrong, 'point') if wrong else 'no point'} wrong."


def no_boundary(scene: Scene, model: Model) -> str:
    """Says what follows from θ = 0."""
    offset = float(zeroed(model.theta_0))
    outcome = "f is 0 everywhere"
    if offset:
        outcome = f"every point gets the class {scene.points.class_names[offset > 0]}"
    cause = "" if scene.say.is_plain else scene.say("θ = 0. ")
    return f"{cause}There is no boundary, since none of this shape would help: {outcome}."


def pull_of_the_others(scene: Scene, model: Model) -> str:
    """Says how a point that is no support vector can still move the fit. Empty if none can."""
    low, high = zeroed(model.theta_0_interval)
    if scene.points.learns_its_scale:
        return "standardising is learnt from every point"
    if scene.balanced and model.lam:
        return "balanced weights count every point, so adding or deleting one changes them"
    if low < high:
        return "no support vector is on its margin, so the nearest others help to centre the band"
    return ""
