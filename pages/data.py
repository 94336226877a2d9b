"""Was my file read rightly?"""

from svm_ui.hosts.app import shell

shell.show("data")
