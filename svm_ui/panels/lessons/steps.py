"""One step of a lesson: its words on the left, and a live panel on the right."""

from dataclasses import replace

import streamlit as st

from svm_ui import compute, session, words
from svm_ui.controls.evaluation import evaluation_controls
from svm_ui.controls.lessons import go_to, lesson, step_at
from svm_ui.controls.views import named_view
from svm_ui.panels import dual, evaluate, kernels
from svm_ui.panels.feature_space import feature_space, lift_choices
from svm_ui.panels.lessons.experiments import cover_experiment, gamma_experiment
from svm_ui.panels.playground import playground
from svm_ui.panels.progress import current_scene
from svm_ui.settings.values import LessonSettings


def step_words(place: LessonSettings, following: str) -> None:
    """`following` names what comes after the last step."""
    step, count = step_at(place), len(lesson(place.name).steps)
    number = min(place.step, count)
    onward = replace(place, step=number + 1) if number < count else LessonSettings(following)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.button(
            "Previous",
            disabled=number == 1,
            on_click=go_to,
            args=(replace(place, step=number - 1),),
        )
        st.button("Next", type="primary", on_click=go_to, args=(onward,))
        words.caption(f"{number} of {count}")
    # A lesson is the teacher's own file, so its Markdown is trusted.
    with st.container(key="lesson_words"):
        st.markdown(f"#### {step.title}\n{step.text}", anchors=False)
        with st.container(border=True):
            st.markdown(f"**Predict, then try.** {step.predict}")
    folded = st.expander(
        "Show the answer", key=f"answer_{session.visit().visits_to_steps}", on_change="rerun"
    )
    if folded.open:
        folded.markdown(step.answer)
    if session.settings().view.present:
        words.caption("The other controls are under » at the top left.")
    st.button("Reset this step", type="tertiary", on_click=go_to, args=(place,))


def step_panel(place: LessonSettings) -> None:
    settings, panel = session.settings(), step_at(place).panel
    if panel == "evaluate":
        evaluation_controls()
        named_view(evaluate.VIEWS, settings.evaluation.view)(compute.unfitted(settings))
        return
    scene = current_scene()
    if panel == "lift":
        lift_choices(scene, with_example=False)
    {
        "playground": playground,
        "lift": feature_space,
        "dual": named_view(dual.VIEWS, settings.view.dual_view),
        "kernels": named_view(kernels.VIEWS, settings.view.kernel_view),
        "cover": cover_experiment,
        "gamma": gamma_experiment,
    }[panel](scene)
