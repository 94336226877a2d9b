"""Why what was asked for is not what is shown."""

from contextlib import suppress
from dataclasses import replace

from svm_core.errors import SVMError
from svm_core.files.columns.guessing import RegressionDataError
from svm_core.limits import max_points
from svm_ui import compute
from svm_ui.actions import act
from svm_ui.actions.columns import take_as_classes
from svm_ui.actions.data import TooManyPointsError, check_drawable, drop_draft
from svm_ui.actions.request import Answer
from svm_ui.compute.curves import chosen_columns, curve_of, target_of
from svm_ui.controls.columns import label_choice
from svm_ui.controls.data import sample_button
from svm_ui.lessons.catalogue import link_to, view_of
from svm_ui.pages import Knobs
from svm_ui.parts import Button, Part, bar, caption, column, notice
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.values import UPLOAD
from svm_ui.views.relatives.curve_actions import regress_table


def notices(settings: Settings, page: str, answer: Answer) -> Part:
    refusal, left_out = answer.refusal or {}, link_to(settings).left_out
    is_expected = settings.uses_a_file or settings.lesson.mode
    return column(
        view_of(page, settings).knobs != Knobs.REGRESSION and _draft(settings, page),
        bool(refusal) and not refusal.get("control") and notice(refusal["text"]),
        _label(settings, page),
        left_out and not is_expected and notice(left_out, calm=True),
    )


def _label(settings: Settings, page: str) -> Part | None:
    """No guess of a file's label is sure, so the choice stands above its picture."""
    is_regression = view_of(page, settings).knobs == Knobs.REGRESSION and not curve_of(settings)
    is_shown = page == "playground" or (is_regression and settings.draft)
    if not is_shown or settings.wanted.source != UPLOAD or settings.lesson.name:
        return None
    with suppress(SVMError):
        choice = label_choice(settings.wanted, "The column to predict", "select inline")
        if is_regression:  # the sidebar can choose this column too
            names = compute.table(settings.wanted).numeric_names
            choice = replace(choice, value=names[chosen_columns(settings)[1]])
        is_measured = is_regression and target_of(settings.wanted)
        return bar(choice, is_measured and caption("It holds amounts, so this is regression data."))
    return None


def _regress_button(style: str = "") -> Part:
    return Button("Use it for regression", act(regress_table), style=style)


def _draft(settings: Settings, page: str) -> Part | None:
    if (draft := settings.draft) is None:
        return None
    try:
        check_drawable(settings, draft)
    except SVMError as error:
        file = draft.upload if draft.source == UPLOAD else None
        name, remedy = f"“{file.name}”" if file else "That choice", None
        is_measured, why = isinstance(error, RegressionDataError), str(error)
        if isinstance(error, TooManyPointsError):
            remedy = sample_button(max_points(settings.model.problem[0], 2))
        elif file and page != "data":
            remedy = Button(
                "Correct it on the Data page",
                None,
                style="" if is_measured else "primary",
                page="data",
            )
        as_classes = is_measured and _as_classes(draft)
        has_numbers = _can_be_regressed(draft)
        if has_numbers and settings.relatives.view == "regression" and not curve_of(settings):
            said = f"{name} is in use for regression. Here the previous data stays. {why}"
            stop = Button("Stop using it", act(drop_draft))
            return column(notice(said, calm=True), bar(remedy, as_classes, stop))
        regress = has_numbers and _regress_button("primary" if is_measured else "")
        fault = "looks like regression data" if is_measured else "cannot be shown"
        return column(
            notice(f"{name} {fault}. {why} The previous data stays.", calm=is_measured),
            bar(remedy, regress, as_classes, Button("Keep the previous data", act(drop_draft))),
        )
    return None


def _as_classes(draft: DataSettings) -> Part | None:
    with suppress(SVMError):
        count = len(compute.dataset(draft).class_names)
        return Button(f"Take its {count} values as classes", act(take_as_classes))
    return None


def _can_be_regressed(draft: DataSettings) -> bool:
    with suppress(SVMError):
        return len(compute.table(draft).numeric_names) > 1
    return False
