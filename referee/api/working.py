"""What the HTTP API's worker runs. A line in is `[key, request]`, and a line out is an HTTP status and the reply."""

import json
import sys

from calculators.core.refusals import RefusedError
from referee.api import batch, ops
from referee.api.caller import Caller
from referee.api.fields import Json
from referee.table.database import StoreError
from referee.table.read_keys import UnknownKeyError


def reply(key: str | None, request: Json) -> tuple[int, Json]:
    """Return the status and the reply for a request, with or without a table's read-only key."""
    try:
        return 200, ops.run(request.pop("op", None), request, Caller.with_key(key, is_remote=True))
    except RefusedError as refused:
        return 404 if refused.faults[0].field == "op" else 422, batch.refusal(refused)
    except StoreError as error:
        return 401 if isinstance(error, UnknownKeyError) else 503, batch.refusal(ValueError(str(error)))


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        status, body = reply(*json.loads(line))
        print(status, json.dumps(body), flush=True)
