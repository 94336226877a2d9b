from unittest import mock

import pytest

from svm_ui.hosts.app.classroom import Classroom
from svm_ui.hosts.command import launcher
from tests.ui.networks import machine


def test_the_rooms_network_comes_before_virtual_and_unconfigured_ones():
    interfaces = {"en5": "169.254.3.3", "utun2": "10.8.0.2", "eth0": "10.0.0.9", "en0": "10.1.2.3"}
    with (
        machine("a", down=["eth0"], lo="127.0.0.1", **interfaces),
        mock.patch("socket.socket") as s,
    ):
        room = Classroom.here()
    assert list(room.interfaces) == ["10.1.2.3", "10.8.0.2", "169.254.3.3"]
    assert not room.warnings
    assert not s.called


def test_a_macs_own_hotspot_is_not_virtual():
    with machine("a", utun2="10.8.0.2", bridge0="10.9.0.1", bridge100="192.168.2.1"):
        assert Classroom.here().address == "192.168.2.1"


def test_a_full_name_is_admitted_with_its_short_forms():
    hosts = Classroom({"10.1.2.3": "en0"}, "lectern.example.org").hosts
    assert hosts[3:] == ["10.1.2.3", "lectern.example.org", "lectern", "lectern.local"]


def test_a_public_address_gets_a_warning():
    with mock.patch("ipaddress.IPv4Address.is_global", True):
        assert "public address" in Classroom({"192.0.2.7": "en0"}, "a").warnings[0]


def test_without_a_network_nothing_is_opened():
    with machine("a", lo="127.0.0.1"), pytest.raises(SystemExit, match="no network"):
        launcher._open_classroom()
