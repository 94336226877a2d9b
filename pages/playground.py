"""Where is the boundary, and which points hold it there?"""

from svm_ui import session
from svm_ui.panels.point_table import point_table
from svm_ui.views.summary import problem_in_symbols

session.show_view()
session.show("symbols", problem_in_symbols(session.settings()))
session.show("table", point_table(session.settings()))
