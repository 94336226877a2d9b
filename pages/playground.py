"""Where is the boundary, and which points hold it there?"""

from svm_ui.hosts.app import shell

shell.show("playground")
