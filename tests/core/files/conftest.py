import pytest

from svm_core.environment import IN_BROWSER


@pytest.fixture(autouse=True)
def skipping_what_needs_the_app(monkeypatch):
    """`test_browser_edition.py` runs these tests again as the browser, with fewer formats."""
    if IN_BROWSER:
        for module in ("formats.recognising", "formats.binary"):
            monkeypatch.setattr(f"svm_core.files.{module}.needs_app", pytest.skip)


@pytest.fixture
def in_process(monkeypatch):
    """Reads every format as a browser must, with no second process. It is also far quicker."""
    monkeypatch.setattr("svm_core.files.confinement.can_start_process", False)
