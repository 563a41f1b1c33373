"""`referee batch`: one JSON object in per line, one out per line. It ignores saved tables."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, BinaryIO, TextIO

from calculators.catalogue import AnyCalculator, calculators_of
from calculators.inputs import Input, explain, quoted
from referee import strict_json
from referee.answer_text import as_json
from referee.asking import Answer, checked, referee
from rules_kb.library import edges_from
from rules_kb.loading import library
from rules_kb.models import Entry

Json = dict[str, Any]
LONGEST_LINE = 1_000_000


class _Entries(Input):
    game: str | None = None


class _Ask(Input):
    q: str
    game: str | None = None


def _described(entry: Entry) -> Json:
    return entry.model_dump(mode="json", exclude={"asks", "facts", "links", "names", "numbers"}, exclude_none=True) | {
        "rules": list(entry.rests_on),
        "links": [{"to": edge.target, "type": edge.type.value, "why": edge.why} for edge in edges_from(entry)],
    }


def _entries(fields: Json) -> Json:
    game = _Entries.model_validate(fields).game
    entries = library().entries.values() if game is None else library().of_game(library().game(game).id)
    return {"entries": [_described(entry) for entry in entries]}


@cache
def _warn_once(reason: str) -> None:
    print(f"Using word search alone: {reason}.", file=sys.stderr)


def answer(question: str, game: str | None) -> Answer:
    """Unlike the app, this waits for the model, so that the same question always gets the same answer."""
    checked(question)
    referee().load(library().games if game is None else [library().game(game).id])
    found = referee().ask(question, game)
    if found.words_only_because:
        _warn_once(found.words_only_because)
    return found


def _ask(fields: Json) -> Json:
    asked = _Ask.model_validate(fields)
    return as_json(answer(asked.q, asked.game))


def _calculate(calculator: AnyCalculator, fields: Json) -> Json:
    scenario = calculator.scenario.model_validate(fields)
    outcome = calculator.run(scenario)
    alternatives = [other.model_dump() for other in calculator.alternatives(scenario, outcome)]
    return {**outcome.model_dump(mode="json"), "alternatives": alternatives}


def _setup(fields: Json) -> Json:
    from calculators.setup import SETUP

    return _calculate(SETUP, fields)


_OPS: dict[str, Callable[[Json], Json]] = {"entries": _entries, "ask": _ask, "setup": _setup}


def _handler(op: object) -> Callable[[Json], Json]:
    if isinstance(op, str):
        if op in _OPS:
            return _OPS[op]
        game = op.partition(".")[0]
        for calculator in calculators_of(game) if game in library().games else ():
            if calculator.op == op:
                return partial(_calculate, calculator)
    ops = [*_OPS, *(calculator.op for game in library().games for calculator in calculators_of(game))]
    raise ValueError(f"op: {'is missing' if op is None else f'{quoted(op)} is unknown'}; the ops are {', '.join(ops)}")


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
        return _handler(request.pop("op", None))(request)
    except UnicodeDecodeError as error:
        return {"error": f"the line must be UTF-8 text, and byte {error.start} is not"}
    except ValueError as error:
        return {"error": explain(error)}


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
