"""Cross-validation, with a click to adopt a setting; and the learning curve."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from svm_core.errors import DataError, SVMError
from svm_core.evaluation.study import FILE, FOLDS, ONE_OUT
from svm_core.kernels import RBF, Kernel
from svm_core.kernels.standard import sigma_of
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.figures.digits import counted, percent, short
from svm_ui.parts import Button, Part, Plot, Table, Text, caption, column, group, notice
from svm_ui.settings import Settings
from svm_ui.views.common import tools
from svm_ui.views.common.failure import failure_view
from svm_ui.views.evaluate import validation_plans
from svm_ui.views.evaluate.grid_actions import is_in_sigma
from svm_ui.views.evaluate.result import classes_left_out
from svm_ui.views.evaluate.runs import Run
from svm_ui.views.evaluate.validation_controls import tuning_controls
from svm_ui.views.evaluate.validation_figures import error_name, learning_figure, tuning_figure

if TYPE_CHECKING:
    from svm_core.evaluation.learning import Learning
    from svm_core.evaluation.tuning import CrossValidation, Tuning


def tuning_view(settings: Settings) -> Part:
    controls = None
    try:
        controls = tuning_controls(settings)
        body = _learning(settings) if settings.evaluation.shows_learning else _search(settings)
    except SVMError as error:
        if isinstance(error, DataError) and validation_plans.scheme(settings) != FOLDS:
            return column(controls, notice(str(error), calm=True))  # no model is at fault
        body = [failure_view(settings, replace(compute.unfitted(settings), error=error))]
    return column(controls, *body)


def _search(settings: Settings) -> list[object]:
    plan, run = validation_plans.tuning(settings)
    search, tuning = plan.search, plan.summary(run.results)
    work = f"{counted(len(search.kernels) * len(search.lams), 'setting')} on "
    work += _rows(settings, plan) + (f", {plan.repeats:,} times" if plan.repeats > 1 else "")
    if tuning is None:
        return [_offer(run, work)]
    (kernel, lam), (i, j), repeats = settings.model.problem, tuning.best, len(tuning.scores)
    adopting = [
        sets(lam=each, hard=0, **({} if search.kernels == (kernel,) else {"kernel": str(tried)}))
        for tried in search.kernels
        for each in search.lams
    ]
    is_listed = kernel in search.kernels and lam in search.lams
    present = (search.kernels.index(kernel), search.lams.index(lam)) if is_listed else None
    figure = tuning_figure(
        tuning, present, plan.measure, settings.say, in_sigma=is_in_sigma(settings)
    )
    best = (
        f"Best: {settings.say.knob} = {short(settings.say.knob_at(search.lams[j]))}, "
        f"{_named(search.kernels[i])}, with a validation {error_name(plan.measure)} of "
        f"{percent(1 - tuning.mean[i, j])}."
    )
    if repeats > 1:
        best += f" {wins_sentence(int(tuning.wins[i, j]), int(tuning.wins.max()), repeats)}"
    if plan.scheme == ONE_OUT:
        best += f" {_bound_sentence(settings, plan, tuning)}"
    spread = "Mean ± standard deviation" if plan.scheme == FOLDS else "Error ± standard error"
    method = (
        f"{spread} over {_rows(settings, plan)}. Ties go to the simpler kernel, "
        f"then {settings.say('the larger λ', 'the smaller C')}."
        + tools.invitation(settings, "Click a setting to adopt it.")
    )
    return [
        not run.is_done and _offer(run, work),
        group(
            "bar lead",
            Text(best),
            Button("Adopt the best", adopting[i * len(search.lams) + j], style="primary"),
        ),
        Plot(
            "tuning",
            figure,
            f"Cross-validated {error_name(plan.measure)}",
            tool=tools.cells(adopting),
        ),
        repeats > 1 and _wins(settings, tuning, plan.measure),
        caption(" ".join([method, *_doubts(tuning), *_cautions(settings, plan)])),
    ]


def _named(kernel: Kernel) -> str:
    return (
        f"{kernel}, or σ = {short(sigma_of(kernel.gamma))}"
        if isinstance(kernel, RBF)
        else str(kernel)
    )


def _bound_sentence(settings: Settings, plan: "CrossValidation", tuning: "Tuning") -> str:
    """The bound is a theorem only if leaving a row out changes nothing but the SVM's own rows."""
    from svm_core.evaluation.scoring import leave_one_out_bound

    (i, j), size = tuning.best, len(plan.study.y)
    learner = replace(plan.learner, kernel=plan.search.kernels[i], lam=plan.search.lams[j])
    job = partial(leave_one_out_bound, plan.study, learner)
    bound = compute.job_result(("bound", compute.study_key(settings), learner), "Fitting", job)
    wrong = round(size * (1 - tuning.mean[i, j]))
    is_relearnt = learner.standardise or learner.balanced or learner.components or plan.suggestion
    is_exact = wrong <= bound and not (is_relearnt or np.isnan(plan.study.X).any())
    whose = "support vectors" if plan.folds == size else "groups with a support vector"
    said = f"That is {wrong:,} of {size:,} rows. The bound from the {whose} is {bound:,}"
    if is_exact:
        return f"{said}, since no other row can be wrong when it is left out."
    return f"{said}. It is only a guide here, since leaving a row out changes more than the SVM."


