"""What does the kernel do to the points?"""

from svm_ui import session

session.show_view()
