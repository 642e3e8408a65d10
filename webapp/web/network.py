"""The names and addresses at which a class can reach this computer."""

import socket
from functools import cache
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs add adapters that the class cannot reach.
_VIRTUAL_NAMES = ("docker", "br-", "veth", "vir", "vm", "vbox", "tun", "tap", "utun", "wg", "tail")
_VIRTUAL_WORDS = ("virtual", "vpn")


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest first. No internet or router is needed."""
    found = [
        (_is_virtual(adapter.nice_name), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    # An adapter that no network has answered gives itself a link-local address.
    found.sort(key=lambda entry: (entry[1].is_link_local, entry[0]))
    return [str(address) for _, address in found if not address.is_loopback]


def is_this_computer(name: str) -> bool:
    """Return whether it is one of this computer's own names or addresses, in lower case."""
    short = socket.gethostname().lower().partition(".")[0]
    if name in (short, f"{short}.local", f"{short}.lan", socket.gethostname().lower()):
        return True
    # The addresses are looked up each time, because a laptop may join another network.
    return name in lan_addresses() or name == _full_name()


@cache
def _full_name() -> str:
    return socket.getfqdn().lower()


def _is_virtual(adapter_name: str) -> bool:
    name = adapter_name.lower()
    return name.startswith(_VIRTUAL_NAMES) or any(word in name for word in _VIRTUAL_WORDS)