def wins_sentence(own: int, most: int, repeats: int) -> str:
    """Says how often the setting wins.

    The lowest mean error need not win most often, and an assignment may ask for either.
    """
    rival = f", but the table's first setting wins {most:,}" if most > own else ""
    return f"It wins {own:,} of {repeats:,} repeats{rival}."


def _wins(settings: Settings, tuning: "Tuning", measure: str) -> Part:
    """Lists every setting in a table, with the most frequent winner first."""
    search, say, wins, errors = tuning.search, settings.say, tuning.wins, 1 - tuning.mean
    order = np.lexsort((errors.ravel(), -wins.ravel()))
    cells = list(zip(*np.unravel_index(order, wins.shape), strict=True))
    columns = {
        "Kernel": [str(search.kernels[i]) for i, _ in cells],
        say.knob: [short(say.knob_at(search.lams[j])) for _, j in cells],
        "Wins": wins.ravel()[order],
        f"Mean {error_name(measure)}": [
            "failed" if np.isnan(errors[cell]) else percent(errors[cell]) for cell in cells
        ],
    }
    return Table("Wins", list(columns.items()))


def _learning(settings: Settings) -> list[object]:
    plan, run = validation_plans.learning(settings)
    curve, rows = plan.summary(run.results), _rows(settings, plan)
    offer = not run.is_done and _offer(run, f"the present model at several sizes, on {rows}")
    if curve is None:
        return [offer]
    first, last = (
        f"{percent(1 - curve.validation[end])} with {curve.rows[end]:,.0f} rows" for end in (0, -1)
    )
    sentence = (
        f"This model's validation {error_name(plan.measure)} is {first}, and {last}, where on "
        f"its own rows it is {percent(1 - curve.training[-1])}."
    )
    method = (
        f"Means over {rows}. More rows can close a gap between the curves. If they meet at a "
        "high error, change the model or the features."
    )
    return [
        offer,
        group("bar lead", Text(sentence)),
        Plot("learning", learning_figure(curve, plan.measure), "Learning curve"),
        caption(" ".join([method, *_cautions(settings, plan)])),
    ]


def _offer(run: Run, work: str) -> Part:
    done = len(run.results)
    text = f"Ready for {counted(run.size, 'fit')}: {work}. You can stop at any time."
    if done:
        text = f"Stopped after {done:,} of {run.size:,} fits: {work}."
    button = Button("Continue" if done else "Run", sets(run=run.name), style="primary", key="run")
    return group("bar example", Text(text), button)


def _rows(settings: Settings, plan: "CrossValidation | Learning") -> str:
    if (scheme := validation_plans.scheme(settings)) == FILE:
        return counted(int(plan.study.is_held.sum()), "validation row")
    if scheme == ONE_OUT:
        each = "each" if plan.folds == len(plan.study.y) else "each group"
        return f"{len(plan.study.y):,} training rows, {each} left out in turn"
    used, training = len(plan.study.y), len(compute.study(settings).training.y)
    sample = f"a sample of {used:,} of the " if used < training else ""
    return f"{plan.folds} folds of {sample}{training:,} training rows"


def _doubts(tuning: "Tuning") -> list[str]:
    found = []
    if tuning.rivals:
        found.append(f"{counted(tuning.rivals, 'other setting')} would do as well, within noise.")
    if tuning.is_on_edge:
        found.append("The best is on the grid's edge, so a better one may lie beyond it.")
    return found


def _cautions(settings: Settings, plan: "CrossValidation | Learning") -> list[str]:
    found = [plan.study.relation, *plan.study.cautions, classes_left_out(plan.study)]
    if plan.suggestion:
        found.append("A column that the labels suggested is suggested again within each fold.")
    if settings.evaluation.threshold:
        found.append("The folds use a threshold of 0, not yours.")
    return [each for each in found if each]
