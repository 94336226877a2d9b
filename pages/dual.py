"""What was solved, and how do I know that it is the optimum?"""

from svm_ui.hosts.app import shell

shell.show("dual")
