"""A textbook problem's known answer, beside the computed one."""

from collections.abc import Sequence

import streamlit as st

from svm_core.data.textbook import TEXTBOOK, Answer
from svm_ui import session, words
from svm_ui.notation import exact
from svm_ui.scene import Scene


def known_answer(scene: Scene) -> None:
    data, model = session.settings().data, scene.model
    if data.source not in TEXTBOOK:
        return
    answers = TEXTBOOK[data.source].answers
    answer = next((a for a in answers if (a.kernel, a.lam) == (str(scene.kernel), scene.lam)), None)
    if answer is None or model is None or data.edits or data.standardise:
        known = "; ".join(map(_setting, answers))
        words.caption(f"The answer is known for these points as given, with: {known}.")
        return
    parts = {
        "θ": (answer.theta, model.theta),
        "θ₀": ([answer.theta_0], [model.theta_0]),
        "‖θ‖²": ([answer.norm_squared], [model.norm**2]),
        "α": (answer.alpha, model.alpha),
    }
    columns = {
        name: [
            "not unique" if known is None else _listed(known, exactly=True),
            _listed(list(computed), exactly=False),
        ]
        for name, (known, computed) in parts.items()
        if computed is not None
    }
    st.table({"": ["Known", "Computed"], **columns}, hide_index=True, border="horizontal")


def _listed(values: Sequence[float], *, exactly: bool) -> str:
    shown = [exact(v) if exactly else f"{round(v, 12) + 0.0:.6g}".replace("-", "−") for v in values]
    return ", ".join(shown)


def _setting(answer: Answer) -> str:
    return f"{answer.kernel}, " + (f"λ = {answer.lam:g}" if answer.lam else "hard margin")
