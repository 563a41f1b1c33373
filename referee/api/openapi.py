"""The API's OpenAPI description, made from the ops' models."""

from importlib.metadata import version
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from calculators.core.refusals import Fault
from calculators.core.working import Alternative
from referee.api import ops
from referee.api.games import GameList
from referee.api.http_limits import LARGEST_BODY, MOST_WAITING, REQUESTS_A_MINUTE, SECONDS
from referee.asking.reply import Reply
from referee.table.shown_rulings import TableRuling
from rules_kb.models import LessonCard, Reading


class _Extensible(BaseModel):
    """A reply, or a part of one, to which later releases may add keys."""

    model_config = ConfigDict(extra="allow")


class Refusal(_Extensible):
    error: str
    faults: list[Fault]


class Printed(_Extensible):
    text: str
    page: int | None


class EntryLink(_Extensible):
    to: str
    type: str
    why: str


class Entry(_Extensible):
    id: str
    kind: str
    title: str
    answer: str
    text: str
    source: str
    standing: str
    rules: list[str]
    readings: list[Reading]
    links: list[EntryLink]
    printed: Printed | None
    ruling: TableRuling | None = Field(description="The table's ruling on it, which outranks the entry.")


class EntryList(_Extensible):
    entries: list[Entry]
    house_rules: list[TableRuling] = Field(description="The table's rulings that belong to no entry.")


class Cards(_Extensible):
    cards: list[LessonCard] | list[ops.BookCard]


_REPLIES: dict[str, type[BaseModel]] = {
    "games": GameList,
    "entries": EntryList,
    "entry": Entry,
    "ask": Reply,
    "lesson": Cards,
}
_REFUSALS = {
    "400": "The body is not a JSON object.",
    "401": "The key is not a table's read-only key, or has been revoked.",
    "413": f"The body is over {LARGEST_BODY:,} bytes.",
    "422": "The input is refused. Each fault names its field and its cause.",
    "429": f"Over {REQUESTS_A_MINUTE} requests a minute from one address, or {MOST_WAITING} already waiting.",
    "503": f"No result within {SECONDS} seconds, or the saved tables cannot be read.",
}
_KEY = {
    "type": "http",
    "scheme": "bearer",
    "description": "A table's read-only key, which is optional. With it, every op follows that table's rulings and "
    "sees its books and tonight's game.",
}


def _reply(name: str, op: ops.Op) -> type[BaseModel]:
    if op.calculator is None:
        return _REPLIES[name]
    outcome: type[BaseModel] = get_type_hints(op.calculator.run)["return"]
    title = f"{name.title().replace('.', '').replace('-', '')}Reply"
    rulings: Any = Field([], description="With a table's key, its rulings on the disputes that the result met.")
    return create_model(
        title, __base__=outcome, alternatives=(list[Alternative], ...), rulings=(list[TableRuling], rulings)
    )


def _json(schema: dict[str, Any], **more: object) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema, **more}}}


def description(address: str) -> dict[str, Any]:
    """Return the OpenAPI document of every op, for an API that is served at this address."""
    found = {name: ops.find(name) for name in ops.names()}
    replies = {name: _reply(name, op) for name, op in found.items()}
    models: list[tuple[type[BaseModel], JsonSchemaMode]] = [(op.input, "validation") for op in found.values()]
    models += [(Refusal, "serialization")]
    models += [(reply, "serialization") for reply in replies.values()]
    links, schemas = models_json_schema(models, ref_template="#/components/schemas/{model}")
    refusals = {code: {"description": why, **_json(links[Refusal, "serialization"])} for code, why in _REFUSALS.items()}

    def operation(name: str, op: ops.Op) -> dict[str, Any]:
        example = {"example": dict(op.calculator.example)} if op.calculator else {}
        result = {"description": "The result.", **_json(links[replies[name], "serialization"])}
        return {
            "operationId": name,
            "summary": op.summary,
            "requestBody": _json(links[op.input, "validation"], **example),
            "responses": {"200": result, **refusals},
        }

    return {
        "openapi": "3.1.0",
        "info": {"title": "Table Referee", "version": version("table-referee")},
        "servers": [{"url": address}],
        "paths": {f"/{name}": {"post": operation(name, op)} for name, op in found.items()},
        "security": [{}, {"tableKey": []}],
        "components": {"schemas": schemas["$defs"], "securitySchemes": {"tableKey": _KEY}},
    }
