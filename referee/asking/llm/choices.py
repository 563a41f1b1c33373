"""What goes to the LLM, and the shape of what it may send back. Nothing in a reply is trusted until it is looked up."""

from typing import Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError, model_validator

from referee.asking.llm.settings import LlmError
from referee.asking.read import MOST_QUESTIONS

NONSENSE = "its reply was not one of the choices"


class Request(NamedTuple):
    """The `system` message depends only on the game, so that a server can keep its work on it."""

    system: str
    user: str


class _Lenient(BaseModel):
    """Models add keys of their own, and write null for a key that they do not use. Both are passed over."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class Choice(_Lenient):
    """The LLM's choice for one question. `instructions.py` says what each key means."""

    ids: list[str] = []
    sure: bool
    quote: str = ""
    op: str = ""
    input: dict[str, Any] = {}
    figure: str = ""
    assumed: list[str] = []


class Choices(_Lenient):
    """A whole reply."""

    answers: list[Choice] = Field(min_length=1, max_length=MOST_QUESTIONS)
    follows: bool = False
    search: str = ""


_NAME, _TEXT = {"type": "string", "maxLength": 80}, {"type": "string", "maxLength": 300}
_CHOICE_SCHEMA = {
    "type": "object",
    "properties": {
        "quote": _TEXT,
        "ids": {"type": "array", "items": _NAME, "maxItems": 3},
        "op": _NAME,
        "input": {"type": "object", "additionalProperties": True},
        "figure": _NAME,
        "assumed": {"type": "array", "items": _NAME, "maxItems": 12},
        "sure": {"type": "boolean"},
    },
    "required": ["ids", "sure"],
}
SCHEMA: dict[str, object] = {
    "type": "object",
    "properties": {
        "answers": {"type": "array", "items": _CHOICE_SCHEMA, "minItems": 1, "maxItems": MOST_QUESTIONS},
        "follows": {"type": "boolean"},
        "search": _TEXT,
    },
    "required": ["answers"],
}
"""The same shape, for a server that can hold a model to it. It has no `$ref` or default, which some cannot read."""


def parse(content: str) -> Choices:
    """Return the choices in a reply, past any thinking aloud and any code fence. Raises `LlmError`."""
    said = content.rpartition("</think>")[2]
    try:
        return Choices.model_validate_json(said[said.find("{") : said.rfind("}") + 1])
    except ValidationError:
        raise LlmError(NONSENSE) from None
