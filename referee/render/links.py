"""The app's URLs. They hold ids, never labels, and never a table's key."""

from urllib.parse import urlencode


def query(params: dict[str, object]) -> str:
    return urlencode({key: value for key, value in params.items() if value is not None}, safe=",:")


def page(name: str, **params: object) -> str:
    path = "/" if name == "ask" else f"/{name}"
    return f"{path}?{encoded}" if (encoded := query(params)) else path


def entry(entry_id: str) -> str:
    """Return an entry's permanent link."""
    return page("rules", entry=entry_id)


def graph(entry_id: str) -> str:
    return page("rules", view="graph", entry=entry_id)


def tool(op: str, **params: object) -> str:
    game, _, name = op.partition(".")
    return page("tools", game=game, tool=name, **params)
