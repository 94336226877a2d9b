"""The picture of the scored model, and the choice of how many features are brought into a plane."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from svm_core.errors import KernelError
from svm_ui.actions import setting
from svm_ui.figures.traces import selection_ring
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Choice, Part, bar, notice
from svm_ui.settings import Settings
from svm_ui.settings.values import AUTO, COMPONENTS, DIRECTION, SLICE
from svm_ui.views.common import tools
from svm_ui.views.common.plane import plane_plot
from svm_ui.views.evaluate import projection, region_figures, slicing
from svm_ui.views.evaluate.galleries import images_on_hover

if TYPE_CHECKING:
    from svm_core.evaluation.scoring import Evaluation

_KEY = "evaluate"
_DRAW = {DIRECTION: projection.direction, COMPONENTS: projection.components, SLICE: slicing.sliced}


def kind_of_picture(settings: Settings, result: "Evaluation") -> str:
    """Returns the kind of picture to show, or an empty string if there is none."""
    kind = settings.evaluation.picture if _can_be_projected(result) else SLICE
    if kind == AUTO:
        return DIRECTION if len(result.models) == 1 else COMPONENTS
    return "" if kind == SLICE and not slicing.has_slice(settings, result) else kind


def _can_be_projected(result: "Evaluation") -> bool:
    """Tells whether the model's features are more than two numeric columns."""
    features = result.study.features
    return len(features) > 2 or (len(features) == 2 and bool(features[1].categories))


def picture(settings: Settings, result: "Evaluation") -> Part:
    try:
        plane, figure, box = _DRAW[kind_of_picture(settings, result)](settings, result, _KEY)
    except KernelError as error:
        return notice(f"The model cannot be drawn over this area. {error}")
    is_selected = plane.ids == settings.evaluation.row
    ring = selection_ring(plane.X[is_selected]) | {"customdata": plane.ids[is_selected, None]}
    figure["data"].append(ring)
    plot = plane_plot(_KEY, plane, figure, box, tools.picker("points", setting("row")))
    rows = plane.ids[region_figures.drawn(result, plane) | is_selected] - 1
    return replace(plot, images=images_on_hover(settings, result, rows))


def picture_choices(settings: Settings, result: "Evaluation", *, needs_pair: bool) -> Part | None:
    """Offers the choices of picture and pair.

    `needs_pair` says that something beside the picture shows one pair's model.
    """
    kind, choices = kind_of_picture(settings, result), []
    is_sliced = slicing.has_slice(settings, result)
    options = [
        (DIRECTION, "The model's direction"),
        (COMPONENTS, "Principal components"),
        (SLICE, "A slice through two features" if is_sliced else "None"),
    ]
    if _can_be_projected(result) and shows(settings)("picture"):
        choices.append(
            Choice("Picture", options, kind or SLICE, setting("picture"), "select inline")
        )
    has_pairs = len(result.models) > 1 and (needs_pair or kind == DIRECTION)
    pair = has_pairs and shows(settings)("pair")
    if not (choices or pair):
        return None
    return bar(*choices, pair and projection.pair_choice(settings, result))


def describe(settings: Settings, result: "Evaluation") -> str:
    study, kind = result.study, kind_of_picture(settings, result)
    is_shown = np.ones(len(study.y), dtype=bool)
    if kind == DIRECTION:
        is_shown = np.isin(study.y, projection.chosen_pair(settings, result))
        method = projection.describe_direction(settings, result)
    elif kind == COMPONENTS:
        method = projection.describe_components(settings, result)
    else:
        method = slicing.describe_slice(result)
    training = int(np.sum(is_shown & ~study.is_held))
    if study.is_held.any():
        tested = "outlined ones, from the test file" if study.tests_on_file else "outlined ones"
        said = [f"Fitted on the {training:,} faint points, and scored on the {tested}.", method]
    else:
        said = [f"Fitted on all {training:,} points.", method]
    if is_shown.sum() > region_figures.MOST_POINTS:
        said.append(f"A sample of {region_figures.MOST_POINTS:,} points is drawn.")
    return " ".join(filter(None, said))
