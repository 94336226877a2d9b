"""Choosing a table's two features, its label and its two classes."""

from dataclasses import replace
from functools import partial

import streamlit as st

from svm_core.data.table import Table
from svm_core.errors import DataError
from svm_ui import compute, recipe
from svm_ui.controls.data_changes import choice
from svm_ui.settings import DataSettings


def column_choices(data: DataSettings, table: Table, place: str) -> None:
    """Whatever can be chosen, even while the present choice gives no picture."""
    label, features = _present_columns(data, table)
    numeric = [name for name in table.numeric_names if name != label]
    shown = [*features, *(name for name in numeric if name not in features)][:2]

    def with_feature(position: int, old: DataSettings, name: str) -> DataSettings:
        # Choosing the column that the other axis has swaps the two.
        other = shown[position] if name == shown[1 - position] else shown[1 - position]
        return replace(old, label=label, features=(other, name) if position else (name, other))

    def with_label(old: DataSettings, name: str) -> DataSettings:
        kept = None if name in features or len(features) < 2 else (features[0], features[1])
        return replace(old, label=name, features=kept, positive=None, negative=None)

    with st.container(horizontal=True):
        for position, title in enumerate(("Across", "Up") if len(shown) == 2 else ()):
            change = partial(with_feature, position)
            st.selectbox(title, numeric, **choice(f"{place}_{title}", shown[position], change))
        st.selectbox(
            "Label",
            table.names,
            index=0 if label else None,
            **choice(f"{place}_label", label, with_label),
        )
    _class_choices(data, place)


def _present_columns(data: DataSettings, table: Table) -> tuple[str | None, tuple[str, ...]]:
    label = None
    try:
        label = recipe.chosen_label(data, table)
        return label, recipe.chosen_features(data, table)
    except DataError:
        return label, ()


def _class_choices(data: DataSettings, place: str) -> None:
    try:
        dataset = compute.dataset(data)
        negative, positive = recipe.chosen_classes(data, dataset)
    except DataError:
        return
    names = dataset.class_names
    # Options are positions, since a class may itself be called "the rest".
    rest = len(names)
    others = [i for i, name in enumerate(names) if name != positive] + [rest] * (rest > 2)

    def with_positive(old: DataSettings, name: str) -> DataSettings:
        return replace(old, positive=name, negative=positive if name == negative else negative)

    def with_negative(old: DataSettings, index: int) -> DataSettings:
        name = negative if index == rest else names[index]
        return replace(old, positive=positive, negative=name, against_rest=index == rest)

    against = rest if data.against_rest and rest > 2 else names.index(negative)
    with st.container(horizontal=True):
        st.selectbox("Class +1", names, **choice(f"{place}_positive", positive, with_positive))
        st.selectbox(
            "Class −1",
            others,
            format_func=[*names, f"({recipe.REST})"].__getitem__,
            **choice(f"{place}_negative_{hash(names)}", against, with_negative),
        )
