"""Choosing and editing the points for regression."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from svm_core.errors import DataError
from svm_ui.actions import columns, data, editing
from svm_ui.actions.registry import Outcome, action, apply, set_fields
from svm_ui.compute.curves import chosen_columns, columns_for_target, curve_of
from svm_ui.settings import Settings
from svm_ui.settings.checks import digest, long_text, many, number, one_of, optional, text
from svm_ui.settings.values import TABLE


@action(
    edit=one_of(("add", "move", "delete")),
    revision=long_text,
    point=optional(number(whole=True)),
    x=optional(number()),
    y=optional(number()),
)
def edit_curve(settings: Settings, edit: str, **gesture: object) -> Settings:
    """Applies one of the Playground's own edits to the regression points."""
    if (curve := curve_of(settings)) is None:
        raise DataError(editing.OTHER_DATA)
    edited = apply(Settings(curve), {"do": edit, "sign": 1, **gesture}).settings
    return replace(settings, curve=edited.data)


@action(position=one_of((0, 1)), value=number(0, whole=True))
def choose_curve_column(settings: Settings, position: int, value: int) -> Settings:
    return set_fields(settings, {"xy": columns.on_axis(chosen_columns(settings), position, value)})


@action()
def regress_table(settings: Settings) -> Outcome:
    columns = None
    with suppress(DataError):  # the page says why a table cannot be read
        columns = columns_for_target(settings.wanted)
    chosen = set_fields(settings, {"curve": TABLE, "xy": columns, "relatives": "regression"})
    return Outcome(chosen, page="relatives")


@action(name=text, digest=optional(digest), languages=optional(many(text, 20)))
def upload_curve(
    settings: Settings, name: str, digest: str | None, languages: Sequence[str] | None
) -> Outcome:
    opened = data.upload(settings, name, digest, languages)
    return opened if isinstance(opened, Outcome) else regress_table(opened)
