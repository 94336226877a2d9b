"""Whether a browser can show a course. Run as a program, it checks the one that is served."""

import sys

from svm_core.errors import DataError
from svm_core.limits import MAX_POINTS
from svm_ui import compute
from svm_ui.compute.curves import curve_points
from svm_ui.lessons.courses import checked
from svm_ui.lessons.serving import served
from svm_ui.lessons.steps import check_data, panel_of, settings_of
from svm_ui.settings.course import Course, Step


def check_for_a_browser(course: Course) -> None:
    """The readers and the limits are the browser's only in its Python. See `environment`."""
    checked(course, _check_points)


def _check_points(step: Step, files: dict[str, str]) -> None:
    check_data(step, files)
    settings = settings_of(step, files)
    is_curve = (panel_of(step), settings.relatives.view) == ("relatives", "regression")
    count = len(curve_points(settings)[0] if is_curve else compute.points(settings.data))
    if count > MAX_POINTS:
        name = f"“{step.data}”" if step.data else "the link's data"
        raise DataError(
            f"{name} has {count:,} points, and the limit in a browser is {MAX_POINTS:,}. Use fewer "
            f"rows, or take a sample with sample={MAX_POINTS} in the link."
        )


if __name__ == "__main__":
    try:
        check_for_a_browser(served())
    except DataError as error:
        sys.exit(str(error))
