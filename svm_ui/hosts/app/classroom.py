"""Opening the app to the local network. Addresses come from the interfaces, with nothing sent."""

import socket
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address

import psutil

from svm_ui.settings.link import LOOPBACK

# Containers, virtual machines and VPNs, which a student's phone is unlikely to reach.
_VIRTUAL = (
    *("br-", "bridge", "docker", "lxc", "lxd", "podman", "vbox", "veth", "virbr", "virtualbox"),
    *("vmnet", "vmware", "ppp", "tailscale", "tap", "tun", "utun", "wg", "zt"),
)
_MAC_HOTSPOT = "bridge100"

EXPOSURE = (
    "Anyone who can reach this computer, on any network that it joins, can now use the app",
    "without a password, upload files to its memory, and keep its processor busy.",
    "Traffic is not encrypted. Visitors cannot see your files or each other's data.",
    "Press Ctrl+C to close it.",
)


@dataclass(frozen=True)
class Classroom:
    interfaces: dict[str, str]  # by address, with the likeliest first
    name: str

    @classmethod
    def here(cls) -> "Classroom":
        # Unlike getfqdn, gethostname asks no name server.
        return cls(_interfaces(), socket.gethostname().lower())

    @property
    def address(self) -> str:
        return next(iter(self.interfaces))

    @property
    def hosts(self) -> list[str]:
        short = self.name.partition(".")[0]
        names = (self.name, short, f"{short}.local") if short else ()
        return list(dict.fromkeys([*LOOPBACK, *self.interfaces, *names]))

    @property
    def flags(self) -> list[str]:
        hosts = (f"--server.allowedHosts={host}" for host in self.hosts)
        return ["--server.address=0.0.0.0", "--logger.hideWelcomeMessage=true", *hosts]

    def banner(self, address: str, url_of: Callable[[str], str]) -> str:
        others = (
            f"  or {url_of(a)} ({name})" for a, name in self.interfaces.items() if a != address
        )
        lines = ["", f"Students open {url_of(address)}", *others, "", *EXPOSURE, *self.warnings, ""]
        return "\n".join(f"  {line}".rstrip() for line in lines)

    @property
    def warnings(self) -> list[str]:
        return [
            f"{address} is a public address: unless a firewall stops it, the internet can reach it."
            for address in self.interfaces
            if IPv4Address(address).is_global
        ]


def _is_virtual(interface: str) -> bool:
    return interface != _MAC_HOTSPOT and interface.lower().startswith(_VIRTUAL)


def _interfaces() -> dict[str, str]:
    states = psutil.net_if_stats()
    found = [
        (IPv4Address(entry.address), name)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and (name not in states or states[name].isup)
    ]
    found.sort(key=lambda each: (each[0].is_link_local, _is_virtual(each[1])))
    return {str(address): name for address, name in found if not address.is_loopback}
