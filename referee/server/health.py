"""`/health`, for a container's or a proxy's check."""

import os
import sys
from http.client import HTTPConnection
from importlib.metadata import version

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from referee.table.database import StoreError
from referee.table.keys import new_key
from referee.table.store import Table


def health(_: Request) -> Response:
    """Reply 503 while the store cannot be read. Why not is on the pages, as the reason names a path on the server."""
    try:
        Table(new_key()).exists()
    except StoreError:
        return JSONResponse({"status": "the store cannot be read"}, 503, {"cache-control": "no-store"})
    return JSONResponse({"status": "ok", "version": version("table-referee")}, headers={"cache-control": "no-store"})


ROUTES = [Route("/health", health)]


if __name__ == "__main__":  # The Dockerfile's check, as its image has no curl.
    base = os.environ.get("STREAMLIT_SERVER_BASE_URL_PATH", "").strip("/")
    server = HTTPConnection("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8501, timeout=10)
    server.request("GET", f"/{base}/health" if base else "/health")
    sys.exit(server.getresponse().status != 200)
