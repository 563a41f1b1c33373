"""The addresses at which the server is reached, for links that leave a page. Nothing is sent to find an address."""

import ipaddress
import os
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import psutil

SHARE_URL = "REFEREE_SHARE_URL"
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "vnic"),
    *("tun", "utun", "tap", "wg", "ppp", "tailscale", "zt"),
)
_HOST_ONLY = ipaddress.IPv4Network("192.168.56.0/24")  # VirtualBox's, which Windows calls "Ethernet 2".
_HOME = ipaddress.IPv4Network("192.168.0.0/16")


class _Server:
    address = "127.0.0.1"
    port = 8501
    base_path = ""
    reached: str | None = None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_host(address: str | None) -> str:
    """Return where the machine that runs the server can reach it."""
    return "127.0.0.1" if address in (None, "", "0.0.0.0", "::") else str(address)


def base_path() -> str:
    """Return what comes before each of the app's paths: nothing, or "/club" when `server.baseUrlPath` is `club`."""
    return _Server.base_path


def serve_at(address: str | None, port: int, base: str) -> None:
    """Note where this process serves, before it does."""
    _Server.address, _Server.port = address or "0.0.0.0", port
    _Server.base_path = f"/{base.strip('/')}".rstrip("/")


def is_loopback(host: str | None) -> bool:
    try:
        return (address := ipaddress.ip_address(host or "")).is_loopback or address.is_unspecified
    except ValueError:
        return (host or "localhost").rpartition(".")[2] == "localhost"


def note_reached(address: str) -> None:
    """Note that another device has opened a page at this address of ours."""
    _Server.reached = address


def _default_route() -> str | None:
    """Return this machine's address on its default route.

    Connecting a datagram socket sends nothing, and the address is one reserved for documentation.
    """
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def local_addresses() -> list[str]:
    """Return this machine's IPv4 addresses as they are now, the likeliest to be on the room's Wi-Fi first.

    One that a phone has reached leads. The default route's follows, unless it is a VPN's.
    """
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.casefold().startswith(_VIRTUAL) or ip in _HOST_ONLY, ip)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
        if not ((ip := ipaddress.IPv4Address(address.address)).is_loopback or ip.is_link_local)
    ]
    routed = _default_route() if len(found) > 1 else None
    ranked = sorted(
        (str(ip) != _Server.reached, virtual, str(ip) != routed, not ip.is_private, ip not in _HOME, str(ip))
        for virtual, ip in found
    )
    return [ip for *_, ip in ranked]


def share_url(page_url: str | None) -> str | None:
    """Return where other phones can reach the app now, base path included, or None if they cannot.

    `page_url` is where the asking browser found it.
    """
    here = urlsplit(page_url or "")
    if named := os.environ.get(SHARE_URL):
        root = named.rstrip("/").removesuffix(base_path())
    elif not is_loopback(here.hostname):
        root = f"{here.scheme}://{here.netloc}"
    elif _Server.address in ("0.0.0.0", "::") and (hosts := local_addresses()):
        root = url_of(hosts[0], _Server.port)
    else:
        return None
    return root + base_path()
