import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from svm_ui.actions import sets, setting
from svm_ui.settings import DataSettings, Settings
from svm_ui.settings.checks import flag, text
from svm_ui.settings.document import FIELDS, from_document
from svm_ui.settings.fields import declared_fields, stored, stored_part
from svm_ui.settings.link import from_link
from tests.ui.driving import Tab


@dataclass(frozen=True)
class Lamp:
    is_on: bool = stored(False, flag, "on")
    colour: str = stored("red", text)


def test_a_declaration_gives_the_name_the_default_and_the_form_in_a_link():
    @dataclass(frozen=True)
    class Room:
        lamp: Lamp = stored_part(Lamp())

    found = {n: (f.attribute, f.when_absent, f.is_text) for n, f in declared_fields(Room).items()}
    assert found == {"on": ("is_on", False, False), "colour": ("colour", "red", True)}


def test_two_settings_cannot_share_a_stored_name():
    @dataclass(frozen=True)
    class Room:
        lamp: Lamp = stored_part(Lamp())
        other: Lamp = stored_part(Lamp())

    with pytest.raises(TypeError, match="“on” is taken"):
        declared_fields(Room)


def test_a_misspelt_setting_raises_at_once():
    with pytest.raises(KeyError, match="typo"):
        sets(lam=2, typo=1)
    with pytest.raises(KeyError, match="typo"):
        setting("typo")


@pytest.mark.parametrize(
    "action",
    [
        {"do": "set_fields", "value": {"lam": 2, "typo": 1}},
        {"do": "set_field", "name": "typo", "value": 1},
    ],
)
def test_a_request_for_an_unknown_setting_is_refused_whole(action):
    tab = Tab().send(action)
    assert "There is no setting “typo”" in tab.text
    assert tab.settings.model.lam == 1


def test_stored_work_may_hold_unknown_names():
    moons = Settings(DataSettings("moons"))
    assert from_document({"data": "moons", "typo": 1}) == moons
    assert from_link({"v": "1", "data": "moons", "typo": "1"}) == moons


def test_every_name_that_a_link_can_hold_is_documented():
    page = (Path(__file__).parents[3] / "docs" / "formats.md").read_text(encoding="utf-8")
    public = {name for name, field in FIELDS.items() if not field.is_private}
    assert public <= set(re.findall(r"`(\w+)`", page))
