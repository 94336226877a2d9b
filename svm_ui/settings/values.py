"""The settings themselves. All that is on screen is derived from one `Settings`.

A setting's stored name and its default are part of the format, and never change. A new
setting gets a new name, and a default that means what the app did before.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from svm_core.datasets.curves import CURVES
from svm_core.datasets.exercises import KINDS
from svm_core.datasets.generators import GENERATORS, MAX_SIZE, MIN_SIZE
from svm_core.datasets.samples import SAMPLES
from svm_core.datasets.textbook import TEXTBOOK
from svm_core.evaluation.columns import UNUSED
from svm_core.evaluation.study import FILE, FOLDS, NOTHING, ONE_OUT, SHARE
from svm_core.files.limits import MAX_COLUMNS, MAX_ROWS
from svm_core.files.table import ReadOptions
from svm_core.kernels import Kernel, Linear, as_kernel
from svm_ui.settings.checks import Check, digest, flag, many, number, one_of, row, text
from svm_ui.settings.edits import Edits, checked_edits
from svm_ui.settings.fields import Stored, stored, stored_part
from svm_ui.settings.manuscript import MODES, Manuscript, checked_manuscript
from svm_ui.settings.notation import Notation
from svm_ui.settings.screen import Screen
from svm_ui.settings.typed_numbers import numbers_in, words_in

UPLOAD, BLANK, BLANK_LINE = "upload", "blank", "blank_line"
TABLE = "table"  # for regression: the table in use
LINE_SCALE_RANGE = (0.01, 1000.0)
LAM_RANGE = (1e-4, 1e4)
RATIO_RANGE = (0.01, 100.0)
NU_RANGE = (0.01, 1.0)
EPSILON_RANGE = (0.0, 2.0)
MOST_ON_A_CURVE = 5000
HELD_OUT_RANGE = (5, 80)  # per cent
# How Evaluate draws many features. AUTO is DIRECTION for two classes, and COMPONENTS for more.
SLICE, DIRECTION, COMPONENTS, AUTO = "slice", "direction", "components", "auto"
MOST_TRIED = 20  # values of one setting, in tuning
MAX_SEED = 999_999
MOST_EXERCISES = 1000  # in a sheet or a key
METHODS = {
    "interior": "Interior point",
    "smo": "SMO",
    "pegasos": "Pegasos",
    "perceptron": "Perceptron",
}
SOURCES = {
    **{key: generator.title for key, generator in GENERATORS.items()},
    BLANK: "Blank canvas",
    BLANK_LINE: "Blank line",
    **{key: sample.title for key, sample in SAMPLES.items()},
    **{key: f"Textbook: {problem.title}" for key, problem in TEXTBOOK.items()},
    UPLOAD: "Your file",
}

# A table's other files, by their stored names.
TO_TEST, TO_PREDICT, TO_VALIDATE = ROLES = "second", "predicted", "validation"

_GUESS_ALL = ReadOptions()
_SEED = number(0, MAX_SEED, whole=True)
_ID = number(1, 2**40, whole=True)
_TWO_PLACES = row(*[number()] * 4)
_BY_COLUMN = many(row(text, text), MAX_COLUMNS)


@dataclass(frozen=True)
class Upload:
    """Names a user's file. The tab keeps its content, and `compute.files` a copy."""

    name: str
    digest: str


def _kernel(value: object) -> str:
    return str(as_kernel(text(value)))


def _line(value: object) -> object:
    ends = _TWO_PLACES(value)
    if ends[:2] == ends[2:]:
        raise ValueError("must be two different points")
    return ends


def _features(value: object) -> object:
    if names := many(text, 2)(value):
        return names
    raise ValueError("must name one column or two")


def _theta(value: object) -> str:
    words = words_in(text(value))
    if words and not any(numbers_in("θ", text(value), min(len(words), 2))):
        raise ValueError("must not be all zeros")
    return ", ".join(words)


def _theta_0(value: object) -> str:
    numbers_in("θ₀", text(value), 1)
    return words_in(text(value))[0]


