"""The `svm-playground` command."""
