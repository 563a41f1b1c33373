"""`POST /api/<op>`: batch's JSON over HTTP. It reads no cookie, and a table only for its read-only key."""

import json
import os
import threading
from functools import cache
from typing import TYPE_CHECKING, Any

from anyio import CapacityLimiter, to_thread
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route

from referee.api.http_limits import LARGEST_BODY, MOST_WAITING, REQUESTS_A_MINUTE, SECONDS
from referee.api.worker import NoReplyError, Worker
from referee.asking.llm import settings as llm_settings
from referee.render import network
from referee.table import read_keys
from referee.table.database import StoreError

if TYPE_CHECKING:
    from limits.strategies import RateLimiter

_WORKER = Worker()
_PLACES = threading.Semaphore(MOST_WAITING + 1)


def _challenge(status: int) -> dict[str, str]:
    """Return the header that must go with a 401, or none for any other status."""
    return {"www-authenticate": "Bearer"} if status == 401 else {}


class _RefusedError(Exception):
    def __init__(self, status: int, message: str, field: str = "", retry_after: int | None = None) -> None:
        faults = [{"field": field, "label": field.capitalize(), "message": message}]
        headers = {"retry-after": str(retry_after)} if retry_after else _challenge(status)
        error = f"{field.capitalize()}: {message}" if field else message
        self.response = JSONResponse({"error": error, "faults": faults}, status, headers)


@cache
def _rate() -> "RateLimiter":
    from limits import storage, strategies

    return strategies.MovingWindowRateLimiter(storage.MemoryStorage())


@cache
def _one_at_a_time() -> CapacityLimiter:
    """Return the queue for the worker. A request that waits in it holds none of the threads that serve phones."""
    return CapacityLimiter(1)


def _admit(request: Request) -> None:
    """Count a request against its address, and refuse it if that is over the limit."""
    from limits import RateLimitItemPerMinute

    if not _rate().hit(RateLimitItemPerMinute(REQUESTS_A_MINUTE), request.client.host if request.client else ""):
        raise _RefusedError(429, f"the limit is {REQUESTS_A_MINUTE} requests a minute from one address", retry_after=60)


async def _checked_key(request: Request) -> str | None:
    """Return the request's read-only key, if it has one. A wrong one is refused here, without waiting for the worker.

    Another kind of `Authorization`, such as the password that a proxy asked for, is none of our business.
    """
    header = request.headers.get("authorization", "")
    scheme, _, key = header.partition(" ")
    if scheme.lower() != "bearer":
        if read_keys.PREFIX in header:
            raise _RefusedError(401, "send the key as `Authorization: Bearer KEY`")
        return None
    try:
        await to_thread.run_sync(read_keys.ReadOnlyTable(key.strip()).exists)
    except StoreError as error:
        raise _RefusedError(401 if isinstance(error, read_keys.UnknownKeyError) else 503, str(error)) from None
    return key.strip()


async def _fields(request: Request) -> dict[str, Any]:
    from referee.table import strict_json

    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise _RefusedError(413, f"the body is over the limit of {LARGEST_BODY:,} bytes")
    try:
        fields = strict_json.parse(body if body.strip() else b"{}")
    except UnicodeDecodeError as error:
        raise _RefusedError(400, f"the body must be UTF-8 text, and byte {error.start} is not") from None
    except ValueError as error:
        raise _RefusedError(400, str(error)) from None
    if not isinstance(fields, dict):
        raise _RefusedError(400, 'the body must be a JSON object, such as {"game": "rally"}')
    if fields.setdefault("op", request.path_params["op"]) != request.path_params["op"]:
        raise _RefusedError(422, "must be the op in the address, or be left out", "op")
    return fields


async def _work(fields: dict[str, Any], key: str | None) -> tuple[int, bytes]:
    if not _PLACES.acquire(blocking=False):
        raise _RefusedError(429, f"{MOST_WAITING} requests are already waiting, which is the limit", retry_after=5)
    seconds = SECONDS + (llm_settings.longest_wait() if key else 0)
    try:
        return await to_thread.run_sync(_WORKER.reply, fields, seconds, key, limiter=_one_at_a_time())
    except NoReplyError:
        raise _RefusedError(
            503, f"there was no result within the limit of {seconds:g} seconds", retry_after=5
        ) from None
    finally:
        _PLACES.release()


async def call(request: Request) -> Response:
    """Run the op that the address names, and send batch's reply with the status that fits it."""
    try:
        _admit(request)
        fields = await _fields(request)
        status, body = await _work(fields, await _checked_key(request))
    except _RefusedError as refused:
        return refused.response
    except ClientDisconnect:
        return Response(status_code=400)
    return Response(body, status, _challenge(status), media_type="application/json")


@cache
def _description() -> bytes:
    from referee.api.openapi import description  # Late, so that start-up does not wait for Ask and the calculators.

    return json.dumps(description(f"{network.base_path()}/api")).encode()


def describe(_: Request) -> Response:
    return Response(_description(), media_type="application/json")


_SITES = os.environ.get("REFEREE_API_ORIGINS", "").replace(",", " ").split()
ROUTES = [
    Mount(
        "/api",
        routes=[Route("/openapi.json", describe), Route("/{op}", call, methods=["POST"])],
        middleware=[
            Middleware(
                CORSMiddleware, allow_origins=_SITES, allow_methods=["GET", "POST"], allow_headers=["Authorization"]
            )
        ],
    )
]
