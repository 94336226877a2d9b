"""The choice of data."""

from contextlib import suppress

from svm_core.datasets.generators import GENERATORS, MAX_SIZE, MIN_SIZE
from svm_core.datasets.samples import SAMPLES
from svm_core.datasets.textbook import TEXTBOOK
from svm_core.errors import SVMError
from svm_core.files.limits import MAX_BYTES
from svm_core.limits import MAX_POINTS_FEW_COORDINATES
from svm_ui.actions import act, setting
from svm_ui.actions import data as actions
from svm_ui.controls.columns import column_choices
from svm_ui.controls.keeping import where_kept
from svm_ui.figures.thumbnails import thumbnail
from svm_ui.parts import (
    Button,
    Entry,
    Fold,
    Part,
    Picker,
    Scale,
    Slider,
    Switch,
    Uploader,
    bar,
    caption,
    column,
)
from svm_ui.settings import DataSettings, Settings, Upload
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import BLANK, BLANK_LINE, SOURCES, UPLOAD

_SIZE = Scale(MIN_SIZE, min(MAX_SIZE, MAX_POINTS_FEW_COORDINATES), 0.01, log=True, whole=True)
NOISE = Scale(0, 1, 0.01)
_PICKER = "data"
_SHAPES = [key for key, each in GENERATORS.items() if len(each.feature_names) == 2]


def data_controls(settings: Settings) -> Part:
    data = settings.data
    return column(
        _picker(settings),
        *([] if settings.view.plain else shape_sliders(data)),
        _columns(settings),
        bool(data.sample_size)
        and Switch(f"A sample of {data.sample_size:,}", True, act(actions.take_sample)),
        data.source in SAMPLES and caption(SAMPLES[data.source].credit),
        data.source == UPLOAD and data.upload and where_kept(settings, data.upload),
        not settings.lesson.name
        and bar(uploader("Upload your own"), data.upload and remove_button(data.upload)),
    )


def shape_sliders(data: DataSettings) -> list[Part]:
    size = Slider("Points", data.size, _SIZE, act(actions.resize))
    return (
        [size, Slider("Noise", data.noise, NOISE, setting("noise"))]
        if data.source in GENERATORS
        else []
    )


def further_data_controls(data: DataSettings) -> list[Part]:
    """Returns the data controls that a newcomer does not need."""
    help_ = "Fit on features of mean 0 and standard deviation 1. The axes keep your units."
    standardise = Switch("Standardise", data.standardise, setting("standardise"), help_)
    if data.source in GENERATORS or data.sample_size:
        return [Entry("Seed", data.seed, setting("seed"), "number inline"), standardise]
    return [standardise]


def _picker(settings: Settings) -> Part:
    data = settings.data
    titles = SOURCES | ({UPLOAD: f"File: {data.upload.name}"} if data.upload else {})
    sections = {
        "Shapes": _SHAPES,
        "Real samples": list(SAMPLES),
        "Textbook problems": list(TEXTBOOK),
        "Your own": [BLANK, UPLOAD] if data.upload else [BLANK],
        "One feature": [*(key for key in GENERATORS if key not in _SHAPES), BLANK_LINE],
    }
    options = [
        (key, TEXTBOOK[key].title if key in TEXTBOOK else titles[key])
        for keys in sections.values()
        for key in keys
    ]
    is_open = _PICKER in settings.screen.unfolded
    picker = Picker(
        "Data",
        options,
        data.source,
        act(actions.choose_source),
        sections=[(title, len(keys)) for title, keys in sections.items()],
        pictures=[thumbnail(key) for key in _SHAPES] if is_open else (),
    )
    return Fold(titles[data.source], picker, "floating dropdown", _PICKER)


def uploader(label: str, style: str = "") -> Uploader:
    return Uploader(label, act(actions.upload), MAX_BYTES, style)


def remove_button(upload: Upload) -> Button:
    help_ = f"Remove “{upload.name}” from this browser, and from Undo."
    return Button("Remove file", act(actions.forget_file, digest=upload.digest), help=help_)


def sample_button(size: int) -> Button:
    return Button(
        f"Use a stratified sample of {size:,}",
        act(actions.take_sample, size=size),
        style="primary",
        help="Random, but the same for the same seed, and with the classes in proportion.",
    )


def _columns(settings: Settings) -> Part | None:
    data, wanted = settings.data, settings.wanted
    # A draft of another file has its controls on the Data page; these stay with the picture.
    if is_table(data) and (wanted.source, wanted.upload) == (data.source, data.upload):
        with suppress(SVMError):
            return Fold("Columns and classes", column_choices(wanted))
    return None
