"""What does the kernel do to the points?"""

from svm_ui.hosts.app import shell

shell.show("lift")
