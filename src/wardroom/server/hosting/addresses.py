"""The address by which people reach a listening socket."""

import socket
from ipaddress import ip_address

import psutil


def is_wildcard(host: str) -> bool:
    """Whether it stands for all of this computer's addresses, as 0.0.0.0 does. No browser can be sent there."""
    return ip_address(host).is_unspecified


def urls_of(host: str, port: int) -> list[str]:
    """For a wildcard, one for each network that this computer is on, or failing those its own loopback."""
    loopback, family = ("::1", socket.AF_INET6) if ":" in host else ("127.0.0.1", socket.AF_INET)
    hosts = (_on_networks(family) or [loopback]) if is_wildcard(host) else [host]
    return [f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}" for name in hosts]


def _on_networks(family: socket.AddressFamily) -> list[str]:
    """A home network's comes first, since the other private ranges are often a container's or a VPN's."""
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == family
    ]
    shared = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(shared, key=lambda address: not address.startswith("192.168."))
