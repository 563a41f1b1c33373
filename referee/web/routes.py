"""Our own routes, under the server's base path."""

from collections.abc import Iterable

from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute


def under(base: str, routes: Iterable[BaseRoute]) -> list[BaseRoute]:
    """Streamlit puts its base path before its own routes only. One `Mount` for ours would hide those."""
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
