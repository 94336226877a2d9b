"""How are kernels built, and is mine valid?"""

from svm_ui.hosts.app import session
from svm_ui.views import view_choice

session.show("choice", view_choice("kernels", session.settings()))
session.show_view()
