"""Choosing the data without ever losing it: what may not be drawable begins as a draft."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from svm_core.datasets.samples import SAMPLES
from svm_core.errors import DataError, SVMError
from svm_core.evaluation.plane import NO_SECOND
from svm_core.evaluation.study import MAX_CLASSES
from svm_core.files.columns.guessing import RegressionDataError
from svm_core.files.limits import MAX_BYTES, MAX_ROWS, check_bytes
from svm_core.files.table import ReadOptions
from svm_core.limits import max_points, name_of_limit
from svm_ui import compute
from svm_ui.actions.opening import open_saved
from svm_ui.actions.registry import Outcome, action, set_fields
from svm_ui.compute import files
from svm_ui.compute.curves import columns_for_target, target_of
from svm_ui.compute.images import guessed_width
from svm_ui.lessons.revising import without_file
from svm_ui.settings import DataSettings, Settings, Upload, presets
from svm_ui.settings.checks import digest, flag, long_text, many, number, one_of, optional, text
from svm_ui.settings.document import to_document, with_fields
from svm_ui.settings.saved import looks_saved
from svm_ui.settings.values import AUTO, READING, ROLES, SOURCES, TABLE, UPLOAD

MANY_COLUMNS = 10
BY_HAND_UP_TO = 30  # points; an answer to so few is checked in the units that were typed


class TooManyPointsError(DataError):
    pass


def check_drawable(settings: Settings, data: DataSettings) -> None:
    is_new = (data.table, data.label) != (settings.data.table, settings.data.label)
    if is_new and data.source == UPLOAD and (target := target_of(data)):
        raise RegressionDataError(f"Its label “{target}” holds measurements, and not classes.")
    count, limit = len(compute.points(data)), max_points(settings.model.problem[0], 2)
    if count > limit:
        raise TooManyPointsError(f"It has {count:,} points, and {name_of_limit()} is {limit:,}.")


def settled(settings: Settings) -> Settings:
    """Returns the settings with the draft as the data, if the draft can be drawn."""
    if settings.draft is None:
        return settings
    try:
        check_drawable(settings, settings.draft)
    except SVMError:
        return settings
    shown = presets.with_points(settings, _lone_column_on_a_line(settings.draft))
    is_new = shown.data.upload != settings.data.upload
    # A new file, or a new label of one, begins with all that it has.
    if shown.data.source == UPLOAD and (is_new or _has_other_label(shown.data, settings.data)):
        count = len(compute.dataset(shown.data).class_names)
        is_chosen = shown.data.positive or shown.data.against_rest
        shown = shown.with_evaluation(all_classes=2 < count <= MAX_CLASSES and not is_chosen)
    if is_new:
        is_wide = len(compute.table(shown.data).columns) > 3
        return _with_picture(shown.with_evaluation(impute=True, all_features=is_wide))
    return shown


def destination(settings: Settings, page: str) -> Outcome:
    """Opens the page that suits a file's new label: Regression for amounts, and else classes."""
    data = settings.wanted
    with suppress(SVMError):
        if settings.draft and data.source == UPLOAD and (columns := columns_for_target(data)):
            chosen = {"curve": TABLE, "xy": columns, "relatives": "regression"}
            labelled = replace(settings, draft=replace(data, label=target_of(data)))
            return Outcome(with_fields(labelled, chosen), page="relatives")
    was_amount = page == "relatives" and settings.relatives.view == "regression"
    return Outcome(settings, page="playground" if was_amount and not settings.draft else "")


def _with_picture(settings: Settings) -> Settings:
    """Sets the picture options for a newly opened table.

    They are stored, so older work keeps its own picture.
    """
    return settings.with_evaluation(picture=AUTO, image_width=guessed_width(settings.data))


def _lone_column_on_a_line(data: DataSettings) -> DataSettings:
    if data.features or data.edits or not presets.is_table(data):
        return data
    *real, last = compute.dataset(data).feature_names
    return replace(data, features=tuple(real)) if last == NO_SECOND else data


def _has_other_label(new: DataSettings, old: DataSettings) -> bool:
    return old.source != UPLOAD or compute.label_of(new) != compute.label_of(old)


def drafted(settings: Settings, **changes: Any) -> Settings:
    data = replace(settings.wanted, **changes)
    return replace(settings, draft=replace(settings, data=data).after(settings).data)


@action()
def drop_draft(settings: Settings) -> Settings:
    return replace(settings, draft=None)