def _upload(value: object) -> Upload:
    return Upload(*row(text, digest)(value))


def _reading(value: object) -> ReadOptions:
    if not isinstance(value, dict) or not value.keys() <= READING.keys():
        raise ValueError("must name only known options")
    return ReadOptions(**{name: READING[name](option) for name, option in value.items()})


READING: dict[str, Check] = {
    "encoding": text,
    "separator": text,
    "decimal": text,
    "header": flag,
    "skip_lines": number(0, MAX_ROWS, whole=True),
    "sheet": text,
    "format": text,
    "transposed": flag,
    "keep_case": flag,
    "keep_na": flag,
    "code_pages": many(text, 30),
}


@dataclass(frozen=True)
class DataSettings:
    """Holds a recipe for points. For a table, any setting that is None is guessed."""

    source: str = stored("overlap", one_of(SOURCES), "data", is_required=True)
    size: int = stored(60, number(MIN_SIZE, MAX_SIZE, whole=True), "n")
    noise: float = stored(0.4, number(0, 1))
    seed: int = stored(1, _SEED)
    upload: Upload | None = stored(None, _upload, "file", is_private=True)
    reading: ReadOptions = stored(ReadOptions(), _reading, is_private=True)
    features: tuple[str, ...] | None = stored(None, _features)
    label: str | None = stored(None, text)
    positive: str | None = stored(None, text)
    negative: str | None = stored(None, text)
    against_rest: bool = stored(False, flag, "rest")
    sample_size: int | None = stored(None, number(2, MAX_ROWS, whole=True), "sample")
    standardise: bool = stored(False, flag)
    edits: Edits = stored(Edits(), checked_edits)
    # Each feature's mean and standard deviation, if drawn points keep those of a file.
    moments: tuple[tuple[float, float], ...] = stored((), many(row(number(), number(1e-300)), 2))
    group: str | None = stored(None, text)  # a column whose equal values keep rows together
    # What columns are used as, in place of the guesses.
    kinds: tuple[tuple[str, str], ...] = stored((), _BY_COLUMN)

    @property
    def unused(self) -> frozenset[str]:
        return frozenset(name for name, kind in self.kinds if kind == UNUSED)

    @property
    def unedited(self) -> Self:
        return replace(self, edits=Edits())

    @property
    def recipe(self) -> Self:
        """Returns the settings that decide the points before any edit."""
        return replace(self, edits=Edits(), standardise=False)

    def after(self, old: "DataSettings") -> Self:
        """Returns these settings without edits that were made to other points."""
        return self.unedited if self.recipe != old.recipe and self.edits is old.edits else self

    @property
    def table(self) -> object:
        return self.source, self.upload, self.reading

    @property
    def is_drawn(self) -> bool:
        return self.source in (BLANK, BLANK_LINE)

    @property
    def is_on_a_line(self) -> bool:
        """Tells whether the points have one feature."""
        if self.source in GENERATORS:
            return len(GENERATORS[self.source].feature_names) == 1
        if self.features and self.source not in TEXTBOOK:
            return len(self.features) == 1
        return self.source == BLANK_LINE

    @property
    def plane(self) -> object:
        """Identifies what the axes mean.

        Generators share one plane or line, and each table has its own.
        """
        if self.source in GENERATORS or (self.is_drawn and not self.features):
            return "line" if self.is_on_a_line else None
        return self.table, self.features, self.label, self.group, self.unused


@dataclass(frozen=True)
class ModelSettings:
    """Holds a kernel and λ. Each keeps its value while its switch takes it out of use."""

    kernel: str = stored("rbf(gamma=0.5)", _kernel)
    use_kernel: bool = stored(False, flag, "kernelised")
    lam: float = stored(1.0, number(*LAM_RANGE))
    hard: bool = stored(False, flag)
    balanced: bool = stored(False, flag, "weighted")
    # The weight of class +1, where class −1 has 1. Balanced weights take its place.
    ratio: float = stored(1.0, number(*RATIO_RANGE))
    through_origin: bool = stored(False, flag, "origin")

    @property
    def problem(self) -> tuple[Kernel, float]:
        kernel = as_kernel(self.kernel) if self.use_kernel else Linear()
        return kernel, 0.0 if self.hard else self.lam


