"""Undo and redo."""

from dataclasses import dataclass, field

from svm_ui.settings.values import Settings

MAX_STEPS = 200
MAX_FILES = 3  # older steps are forgotten with their file, to bound a visitor's memory


@dataclass
class History:
    present: Settings = field(default_factory=Settings)
    past: list[Settings] = field(default_factory=list)
    future: list[Settings] = field(default_factory=list)
    _gesture: object = None

    def record(self, settings: Settings, gesture: object = None) -> None:
        """All the changes of one `gesture` make one step."""
        if settings == self.present:
            return
        if gesture is None or gesture != self._gesture:
            self.past = [*self.past, self.present][-MAX_STEPS:]
        self.present, self.future, self._gesture = settings, [], gesture
        while len({step.data.upload for step in (*self.past, settings)} - {None}) > MAX_FILES:
            del self.past[0]

    def undo(self) -> None:
        self._move(self.past, self.future)

    def redo(self) -> None:
        self._move(self.future, self.past)

    def _move(self, source: list[Settings], sink: list[Settings]) -> None:
        if source:
            sink.append(self.present)
            self.present, self._gesture = source.pop(), None
