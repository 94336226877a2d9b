"""What a step means: the view that it shows, and the settings that it begins with."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlsplit

from svm_core.errors import DataError
from svm_ui.settings import Settings
from svm_ui.settings.course import Step
from svm_ui.settings.link import from_link
from svm_ui.settings.values import UPLOAD, Upload

PANELS = ("playground", "lift", "dual", "kernels", "relatives", "evaluate", "cover", "gamma")


def panel_of(step: Step) -> str:
    page = urlsplit(step.link).path.rpartition("/")[2].removesuffix(".html")
    return step.panel or ("playground" if page in ("", "index") else page)


def settings_of(step: Step, files: Mapping[str, str]) -> Settings:
    """`files` has the digests of the course's data, by name. An error continues “In step 2, ”."""
    try:
        settings = from_link(dict(parse_qsl(urlsplit(step.link).query)))
    except ValueError as error:
        raise DataError(f"the link is damaged. {error}") from None
    if settings.data.source == UPLOAD and not step.data:
        raise DataError(
            "the link lacks its file. In a course, name it on a line such as “Data: newts.csv”."
        )
    upload, second = (_file(name, files) for name in (step.data, step.second))
    return settings.with_data(upload=upload).with_evaluation(second=second)


def check_step(step: Step, files: Mapping[str, str]) -> None:
    """An error continues “In step 2, ”."""
    is_asked = step.predict or step.answer or step.number or step.choices
    asked = {"Predict": step.predict, "Answer": step.answer} if is_asked else {}
    for label, written in ({"Link": step.link} | asked).items():
        if not written:
            raise DataError(f"add a line that begins with “{label}:”.")
    settings_of(step, files)
    if (panel := panel_of(step)) not in PANELS:
        raise DataError(f"there is no panel “{panel}”. Use one of {', '.join(PANELS)}.")


def _file(name: str, files: Mapping[str, str]) -> Upload | None:
    if name and name not in files:
        raise DataError(f"there is no file “{name}”. Put it in the folder with the lessons.")
    return Upload(name, files[name]) if name else None