@dataclass(frozen=True)
class Pinned:
    data: DataSettings
    model: ModelSettings


@dataclass(frozen=True)
class ViewSettings:
    slack: bool = stored(False, flag)
    sheet: bool = stored(True, flag)
    pinned: Pinned | None = None
    # The two handles of the user's own line.
    line: tuple[float, float, float, float] | None = stored(None, _line)
    line_scale: float = stored(1.0, number(*LINE_SCALE_RANGE), "scale")
    reveal: bool = stored(False, flag)
    present: bool = stored(False, flag)
    dual_view: str = stored("points", text, "dual")
    kernel_view: str = stored("build", text, "kernels")
    selected: int | None = stored(None, _ID, "point")  # a point's number
    # Two places in the plane.
    probes: tuple[float, float, float, float] | None = stored(None, _TWO_PLACES)
    series_terms: int = stored(3, number(1, 20, whole=True), "terms")
    mercer: str = stored("tanh(dot)", text)
    plain: bool = stored(False, flag)
    uses_c: bool = stored(False, flag, "wbc")
    multipliers: str = stored("", one_of(("alpha", "a")))
    test_points: bool = stored(False, flag, "test")
    # Whether the visitor has yet to change the data or the model, so a view may load its example.
    untouched: bool = stored(False, flag, is_private=True)
    tab: str = stored("", text)  # the view of a page that has no setting of its own for that
    method: str = stored("interior", one_of(METHODS))  # the one that is watched
    # The user's own line as typed, in place of its handles. `line_scale` multiplies both.
    theta: str = stored("", _theta)
    theta_0: str = stored("0", _theta_0)
    raised: bool = stored(False, flag, is_private=True)  # in a step that begins with flat points

    @property
    def has_own_line(self) -> bool:
        return bool(self.line or self.theta)


@dataclass(frozen=True)
class EvaluationSettings:
    all_features: bool = stored(False, flag, "wide")
    all_classes: bool = stored(False, flag, "multiclass")
    held_out: int = stored(25, number(*HELD_OUT_RANGE, whole=True), "held")
    seed: int = stored(1, _SEED, "split")
    view: str = stored("score", text, "evaluate")
    # A row to predict: features' names and cells.
    typed: tuple[tuple[str, str], ...] = stored((), _BY_COLUMN, is_private=True)
    # The file to test on, the one to predict and the one to tune by, and how each is read.
    second: Upload | None = stored(None, _upload, is_private=True)
    second_reading: ReadOptions = stored(ReadOptions(), _reading, is_private=True)
    predicted: Upload | None = stored(None, _upload, is_private=True)
    predicted_reading: ReadOptions = stored(ReadOptions(), _reading, is_private=True)
    validation: Upload | None = stored(None, _upload, is_private=True)
    validation_reading: ReadOptions = stored(ReadOptions(), _reading, is_private=True)
    impute: bool = stored(False, flag)
    threshold: float = stored(0.0, number())
    refit: bool = stored(False, flag)
    folds: int = stored(5, number(2, 10, whole=True))
    measure: str = stored("", text)  # empty for the one that suits the classes' sizes
    # What tuning tries in place of its usual values: λs, and the kernel's parameters by name.
    lams: tuple[float, ...] = stored((), many(number(*LAM_RANGE), MOST_TRIED))
    tried: tuple[tuple[str, tuple[float, ...]], ...] = stored(
        (), many(row(text, many(number(), MOST_TRIED)), MOST_TRIED)
    )
    repeats: int = stored(1, number(1, 1000, whole=True))
    folds_use_all_rows: bool = stored(False, flag, "unsampled")
    shows_learning: bool = stored(False, flag, "learning")
    run: str = stored("", text, is_private=True)  # see views/evaluate/runs.py
    # Of many classes, the two whose model gives the direction. None for the most alike.
    pair: tuple[str, str] | None = stored(None, row(text, text))
    row: int | None = stored(None, _ID)  # the selected one, counted among those that are scored
    find: str = stored("", text, is_private=True)  # part of a column's name
    # Empty for a share, except that a picture of generated points is tested on new ones.
    test: str = stored("", one_of(("", SHARE, FILE, NOTHING)), "test_on")
    # How many principal components are kept, when all features are used. 0 is no PCA.
    pca: int = stored(0, number(0, MAX_COLUMNS, whole=True))
    picture: str = stored(SLICE, one_of((SLICE, DIRECTION, COMPONENTS, AUTO)))
    # In pixels, if each row is an image; else 0.
    image_width: int = stored(0, number(0, MAX_COLUMNS, whole=True), "width")
    splits_twins: bool = stored(False, flag, "apart")  # as if no rows belonged together
    scheme: str = stored(FOLDS, one_of((FOLDS, FILE, ONE_OUT)), "validate")
    in_sigma: bool = stored(False, flag, "sigma")  # whether RBF's widths are typed as σ, not γ

    def file(self, role: str) -> Upload | None:
        found: Upload | None = getattr(self, role)
        return found

    def reading(self, role: str) -> ReadOptions:
        found: ReadOptions = getattr(self, f"{role}_reading")
        return found

    def with_file(self, role: str, file: Upload | None, reading: ReadOptions = _GUESS_ALL) -> Self:
        changes: dict[str, Any] = {role: file, f"{role}_reading": reading}
        return replace(self, **changes)

    @property
    def holds_out(self) -> bool:
        return self.test in ("", SHARE)

    @property
    def training(self) -> object:
        """Returns the choices that decide which rows, columns and classes the model learns from."""
        split = (self.held_out, self.seed) if self.holds_out else None
        return self.all_features, self.all_classes, self.splits_twins, self.impute, split


