"""Labelled samples, for views that cannot take every point."""

from dataclasses import replace

import numpy as np

from svm_core.dataset import stratified_sample
from svm_ui import compute
from svm_ui.scene import Scene


def sampled(scene: Scene, most: int) -> tuple[Scene, str]:
    """The scene refitted on at most `most` points, and a sentence that says so if it was."""
    points = scene.points
    if len(points) <= most:
        return scene, ""
    rows = stratified_sample(np.asarray(points.signs > 0, dtype=int), most, seed=0)
    few = replace(
        points, X=points.X[rows], signs=points.signs[rows], ids=points.ids[rows], home=points.frame
    )
    label = f" This is fitted to a stratified sample of {most} of the {len(points):,} points."
    return compute.fitted(few, scene.kernel, scene.lam), label
