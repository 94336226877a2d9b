"""The claims of the lessons on the hinge, SMO, regression and one class."""

import numpy as np
import pytest

from svm_core import Role
from svm_core.analysis.steps import steps_of
from svm_ui import compute
from svm_ui.compute.curves import curve_points
from svm_ui.compute.scene import Scene
from svm_ui.figures.digits import exact, short
from svm_ui.settings.edits import Edits, Placed
from svm_ui.views.relatives.losses import error_rates
from tests.ui.lessons.claims import claim, fitted


def rivals(s, edits=None):
    scene = compute.scene(s.with_data(edits=edits or Edits()))
    return compute.rivals_of(scene, scene.model)


def regression(s, lam=1, epsilon=0.2):
    return compute.regression(Scene(curve_points(s)[0], s.model.problem[0], lam), epsilon)


def smo(s):
    return steps_of(fitted(s))["smo"]


def alphas(step):
    return f"α = ({', '.join(map(exact, step.after.alpha))})"


@claim("hinge", 1)
def right_but_paying(s):
    model, at = fitted(s), s.view.selected - 1
    assert not model.misclassified[at]
    return [f"y·f = {exact(model.margins[at])}", f"pays {exact(model.slack[at])}"]


@claim("hinge", 2)
def a_far_point(s):
    model, at = fitted(s), s.view.selected - 1
    gone = Edits(removed=(s.view.selected,))
    farther = Edits((Placed(s.view.selected, *(2 * model.X[at]), int(model.signs[at])),))
    turns = []
    for edits in (gone, farther):
        after = fitted(s, edits)
        assert [*after.theta, after.theta_0] == pytest.approx([*model.theta, model.theta_0])
        old, new = (rivals(s, e)["logistic"].expansion.theta @ [1, 1j] for e in (None, edits))
        turns.append(abs(np.angle(new / old, deg=True)))
    assert min(turns) > 1
    old, new = (rivals(s, e)["perceptron"].expansion.theta @ [1, 1j] for e in (None, gone))
    assert abs(np.angle(new / old, deg=True)) > 10
    return [f"{turns[0]:.1f}°"]


@claim("hinge", 3)
def any_line(s):
    model = fitted(s)
    for f in (model.decision_function, *rivals(s).values()):
        assert (f(model.X) * model.signs > 0).all()
    svm, _, perceptron = (rate for _, rate, _ in error_rates(s, compute.scene(s), model))
    return [f"gets {perceptron}", f"the SVM {svm}"]


@claim("hinge", 4)
def a_share(s):
    half, tenth = (compute.at_nu(compute.unfitted(s), nu) for nu in (0.5, 0.1))
    assert "from 0.273 to" in str(tenth.error)
    bound = np.sum(half.model.roles == Role.BOUND)
    return [f"{bound} are bound, of {len(half.model.support)}", "below 0.273"]


@claim("smo", 1)
def the_first_pair(s):
    model, first = fitted(s), smo(s)[0].after
    theta = (first.alpha * model.signs) @ model.X
    assert first.alpha == pytest.approx([0.5, 0, 0.5, 0])
    assert theta @ [2, 2] + first.offset > 0
    return [f"θ = ({exact(theta[0])}, {exact(theta[1])}) and θ₀ = {exact(first.offset)}"]


@claim("smo", 2)
def the_second_pair(s):
    _, last = smo(s)
    assert set(last.after.chosen) == {1, 2}
    assert [last.primal, last.dual] == pytest.approx([1, 1])
    return [alphas(last)]


@claim("smo", 3)
def the_box(s):
    first, _, last = smo(s)
    assert first.after.unclipped == pytest.approx(0.5)
    assert last.after.alpha == pytest.approx(fitted(s).alpha)
    return [f"clipped to {exact(first.after.alpha[0])}", alphas(last)]


@claim("smo", 4)
def the_race(s):
    model = fitted(s)
    last = {name: steps[-1] for name, steps in steps_of(model).items()}
    assert last["interior"].number < last["smo"].number < last["pegasos"].number
    excess = last["pegasos"].primal / model.certificate.primal - 1
    return [f"{short(100 * excess, 1)}% above the optimum after {last['pegasos'].number:,}"]


@claim("regression", 1)
def a_wider_tube(s):
    return [f"{len(regression(s, epsilon=0.5).support)} in place of {len(regression(s).support)}"]


@claim("regression", 2)
def a_level_curve(s):
    flat, close = regression(s, lam=100), regression(s)
    assert np.ptp(flat.predict(flat.X)) < 0.1 * np.ptp(flat.y)
    return [f"{np.sum(flat.slack > 0)} of the 40", f"in place of {np.sum(close.slack > 0)}"]


@claim("regression", 3)
def between_two_shares(s):
    model = compute.one_class(compute.unfitted(s), 0.5)
    return [
        f"are {model.outliers.sum()}, and {len(model.support)} support",
        f"{len(model.X)} points",
    ]
