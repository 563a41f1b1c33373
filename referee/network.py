"""The address at which other phones can reach this machine. Nothing is sent to find it."""

import errno
import ipaddress
import os
import socket

import psutil

SHARE_URL = "REFEREE_SHARE_URL"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg", "tailscale", "vEthernet")


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the room's Wi-Fi first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, ipaddress.IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    ranked = sorted(
        (name.startswith(_VIRTUAL), not ip.is_private, not str(ip).startswith("192.168."), str(ip))
        for name, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return [ip for *_, ip in ranked]


def why_cannot_listen(address: str, port: int) -> str | None:
    try:
        family = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0][0]
        with socket.socket(family) as probe:
            if os.name != "nt":  # There, the option would let the probe share a port that is in use.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return (
                f"Port {port} is already in use, perhaps by another Table Referee. "
                f"Stop that program, or choose another port: referee --port {port % 65535 + 1}"
            )
        return f"Cannot listen on {address}, port {port}: {error.strerror}."
    except UnicodeError:
        return f"Cannot listen on {address[:60]!r}: that is not an address."
    return None
