"""Why what was asked for is not what is shown."""

from contextlib import suppress

from svm_core.errors import SVMError
from svm_core.limits import max_points
from svm_ui import compute
from svm_ui.actions import act
from svm_ui.actions.curve import regress_table
from svm_ui.actions.data import TooManyPointsError, check_drawable, confirm_label, drop_draft
from svm_ui.actions.request import Answer
from svm_ui.compute.curves import curve_of
from svm_ui.controls.data import sample_button
from svm_ui.controls.model import Knobs
from svm_ui.lessons.catalogue import link_to
from svm_ui.parts import Button, Part, Text, bar, column, group, notice
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.values import UPLOAD
from svm_ui.views import knobs_of


def notices(settings: Settings, page: str, answer: Answer) -> Part:
    refusal, left_out = answer.refusal or {}, link_to(settings).left_out
    return column(
        knobs_of(page, settings) != Knobs.REGRESSION and _draft(settings, page),
        bool(refusal) and not refusal.get("control") and notice(refusal["text"]),
        page in ("playground", "evaluate") and _label_doubt(settings),
        left_out and not settings.uses_a_file and notice(left_out, calm=True),
    )


def _label_doubt(settings: Settings) -> Part | None:
    if not (doubts := compute.label_doubts(settings.data)):
        return None
    keep = Button("Keep it", act(confirm_label))
    return group("bar example", Text(doubts[0]), Button("Choose", None, page="data"), keep)


def _draft(settings: Settings, page: str) -> Part | None:
    if (draft := settings.draft) is None:
        return None
    try:
        check_drawable(settings, draft)
    except SVMError as error:
        file = draft.upload if draft.source == UPLOAD else None
        name, remedy = f"“{file.name}”" if file else "That choice", None
        if isinstance(error, TooManyPointsError):
            remedy = sample_button(max_points(settings.model.problem[0], 2))
        elif file and page != "data":
            remedy = Button("Correct it on the Data page", None, style="primary", page="data")
        has_numbers = _can_be_regressed(draft)
        if has_numbers and settings.relatives.view == "regression" and not curve_of(settings):
            said = f"{name} is in use for regression. Here the previous data stays. {error}"
            stop = Button("Stop using it", act(drop_draft))
            return column(notice(said, calm=True), bar(remedy, stop))
        regress = has_numbers and Button("Use it for regression", act(regress_table))
        return column(
            notice(f"{name} cannot be shown. {error} The previous data stays."),
            bar(remedy, regress, Button("Keep the previous data", act(drop_draft))),
        )
    return None


def _can_be_regressed(draft: DataSettings) -> bool:
    with suppress(SVMError):
        return len(compute.table(draft).numeric_names) > 1
    return False
