"""How does it differ from its rivals, and what else does the same dual do?"""

from svm_ui.hosts.app import shell

shell.show("relatives")
