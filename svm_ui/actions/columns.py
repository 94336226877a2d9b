"""Choosing what the columns and classes of a table are used as."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from svm_core.errors import DataError
from svm_core.evaluation.columns import CATEGORY, NUMBER, UNUSED
from svm_ui import compute
from svm_ui.actions.data import drafted
from svm_ui.actions.registry import Outcome, action, set_fields
from svm_ui.compute import recipe
from svm_ui.settings import DataSettings, Settings, presets
from svm_ui.settings.checks import one_of, optional, text

Column = TypeVar("Column", str, int)  # by name or by place

LABEL = "label"


def present_columns(data: DataSettings) -> tuple[str | None, tuple[str, ...]]:
    """Gives the label and the features, as far as is known, even when they give no picture."""
    with suppress(DataError):
        chosen = compute.dataset(data)
        return chosen.label_name, chosen.feature_names
    label = None
    with suppress(DataError):
        label = compute.label_of(data)
        return label, recipe.chosen_features(data, compute.plane_table(data), label)
    return label, ()


def shown_features(data: DataSettings) -> list[str]:
    label, features = present_columns(data)
    table = compute.plane_table(data) if features else compute.table(data)
    numeric = (name for name in table.numeric_names if name != label)
    return list(dict.fromkeys([*features, *numeric]))


def on_axis(pair: Sequence[Column], position: int, chosen: Column) -> tuple[Column, Column]:
    """Choosing the column that the other axis has swaps the two."""
    other = pair[position] if chosen == pair[1 - position] else pair[1 - position]
    return (other, chosen) if position else (chosen, other)


@action(position=one_of((0, 1)), value=optional(text))
def choose_feature(settings: Settings, position: int, value: str | None) -> Settings:
    """With no column upward, the points lie on a line."""
    data = settings.wanted
    label, pair = present_columns(data)[0], shown_features(data)[:2]
    if not pair:
        return settings
    features: tuple[str, ...]
    if value is None:
        features = (pair[0],)
    elif data.is_on_a_line or len(pair) < 2:
        features = (pair[0], value) if position and value != pair[0] else (value,)
    else:
        features = on_axis(pair, position, value)
    return drafted(settings, label=label, features=features)


@action(value=text)
def choose_label(settings: Settings, value: str) -> Settings:
    features = settings.wanted.features or ()
    is_kept = value not in features and set(features) <= set(compute.table(settings.wanted).names)
    kept = features if features and is_kept else None
    group = None if settings.wanted.group == value else settings.wanted.group
    classes = {"positive": None, "negative": None, "against_rest": False}
    kinds = tuple(each for each in settings.wanted.kinds if each[0] != value)
    return drafted(settings, label=value, features=kept, group=group, kinds=kinds, **classes)


@action(value=optional(text))
def choose_group(settings: Settings, value: str | None) -> Settings:
    """Chooses the group column. It cannot be a feature, so a pair that has it is guessed again."""
    features, settings = settings.wanted.features, settings.with_evaluation(splits_twins=False)
    return drafted(settings, group=value, features=None if value in (features or ()) else features)


@action()
def take_as_classes(settings: Settings) -> Settings:
    """Takes each value of a label that looks like measurements as a class."""
    compute.points(settings.wanted)
    return presets.with_points(settings, settings.wanted).with_evaluation(impute=True)


@action(name=text, value=one_of((NUMBER, CATEGORY, UNUSED, LABEL)))
def use_column(settings: Settings, name: str, value: str) -> Settings:
    if value == LABEL:
        return choose_label(settings, name)
    if name == compute.label_of(settings.data):
        raise DataError(f"“{name}” is the label. Make another column the label first.")
    if name == settings.data.group:
        raise DataError(f"“{name}” keeps rows together. Change that under “Test” first.")
    data, shown = settings.data, compute.dataset(settings.data).feature_names
    is_dropped = value == UNUSED and name in (data.features or ())
    changes = {
        "kinds": tuple((dict(data.kinds) | {name: value}).items()),
        "features": None if is_dropped else data.features,
    }
    if value != UNUSED and name not in shown:
        settings = settings.with_evaluation(all_features=True)
    if present_columns(settings.with_data(**changes).data)[1] == shown:
        return settings.with_data(**changes)  # the points are the same, so edits stay
    return drafted(replace(settings, draft=None), **changes)


@action(value=text)
def choose_positive(settings: Settings, value: str) -> Settings:
    negative, positive = recipe.chosen_classes(settings.wanted, compute.dataset(settings.wanted))
    return _with_two_classes(settings, value, positive if value == negative else negative)


@action(value=optional(text))
def choose_negative(settings: Settings, value: str | None) -> Settings:
    """None stands for all the other classes."""
    negative, positive = recipe.chosen_classes(settings.wanted, compute.dataset(settings.wanted))
    chosen = drafted(settings, against_rest=value is None)
    return _with_two_classes(chosen, positive, negative if value is None else value)


def _with_two_classes(settings: Settings, positive: str, negative: str) -> Settings:
    """Whoever chooses two classes means them on every page."""
    chosen = drafted(settings, positive=positive, negative=negative)
    return chosen.with_evaluation(all_classes=False)


@action(negative=text, positive=text)
def show_pair(settings: Settings, negative: str, positive: str) -> Outcome:
    pair = set_fields(settings, {"negative": negative, "positive": positive, "rest": 0})
    return Outcome(pair, page="playground")
