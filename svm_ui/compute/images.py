"""A table's rows as images."""

from dataclasses import dataclass, replace

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.errors import DataError
from svm_core.evaluation.study import Feature, Study
from svm_core.files.columns.pixels import guess_width, pixel_columns
from svm_core.files.phrases import listed
from svm_ui.compute.data import group_of, label_of, table
from svm_ui.compute.other_files import matched_file
from svm_ui.compute.store import Store
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import TO_TEST

_FEWEST = 2  # pixels on a side
_MOST_OFFERED = 12

_images = Store(16)


@dataclass(frozen=True)
class Shape:
    names: tuple[str, ...]  # of the pixels' columns, from the top left, a line at a time
    width: int
    darkest: float
    brightest: float

    def as_images(self, rows: Floats) -> Floats:
        return rows.reshape(len(rows), len(self.names) // self.width, self.width)


def pixels_of(data: DataSettings) -> tuple[str, ...]:
    label, besides = label_of(data), [group] if (group := group_of(data)) else []
    key = "pixels", data.table, label, group
    return _images.get(key, lambda: pixel_columns(table(data), label, besides))


def guessed_width(data: DataSettings) -> int:
    names = pixels_of(data)
    return _images.get(("width", data.table, names), lambda: guess_width(table(data), names))


def widths_that_fit(data: DataSettings) -> list[int]:
    count = len(pixels_of(data))
    return [width for width in range(_FEWEST, count // _FEWEST + 1) if count % width == 0]


def image_shape(settings: Settings) -> Shape | None:
    """Returns the image shape, or None if the rows are not images.

    Raises `DataError` if the width does not fit.
    """
    data, width = settings.data, settings.evaluation.image_width
    if not (width and is_table(data)):
        return None
    names, fitting = pixels_of(data), widths_that_fit(data)
    if width not in fitting:
        widths = listed([str(each) for each in fitting], _MOST_OFFERED, "or") if fitting else ""
        remedy = f"Give {widths}, or leave it empty." if fitting else "Leave the width empty."
        raise DataError(
            f"The {len(names):,} columns of pixels do not make an image {width:,} wide. {remedy}"
        )

    def extremes() -> tuple[float, float]:
        columns = [table(data).column(name).numbers for name in names]
        return float(min(map(np.nanmin, columns))), float(max(map(np.nanmax, columns)))

    return Shape(names, width, *_images.get(("extremes", data.table, names), extremes))


def shape_that_fits(settings: Settings) -> Shape | None:
    """Returns the image shape, or None for a wrong width, so that pictures go on without images.

    Evaluate's Score says what is wrong with the width.
    """
    try:
        return image_shape(settings)
    except DataError:
        return None


def shape_to_hover(settings: Settings) -> Shape | None:
    """Nobody hovers while something is held, and the images would be most of each reply."""
    return None if settings.screen.is_held else shape_that_fits(settings)


def pixels_at_lines(data: DataSettings, shape: Shape, lines: Indices) -> Floats:
    """Returns a row of pixels for each line.

    A line not in the table, such as a drawn point, is all NaN.
    """
    rows = table(data)
    places, is_there = _places(rows.lines, lines)
    found = np.column_stack([rows.column(name).numbers[places] for name in shape.names])
    return np.where(is_there[:, None], found, np.nan)


def pixels_of_study(settings: Settings, shape: Shape, study: Study) -> Floats:
    """Gives each row's pixels, from the file it came from, whichever columns the model uses."""
    found, file = pixels_at_lines(settings.data, shape, study.lines), settings.evaluation.second
    if study.tests_on_file and file and study.is_held.any():
        features = tuple(map(Feature, shape.names))
        # A test file needs only the columns that the model uses, and then the others are blank.
        used = [each.name for each in study.features]
        try:
            second = matched_file(settings, replace(study, X=found, features=features), TO_TEST)
            tested = second.X[_places(second.table.lines, study.lines[study.is_held])[0]]
        except DataError:
            known = dict(zip(used, study.X[study.is_held].T, strict=True))
            blank = np.full(int(study.is_held.sum()), np.nan)
            tested = np.column_stack([known.get(name, blank) for name in shape.names])
        found[study.is_held] = tested
    return found


def _places(lines: Indices, wanted: Indices) -> tuple[Indices, Mask]:
    places = np.searchsorted(lines, wanted).clip(max=len(lines) - 1)
    return places, lines[places] == wanted
