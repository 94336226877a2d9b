"""A course as plain values, as its files spell them. `svm_ui.lessons` gives them their meaning."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    title: str
    text: str  # Markdown, as are the question, the choices and the answer
    link: str  # a page's path and a query
    predict: str = ""  # the question, if there is one
    answer: str = ""
    number: str = ""  # the right one, such as 1.85 ± 0.05
    choices: tuple[tuple[str, bool], ...] = ()  # each with whether it is right
    shown: tuple[str, ...] | None = None  # the numbers and controls by the picture; None for all
    panel: str = ""  # empty for the link's page
    data: str = ""  # the name of the course's file that the link's data=upload means
    second: str = ""  # and of the one that it predicts or tests on
    goal: str = ""  # a state to reach, such as errors = 0
    hint: str = ""
    reasons: tuple[str, ...] = ()  # why each choice is wrong; those at the end may be left out

    @property
    def is_asked(self) -> bool:
        return any((self.predict, self.answer, self.number, self.choices, self.goal))

    @property
    def words(self) -> tuple[str, ...]:
        """Returns all of its Markdown."""
        choices = (text for text, _ in self.choices)
        return self.text, self.predict, self.hint, self.answer, *choices, *self.reasons

    def reason(self, choice: int) -> str:
        return self.reasons[choice] if choice < len(self.reasons) else ""


@dataclass(frozen=True)
class Lesson:
    name: str  # in links
    title: str
    steps: tuple[Step, ...]
    mistake: str = ""  # in its file; if that cannot be read at all, it has no steps
    assumes: str = ""  # what a student should know first

    @property
    def numbers(self) -> range:
        """Returns the numbers that its steps have in addresses.

        A lesson with no steps still has one page.
        """
        return range(1, 1 + max(1, len(self.steps)))

    def index_of(self, number: int) -> int:
        """Returns the index in `steps` of the step with this number, or of the nearest step."""
        return max(0, min(number - 1, len(self.steps) - 1))


@dataclass(frozen=True)
class Course:
    title: str
    lessons: tuple[Lesson, ...] = ()
    files: tuple[tuple[str, str], ...] = ()  # the name and digest of each table and image
    notation: str = ""  # that a student starts with: wbc, or empty for θ, θ₀ and λ
    include: tuple[str, ...] = ()  # bundled lessons, which follow its own
    public: tuple[tuple[str, str], ...] = ()  # each file and column to publish, though unused
