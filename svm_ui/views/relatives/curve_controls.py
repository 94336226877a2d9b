"""The choice of points for regression."""

from contextlib import suppress

from svm_core.datasets.curves import CURVES
from svm_core.datasets.generators import MIN_SIZE
from svm_core.datasets.samples import SAMPLES
from svm_core.errors import SVMError
from svm_core.files.limits import MAX_BYTES
from svm_ui import compute
from svm_ui.actions import act, setting
from svm_ui.compute.curves import MOST_FITTED, chosen_columns, curve_of
from svm_ui.controls.data import NOISE, remove_button
from svm_ui.controls.keeping import where_kept
from svm_ui.parts import Choice, Entry, Part, Scale, Slider, Uploader, bar, caption, column
from svm_ui.settings import Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import BLANK, SOURCES, TABLE, UPLOAD
from svm_ui.views.relatives.curve_actions import choose_curve_column, upload_curve

_SIZE = Scale(MIN_SIZE, MOST_FITTED, 0.01, log=True, whole=True)


def curve_controls(settings: Settings) -> Part:
    curve, table = curve_of(settings), settings.wanted
    file = table.upload if table.source == UPLOAD else None
    titles = {key: title for key, (title, _) in CURVES.items()} | {BLANK: SOURCES[BLANK]}
    if is_table(table):
        titles[TABLE] = f"File: {file.name}" if file else SOURCES[table.source]
    source = curve.source if curve else TABLE
    recipe = (
        Slider("Points", settings.curve.size, _SIZE, setting("curve_n")),
        Slider("Noise", settings.curve.noise, NOISE, setting("curve_noise")),
        Entry("Seed", settings.curve.seed, setting("curve_seed"), "number inline"),
    )
    return column(
        Choice("Data", list(titles.items()), source, setting("curve"), "select bare"),
        *recipe * (source in CURVES),
        source == TABLE and _columns(settings),
        source == TABLE and table.source in SAMPLES and caption(SAMPLES[table.source].credit),
        source == TABLE and file and where_kept(settings, file),
        not settings.lesson.name
        and bar(
            Uploader("Upload your own", act(upload_curve), MAX_BYTES), file and remove_button(file)
        ),
    )


def _columns(settings: Settings) -> Part | None:
    with suppress(SVMError):
        names = list(enumerate(compute.table(settings.wanted).numeric_names))
        across, up = chosen_columns(settings)
        return column(
            Choice("Input", names, across, act(choose_curve_column, position=0), "select inline"),
            Choice("Predict", names, up, act(choose_curve_column, position=1), "select inline"),
        )
    return None
