"""Cross-validation, with a click to adopt a setting."""

from dataclasses import replace
from typing import Any

import streamlit as st

from svm_core.errors import SVMError
from svm_ui import compute, session, words
from svm_ui.canvas import figure as canvas
from svm_ui.canvas.channel import invite_interruption, number
from svm_ui.figures.scores import tuning_figure
from svm_ui.notation import short
from svm_ui.panels.evaluate.scores import HEIGHT
from svm_ui.panels.failure import show_failure
from svm_ui.scene import Scene
from svm_ui.settings import Settings


def tuning_view(scene: Scene) -> None:
    settings, slot = session.settings(), st.empty()
    bars: list[Any] = []

    def progress(fraction: float) -> None:
        if not bars:
            with slot.container():
                bars.append(st.empty())
                invite_interruption("tuning")
        bars[0].progress(fraction, "Cross-validating on the training rows…")

    try:
        tuning, training_rows = compute.tuning(settings, progress)
    except SVMError as error:
        show_failure(replace(scene, model=None, error=error))
        return
    finally:
        slot.empty()
    search, (i, j) = tuning.search, tuning.best

    def adopt(old: Settings, row: int, column: int) -> Settings:
        new = old.with_model(lam=search.lams[column], hard=False)
        return new.with_model(kernel=str(search.kernels[row])) if search.parameter else new

    def on_click(visit: session.Visit, operation: dict[str, Any]) -> None:
        cell = int(number(operation, "id")) % tuning.mean.size
        visit.change(adopt(visit.settings, *divmod(cell, len(search.lams))))

    is_listed = scene.kernel in search.kernels and scene.lam in search.lams
    present = (
        (search.kernels.index(scene.kernel), search.lams.index(scene.lam)) if is_listed else None
    )
    measure = "balanced accuracy" if settings.evaluation.balanced else "accuracy"
    figure = tuning_figure(tuning, present, measure)
    canvas.draw(
        "tuning",
        figure,
        f"Cross-validated {measure}",
        height=HEIGHT,
        picker="cell",
        listener=on_click,
    )
    rows = f"a sample of {tuning.rows:,} of the " * (tuning.rows < training_rows)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.button(
            "Adopt the best",
            type="primary",
            on_click=session.update,
            args=(lambda s: adopt(s, i, j),),
        )
        words.sentence(
            f"Mean {measure} ± its standard deviation over {tuning.scores.shape[2]} folds of "
            f"{rows}{training_rows:,} training rows; held-out rows take no part. Best: "
            f"{tuning.mean[i, j]:.1%} at λ = {short(search.lams[j])}, {search.kernels[i]}. "
            "Click any setting to adopt it."
        )
