"""The settings themselves. All that is on screen is derived from one `Settings`."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from svm_core.datasets.generators import GENERATORS
from svm_core.files.table import ReadOptions
from svm_core.kernels import Kernel, Linear, as_kernel
from svm_ui.settings.edits import Edits
from svm_ui.settings.notation import Notation
from svm_ui.settings.screen import Screen

UPLOAD, BLANK = "upload", "blank"
TABLE = "table"  # for regression: the table in use
LINE_SCALE_RANGE = (0.01, 1000.0)
LAM_RANGE = (1e-4, 1e4)
NU_RANGE = (0.01, 1.0)
EPSILON_RANGE = (0.0, 2.0)
MOST_ON_A_CURVE = 5000
HELD_OUT_RANGE = (5, 80)  # per cent
MAX_SEED = 999_999
MOST_EXERCISES = 1000  # in a sheet or a key
METHODS = {"interior": "Interior point", "smo": "SMO", "pegasos": "Pegasos"}


@dataclass(frozen=True)
class Upload:
    """Names a user's file. The tab keeps its content, and `compute.files` a copy."""

    name: str
    digest: str


@dataclass(frozen=True)
class DataSettings:
    """A recipe for points. For a table, whatever is None is guessed."""

    source: str = "overlap"  # the key of a generator or a sample, UPLOAD or BLANK
    size: int = 60
    noise: float = 0.4
    seed: int = 1
    upload: Upload | None = None
    reading: ReadOptions = field(default_factory=ReadOptions)
    features: tuple[str, str] | None = None
    label: str | None = None
    positive: str | None = None
    negative: str | None = None
    against_rest: bool = False
    sample_size: int | None = None
    standardise: bool = False
    edits: Edits = field(default_factory=Edits)

    @property
    def unedited(self) -> Self:
        return replace(self, edits=Edits())

    @property
    def recipe(self) -> Self:
        """What decides the points before any edit."""
        return replace(self, edits=Edits(), standardise=False)

    def after(self, old: "DataSettings") -> Self:
        """Without edits that were made to other points."""
        return self.unedited if self.recipe != old.recipe and self.edits is old.edits else self

    @property
    def table(self) -> object:
        return self.source, self.upload, self.reading

    @property
    def plane(self) -> object:
        """What the axes mean. All generators share one plane, and each table has its own."""
        if self.source in GENERATORS or (self.source == BLANK and not self.features):
            return None
        return self.table, self.features, self.label


@dataclass(frozen=True)
class ModelSettings:
    """A (kernel, λ) pair. The switches keep each half's value while it is out of use."""

    kernel: str = "rbf(gamma=0.5)"
    use_kernel: bool = False
    lam: float = 1.0
    hard: bool = False
    balanced: bool = False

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
    slack: bool = False
    sheet: bool = True
    pinned: Pinned | None = None
    line: tuple[float, float, float, float] | None = None  # the two handles of the user's own line
    line_scale: float = 1.0
    reveal: bool = False
    present: bool = False
    dual_view: str = "points"
    kernel_view: str = "build"
    selected: int | None = None  # a point's number
    probes: tuple[float, float, float, float] | None = None  # two places in the plane
    series_terms: int = 3
    mercer: str = "tanh(dot)"
    plain: bool = False
    uses_c: bool = False
    multipliers: str = ""
    test_points: bool = False
    examples: bool = False  # whether a page shows its idea while the model is linear
    method: str = "interior"  # the one that is watched


@dataclass(frozen=True)
class EvaluationSettings:
    all_features: bool = False
    left_out: tuple[str, ...] = ()
    all_classes: bool = False
    balanced: bool = False  # weights for this page alone, which only stored work asks for
    held_out: int = 25
    seed: int = 1
    view: str = "score"
    typed: tuple[tuple[str, str], ...] = ()  # a row to predict: features' names and cells
    second: Upload | None = None  # a file to predict
    second_decimal: str = ""  # empty to guess
    kinds: tuple[tuple[str, str], ...] = ()  # what columns are used as, in place of the guesses
    impute: bool = False
    threshold: float = 0.0
    refit: bool = False
    folds: int = 5
    measure: str = ""  # empty for the one that suits the classes' sizes
    row: int | None = None  # the selected one, counted among those that are scored
    find: str = ""  # part of a column's name


