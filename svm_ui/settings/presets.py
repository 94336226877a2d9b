"""Named settings that several controls offer."""

from dataclasses import replace

from svm_core.data.generators import GENERATORS
from svm_core.data.samples import SAMPLES
from svm_ui.settings.edits import Edits, Placed
from svm_ui.settings.values import BLANK, UPLOAD, DataSettings, Settings, Upload

SOURCES = {
    **{key: generator.title for key, generator in GENERATORS.items()},
    BLANK: "Blank canvas",
    **{key: sample.title for key, sample in SAMPLES.items()},
    UPLOAD: "Your file",
}
QUADRATIC = "poly(degree=2, gamma=1, coef0=0)"
PARABOLOID = "linear + warp(norm^2, 1)"


def from_source(old: DataSettings, source: str) -> DataSettings:
    """A fresh recipe for another source. The size, the seed and the file stay at hand."""
    fresh = DataSettings(source, old.size, old.noise, old.seed, old.upload, old.reading)
    if source in GENERATORS:
        return replace(fresh, noise=GENERATORS[source].default_noise)
    return replace(fresh, standardise=is_table(fresh))


def from_upload(old: DataSettings, upload: Upload) -> DataSettings:
    """A new file meets none of the choices that were made for the old one."""
    return from_source(DataSettings(size=old.size, seed=old.seed, upload=upload), UPLOAD)


def is_table(data: DataSettings) -> bool:
    return data.source == UPLOAD or data.source in SAMPLES


def circles_cut_by_a_plane(settings: Settings) -> Settings:
    data = replace(from_source(settings.data, "circles"), size=80)
    return replace(settings, data=data).with_model(use_kernel=True, kernel=PARABOLOID, lam=1.0)


def four_points(settings: Settings) -> Settings:
    corners = ((0.0, 0.0, -1), (2.0, 2.0, -1), (2.0, 0.0, 1), (3.0, 0.0, 1))
    edits = Edits().placing(Placed(number, *corner) for number, corner in enumerate(corners, 1))
    return replace(settings, data=replace(from_source(settings.data, BLANK), edits=edits))
