"""How does it differ from its rivals, and what else does the same dual do?"""

from svm_ui.hosts.app import session
from svm_ui.views import view_choice

session.show("choice", view_choice("relatives", session.settings()))
session.show_view()
