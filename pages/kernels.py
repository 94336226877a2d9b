"""How are kernels built, and is mine valid?"""

from svm_ui import session, shell
from svm_ui.controls.views import choose_view
from svm_ui.panels.kernels import VIEWS
from svm_ui.panels.progress import current_scene


def layout() -> None:
    scene = current_scene()
    present = session.settings().view.kernel_view
    view = choose_view("kernel_view", VIEWS, present, lambda s, key: s.with_view(kernel_view=key))
    view(scene)


shell.show(layout)
