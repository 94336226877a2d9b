"""What was solved, and how do I know that it is the optimum?"""

from svm_ui import session, shell
from svm_ui.controls.views import choose_view
from svm_ui.panels.dual import VIEWS
from svm_ui.panels.progress import current_scene


def layout() -> None:
    scene, current = current_scene(), session.settings().view.dual_view
    choose_view("dual_view", VIEWS, current, lambda s, name: s.with_view(dual_view=name))(scene)


shell.show(layout)
