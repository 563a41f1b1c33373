"""The server's listening socket."""

import errno
import os
import socket
from contextlib import suppress

import psutil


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


def send_without_delay(port: int) -> None:
    """Turn Nagle's algorithm off for this process's server, whose connections inherit the option.

    Streamlit makes its socket in such a way that asyncio leaves it on. A page is many small messages, so each would
    wait for the phone to acknowledge the one before, for up to 40 ms.
    """
    with suppress(OSError, psutil.Error):
        for each in psutil.Process().net_connections("tcp"):
            if each.status == psutil.CONN_LISTEN and each.laddr and each.laddr.port == port and each.fd >= 0:
                with socket.fromfd(each.fd, each.family, socket.SOCK_STREAM) as listener:
                    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
