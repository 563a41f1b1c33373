"""`/health`, for a container's or a proxy's check."""

from importlib.metadata import version

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from referee.table.database import StoreError
from referee.table.keys import new_key
from referee.table.store import Table


def health(_: Request) -> Response:
    """503 while the store cannot be read. Why not is on the pages, as the reason names a path on the server."""
    try:
        Table(new_key()).exists()
    except StoreError:
        return JSONResponse({"status": "the store cannot be read"}, 503, {"cache-control": "no-store"})
    return JSONResponse({"status": "ok", "version": version("table-referee")}, headers={"cache-control": "no-store"})


ROUTES = [Route("/health", health)]
