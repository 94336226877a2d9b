"""The lifted points and their plane, beside the boundary of the same model."""

import numpy as np
import streamlit as st

from svm_core.analysis.lift import AXIS_SAMPLE, Lift
from svm_core.errors import KernelError
from svm_core.kernels import Linear
from svm_core.model import Model
from svm_ui import compute, session, words
from svm_ui.canvas import figure as canvas
from svm_ui.figures.space import Space, space_figure
from svm_ui.notation import short
from svm_ui.panels.boundary import boundary_plot
from svm_ui.panels.failure import explain_failure
from svm_ui.scene import Scene
from svm_ui.settings import presets

_LIFTS = {
    "Paraboloid (x₁, x₂, x₁² + x₂²)": presets.PARABOLOID,
    "Quadratic (x₁², x₂², √2·x₁x₂)": presets.QUADRATIC,
    "RBF": "rbf(gamma=0.5)",
}
_HEIGHT = "clamp(340px, calc(100vh - 220px), 1100px)"


def lift_choices(scene: Scene, *, with_example: bool = True) -> None:
    present = next((name for name, text in _LIFTS.items() if text == str(scene.kernel)), None)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.segmented_control(
            "Lift",
            list(_LIFTS),
            label_visibility="collapsed",
            **session.setting(
                "lift_choice",
                present,
                lambda s, name: s.with_model(use_kernel=True, kernel=_LIFTS[name]) if name else s,
            ),
        )
        if with_example:
            st.button(
                "Cut circles with a plane",
                type="primary" if scene.kernel == Linear() else "secondary",
                on_click=session.update,
                args=(presets.circles_cut_by_a_plane,),
            )
        sheet = session.settings().view.sheet
        st.toggle("Sheet", **session.setting("sheet", sheet, lambda s, on: s.with_view(sheet=on)))


def feature_space(scene: Scene) -> None:
    in_space, in_plane = st.columns([3, 2])
    with in_plane:
        grid = boundary_plot("lift_plane", scene, height=_HEIGHT)
    model = scene.model
    if model is None:
        with in_space:
            explain_failure(scene)
        return
    try:
        lift = compute.lifted(scene, model)
        whole = grid and compute.grid(scene, model, scene.points.frame)
        boundary = whole.level_curve(0) if whole and model.norm else np.empty((0, 2))
        space = space_figure(scene, model, lift, boundary, session.settings().view.sheet)
    except KernelError as error:
        with in_space:
            words.notice(f"The lifted plane cannot be drawn. {error}")
        return
    with in_space:
        canvas.draw(
            "lift", space.figure, "The points in feature space", height=_HEIGHT, raises=True
        )
    words.sentence(_describe(scene, model, lift, space))


def _describe(scene: Scene, model: Model, lift: Lift, space: Space) -> str:
    count = len(scene.points)
    if lift.variance_shown is None:
        of = " of the standardised x" if scene.points.is_standardised else ""
        text = f"This is φ itself{of}: ({', '.join(filter(None, lift.axis_names))}). "
        text += "The linear kernel lifts nothing. " * (scene.kernel == Linear())
    else:
        size = scene.kernel.dimension(2)
        dimensions = "infinitely many" if size is None else f"{size:,}"
        sampled = f" (of {AXIS_SAMPLE} sampled points)" * (count > AXIS_SAMPLE)
        text = (
            f"This is a projection from {dimensions} dimensions, showing "
            f"{lift.variance_shown:.0%} of the variance{sampled}; distances to the plane are true. "
        )
    if model.norm:
        text += (
            f"The fitted plane, with a band {short(model.band_width)} wide, "
            "meets the sheet (the lifted input plane) along the boundary."
        )
    else:
        text += "θ = 0, so there is no plane."
    if space.stretch.max() > 1.05:
        text += f" Short axes are drawn stretched, up to {short(space.stretch.max(), 2)} times."
    if space.points_shown < count:
        text += f" A sample of {space.points_shown:,} of the {count:,} points is shown in 3D."
    return text
