"""What a table file may hold. Everything that this version would use is checked before any of it is kept."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Self

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, TypeAdapter, model_validator

from calculators.inputs import explain, quoted, sized
from calculators.rally import saved_sheet
from calculators.setup.roles import Team
from calculators.tonight import notes
from calculators.tonight.fold import fold
from referee.table import limits
from referee.table.drafts import Draft
from referee.table.records import Body, How, timestamp
from referee.table.rulings import Id, Ruling

ROLES_NOTE = "clockdown.roles"


def _in_utc(text: str) -> str:
    try:
        moment = TypeAdapter(AwareDatetime).validate_python(text)
    except ValueError:
        moment = None
    if moment is None or not 1970 < moment.year < 3000:
        raise ValueError(f"must be a time such as 2026-12-25T19:30:00Z, not {quoted(text)}")
    return timestamp(moment)


Time = Annotated[str, AfterValidator(_in_utc)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Change(_Part):
    """A step in a ruling's history. Without `ruling` it is a removal."""

    at: Time | None = None
    how: How = How.SAVED
    ruling: Ruling | None = None


class GameRecord(_Part):
    started: Time
    ended: Time | None = None
    events: list[Body]

    @model_validator(mode="after")
    def _could_have_happened(self) -> Self:
        if len(fold(self.events).events) != len(self.events):
            raise ValueError("two of its events have the same id")
        return self


def _check_sheet(name: str, body: Body) -> None:
    if name == "rally":
        saved_sheet.read(body)


def _check_note(name: str, body: Body) -> None:
    notes.check(name, body)
    for team in Team if name == ROLES_NOTE else ():
        roles = body.get(team, [])
        if not (isinstance(roles, list) and all(isinstance(role, str) for role in roles)):
            raise ValueError(f"{team}: must be a list of roles, not {quoted(roles)}")


def _each(check: Callable[[str, Body], object]) -> AfterValidator:
    def check_all(documents: Mapping[str, Body]) -> Any:
        for name, body in documents.items():
            try:
                check(name, body)
            except ValueError as error:
                raise ValueError(f"{name}: {explain(error)}") from None
        return documents

    return AfterValidator(check_all)


Documents = Annotated[dict[Id, Body], sized(0, limits.DOCUMENTS)]
History = Annotated[tuple[Change, ...], sized(1, 2 * (limits.UNDO_STEPS + 2))]


class TableFile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    format: str
    version: int
    rulings: Annotated[tuple[Ruling, ...], sized(0, limits.RULINGS)] = ()
    score_sheets: Annotated[Documents, _each(_check_sheet)] = {}
    component_notes: Annotated[Documents, _each(_check_note)] = {}
    setups: Annotated[Documents, _each(lambda _, body: Draft.model_validate(body))] = {}
    games: Annotated[tuple[GameRecord, ...], sized(0, limits.GAMES_KEPT)] = ()
    ruling_history: Annotated[dict[Id, History], sized(0, limits.RULINGS)] = {}

    @model_validator(mode="after")
    def _ids_agree(self) -> Self:
        games = [game.events[0]["id"] for game in self.games]
        for key, ids in (("rulings", [ruling.id for ruling in self.rulings]), ("games", games)):
            if twice := [each for place, each in enumerate(ids) if each in ids[:place]]:
                raise ValueError(f"{key}: two have the id {quoted(twice[0])}")
        for name, history in self.ruling_history.items():
            if any(change.ruling and change.ruling.id != name for change in history):
                raise ValueError(f"ruling_history: {quoted(name)} holds a ruling with another id")
        return self
