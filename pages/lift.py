"""What does the kernel do to the points?"""

from svm_ui import compute, session, shell
from svm_ui.panels.feature_space import feature_space, lift_choices


def layout() -> None:
    scene = compute.scene(session.settings())
    lift_choices(scene)
    feature_space(scene)


shell.show(layout)
