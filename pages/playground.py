"""Where is the boundary, and which points hold it there?"""

from svm_ui.hosts.app import session
from svm_ui.panels.point_table import point_table

session.show_view()
session.show("table", point_table(session.settings()))
