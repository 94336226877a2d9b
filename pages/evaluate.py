"""Which λ and kernel, and how good on new points?"""

from svm_ui.hosts.app import shell

shell.show("evaluate")
