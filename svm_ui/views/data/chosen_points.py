"""The columns and classes that are in use, beside the picture that they change."""

from contextlib import suppress

import numpy as np

from svm_core.errors import SVMError
from svm_ui import compute
from svm_ui.controls.columns import column_choices
from svm_ui.figures.digits import counted
from svm_ui.parts import Part, Text, column
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table
from svm_ui.views.common.failure import explanation
from svm_ui.views.common.plane import boundary_plot


def chosen_columns(settings: Settings) -> Part:
    scene, choices = compute.scene(settings), None
    with suppress(SVMError):
        choices = column_choices(settings.wanted) if is_table(settings.wanted) else None
    sizes = np.bincount(scene.points.signs > 0, minlength=2)
    negative, positive = (
        f"{counted(n, 'point')} of “{name}”"
        for n, name in zip(sizes, scene.points.class_names, strict=True)
    )
    sampled = ", as a stratified sample" * bool(settings.data.sample_size)
    return column(
        choices,
        boundary_plot(settings, "data_plane", scene),
        Text(f"In use: {positive} against {negative}{sampled}."),
        bool(scene.error) and explanation(settings, scene),
    )
