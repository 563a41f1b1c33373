"""What a model says about its fields: players' labels and bounds, for widgets, links, schemas and refusals."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, Field, GetJsonSchemaHandler

_KEYWORDS = {
    "integer": ("minimum", "maximum"),
    "number": ("minimum", "maximum"),
    "string": ("minLength", "maxLength"),
    "array": ("minItems", "maxItems"),
    "object": ("minProperties", "maxProperties"),
}


def about(label: str, description: str) -> Any:
    """Label a field, as in `Annotated[bool, about("In jail", "…")]`.

    Players see the label, and the JSON Schema has both.
    """
    return Field(title=label, description=description)


@dataclass(frozen=True)
class Bounds(BeforeValidator):
    """A check whose limits can be read: of a number, or of the length of a name, a list or a mapping."""

    least: int = 0
    most: int = 0

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        found = handler(schema)
        least, most = _KEYWORDS[found["type"]]
        return found | {least: self.least, most: self.most}


@dataclass(frozen=True)
class Described:
    """One field. `label` is its own, and `full_label` has its parents' too: "First monster, hit points".

    `kind` is a class such as int, bool, tuple, an enum or a model. `default` is None for a `required` field.
    """

    label: str
    full_label: str
    description: str
    kind: type
    least: int | None
    most: int | None
    required: bool
    default: Any

    @property
    def options(self) -> tuple[Any, ...]:
        """Return an enum's members, and otherwise nothing."""
        return tuple(self.kind) if issubclass(self.kind, Enum) else ()

    @property
    def span(self) -> range:
        """Return every whole number within the bounds."""
        assert self.least is not None and self.most is not None, f"{self.label} has no bounds"
        return range(self.least, self.most + 1)


def _bare(annotation: Any, notes: list[Any]) -> Any:
    """Return the type without `| None` and `Annotated`, whose notes are added to `notes`."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        notes += arguments[1:]
        return _bare(arguments[0], notes)
    if origin in (Union, UnionType):
        return _bare(next(each for each in arguments if each is not NoneType), notes)
    return annotation


def in_a_sentence(label: str) -> str:
    """Return a label without its capital, unless it starts with an abbreviation such as HP."""
    return label if label[1:2].isupper() else label[0].lower() + label[1:]


def _joined(parent: str, label: str) -> str:
    return f"{parent}, {in_a_sentence(label)}" if parent else label


@lru_cache(maxsize=2048)
def describe(model: type[BaseModel], path: str) -> Described:
    """Return the field at a path such as `first.attacks.0.dice` or `figures.red`.

    Raises `KeyError` if there is none.
    """
    found = Described("", "", "", model, None, None, True, None)
    annotation: Any = model
    for part in path.split("."):
        arguments, notes = get_args(annotation), []
        if issubclass(found.kind, BaseModel):
            field = found.kind.model_fields[part]
            label, annotation, notes = (
                field.title or part.replace("_", " ").capitalize(),
                field.annotation,
                [*field.metadata],
            )
            default = None if field.is_required() else field.get_default(call_default_factory=True)
            found = replace(found, description=field.description or "", required=field.is_required(), default=default)
        elif found.kind is dict:
            label, annotation = part, arguments[1]
        elif found.kind in (tuple, list) and part.isdecimal() and (arguments[-1] is ... or int(part) < len(arguments)):
            label, annotation = f"no. {int(part) + 1}", arguments[0 if arguments[-1] is ... else int(part)]
        else:
            raise KeyError(path)
        if not issubclass(found.kind, BaseModel):
            found = replace(found, required=True, default=None)
        annotation = _bare(annotation, notes)
        kind = get_origin(annotation) or annotation
        bounds = next((note for note in notes if isinstance(note, Bounds)), None)
        found = replace(
            found,
            label=label,
            full_label=f"{found.full_label}, {label}" if found.kind is dict else _joined(found.full_label, label),
            kind=kind if isinstance(kind, type) else object,
            least=bounds.least if bounds else None,
            most=bounds.most if bounds else None,
        )
    return found