@action(value=one_of(SOURCES))
def choose_source(settings: Settings, value: str) -> Settings:
    """A sample of many columns begins with them all, unless it comes back as it was left."""
    chosen = presets.with_source(settings, value)
    if value not in SAMPLES or any(each.data.source == value for each in settings.aside):
        return chosen
    is_wide = len(compute.table(chosen.data).columns) > MANY_COLUMNS
    return _with_picture(chosen.with_evaluation(all_features=is_wide))


@action(value=number())
def resize(settings: Settings, value: float) -> Settings:
    return set_fields(settings, {"n": round(value), "sample": None})


@action(size=optional(number(2, MAX_ROWS, whole=True)))
def take_sample(settings: Settings, size: int | None) -> Settings:
    return drafted(settings, sample_size=size)


@action(name=text, digest=optional(digest), languages=optional(many(text, 20)))
def upload(
    settings: Settings, name: str, digest: str | None, languages: Sequence[str] | None = None
) -> Settings | Outcome:
    """Opens an uploaded file, which holds data or saved work."""
    file = sent_file(name, digest)
    if looks_saved(files.content(file.digest)):
        return open_saved(settings, name, file.digest)
    return replace(settings, draft=presets.from_upload(settings.data, file, languages or ()))


def sent_file(name: str, digest: str | None) -> Upload:
    """The tab gives no digest for a file that was too large to send."""
    try:
        check_bytes(0 if digest else MAX_BYTES + 1)
    except DataError as error:
        raise DataError(f"“{name}” cannot be shown. {error} The previous data stays.") from None
    return Upload(name, str(digest))


@action(value=long_text)
def paste(settings: Settings, value: str) -> Settings:
    file = Upload("Pasted text", files.keep(value.encode(errors="replace")))
    is_by_hand = len(value.strip().splitlines()) <= BY_HAND_UP_TO + 1
    data = replace(presets.from_upload(settings.data, file), standardise=not is_by_hand)
    return replace(settings, draft=data)


@action(digest=digest, is_lost=optional(flag))
def forget_file(settings: Settings, digest: str, is_lost: bool | None) -> Outcome:
    def names_it(each: Settings) -> bool:
        return digest in str(to_document(each))

    if settings.draft and names_it(Settings(settings.draft)):
        settings = drop_draft(settings)
    if settings.data.source == UPLOAD and names_it(Settings(settings.data)):
        settings = presets.with_source(settings, DataSettings().source)
    aside = (each for each in settings.aside if not (each.data.source == UPLOAD and names_it(each)))
    settings = replace(settings, aside=tuple(_without(each, digest) for each in aside))
    lost = "The app has lost your file, and this browser has no copy. Upload it again."
    said, manuscript = lost if is_lost else "The file is removed.", settings.lesson.manuscript
    if manuscript and digest in dict(manuscript.course.files).values():
        if is_lost:
            settings = settings.with_lesson(manuscript=without_file(manuscript, digest))
        else:
            said += " Your course keeps its own copy, until you delete the steps that show it."
    return Outcome(_without(settings, digest), said)


def _without(settings: Settings, digest: str) -> Settings:
    def cleared(data: DataSettings) -> DataSettings:
        is_named = data.upload and data.upload.digest == digest
        return replace(data, upload=None, reading=ReadOptions()) if is_named else data

    chosen, pinned = settings.evaluation, settings.view.pinned
    for role in ROLES:
        if (file := chosen.file(role)) and file.digest == digest:
            chosen = chosen.with_file(role, None)
    return replace(settings, data=cleared(settings.data), evaluation=chosen).with_view(
        pinned=pinned and replace(pinned, data=cleared(pinned.data))
    )


@action(option=optional(one_of(READING)), value=lambda anything: anything)
def correct_reading(settings: Settings, option: str | None, value: object) -> Settings:
    """With no option, everything is guessed again."""
    old = settings.wanted
    chosen = to_document(Settings(old)).get("reading", {}) if option else {}
    if option in {"sheet", "format"}:  # another table, which the other corrections do not fit
        chosen = {"encoding": chosen.get("encoding")}
    chosen["code_pages"] = old.reading.code_pages  # it is no correction, so it always stays
    given = {name: each for name, each in (chosen | {option: value}).items() if each is not None}
    new = with_fields(Settings(old), {"reading": given}).data
    if new.label or new.features or new.group:
        with suppress(DataError):
            table = compute.table(new)
            if new.label not in table.names:
                new = replace(new, label=None, positive=None, negative=None, against_rest=False)
            if not set(new.features or ()) <= set(table.numeric_names):
                new = replace(new, features=None)
            if new.group not in table.names:
                new = replace(new, group=None)
    return drafted(replace(settings, draft=new))