@dataclass(frozen=True)
class RelativesSettings:
    view: str = "losses"
    nu: float = 0.3
    epsilon: float = 0.2
    one_class_nu: float = 0.25
    columns: tuple[int, int] | None = None  # for regression, by place among a table's numbers


@dataclass(frozen=True)
class LessonSettings:
    name: str = ""  # empty outside the Lessons page
    step: int = 1
    exercise: int = 1  # its seed
    kind: str = "hard"  # of the exercise
    key_from: int = 1  # the seeds of the sheet and the key
    key_count: int = 40


@dataclass(frozen=True)
class Attempt:
    """A student's answer to an exercise, as it was typed."""

    theta: str = ""
    theta_0: str = ""
    support: tuple[int, ...] = ()
    alpha: str = ""
    is_checked: bool = False


@dataclass(frozen=True)
class Settings:
    data: DataSettings = field(default_factory=DataSettings)
    model: ModelSettings = field(default_factory=ModelSettings)
    view: ViewSettings = field(default_factory=ViewSettings)
    evaluation: EvaluationSettings = field(default_factory=EvaluationSettings)
    lesson: LessonSettings = field(default_factory=LessonSettings)
    attempt: Attempt = field(default_factory=Attempt)
    relatives: RelativesSettings = field(default_factory=RelativesSettings)
    curve: DataSettings = DataSettings("", 40)  # for regression; with no source, a table if any
    draft: DataSettings | None = None  # asked for but not yet shown, while `data` stays
    aside: tuple["Settings", ...] = ()  # as each other table was left
    screen: Screen = field(default_factory=Screen, compare=False)

    @property
    def wanted(self) -> DataSettings:
        """The data that the controls show."""
        return self.draft or self.data

    @property
    def uses_a_file(self) -> bool:
        return UPLOAD in (self.data.source, self.wanted.source)

    @property
    def say(self) -> Notation:
        return Notation(self.view.uses_c, self.view.plain, self.view.multipliers)

    @property
    def is_compact(self) -> bool:
        """Whether the view has little room, and must not lead elsewhere."""
        return bool(self.lesson.name) or self.screen.is_alone

    @property
    def scores_with_weights(self) -> bool:
        return self.model.balanced or self.evaluation.balanced

    def seen_as(self, other: "Settings") -> Self:
        """With what belongs to the reader and not to the work."""
        return self.with_view(present=other.view.present, uses_c=other.view.uses_c)

    def with_data(self, **changes: Any) -> Self:
        return replace(self, data=replace(self.data, **changes))

    def with_model(self, **changes: Any) -> Self:
        return replace(self, model=replace(self.model, **changes))

    def with_view(self, **changes: Any) -> Self:
        return replace(self, view=replace(self.view, **changes))

    def with_evaluation(self, **changes: Any) -> Self:
        return replace(self, evaluation=replace(self.evaluation, **changes))

    def without_users_values(self) -> Self:
        """Without anything, outside `data`, that is in the data's units or uses its names."""
        return self.with_view(pinned=None, line=None, probes=None, selected=None).with_evaluation(
            left_out=(), typed=(), kinds=(), row=None, find=""
        )

    def after(self, old: "Settings") -> Self:
        """Without what was carried over from `old` but only made sense for its points."""
        new = self if self.data.plane == old.data.plane else self.without_users_values()
        if self.data.plane and self.data.table == old.data.table:  # its columns are the same
            new = new.with_evaluation(
                left_out=self.evaluation.left_out, kinds=self.evaluation.kinds
            )
        if (self.data.source, self.data.upload) != (
            old.data.source,
            old.data.upload,
        ) and self.evaluation is old.evaluation:
            new = new.with_evaluation(all_features=False, all_classes=False, threshold=0.0)
        if (self.lesson.exercise, self.lesson.kind) != (old.lesson.exercise, old.lesson.kind):
            new = replace(new, attempt=Attempt())
        return replace(new, data=new.data.after(old.data), curve=new.curve.after(old.curve))
