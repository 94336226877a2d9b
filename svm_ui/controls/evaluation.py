"""What the Evaluate page learns from, and what it holds out."""

from typing import Any

import streamlit as st

from svm_ui import compute, session, studies, words
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import HELD_OUT_RANGE, MAX_SEED


def evaluation_controls() -> None:
    settings = session.settings()
    choices, further, has_more_classes = settings.evaluation, [], False
    if is_table(settings.data):
        table, points = compute.table(settings.data), compute.points(settings.data)
        key = ("columns", repr(settings.data.plane))
        further = compute.remembered(
            key, lambda: studies.further_columns(settings, table, points), 0
        )
        has_more_classes = len(compute.dataset(settings.data).class_names) > 2
    with st.container(horizontal=True, vertical_alignment="center"):
        if further:
            st.toggle("All features", **_choice("all_features"))
        if has_more_classes:
            st.toggle("All classes", **_choice("all_classes"))
        st.toggle(
            "Balanced weights",
            help="Weigh each class's slack by its rarity.",
            **_choice("balanced"),
        )
        with st.popover(f"Hold out {choices.held_out}%"):
            st.number_input(
                "Per cent held out, of each class", *HELD_OUT_RANGE, step=5, **_choice("held_out")
            )
            st.number_input("Seed of the split and the folds", 0, MAX_SEED, **_choice("seed"))
        if further and choices.all_features:
            with st.popover("Leave out…"):
                present = [name for name in choices.left_out if name in further]
                change = session.setting(
                    "left_out", present, lambda s, names: s.with_evaluation(left_out=tuple(names))
                )
                st.multiselect("Columns to leave out", further, **change)
        if settings.data.edits and is_table(settings.data) and choices.is_wide:
            words.caption("Edits by hand apply to two features and two classes only.")


def _choice(name: str) -> dict[str, Any]:
    value = getattr(session.settings().evaluation, name)
    return session.setting(
        f"evaluation_{name}", value, lambda s, new: s.with_evaluation(**{name: new})
    )
