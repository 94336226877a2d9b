"""What is said beside an uploaded file about where it is kept."""

from svm_ui.parts import Part, caption, notice
from svm_ui.settings import Settings, Upload


def where_kept(settings: Settings, file: Upload) -> Part:
    if file.digest in settings.screen.unstored:
        return notice(
            "This browser’s storage is blocked or full, so a reload may lose your file.", calm=True
        )
    return caption(
        "This browser keeps your file for a reload or a reopened tab. It is not in the link."
    )