@dataclass(frozen=True)
class RelativesSettings:
    view: str = stored("losses", text, "relatives")
    nu: float = stored(0.3, number(*NU_RANGE))
    epsilon: float = stored(0.2, number(*EPSILON_RANGE))
    one_class_nu: float = stored(0.25, number(*NU_RANGE), "outside")
    # For regression, by place among a table's numbers.
    columns: tuple[int, int] | None = stored(
        None, row(*[number(0, MAX_COLUMNS, whole=True)] * 2), "xy"
    )


@dataclass(frozen=True)
class LessonSettings:
    name: str = stored("", text, "lesson")  # empty outside the Lessons page
    step: int = stored(1, number(0, 1000, whole=True))
    exercise: int = stored(1, _SEED)  # its seed
    kind: str = stored("hard", one_of(KINDS), "task")  # of the exercise
    key_from: int = stored(1, _SEED, is_private=True)  # the seeds of the sheet and the key
    key_count: int = stored(40, number(1, MOST_EXERCISES, whole=True), is_private=True)
    opening: int = stored(0, number(0, 2**40, whole=True), is_private=True)  # steps opened or reset
    manuscript: Manuscript | None = stored(None, checked_manuscript, "course", is_private=True)
    # The editor's tab. While there is one, `name` and `step` are places in the manuscript.
    mode: str = stored("", one_of(MODES), "editor", is_private=True)
    # The kind of question being written, which a step cannot tell while its boxes are empty.
    asking: str = stored("", text, is_private=True)


@dataclass(frozen=True)
class Attempt:
    """Holds a student's answer to an exercise, as it was typed."""

    theta: str = stored("", text, "my_theta", is_private=True)
    theta_0: str = stored("", text, "my_theta_0", is_private=True)
    support: tuple[int, ...] = stored(
        (), many(number(whole=True), 99), "my_support", is_private=True
    )
    alpha: str = stored("", text, "my_alpha", is_private=True)
    is_checked: bool = stored(False, flag, "checked", is_private=True)


