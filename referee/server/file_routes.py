"""HTTP for uploads, backups and the pictures of pages. The rest is imported on first use, to keep start-up quick."""

import asyncio
from typing import TYPE_CHECKING

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from referee.server import joining
from referee.table.database import StoreError

if TYPE_CHECKING:
    from referee.server.uploads import Job
    from rules_kb.books.folder import Folder

_QUIET_SECONDS, _SENDING_SECONDS = 60, 1800
_PRIVATE = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
_drawing = asyncio.Semaphore(2)  # Pictures are drawn one by one, and those that wait must not use up the threads.


def _refusal(status: int, message: object) -> Response:
    return JSONResponse({"error": str(message)}, status, _PRIVATE)


def _owner(request: Request) -> str | None:
    try:
        return table.id if (table := joining.table_of(request)) else None
    except StoreError:
        return None


def _begin(request: Request) -> "tuple[Job, Folder] | Response":
    """Return a job and a folder for an upload, or else its refusal."""
    from referee.server import uploads

    purpose, size = request.path_params["purpose"], request.headers.get("content-length", "")
    if purpose not in uploads.PURPOSES:
        return _refusal(404, f"Uploads go to {' or '.join(uploads.PURPOSES)}.")
    # A form on another site cannot send this type, and its scripts would have to ask first.
    if request.headers.get("content-type") != "application/octet-stream":
        return _refusal(415, "Send the file's bytes as application/octet-stream.")
    try:
        if (table := joining.table_of(request)) is None:
            return _refusal(403, "This browser refuses cookies, so it has no table to keep the file for. Allow them.")
        return uploads.JOBS.begin(table, purpose, int(size) if size.isdecimal() else 0, dict(request.query_params))
    except StoreError as error:
        return _refusal(403, error)
    except uploads.TooBigError as error:
        return _refusal(413, error)
    except uploads.BusyError as error:
        return _refusal(429, error)
    except ValueError as error:
        return _refusal(409, error)


async def upload(request: Request) -> Response:
    """Receive a file's bytes, start the work on them, and reply with the job's id."""
    begun = await run_in_threadpool(_begin, request)
    if isinstance(begun, Response):
        return begun
    from referee.server import uploads

    job, folder = begun
    purpose = request.path_params["purpose"]
    chunks = request.stream()
    with job.tidying:
        try:
            async with asyncio.timeout(_SENDING_SECONDS):
                with folder.original.open("wb") as file:
                    while chunk := await asyncio.wait_for(anext(chunks, b""), _QUIET_SECONDS):
                        uploads.PURPOSES[purpose].check(file.tell() + len(chunk))
                        await run_in_threadpool(file.write, chunk)
        except uploads.TooBigError as error:
            return _refusal(413, error)
        except (ClientDisconnect, TimeoutError):
            return _refusal(408, "The upload broke off, and nothing was added. Try again.")
        except OSError as error:
            return _refusal(507, f"The server could not write to its data folder ({error.strerror}).")
        job.tidying = job.tidying.pop_all()
    uploads.start(job, purpose, folder)
    return JSONResponse({"job": job.id}, 202, _PRIVATE)


def job_state(request: Request) -> Response:
    from referee.server.uploads import JOBS

    if state := JOBS.state(_owner(request) or "", request.path_params["job"]):
        return JSONResponse(state, headers=_PRIVATE)
    return _refusal(404, "The server was restarted while it read the file. If it is not on the shelf, add it again.")


def table_backup(request: Request) -> Response:
    """Send this phone's table as a file: a zip if it has books."""
    from referee.shelf import backup, catalogue

    def saved_as(name: str) -> dict[str, str]:
        return _PRIVATE | {"content-disposition": f'attachment; filename="{name}"'}

    if (table := joining.table_of(request)) is None:
        return PlainTextResponse("This browser refuses cookies, so it has no table to back up.", 403, _PRIVATE)
    try:
        own = catalogue.own_shelf(table.id)
        if own.files or own.removed or catalogue.trouble(table.id):
            return StreamingResponse(backup.zipped(table), 200, saved_as("our-table.zip"), "application/zip")
        return Response(backup.table_file(table), 200, saved_as("our-table.json"), "application/json")
    except (StoreError, ValueError) as error:
        return PlainTextResponse(str(error), 409, _PRIVATE)


def _picture(request: Request) -> Response:
    from referee.shelf import catalogue, pictures

    try:
        file, page = catalogue.file(_owner(request), request.path_params["file"]), request.path_params.get("page")
        content = pictures.cover(file) if page is None else pictures.picture(file, page)
    except ValueError as error:
        return _refusal(404, error)
    return Response(
        content, media_type="image/jpeg", headers=_PRIVATE | {"cache-control": "private, max-age=600", "vary": "cookie"}
    )


async def picture(request: Request) -> Response:
    async with _drawing:
        return await run_in_threadpool(_picture, request)


ROUTES = [
    Route("/backup", table_backup),
    Route("/upload/job/{job}", job_state),
    Route("/upload/{purpose}", upload, methods=["POST"]),
    Route("/book-page/{file}/{page:int}", picture),
    Route("/book-page/{file}/cover", picture),
]
