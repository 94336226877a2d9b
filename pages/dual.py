"""What was solved, and how do I know that it is the optimum?"""

from svm_ui.controls.notation import multiplier_choice
from svm_ui.hosts.app import session
from svm_ui.parts import group
from svm_ui.views import view_choice

settings = session.settings()
session.show(
    "choice", group("bar apart", view_choice("dual", settings), multiplier_choice(settings))
)
session.show_view()
