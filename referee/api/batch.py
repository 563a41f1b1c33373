"""`referee batch`: one JSON object in per line, one out per line. It ignores saved tables."""

import json
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from calculators.core.refusals import RefusedError
from referee.api import ops
from referee.api.ops import Json as Json
from referee.api.ops import answer as answer
from referee.table import strict_json

LONGEST_LINE = 1_000_000


def _refusal(error: ValueError) -> Json:
    """`error` is one line in players' words. `faults` has the same as data, with each field's key."""
    refused = RefusedError.of(error)
    return {"error": str(refused), "faults": [fault.model_dump() for fault in refused.faults]}


def reply(line: bytes) -> Json:
    """The answer to one line. Bad input is an answer too: `{"error": …}`."""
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
        return _refusal(ValueError(f"the line must be UTF-8 text, and byte {error.start} is not"))
    except ValueError as error:
        return _refusal(error)


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line, cut just past the limit, so that an endless one cannot fill the memory."""
    while line := source.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = source.readline(LONGEST_LINE + 1)
        yield line


def run(source: BinaryIO, sink: TextIO) -> None:
    for line in _lines(source):
        print(json.dumps(reply(line)), file=sink, flush=True)
