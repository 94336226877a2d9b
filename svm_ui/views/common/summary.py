"""A fit in numbers, in a sentence and in symbols."""

import numpy as np

from svm_core.analysis.generalising import Errors
from svm_core.analysis.rounding import zeroed, zeroed_weights
from svm_core.dual import Role
from svm_core.evaluation.study import FILE
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_ui.compute.scene import Scene
from svm_ui.compute.trials import Tested
from svm_ui.figures.digits import counted, percent, short, vector
from svm_ui.parts import Formula, Number, Part
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table
from svm_ui.views.common.claims import no_boundary, pull_of_the_others
from svm_ui.views.common.class_errors import missed_class, what_weights_buy


def key_numbers(
    settings: Settings, scene: Scene, model: Model, tested: Tested | None
) -> dict[str, Number]:
    points, say, errors = scene.points, scene.say, int(model.misclassified.sum())
    free, bound = (int(np.sum(model.roles == role)) for role in (Role.FREE, Role.BOUND))
    units = "in standardised units" * points.is_standardised
    space = units if model.theta is not None else "in feature space"
    numbers = {
        "errors": (
            "Training errors",
            f"{errors:,}",
            f"{percent(errors / len(points))} of the points",
        ),
        **({"test": _test_error(settings, scene, tested)} if tested else {}),
        "support": (
            "Support vectors",
            f"{free + bound:,} of {len(points):,}",
            "" if say.is_plain else f"{free:,} free, {bound:,} bound",
        ),
        "band": (
            "Band width" if say.is_plain else say("Band width 2/‖θ‖"),
            short(model.band_width),
            space if model.norm else "no boundary",
        ),
    }
    if say.is_plain:
        return numbers
    low, high, offset = zeroed([*model.theta_0_interval, model.theta_0])
    whence = "" if model.has_offset else "through the origin"
    if low < high:
        whence = f"the middle of {short(low)} to {short(high)}"
    return numbers | {
        "theta": (say("‖θ‖"), short(model.norm), "")
        if model.theta is None
        else (say("θ"), vector(zeroed_weights(model.theta, model.X)), units),
        "offset": (say("θ₀"), short(offset), whence),
    }


def _test_error(settings: Settings, scene: Scene, tested: Tested) -> Number:
    test, data = tested.trial.test, settings.data
    source = wrong_of(settings, tested, test)
    if tested.is_fresh and data.edits and not is_table(data):
        source += " of the shape before your edits"
    if not tested.is_fresh and settings.evaluation.holds_out:
        source += ", unedited" if data.edits and is_table(data) else ""
        source += ", with a fit to the rest"
    if tested.points.feature_names != scene.points.feature_names:
        columns = "a column" if scene.points.is_on_a_line else "two columns"
        source += f", on {columns} picked from the rest"
    return "Test error", percent(test.rate), source


def wrong_of(settings: Settings, tested: Tested, errors: Errors) -> str:
    """Says how many test points are wrong, such as “7 of 424 held-out rows”."""
    rows = "rows of the test file" if settings.evaluation.test == FILE else "held-out rows"
    return f"{errors.wrong:,} of {errors.count:,} {'new points' if tested.is_fresh else rows}"


def describe(settings: Settings, scene: Scene, model: Model, tested: Tested | None) -> str:
    text = (
        missed_class(scene, model)
        or _trouble(scene, model, tested)
        or what_weights_buy(settings, scene, tested)
        or _story(scene, model, invites=not settings.screen.is_alone)
    )
    if scene.points.scale_ratio is None and not (scene.say.is_plain or scene.points.is_on_a_line):
        text += " The axes have different scales, so right angles do not look right."
    return text


def _trouble(scene: Scene, model: Model, tested: Tested | None) -> str:
    say, kernel = scene.say, scene.kernel
    if not model.norm:
        return f"{no_boundary(scene, model)} Try another kernel."
    if tested is None:
        return ""
    trial, has_gamma = tested.trial, hasattr(kernel, "gamma") and kernel.is_stationary
    is_refit = len(tested.scene.points) < len(scene.points)
    subject = "fitted without the held-out rows, the model" if is_refit else "the model"
    rates = f"{subject} gets {trial.training.rate:.0%} of its own points wrong"
    if not scene.is_weighted and trial.underfits(tested.rival):  # weights make errors on purpose
        remedy = "a larger γ, or " * has_gamma + say("a smaller λ", "a larger C")
        if kernel == Linear():
            remedy = "Kernel, which can bend it"
        if not scene.has_offset:
            remedy = f"allowing an offset, or {remedy}"
        return (
            f"Underfitting: the boundary is too stiff for these points, and {rates}. Try {remedy}."
        )
    if trial.overfits:
        softer = say("a larger λ") if model.lam else "a soft margin"
        return (
            f"Overfitting: {rates} but {trial.test.rate:.0%} of new ones, so it "
            f"has learnt their noise. Try {'a smaller γ, ' * has_gamma}{softer}, or more points."
        )
    return ""


def _story(scene: Scene, model: Model, invites: bool) -> str:
    inside, count = int(np.sum(model.slack > 0)), len(model.support)
    has_others, hold = count < len(scene.points), "holds" if count == 1 else "hold"
    pull = pull_of_the_others(scene, model) if has_others else ""
    caveat = f" The others matter too: {pull}." if pull else ""
    if not scene.say.is_plain:
        violate = "violates its" if inside <= 1 else "violate their"
        others = f" Every other point has {scene.symbols.multiplier} = 0." * has_others
        return (
            f"{counted(count, 'support vector')} {hold} the boundary (solid) and the margins "
            f"(dashed, f = ±1); {f'{inside:,}' if inside else 'none'} {violate} margin."
            f"{others}{caveat}"
        )
    shape = "line" if scene.kernel == Linear() else "curve"
    if scene.points.is_on_a_line:
        shape = "boundary"
    is_only = has_others and not pull
    if not invites:
        return (
            f"{'Only the' if is_only else 'The'} {counted(count, 'ringed point')} {hold} the "
            f"{shape}. Its band is {short(model.band_width)} wide, with "
            f"{counted(inside, 'point')} inside it or on the wrong side.{caveat}"
        )
    holders = "Only the ringed points hold it there: drag one, and then one without a ring."
    if not is_only:
        holders = f"The ringed points hold it there: drag one.{caveat}"
    aim = f"An SVM draws the {shape} between two classes with the widest band it can afford."
    return f"{aim} {holders}"


def problem_in_symbols(scene: Scene) -> Part:
    x = scene.symbols.image_latex
    offset = r"+\theta_0" if scene.has_offset else ""
    subject = rf"\quad\text{{subject to}}\quad y_i(\theta\cdot {x}{offset})\ge 1"
    half = r"\lVert\theta\rVert^2"
    slack = r"\sum_i s_i\xi_i" if scene.is_weighted else r"\sum_i \xi_i"
    if not scene.lam:
        return Formula(scene.say(rf"\textstyle\min\ \tfrac12{half}{subject}"))
    objective = scene.say(rf"\tfrac\lambda2{half}+{slack}", rf"\tfrac12{half}+C{slack}")
    weights = r"\quad(s_i\text{: its class's weight})" if scene.is_weighted else ""
    return Formula(
        scene.say(rf"\textstyle\min\ {objective}{subject}-\xi_i,\ \ \xi_i\ge 0{weights}")
    )
