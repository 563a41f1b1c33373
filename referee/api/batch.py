"""`referee batch`: one JSON object in per line, one out per line. It ignores saved tables."""

import json
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from calculators.core.refusals import RefusedError
from referee.api import ops
from referee.api.fields import Json
from referee.table import strict_json

LONGEST_LINE = 1_000_000


def refusal(error: ValueError) -> Json:
    """Return the reply to bad input: `error` as one line in players' words, and `faults` with the same as data."""
    refused = RefusedError.of(error)
    return {"error": str(refused), "faults": [fault.model_dump() for fault in refused.faults]}


def reply(line: bytes) -> Json:
    """Return the reply to one line. Bad input gets a reply too: `{"error": …}`."""
    try:
        if len(line) > LONGEST_LINE:
            raise ValueError(f"the line is over the limit of {LONGEST_LINE:,} bytes")
        if not line.strip():
            raise ValueError('the line is empty; send one JSON object, such as {"op": "entries"}')
        request = strict_json.parse(line.decode("utf-8-sig").strip())
        if not isinstance(request, dict):
            raise ValueError('a line must be a JSON object with an "op", such as {"op": "entries"}')
        return ops.run(request.pop("op", None), request)
    except UnicodeDecodeError as error:
        return refusal(ValueError(f"the line must be UTF-8 text, and byte {error.start} is not"))
    except ValueError as error:
        return refusal(error)


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Yield each line, cut just past the limit, so that an endless one cannot fill the memory."""
    while line := source.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = source.readline(LONGEST_LINE + 1)
        yield line


def run(source: BinaryIO, sink: TextIO) -> None:
    """Write the reply to each line as soon as it is read, until the source ends."""
    for line in _lines(source):
        print(json.dumps(reply(line)), file=sink, flush=True)
