"""Rows and weights as images, where the columns are pixels."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from svm_core.arrays import Indices
from svm_core.errors import DataError
from svm_core.evaluation.study import BY_HAND
from svm_core.files.phrases import quoted
from svm_core.kernels import Linear
from svm_ui import compute
from svm_ui.actions import setting
from svm_ui.compute.images import (
    Shape,
    image_shape,
    pixels_of_study,
    shape_that_fits,
    shape_to_hover,
)
from svm_ui.figures.class_colours import class_colours
from svm_ui.figures.digits import short
from svm_ui.figures.images import Mosaic, grey_mosaic, weights_mosaic
from svm_ui.figures.theme import shortened
from svm_ui.lessons.catalogue import shows
from svm_ui.parts import Gallery, Part, Tile, caption, column, group, heading, notice
from svm_ui.settings import Settings
from svm_ui.views.evaluate.projection import chosen_pair, pair_title
from svm_ui.views.evaluate.region_figures import looks_of

if TYPE_CHECKING:
    from svm_core.evaluation.projections import Pair
    from svm_core.evaluation.scoring import Evaluation

MOST_MISTAKES = 200
_MOST_SUPPORT, _FARTHEST = 60, 3  # of each class
_WEIGHTS = "θ as an image"
_LONGEST_NAME = 6


def images_on_hover(settings: Settings, result: "Evaluation", rows: Indices) -> Mosaic | None:
    shape = shape_to_hover(settings)
    return _mosaic(settings, result, shape, rows) if shape else None


def model_as_images(settings: Settings, result: "Evaluation") -> Part | None:
    """Shows one pair's θ, its support vectors, and for contrast the rows that it is surest of."""
    try:
        shape = image_shape(settings)
    except DataError as error:
        return notice(str(error))
    if shape is None:
        return None
    pair, is_shown, title = chosen_pair(settings, result), shows(settings), settings.say(_WEIGHTS)
    has_weights = _has_weights(result, shape) and is_shown("weights")
    colours = [looks_of(result)[each].colour.faded(1) for each in pair]
    parts = [
        has_weights and column(heading(title), _weights(result, shape, [pair], title)),
        is_shown("vectors") and _support_vectors(settings, result, shape, pair, colours),
    ]
    return group("column galleries", *parts) if any(parts) else None


def mistakes_as_images(
    settings: Settings, result: "Evaluation", rows: Sequence[int]
) -> Part | None:
    shape = shape_that_fits(settings)
    if shape is None or not rows:
        return None
    shown, study = np.array(rows[:MOST_MISTAKES]), result.study
    names = shortened(study.class_names, _LONGEST_NAME)
    tiles = [
        Tile(
            row + 1,
            _title(result, row, f"taken for {study.class_names[said]}"),
            f"{names[true]} → {names[said]}",
        )
        for row, true, said in zip(
            shown.tolist(), study.y[shown], result.predicted[shown], strict=True
        )
    ]
    return _rows(settings, result, shape, "Misclassified rows", tiles)


def weights_as_images(settings: Settings, result: "Evaluation") -> Part | None:
    """Shows the weights of every pair of classes as images."""
    shape, title = shape_that_fits(settings), settings.say(_WEIGHTS)
    if shape is None or not _has_weights(result, shape):
        return None
    return column(heading(title), _weights(result, shape, list(result.models), title))


def _has_weights(result: "Evaluation", shape: Shape) -> bool:
    is_linear = result.learner.kernel == Linear()
    return is_linear and not {each.name for each in result.study.features}.isdisjoint(shape.names)


def _weights(result: "Evaluation", shape: Shape, pairs: Sequence["Pair"], label: str) -> Part:
    """Shows the weights for the pixels as the file has them.

    A pixel that the model does not use has no weight.
    """

    terms = result.pipeline.weights_in_original_units(result.study.features)
    unused = [0.0] * len(result.models)
    every = np.array([terms.get(name, unused) for name in shape.names]).T
    weights = shape.as_images(every[[list(result.models).index(pair) for pair in pairs]])
    is_one, titles = len(pairs) == 1, [pair_title(result, pair) for pair in pairs]
    names = result.names_of(pairs[0]) if is_one else ("the first class", "the second")
    colours = [looks_of(result)[i].colour for i in pairs[0]] if is_one else class_colours(names)
    key = " ".join(
        f"{colour.hue.capitalize()} speaks for {quoted(name) if is_one else name}."
        for colour, name in zip(colours, names, strict=True)
    )
    tiles = [
        Tile(i, f"{label}, {title}", "" if is_one else title) for i, title in enumerate(titles)
    ]
    style = "large" if is_one else "captioned"
    gallery = Gallery(label, weights_mosaic(weights, colours), tiles, style=style)
    return group("bar unbroken" if is_one else "column", gallery, caption(key))


def _support_vectors(
    settings: Settings,
    result: "Evaluation",
    shape: Shape,
    pair: "Pair",
    colours: Sequence[str],
) -> Part:
    """Shows each class's support vectors, the lowest y·f first, and for contrast the rows that the
    model is surest of.
    """
    model, rows, names = result.models[pair], result.rows_of(pair), result.names_of(pair)
    margins = model.margins.round(6)  # free vectors tie at 1
    order = np.argsort(margins, kind="stable")
    is_support, parts, farthest = np.isin(order, model.support), list[Part](), list[Tile]()
    for sign, name, colour in zip((-1, 1), names, colours, strict=True):
        is_own = model.signs[order] == sign
        support, others = order[is_own & is_support], order[is_own & ~is_support]
        tiles = [
            Tile(
                int(rows[i]) + 1,
                _title(result, rows[i], f"y·f = {short(margins[i])}"),
                colour=colour,
            )
            for i in (*support[:_MOST_SUPPORT], *others[::-1][:_FARTHEST])
        ]
        count, label = min(len(support), _MOST_SUPPORT), f"Support vectors of {quoted(name)}"
        shown = f" ({count} shown)" if count < len(support) else ""
        parts.append(heading(f"{label}: {len(support):,}{shown}"))
        if count:
            parts.append(_rows(settings, result, shape, label, tiles[:count]))
        farthest += tiles[count:]
    if farthest:
        label = "Farthest from the boundary"
        parts += [heading(label), _rows(settings, result, shape, label, farthest)]
    return column(*parts)


def _title(result: "Evaluation", row: int, remark: str) -> str:
    line, name = result.study.lines[row], result.study.class_names[result.study.y[row]]
    return f"{'By hand' if line == BY_HAND else f'#{line}'}: {name}, {remark}"


def _rows(
    settings: Settings, result: "Evaluation", shape: Shape, label: str, tiles: Sequence[Tile]
) -> Part:
    """Shows rows as a gallery. A tile's id is its row's position in the study, counted from 1, as
    in the plot.
    """
    return Gallery(
        label,
        _mosaic(settings, result, shape, np.array([tile.id - 1 for tile in tiles])),
        tiles,
        style="captioned" if tiles[0].words else "",
        selected=settings.evaluation.row,
        action=setting("row"),
    )


def _mosaic(settings: Settings, result: "Evaluation", shape: Shape, rows: Indices) -> Mosaic:
    def make() -> Mosaic:
        images = shape.as_images(pixels_of_study(settings, shape, result.study.take(rows)))
        return grey_mosaic(images, (rows + 1).tolist(), shape.darkest, shape.brightest)

    return compute.remembered(("mosaic", compute.study_key(settings), shape, rows.tobytes()), make)
