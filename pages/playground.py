"""Where is the boundary, and which points hold it there?"""

from svm_ui import shell
from svm_ui.panels.playground import playground
from svm_ui.panels.progress import current_scene


def layout() -> None:
    playground(current_scene())


shell.show(layout)
