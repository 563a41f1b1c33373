"""A calculator in a few lines, for the LLM: its inputs, its figures and an example. JSON Schema is far longer."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic_core import to_jsonable_python

from calculators.core.working import AnyCalculator, Outcome

NOT_THE_LLMS_TO_SET = ("readings", "seed")
_NUMBERS = ("integer", "number")
Schema = Mapping[str, Any]


def described(calculators: Iterable[AnyCalculator]) -> str:
    """Return the calculators' signatures. A type, or a field that several share, is explained only once."""
    writer, lines = _Writer(), []
    for calculator in calculators:
        schema, example = calculator.scenario.model_json_schema(), calculator.work(calculator.example).outcome
        given = {key: value for key, value in calculator.example.items() if key not in NOT_THE_LLMS_TO_SET}
        lines += [f"{calculator.op}: {calculator.title}", f" input {writer.written(schema, schema.get('$defs', {}))}"]
        if figures := ", ".join(_figures(type(example))):
            lines.append(f" figures {figures}")
        lines.append(
            f" example {json.dumps(to_jsonable_python(given), separators=(',', ':'))} says: {example.headline}"
        )
    return "\n".join(lines)


def _figures(outcome: type[Outcome]) -> Iterator[str]:
    """Yield the names of an outcome's numbers, and of its mappings to numbers."""
    for name, field in outcome.model_json_schema(mode="serialization")["properties"].items():
        field = _without_null(field)
        values = field.get("additionalProperties")
        if field.get("type") in _NUMBERS:
            yield name
        elif isinstance(values, dict) and values.get("type") in _NUMBERS:
            yield f"{name}.<key>"


def _without_null(schema: Schema) -> Schema:
    kinds = [each for each in schema.get("anyOf", ()) if each.get("type") != "null"]
    return kinds[0] if len(kinds) == 1 else schema


class _Writer:
    """Writes JSON Schemas much as TypeScript would, and remembers what it has explained."""

    def __init__(self) -> None:
        self._types: dict[str, Schema] = {}
        self._descriptions: set[tuple[str, str]] = set()

    def written(self, schema: Schema, types: Schema) -> str:
        schema = _without_null(schema)
        if "$ref" in schema:
            return self._named(schema["$ref"].rpartition("/")[2], types)
        if "anyOf" in schema:
            return "|".join(self.written(each, types) for each in schema["anyOf"])
        if "enum" in schema:
            return "|".join(map(str, schema["enum"]))
        if "properties" in schema:
            return self._fields(schema, types)
        if "prefixItems" in schema:
            return f"[{', '.join(self.written(each, types) for each in schema['prefixItems'])}]"
        if "items" in schema:
            return f"[{self.written(schema['items'], types)}, …]{_how_many(schema, 'Items')}"
        if isinstance(values := schema.get("additionalProperties"), dict):
            keys = self.written(schema.get("propertyNames", {}), types)
            return f"{{<{keys}>: {self.written(values, types)}}}{_how_many(schema, 'Properties')}"
        if "minimum" in schema and "maximum" in schema:
            return f"{schema['minimum']}..{schema['maximum']}"
        return str(schema.get("type", "string"))

    def _named(self, name: str, types: Schema) -> str:
        if self._types.get(name) == types[name]:
            return name
        self._types[name] = types[name]
        return f"{name}={self.written(types[name], types)}"

    def _fields(self, schema: Schema, types: Schema) -> str:
        fields = []
        for name, field in schema["properties"].items():
            if name in NOT_THE_LLMS_TO_SET:
                continue
            text = f"{name}{'' if name in schema.get('required', ()) else '?'}: {self.written(field, types)}"
            if field.get("default"):
                text += f" default {json.dumps(field['default'])}"
            description = field.get("description")
            if description and (name, description) not in self._descriptions:
                self._descriptions.add((name, description))
                text += f" ({description.rstrip('.')})"
            fields.append(text)
        return f"{{{'; '.join(fields)}}}"


def _how_many(schema: Schema, things: str) -> str:
    least = schema.get(f"min{things}", 0)
    if least < 2:
        return ""
    return f" exactly {least}" if least == schema.get(f"max{things}") else f" at least {least}"
