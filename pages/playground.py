"""Where is the boundary, and which points hold it there?"""

from svm_ui import compute, session, shell
from svm_ui.panels.playground import playground


def layout() -> None:
    playground(compute.scene(session.settings()))


shell.show(layout)
