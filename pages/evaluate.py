"""Which λ and kernel, and how good on new points?"""

from svm_ui.controls.evaluation import evaluation_controls
from svm_ui.hosts.app import session
from svm_ui.parts import bar
from svm_ui.views import view_choice

settings = session.settings()
session.show("choice", bar(view_choice("evaluate", settings), evaluation_controls(settings)))
session.show_view()
