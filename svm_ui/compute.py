"""The only home of caches. They are shared by all visitors, keyed by content, and bounded."""

import hashlib
import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import cachetools

from svm_core import SVMError, fit
from svm_core.analysis.grid import Box, Grid, decision_grid
from svm_core.analysis.lift import Lift, lift
from svm_core.data.generators import generate
from svm_core.data.reading import read_table
from svm_core.data.samples import SAMPLES, sample_table
from svm_core.data.selection import select
from svm_core.data.table import Table
from svm_core.dataset import Dataset
from svm_core.errors import DataError, TimeBudgetError
from svm_core.kernels import Kernel
from svm_core.model import Model
from svm_ui import recipe
from svm_ui.scene import Points, Scene
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.presets import is_table
from svm_ui.settings.values import BLANK

T = TypeVar("T")
Progress = Callable[[float], None]

_MB = 2**20
_OVERHEAD = 20_000  # bytes charged to every entry, which also bounds their number
_RETRY_AFTER = 600  # seconds


class _Store:
    """The most recently used values, up to a number of megabytes."""

    def __init__(self, megabytes: int) -> None:
        self._budget = megabytes * _MB
        self._entries: cachetools.LRUCache[Hashable, tuple[Any, int]] = cachetools.LRUCache(
            self._budget, getsizeof=lambda entry: entry[1]
        )
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T], size: Callable[[T], int]) -> T:
        with self._lock:
            entry = self._entries.get(key)
        if entry is None:
            made = make()
            entry = made, min(self._budget, size(made) + _OVERHEAD)
            with self._lock:
                self._entries[key] = entry
        value: T = entry[0]
        return value


_tables, _data, _fits, _pictures = _Store(256), _Store(48), _Store(64), _Store(48)

# Running out of time may be the fault of a busy moment, so it is soon forgotten. Until then it is
# kept, or every pan of the picture would wait out the budget again.
_timeouts: cachetools.TTLCache[Hashable, SVMError] = cachetools.TTLCache(256, _RETRY_AFTER)
_timeouts_lock = threading.Lock()


def table(data: DataSettings) -> Table:
    def size(made: Table) -> int:
        return 70 * made.n_rows * len(made.columns)

    if data.source in SAMPLES:
        return _data.get(data.source, lambda: sample_table(data.source), size)
    upload = data.upload
    if upload is None:
        raise DataError("No file has been uploaded. Choose one in the sidebar.")
    return _tables.get(
        (upload.digest, data.reading), lambda: read_table(upload.content, data.reading), size
    )


def dataset(data: DataSettings) -> Dataset:
    """The chosen two features, with every class."""

    def make() -> Dataset:
        if not is_table(data):
            return generate(data.source, data.size, data.noise, data.seed)
        read = table(data)
        return select(read, recipe.chosen_features(data, read), recipe.chosen_label(data, read))

    return _data.get(
        ("dataset", _key(data.recipe)), make, lambda made: 2 * made.X.nbytes + made.y.nbytes
    )


def points(data: DataSettings) -> Points:
    def make() -> Points:
        if data.source == BLANK:
            return recipe.edited(recipe.blank_canvas(data), data.edits)
        if data.edits:
            return recipe.edited(points(data.unedited), data.edits)
        return recipe.two_classes(data, dataset(data))

    return _data.get(("points", _key(data)), make, lambda made: 3 * made.X.nbytes)


def scene(settings: Settings, progress: Progress | None = None) -> Scene:
    return fitted(points(settings.data), *settings.model.problem, progress)


def fitted(shown: Points, kernel: Kernel, lam: float, progress: Progress | None = None) -> Scene:
    """`progress` is that of `fit`. If it raises, nothing is cached."""
    key = shown.digest, str(kernel), lam

    def attempt() -> Model | SVMError:
        try:
            return fit(shown.fitted, shown.signs, kernel=kernel, lam=lam, progress=progress)
        except TimeBudgetError:
            raise
        except SVMError as error:
            return _detached(error)

    with _timeouts_lock:
        outcome: Model | SVMError | None = _timeouts.get(key)
    if outcome is None:
        try:
            outcome = _fits.get(key, attempt, lambda _: 100 * len(shown))
        except TimeBudgetError as error:
            with _timeouts_lock:
                outcome = _timeouts[key] = _detached(error)
    if isinstance(outcome, SVMError):
        return Scene(shown, kernel, lam, error=outcome)
    return Scene(shown, kernel, lam, model=outcome)


def grid(shown: Scene, model: Model, box: Box) -> Grid:
    return _pictures.get(
        ("grid", shown.key, box),
        lambda: decision_grid(model, shown.points.scaler, box),
        lambda made: made.values.nbytes,
    )


def lifted(shown: Scene, model: Model) -> Lift:
    return _pictures.get(("lift", shown.key), lambda: lift(model), lambda _: 100 * len(model.X))


def remembered(key: Hashable, make: Callable[[], T], size: int) -> T:
    """Any other result, of about `size` bytes. The key must hold all that it depends on."""
    return _pictures.get(key, make, lambda _: size)


def _key(data: DataSettings) -> bytes:
    """A digest, so that a key keeps neither a file nor a long list of edits alive."""
    return hashlib.sha256(repr(data).encode()).digest()


def _detached(error: SVMError) -> SVMError:
    """Without its frames, which would keep the solver's matrices."""
    error.__context__ = error.__cause__ = None
    return error.with_traceback(None)
