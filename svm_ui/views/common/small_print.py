"""What a score in the plane rests on, and why Evaluate's may differ from it."""

from dataclasses import replace

import numpy as np

from svm_core.errors import SVMError
from svm_core.evaluation.study import FILE
from svm_core.files.phrases import listed, quoted
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.actions import sets
from svm_ui.compute.scene import Scene
from svm_ui.compute.studies import has_made_axes, unused_classes
from svm_ui.compute.trials import Tested, plane_study
from svm_ui.controls.evaluation import overruling
from svm_ui.figures.digits import counted, vector
from svm_ui.parts import Button, Part, caption, group
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import UPLOAD


def small_print(settings: Settings, tested: Tested | None) -> Part | None:
    """Shows notes on the fit, except in a lesson, which says in its own words what matters."""
    if settings.lesson.name:
        return None
    data, said = settings.data, []
    if note := _origin_note(compute.unfitted(settings)):
        said.append(note)
    if unused := unused_classes(data):
        said.append(f"Classes left out: {listed([quoted(name) for name in unused], 20)}.")
    if found := plane_study(settings):
        said += found[1].remarks
    elif settings.evaluation.test == FILE and has_made_axes(data):
        said.append("These axes are not columns of the test file, so only Evaluate scores it.")
    if tested and not settings.is_compact and (reasons := _differences(settings, tested)):
        said.append(f"Evaluate's test error can differ, since it {listed(reasons, 9)}.")
    is_standardised = data.source == UPLOAD and data.standardise
    if is_standardised:
        said.append("Features are standardised, which can change the fit.")
    if not said:
        return None
    turn_off = is_standardised and Button("Don't standardise", sets(standardise=0))
    return group(
        "bar unbroken",
        caption(" ".join(said)),
        found and found[1].relation and overruling(settings),
        turn_off,
    )


def _origin_note(scene: Scene) -> str:
    """Says which origin the boundary passes through, if that is not the picture's own origin."""
    mean, said = scene.points.scaler.mean, []
    if scene.has_offset:
        return ""
    if scene.kernel != Linear():
        said.append("With a kernel, the origin is that of feature space, where φ = 0.")
    elif scene.say.is_plain:
        said.append("The boundary must pass through the origin.")
    if mean.any() and not scene.kernel.is_stationary:
        said.append(f"Standardising moves the origin, x = 0, to the data's mean, {vector(mean)}.")
    return " ".join(said)


def _differences(settings: Settings, tested: Tested) -> list[str]:
    data, chosen, reasons = settings.data, settings.evaluation, []
    if is_table(data):
        try:
            study = compute.study(replace(settings, data=data.unedited))
        except SVMError:
            return []
        if {each.name for each in study.features} != set(tested.points.feature_names):
            reasons.append(f"uses {counted(len(study.features), 'feature')}")
        if chosen.pca and compute.is_wide(settings):
            reasons.append("applies PCA")
        if len(study.class_names) > 2:
            reasons.append(f"uses all {len(study.class_names)} classes")
        if not reasons and np.isnan(study.X).any():
            reasons.append("fills in gaps")
    if data.edits and not tested.is_fresh and (is_table(data) or data.standardise):
        reasons.append("treats your edits differently")
    if chosen.threshold:
        reasons.append("has a moved threshold")
    return reasons
