"""The browser edition answers as the app does, or says why it cannot."""

import json

from tests.ui import browser_edition
from tests.ui.as_browser import started


def test_the_edition_keeps_its_limits_and_shows_the_apps_numbers(tmp_path):
    with started(browser_edition, tmp_path) as run:
        expected = [*map(browser_edition.lessons, (0, 1)), browser_edition.evaluated()]
        found = json.load(run.stdout)
    assert found == expected
    assert found[0]["races"] == ["Interior point", "SMO", "Pegasos"]
    assert "Held-out accuracy 84" in found[0]["standardised"]
