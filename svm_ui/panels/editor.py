"""What the editable plot needs to know, and the tools that sit beside it."""

from dataclasses import replace
from typing import Any

import numpy as np
import streamlit as st

from svm_core.analysis.grid import Box
from svm_core.errors import KernelError
from svm_core.model import Model
from svm_ui import compute, session
from svm_ui.figures import theme
from svm_ui.figures.markers import line
from svm_ui.figures.theme import Trace
from svm_ui.notation import counted, short
from svm_ui.scene import Points, Scene
from svm_ui.settings import Settings
from svm_ui.settings.values import Pinned

LIVE_UP_TO = 5000  # points; with more, a gesture reports only when it ends


def editor_behaviour(points: Points) -> dict[str, Any]:
    history = session.visit().history
    return {
        "editor": {
            "classes": points.class_names,
            "live": len(points) <= LIVE_UP_TO,
            "canUndo": bool(history.past),
            "canRedo": bool(history.future),
        }
    }


def pinned_traces(area: Box) -> list[Trace]:
    pinned = session.settings().view.pinned
    ghost = compute.scene(Settings(pinned.data, pinned.model)) if pinned else None
    if not ghost or not ghost.model or not ghost.model.norm:
        return []
    try:
        curve = compute.grid(ghost, ghost.model, area).level_curve(0)
    except KernelError:
        return []
    return [line("pinned", curve, theme.ACCENT, 7, name="pinned", opacity=0.4)]


def comparison_buttons(scene: Scene) -> None:
    settings, model = session.settings(), scene.model
    if settings.view.pinned:
        _button("Unpin", lambda s: s.with_view(pinned=None))
    else:
        _button("Pin this boundary", _pin, disabled=not (model and model.norm))
    if settings.data.edits.only is not None:
        _button(
            "Bring the others back", lambda s: s.with_data(edits=replace(s.data.edits, only=None))
        )
    else:
        st.button(
            "Keep only support vectors",
            width="stretch",
            disabled=not model or len(model.support) == len(scene.points),
            on_click=_keep_support,
        )


def _button(label: str, change: Any, disabled: bool = False) -> None:
    st.button(label, width="stretch", disabled=disabled, on_click=session.update, args=(change,))


def _pin(settings: Settings) -> Settings:
    return settings.with_view(pinned=Pinned(settings.data, settings.model))


def _keep_support() -> None:
    visit = session.visit()
    before = compute.scene(visit.settings)
    if before.model is None:
        return
    kept = tuple(before.points.ids[before.model.support].tolist())
    session.update(lambda s: _pin(s).with_data(edits=replace(s.data.edits, only=kept)))
    if after := compute.scene(visit.settings).model:
        visit.tell(_verdict(before.model, after), calm=True)


def _verdict(before: Model, after: Model) -> str:
    moved = float(np.abs(after.decision_function(before.X) - before.decision_values).max())
    done = f"Solved again without {counted(len(before.X) - len(after.X), 'point')}: "
    if moved < 1e-6:
        return done + f"the same boundary (f moved by {short(moved, 1)}). Nothing else mattered."
    return done + (
        f"θ is the same, but θ₀ moved by {short(moved)}. With no free support vector a range of θ₀ "
        "is optimal, and the other points had narrowed it."
    )
