"""Named settings that several controls offer."""

from collections.abc import Sequence
from dataclasses import replace

from svm_core.datasets.generators import GENERATORS
from svm_core.datasets.samples import SAMPLES
from svm_core.datasets.textbook import TEXTBOOK
from svm_core.files.table import ReadOptions
from svm_ui.settings.languages import code_pages_for
from svm_ui.settings.values import UPLOAD, DataSettings, Settings, Upload

QUADRATIC = "poly(degree=2, gamma=1, coef0=0)"
PARABOLOID = "linear + warp(norm^2, 1)"
PARABOLA = "phi(x1, x1^2)"
_XOR = "xor", "xor4"
# A link that lacks these names shows what it always has.
NEWCOMER = (
    Settings()
    .with_view(plain=True, untouched=True, kernel_view="similarity")
    .with_evaluation(folds_use_all_rows=True)
)


def feature_maps(data: DataSettings) -> tuple[str, ...]:
    """Returns examples of a feature map φ that the user could write."""
    if data.is_on_a_line:
        return "phi(x1, abs(x1))", "phi(x1^2)", "phi(cos(x1), sin(x1))", "phi(x1, x1^2, x1^3)"
    return (
        "phi(x1^2, x2^2)",
        "phi(x1*x2)",
        "phi(x1, x1*x2)",
        "phi(x1, x2, x1*x2)",
        "phi(x1, x2, x1^2, x2^2)",
    )


def first_feature_map(data: DataSettings) -> str:
    """Returns the example of φ to begin with.

    The squares, which suit circles, cannot separate XOR.
    """
    return "phi(x1, x1*x2)" if data.source in _XOR else feature_maps(data)[0]


def from_source(old: DataSettings, source: str) -> DataSettings:
    """Returns a fresh recipe for another source. It keeps the size, the seed and the file."""
    fresh = DataSettings(source, old.size, old.noise, old.seed, old.upload, old.reading)
    if source in GENERATORS:
        return replace(fresh, noise=GENERATORS[source].default_noise)
    if sample := SAMPLES.get(source):
        negative, positive = sample.classes or (None, None)
        is_scaled = bool(sample.brightest)
        return replace(fresh, negative=negative, positive=positive, standardise=not is_scaled)
    return replace(fresh, standardise=is_table(fresh))


def from_upload(old: DataSettings, upload: Upload, languages: Sequence[str] = ()) -> DataSettings:
    """Returns a recipe for a new file, with none of the choices that were made for the old file."""
    reading = ReadOptions(code_pages=code_pages_for(languages))
    return from_source(
        DataSettings(size=old.size, seed=old.seed, upload=upload, reading=reading), UPLOAD
    )


def is_table(data: DataSettings) -> bool:
    return data.source == UPLOAD or data.source in SAMPLES


def circles_cut_by_a_plane(settings: Settings) -> Settings:
    circles = with_source(settings, "circles").with_data(size=80)
    return circles.with_model(use_kernel=True, kernel=PARABOLOID, lam=1.0)


def with_points(settings: Settings, data: DataSettings) -> Settings:
    """Switches to other data. If the old data is a table, it is set aside with all that was chosen
    for it.
    """
    aside = {each.data.source: each for each in settings.aside}
    if is_table(settings.data):
        aside[settings.data.source] = Settings(
            settings.data, view=settings.view, evaluation=settings.evaluation
        )
    aside.pop(data.source, None)
    return replace(settings, data=data, draft=None, aside=tuple(aside.values())).after(settings)


def with_source(settings: Settings, source: str) -> Settings:
    """Switches to another source.

    A table comes back as it was left, and a textbook problem brings its own model.
    """
    changed = with_points(settings, from_source(settings.data, source))
    if left := next((each for each in settings.aside if each.data.source == source), None):
        own = {
            name: getattr(left.view, name)
            for name in ("pinned", "line", "theta", "theta_0", "probes", "selected")
        }
        data = left.data if source == UPLOAD else replace(left.data, upload=settings.data.upload)
        evaluation = replace(left.evaluation, view=settings.evaluation.view, threshold=0.0)
        return replace(changed, data=data, evaluation=evaluation).with_view(**own)
    if source not in TEXTBOOK:
        return changed
    answer = TEXTBOOK[source].answers[0]
    kernel = {} if answer.theta else {"kernel": answer.kernel}
    return changed.with_model(use_kernel=bool(kernel), hard=True, **kernel).with_view(plain=False)


def four_points(settings: Settings) -> Settings:
    return with_points(settings, from_source(settings.data, "four"))
