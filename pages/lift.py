"""What does the kernel do to the points?"""

from svm_ui.hosts.app import session

session.show_view()
