import pytest


@pytest.fixture
def in_process(monkeypatch):
    """Reads every format as a browser must, with no second process. It is also far quicker."""
    monkeypatch.setattr("svm_core.files.confinement.can_start_process", False)
