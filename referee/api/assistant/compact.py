"""Schemas and replies without what an assistant would pay to read and not use."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from referee.api.fields import Json

_FIGURES = 4


class _WithPlainOptions(GenerateJsonSchema):
    """An input that may be null can also be left out, so its schema need not mention null."""

    def nullable_schema(self, schema: Any) -> Json:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> Json:
        described = super().default_schema(schema)
        return {key: value for key, value in described.items() if key != "default" or not _is_empty(value)}


def schema_of(model: type[BaseModel]) -> Json:
    """Return an input's JSON schema, without the model's own name and docstring, which are for contributors."""
    schema = model.model_json_schema(schema_generator=_WithPlainOptions)
    return {key: value for key, value in schema.items() if key not in ("title", "description")}


def _is_empty(value: object) -> bool:
    return value is None or value in ([], (), {}, "")


def filled(**values: object) -> Json:
    """Return these keys, without those that hold nothing."""
    return {key: value for key, value in values.items() if not _is_empty(value)}


def rounded(value: Any) -> Any:
    """Return JSON with its fractions cut to a few figures. A chance that is nearly certain is never made certain."""
    if isinstance(value, dict):
        return {key: rounded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [rounded(each) for each in value]
    if isinstance(value, float):
        short = round(value, _FIGURES) if abs(value) >= 1 else float(f"{value:.{_FIGURES}g}")
        return value if short == 1 else short
    return value
