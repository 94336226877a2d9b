"""Where is the boundary, and which points hold it there?"""

from svm_ui import shell
from svm_ui.panels.playground import playground, table_of_points
from svm_ui.panels.progress import current_scene
from svm_ui.panels.summary import problem_in_symbols


def layout() -> None:
    scene = current_scene()
    playground(scene)
    problem_in_symbols(scene)
    table_of_points(scene)


shell.show(layout)
