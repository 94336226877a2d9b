"""What does the kernel do to the points?"""

from svm_ui import shell
from svm_ui.panels.feature_space import feature_space, lift_choices
from svm_ui.panels.progress import current_scene


def layout() -> None:
    scene = current_scene()
    lift_choices(scene)
    feature_space(scene)


shell.show(layout)
