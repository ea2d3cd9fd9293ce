"""The machine's own addresses, from its list of interfaces. Nothing connects outward."""

import re
import socket
import time
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address

import ifaddr
from django.http import HttpRequest

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
FRESH_SECONDS = 2

# Containers, virtual machines and VPNs: no phone in the room is on these.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|awdl|llw)"
    r"|virtualbox|vmware|hyper-v|vethernet|vpn|wireguard|tailscale|hamachi|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11|беспровод", re.IGNORECASE)
# What Windows, macOS and NetworkManager call themselves while they share their Wi-Fi.
_HOTSPOTS = ("192.168.137.1", "192.168.2.1", "10.42.0.1")


def is_this_computer(peer: str, reached_at: str) -> bool:
    """A program that calls its own machine comes from loopback, or from the address it called."""
    return peer in ("127.0.0.1", "::1", "::ffff:127.0.0.1", reached_at)


def is_from_this_computer(request: HttpRequest) -> bool:
    """Not what a proxy on this computer has passed on."""
    meta = request.META
    direct = "HTTP_X_FORWARDED_FOR" not in meta
    return direct and is_this_computer(meta.get("REMOTE_ADDR", ""), meta["SERVER_NAME"])


def own_addresses() -> list[str]:
    """IPv4 addresses that a phone could open, the likeliest first. Empty with no network."""
    found = [
        (_rank(adapter.nice_name, IPv4Address(each.ip)), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "0."))
    ]
    return list(dict.fromkeys(address for _, address in sorted(found)))


def _rank(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    return (
        address.is_link_local,
        bool(_VIRTUAL.search(adapter)),
        str(address) not in _HOTSPOTS,
        not _WIRELESS.search(adapter),
        not address.is_private,
    )


class OwnHosts(list[str]):
    """ALLOWED_HOSTS that follows the machine, since a hotspot may be turned on after the start.

    Django stops at the first match, so the interfaces are listed again only for an unknown name.
    """

    def __init__(self, named: Iterable[str] = ()) -> None:
        name = socket.gethostname().lower()
        super().__init__([*LOOPBACK, name, f"{name.partition('.')[0]}.local", *named])
        self._found: list[str] = []
        self._found_at = float("-inf")

    def __iter__(self) -> Iterator[str]:
        yield from super().__iter__()
        yield from self._found
        if time.monotonic() - self._found_at > FRESH_SECONDS:
            self._found, self._found_at = own_addresses(), time.monotonic()
        yield from self._found
