"""What the views have in common on the page."""

from svm_ui.notation import short
from svm_ui.scene import Points

# Each leaves room for the sentence under the picture; the second also for a row of controls.
HEIGHT = "clamp(320px, calc(100vh - 205px), 1000px)"
LOWER_HEIGHT = "clamp(300px, calc(100vh - 265px), 940px)"

NO_POINTS = "There are no points yet. Click the Playground's plot to add some."


def count_text(count: int) -> str:
    return f"{count:,}" if count < 10**12 else short(float(count))


def units_note(points: Points) -> str:
    return " The kernel sees standardised coordinates." * points.is_standardised