@dataclass(frozen=True)
class Settings:
    data: DataSettings = stored_part(DataSettings())
    model: ModelSettings = stored_part(ModelSettings())
    view: ViewSettings = stored_part(ViewSettings())
    evaluation: EvaluationSettings = stored_part(EvaluationSettings())
    lesson: LessonSettings = stored_part(LessonSettings())
    attempt: Attempt = stored_part(Attempt())
    relatives: RelativesSettings = stored_part(RelativesSettings())
    # For regression. With no source, it is the table in use, if there is one.
    curve: DataSettings = stored_part(
        DataSettings("", 40),
        source=Stored(one_of((TABLE, BLANK, *CURVES)), "curve"),
        size=Stored(number(MIN_SIZE, MOST_ON_A_CURVE, whole=True), "curve_n"),
        noise=Stored(number(0, 1), "curve_noise"),
        seed=Stored(_SEED, "curve_seed"),
        edits=Stored(checked_edits, "curve_edits"),
    )
    draft: DataSettings | None = None  # asked for but not yet shown, while `data` stays
    aside: tuple["Settings", ...] = ()  # as each other table was left
    screen: Screen = field(default_factory=Screen, compare=False)

    @property
    def wanted(self) -> DataSettings:
        """Returns the data that the controls show."""
        return self.draft or self.data

    @property
    def uses_a_file(self) -> bool:
        return UPLOAD in (self.data.source, self.wanted.source)

    @property
    def say(self) -> Notation:
        return Notation(self.view.uses_c, self.view.plain, self.view.multipliers)

    @property
    def is_compact(self) -> bool:
        """Tells whether the view has little room, and must not lead to other pages."""
        return bool(self.lesson.name) or self.screen.is_alone

    @property
    def scored_model(self) -> object:
        """Returns all that decides f on the Evaluate page, and so what a threshold on f means."""
        model, chosen = self.model, self.evaluation
        weights = "balanced" if model.balanced else model.ratio
        return self.data, model.problem, weights, model.through_origin, chosen.training, chosen.pca

    def seen_as(self, other: "Settings") -> Self:
        """Returns these settings, with the viewer's own display choices taken from `other`."""
        return self.with_view(present=other.view.present, uses_c=other.view.uses_c)

    def with_data(self, **changes: Any) -> Self:
        return replace(self, data=replace(self.data, **changes))

    def with_model(self, **changes: Any) -> Self:
        return replace(self, model=replace(self.model, **changes))

    def with_view(self, **changes: Any) -> Self:
        return replace(self, view=replace(self.view, **changes))

    def with_evaluation(self, **changes: Any) -> Self:
        return replace(self, evaluation=replace(self.evaluation, **changes))

    def with_lesson(self, **changes: Any) -> Self:
        return replace(self, lesson=replace(self.lesson, **changes))

    def without_users_values(self) -> Self:
        """Clears everything outside `data` that is in the data's units or uses its names."""
        bare = self.with_view(pinned=None, probes=None, selected=None)
        return bare.with_view(line=None, theta="", theta_0="0").with_evaluation(
            typed=(), row=None, find="", pair=None
        )

    def without_other_files(self) -> Self:
        """Drops the files to test on, to predict and to tune by, which belong to one table."""
        chosen = self.evaluation
        for role in ROLES:
            chosen = chosen.with_file(role, None)
        test = "" if chosen.test == FILE else chosen.test
        scheme = FOLDS if chosen.scheme == FILE else chosen.scheme
        return replace(self, evaluation=replace(chosen, test=test, scheme=scheme))

    def after(self, old: "Settings") -> Self:
        """Clears whatever was carried over from `old` but only made sense for the old points."""
        new = self if self.data.plane == old.data.plane else self.without_users_values()
        if (self.data.source, self.data.upload) != (
            old.data.source,
            old.data.upload,
        ) and self.evaluation is old.evaluation:
            new = new.with_evaluation(
                all_features=False, all_classes=False, pca=0, picture=SLICE, image_width=0
            )
            new = new.without_other_files()
        if (self.lesson.exercise, self.lesson.kind) != (old.lesson.exercise, old.lesson.kind):
            new = replace(new, attempt=Attempt())
        return replace(new, data=new.data.after(old.data), curve=new.curve.after(old.curve))
