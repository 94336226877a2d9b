"""What cross-validation tries, and on which rows."""

from collections.abc import Iterable

from svm_core.evaluation.study import FILE, FOLDS, ONE_OUT
from svm_core.kernels import RBF
from svm_core.kernels.named import parameters_of
from svm_core.kernels.standard import sigma_of
from svm_ui import compute
from svm_ui.actions import act, setting
from svm_ui.controls.other_files import file_controls
from svm_ui.parts import Choice, Entry, Fold, Part, bar, column, group
from svm_ui.settings import Settings
from svm_ui.settings.values import TO_VALIDATE
from svm_ui.views.evaluate import validation_plans
from svm_ui.views.evaluate.grid_actions import is_in_sigma, try_knobs, try_parameter

_SCHEMES = [(FOLDS, "Folds"), (FILE, "A validation file"), (ONE_OUT, "Leave-one-out")]
_WIDTHS = [(False, "γ"), (True, "σ")]
_QUESTIONS = [(False, "Best setting"), (True, "Learning curve")]


def tuning_controls(settings: Settings) -> Part | None:
    from svm_core.evaluation.validation import MEASURES, SAMPLE_ROWS

    if settings.lesson.name:
        return None
    chosen, rows = settings.evaluation, len(compute.study(settings).training.y)
    scheme, is_search = validation_plans.scheme(settings), not chosen.shows_learning
    folds = [(count, str(count)) for count in range(2, 11)]
    measures = [(name, name) for name in MEASURES]
    samples = [(True, f"All {rows:,}"), (False, f"A sample of {SAMPLE_ROWS:,}")]
    options = group(
        "bar form",
        scheme != ONE_OUT
        and Choice("Measure", measures, validation_plans.measure(settings), setting("measure")),
        scheme == FOLDS
        and rows > SAMPLE_ROWS
        and Choice("Training rows", samples, chosen.folds_use_all_rows, setting("unsampled")),
        scheme == FOLDS and Choice("Folds", folds, chosen.folds, setting("folds")),
        is_search
        and scheme == FOLDS
        and Entry("Repeats", chosen.repeats, setting("repeats"), "number"),
        *(_search_entries(settings) if is_search else []),
    )
    title = "Values to try, and options" if is_search else "Options"
    return column(
        bar(
            Choice("Show", _QUESTIONS, chosen.shows_learning, setting("learning"), "select inline"),
            is_search
            and Choice("Choose by", _SCHEMES, scheme, setting("validate"), "select inline"),
            scheme == FILE and file_controls(settings, TO_VALIDATE, "Upload the validation file"),
        ),
        Fold(title, options, "more"),
    )


def _search_entries(settings: Settings) -> list[Part]:
    """Builds the boxes that set up the search. An empty list shows the usual values as its hint."""
    from svm_core.evaluation.tuning import Search, values_to_try

    chosen, say, kernel = settings.evaluation, settings.say, settings.model.problem[0]
    own, usual = (
        _listed(map(say.knob_at, lams)) for lams in (chosen.lams, Search.around(kernel).lams)
    )
    entries: list[Part] = [
        Entry(f"{say.knob} to try", own, act(try_knobs), "values", usual),
    ]
    for name, values in values_to_try(kernel, {}).items():
        label, given = parameters_of(kernel)[name].label, dict(chosen.tried).get(name, ())
        action = act(try_parameter, name=name)
        lists = [given, values]
        if is_in_sigma(settings):
            label, lists = "σ", [[float(f"{sigma_of(v):.4g}") for v in each] for each in lists]
        entries.append(
            Entry(f"{label} to try", _listed(lists[0]), action, "values", _listed(lists[1]))
        )
    if isinstance(kernel, RBF):
        entries.append(Choice("Width as", _WIDTHS, chosen.in_sigma, setting("sigma")))
    return entries


def _listed(values: Iterable[float]) -> str:
    return ", ".join(f"{each:.10g}" for each in sorted(values))
