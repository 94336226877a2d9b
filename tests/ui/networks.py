"""Made-up network interfaces."""

import socket
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock


@contextmanager
def machine(name, down=(), **interfaces):
    addresses = {
        interface: [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=address),
        ]
        for interface, address in interfaces.items()
    }
    states = {interface: SimpleNamespace(isup=interface not in down) for interface in interfaces}
    with (
        mock.patch("psutil.net_if_addrs", return_value=addresses),
        mock.patch("psutil.net_if_stats", return_value=states),
        mock.patch("socket.gethostname", return_value=name),
    ):
        yield
