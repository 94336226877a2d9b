"""Take me through it."""

from svm_ui.hosts.app import shell

shell.show("lessons")
