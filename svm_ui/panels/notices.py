"""Why what was asked for is not what is shown."""

from contextlib import suppress

from svm_core.errors import SVMError
from svm_core.files.columns.guessing import RegressionDataError
from svm_core.limits import max_points
from svm_ui import compute
from svm_ui.actions import act
from svm_ui.actions.columns import confirm_label
from svm_ui.actions.data import TooManyPointsError, check_drawable, drop_draft
from svm_ui.actions.request import Answer
from svm_ui.compute.curves import curve_of, target_of
from svm_ui.controls.data import sample_button
from svm_ui.lessons.catalogue import link_to, view_of
from svm_ui.pages import Knobs
from svm_ui.parts import Button, Part, Text, bar, column, group, notice
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.values import UPLOAD
from svm_ui.views.relatives.curve_actions import regress_table


def notices(settings: Settings, page: str, answer: Answer) -> Part:
    refusal, left_out = answer.refusal or {}, link_to(settings).left_out
    is_expected = settings.uses_a_file or settings.lesson.mode
    return column(
        view_of(page, settings).knobs != Knobs.REGRESSION and _draft(settings, page),
        bool(refusal) and not refusal.get("control") and notice(refusal["text"]),
        page in ("playground", "data", "evaluate") and _label_doubt(settings, page),
        left_out and not is_expected and notice(left_out, calm=True),
    )


def _label_doubt(settings: Settings, page: str) -> Part | None:
    if settings.draft or not (doubts := compute.label_doubts(settings.data)):
        return None
    is_measured = target_of(settings.data) is not None
    return group(
        "bar example",
        Text(doubts[0]),
        is_measured and _regress_button("primary"),
        page != "data" and Button("Choose", None, page="data"),
        Button("Keep the classes" if is_measured else "Keep it", act(confirm_label)),
    )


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
        if is_measured:
            why = f"Its column “{target_of(draft)}” holds measurements, and none holds classes."
        if isinstance(error, TooManyPointsError):
            remedy = sample_button(max_points(settings.model.problem[0], 2))
        elif file and page != "data":
            remedy = Button(
                "Correct it on the Data page",
                None,
                style="" if is_measured else "primary",
                page="data",
            )
        has_numbers = _can_be_regressed(draft)
        if has_numbers and settings.relatives.view == "regression" and not curve_of(settings):
            said = f"{name} is in use for regression. Here the previous data stays. {why}"
            stop = Button("Stop using it", act(drop_draft))
            return column(notice(said, calm=True), bar(remedy, stop))
        regress = has_numbers and _regress_button("primary" if is_measured else "")
        fault = "looks like regression data" if is_measured else "cannot be shown"
        return column(
            notice(f"{name} {fault}. {why} The previous data stays.", calm=is_measured),
            bar(remedy, regress, Button("Keep the previous data", act(drop_draft))),
        )
    return None


def _can_be_regressed(draft: DataSettings) -> bool:
    with suppress(SVMError):
        return len(compute.table(draft).numeric_names) > 1
    return False
