"""What was solved, and how do I know that it is the optimum?"""

from svm_ui import session
from svm_ui.views import view_choice

session.show("choice", view_choice("dual", session.settings()))
session.show_view()
