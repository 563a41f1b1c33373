"""Where our routes are: under the server's base path, and at the address that phones reach."""

from collections.abc import Iterable

from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from referee.render import network


def under(base: str, routes: Iterable[BaseRoute]) -> list[BaseRoute]:
    """Return our routes under the base path. Streamlit moves only its own, which one `Mount` for ours would hide."""
    moved: list[BaseRoute] = []
    for route in routes:
        if isinstance(route, Route):
            moved.append(Route(base + route.path, route.endpoint, methods=route.methods))
        elif isinstance(route, WebSocketRoute):
            moved.append(WebSocketRoute(base + route.path, route.endpoint))
        elif isinstance(route, Mount):
            moved.append(Mount(base + route.path, route.app))
        else:
            raise TypeError(f"{route!r} cannot be moved under a base path")
    return moved


class NoteReached:
    """Tells `network` at which of this machine's addresses another device has found the server."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client, server = scope.get("client"), scope.get("server")
        if client and server and client[0] != server[0] and not network.is_loopback(server[0]):
            network.note_reached(server[0])
        await self._app(scope, receive, send)
