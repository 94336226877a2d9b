"""How are kernels built, and is mine valid?"""

from svm_ui.hosts.app import shell

shell.show("kernels")
