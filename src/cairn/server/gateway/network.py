"""The socket that the server listens on, and the address that others reach it by."""

import asyncio
import errno
import ipaddress
import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit

import ifaddr

from cairn.core.io.text import quoted
from cairn.server.errors import StartError
from cairn.server.release import VERSION
from cairn.server.schemas.lobby import Host

# Containers, virtual machines and tunnels, which phones on the home network cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "bridge")
# Endings that home networks give their machines' names, and that nobody can register.
_HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")


class OwnNames:
    """What a request's `Host` may be. Any other name may be a stranger's that points here."""

    def __init__(self, given: str, bound: str, public_url: str | None) -> None:
        self._is_open = not ipaddress.ip_address(bound).is_loopback
        machine = socket.gethostname()
        at_home = (machine.partition(".")[0] + domain for domain in _HOME_DOMAINS)
        addresses = (address for _, address in _interfaces())
        public = urlsplit(public_url or "").hostname or ""
        names = ("localhost", given, machine, public, *at_home, *addresses)
        self._names = {_as_sent(name) for name in names if name}

    async def include(self, host: str) -> bool:
        try:
            name = (urlsplit(f"//{host}").hostname or "").removesuffix(".")
        except ValueError:
            return False
        if name in self._names or name.endswith(".localhost"):
            return True
        with suppress(ValueError):
            address = ipaddress.ip_address(name)
            # A router or a container may pass requests on, and no stranger can repoint an address.
            return self._is_open or address.is_loopback or address.is_unspecified
        return name == await asyncio.to_thread(_name_in_dns)


@cache
def _name_in_dns() -> str:
    return _as_sent(socket.getfqdn())


def _as_sent(name: str) -> str:
    with suppress(UnicodeError):
        name = name.encode("idna").decode()
    return name.lower().removesuffix(".")


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError):
        raise StartError(f"--host: {quoted(host)} is no address of this machine") from None
    family, kind, protocol, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    # With the protocol named, asyncio turns Nagle's algorithm off, which would cost 40 ms a reply.
    listener = socket.socket(family, kind, protocol or socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # or a peer that never reads again stays for ever
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 120_000)
        listener.bind(address)
        listener.listen(2048)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise StartError(
                f"port {port} is already in use; is Cairn running already? "
                "Choose another port with --port"
            ) from None
        reason = (error.strerror or str(error)).lower()
        raise StartError(f"cannot listen on {quoted(host)}, port {port}: {reason}") from None
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(host: str, port: int) -> str:
    """Where a browser on this machine finds a server that listens there."""
    if ipaddress.ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return url_of(host, port)


def reach(host: str, port: int, public_url: str | None) -> Host:
    """How other devices find a server that listens there."""
    bound = ipaddress.ip_address(host)
    shown = home_address(_interfaces()) if bound.is_unspecified else host
    direct = url_of(shown, port) if shown and not bound.is_loopback else None
    is_closed = bound.is_loopback and public_url is None
    return Host(version=VERSION, address=public_url or direct, loopback_only=is_closed)


def home_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of interfaces' names and IPv4 addresses, the likeliest to be on the home network."""
    ranked = []
    for name, text in interfaces:
        address = ipaddress.ip_address(text)
        if not (address.is_loopback or address.is_link_local):
            is_virtual = name.lower().startswith(_VIRTUAL) or "virtual" in name.lower()
            is_usual = text.startswith("192.168.")
            ranked.append(((is_virtual, not address.is_private, not is_usual), text))
    return min(ranked)[1] if ranked else None


def _interfaces() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
