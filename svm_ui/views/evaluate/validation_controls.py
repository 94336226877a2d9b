"""What cross-validation tries, and on which rows."""

from collections.abc import Iterable

from svm_core.kernels.named import parameters_of
from svm_ui import compute
from svm_ui.actions import act, setting
from svm_ui.parts import Choice, Entry, Part, group
from svm_ui.settings import Settings
from svm_ui.views.evaluate import validation_plans
from svm_ui.views.evaluate.grid_actions import try_knobs, try_parameter

_QUESTIONS = [(False, "Best setting"), (True, "Learning curve")]


def tuning_controls(settings: Settings) -> Part | None:
    from svm_core.evaluation.validation import MEASURES, SAMPLE_ROWS

    if settings.lesson.name:
        return None
    chosen, rows = settings.evaluation, len(compute.study(settings).training.y)
    folds = [(count, str(count)) for count in range(2, 11)]
    measures = [(name, name) for name in MEASURES]
    samples = [(True, f"All {rows:,}"), (False, f"A sample of {SAMPLE_ROWS:,}")]
    return group(
        "bar form",
        Choice("Show", _QUESTIONS, chosen.shows_learning, setting("learning")),
        Choice("Measure", measures, validation_plans.measure(settings), setting("measure")),
        rows > SAMPLE_ROWS
        and Choice("Training rows", samples, chosen.folds_use_all_rows, setting("unsampled")),
        Choice("Folds", folds, chosen.folds, setting("folds")),
        *([] if chosen.shows_learning else _search_entries(settings)),
    )


def _search_entries(settings: Settings) -> list[Part]:
    """Builds the boxes that set up the search. An empty list shows the usual values as its hint."""
    from svm_core.evaluation.tuning import Search, values_to_try

    chosen, say, kernel = settings.evaluation, settings.say, settings.model.problem[0]
    own, usual = (
        _listed(map(say.knob_at, lams)) for lams in (chosen.lams, Search.around(kernel).lams)
    )
    entries: list[Part] = [
        Entry("Repeats", chosen.repeats, setting("repeats"), "number"),
        Entry(f"{say.knob} to try", own, act(try_knobs), "values", usual),
    ]
    for name, values in values_to_try(kernel, {}).items():
        label, given = parameters_of(kernel)[name].label, dict(chosen.tried).get(name, ())
        action = act(try_parameter, name=name)
        entries.append(Entry(f"{label} to try", _listed(given), action, "values", _listed(values)))
    return entries


def _listed(values: Iterable[float]) -> str:
    return ", ".join(f"{each:.10g}" for each in sorted(values))
