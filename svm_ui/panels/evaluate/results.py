"""The one evaluation that every view of the page shows."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import streamlit as st

from svm_core.errors import SVMError
from svm_core.evaluation.study import Study
from svm_core.limits import max_points
from svm_ui import compute, session, words
from svm_ui.controls.data_changes import sample_button
from svm_ui.controls.views import View
from svm_ui.panels.failure import show_failure
from svm_ui.scene import Scene

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation


def of_the_result(view: Callable[[Scene, "Evaluation"], None]) -> View:
    def show(scene: Scene) -> None:
        settings = session.settings()
        study: Study | None = None
        try:
            study = compute.study(settings)
            with st.spinner("Fitting the training rows…"):
                result = compute.evaluation(settings)
        except SVMError as error:
            limit = max_points(scene.kernel, len(study.features)) if study else 0
            if study and len(study.y) > limit:
                words.notice(str(error))
                sample_button(settings.data, limit, key="sample_study")
            else:
                show_failure(replace(scene, model=None, error=type(error)(str(error))))
            return
        view(scene, result)

    return show
