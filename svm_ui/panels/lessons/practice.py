"""Textbook problems, and exercises with their key."""

from dataclasses import replace

import streamlit as st

from svm_core.data.exercises import exercise
from svm_core.data.textbook import TEXTBOOK, Problem
from svm_core.errors import DataError
from svm_core.kernels import Linear
from svm_ui import recipe, session, words
from svm_ui.figures.markers import scatter
from svm_ui.lessons import marking
from svm_ui.panels.boundary import boundary_plot
from svm_ui.scene import Scene
from svm_ui.settings import DataSettings, presets
from svm_ui.settings.values import MAX_SEED


def textbook_words() -> None:
    source = session.settings().data.source
    st.radio(
        "Work one out by hand, then compare.",
        list(TEXTBOOK),
        index=None,
        format_func=lambda key: TEXTBOOK[key].title,
        **session.setting("problem", source if source in TEXTBOOK else None, presets.with_source),
    )
    if source in TEXTBOOK:
        _listing(TEXTBOOK[source])


def exercise_words() -> None:
    seed = session.settings().lesson.exercise
    st.number_input(
        "Your seed",
        0,
        MAX_SEED,
        **session.setting(
            "exercise", seed, lambda s, n: replace(s, lesson=replace(s.lesson, exercise=n))
        ),
    )
    problem = exercise(seed)
    with st.form(f"answer_to_{seed}", border=False):
        words.sentence("Find the hard-margin SVM, scaled so that the nearest points have y·f = 1.")
        with st.container(horizontal=True):
            theta = st.text_input("θ", placeholder="1/2, -1", max_chars=100)
            theta_0 = st.text_input("θ₀", max_chars=100, width=80)
        numbers = range(1, len(problem.rows) + 1)
        support = st.pills("Support vectors", numbers, selection_mode="multi")
        alpha = st.text_input("α of each point, if you like", max_chars=200)
        if st.form_submit_button("Check", type="primary"):
            try:
                verdicts = marking.mark(problem.answers[0], theta, theta_0, support, alpha)
            except DataError as error:
                words.notice(str(error))
            else:
                said = [
                    f"{name}: {'right' if is_right else 'not yet'}."
                    for name, is_right in verdicts.items()
                ]
                said.append(marking.hint(problem.answers[0], theta, verdicts))
                words.notice(" ".join(said), calm=all(verdicts.values()))
    _key()


def exercise_panel() -> None:
    problem = exercise(session.settings().lesson.exercise)
    points = replace(recipe.two_classes(DataSettings(), problem.dataset()), origin=problem.title)
    labels = [
        f"  #{number} ({x}, {y})".replace("-", "−")
        for number, (x, y, _) in enumerate(problem.rows, 1)
    ]
    names = scatter("label", points.X, mode="text", text=labels, textposition="top right")
    boundary_plot(
        "exercise_plane",
        Scene(points, Linear(), 0),
        over=[names],
        height="clamp(340px, calc(100vh - 110px), 1100px)",
    )


def _listing(problem: Problem) -> None:
    x1, x2, y = zip(*problem.rows, strict=True)
    st.dataframe({"#": range(1, len(y) + 1), "x₁": x1, "x₂": x2, "y": y}, hide_index=True)


def _key() -> None:
    with st.expander("Teacher's key"):
        with st.container(horizontal=True):
            first = st.number_input("First seed", 0, MAX_SEED, 1)
            count = st.number_input("How many", 1, marking.MOST_SEEDS, 40)
        seeds = range(first, min(first + count, MAX_SEED + 1))
        st.download_button(
            "Download the key",
            lambda: marking.key_csv(seeds),
            "key.csv",
            "text/csv",
            on_click="ignore",
        )
