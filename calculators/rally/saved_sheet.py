"""The score sheet as a table stores it, and the changes that phones make to it.

A change takes the document as it stands now and finds its round by id, so that changes from two phones combine.
Keys that this version does not know are carried through untouched.
"""

from typing import Any

from calculators.core.inputs import explain, quoted
from calculators.rally.modes import Colour
from calculators.rally.seating import Seating, Side
from calculators.rally.sheet import MOST_ROUNDS, Round, Sheet, side_id

Document = dict[str, Any]

_SEATING_KEYS = ("mode", "wanderers", "team")
_LONGEST_ID = 64


class MalformedSheetError(ValueError):
    """The stored document is not a score sheet. The message says where it goes wrong."""


def read(document: Document | None) -> tuple[Sheet, list[str]]:
    """The sheet, and the id of each of its rounds."""
    rounds = _rounds(document or {})
    known = {key: value for key, value in (document or {}).items() if key in (*_SEATING_KEYS, "names")}
    known["rounds"] = [{key: held[key] for key in Round.model_fields if key in held} for held in rounds]
    try:
        return Sheet.model_validate(known), [held["id"] for held in rounds]
    except ValueError as error:
        raise MalformedSheetError(explain(error)) from error


def _rounds(document: Document) -> list[Document]:
    """Copies of the stored rounds. One written by hand may have no id, and is then named after its place."""
    held = document.get("rounds", [])
    if not isinstance(held, list) or len(held) > MOST_ROUNDS or not all(isinstance(each, dict) for each in held):
        raise MalformedSheetError(f"rounds: must be a list of up to {MOST_ROUNDS} objects")
    rounds = [{"id": f"round-{number}"} | each for number, each in enumerate(held, 1)]
    ids = [each["id"] for each in rounds]
    for index, name in enumerate(ids):
        if not (isinstance(name, str) and 0 < len(name) <= _LONGEST_ID) or name in ids[:index]:
            raise MalformedSheetError(
                f"rounds.{index}.id: must be text of 1 to {_LONGEST_ID} characters that no other round has, "
                f"not {quoted(name)}"
            )
    return rounds


def _checked(document: Document) -> Document:
    read(document)
    return document


def same_game(one: Seating, other: Seating) -> bool:
    return (one.mode, one.sides) == (other.mode, other.sides)


def emptied(document: Document | None) -> Document:
    """A sheet for a new game, with the same names. This also mends a malformed one."""
    fresh = {key: value for key, value in (document or {}).items() if key not in _SEATING_KEYS}
    fresh["rounds"] = []
    try:
        return _checked(fresh)
    except MalformedSheetError:
        return {key: value for key, value in fresh.items() if key != "names"}


def renamed(document: Document | None, seating: Seating, names: dict[str, str]) -> Document:
    """Change only these sides' names. A side with a blank name goes by its colours."""
    held = read(document)[0].names | names
    playing = {side: held[side] for side in map(side_id, seating.sides) if held.get(side, "").strip()}
    sheet = Sheet(**seating.model_dump(include=set(_SEATING_KEYS)), names=playing)
    return {"rounds": []} | (document or {}) | {"names": sheet.names}


def with_round(
    document: Document | None, seating: Seating, round_id: str, played: Round, *, anew: bool = False
) -> Document:
    """Add a round, unless the one with this id is there already. With `anew` it is the first of a new game."""
    sheet, ids = read(document)
    if document and round_id in ids:
        return document
    if anew or not ids:
        document = emptied(document) | seating.model_dump(mode="json", include=set(_SEATING_KEYS), exclude_none=True)
    elif not same_game(sheet, seating):
        raise ValueError("The score sheet is for a game with other sides. Start a new game on it first.")
    rounds = _rounds(document or {})
    if len(rounds) == MOST_ROUNDS:
        raise ValueError(f"A score sheet holds at most {MOST_ROUNDS} rounds.")
    return _checked({**(document or {}), "rounds": [*rounds, {"id": round_id, **played.model_dump(mode="json")}]})


def without_round(document: Document | None, round_id: str) -> Document | None:
    if document is None:
        return None
    return document | {"rounds": [held for held in _rounds(document) if held["id"] != round_id]}


def corrected(document: Document | None, round_id: str, seen: Round, wanted: Round) -> Document:
    """Change only what differs from the round as this phone saw it, and refuse to overwrite another phone's change."""
    sheet, ids = read(document)
    if document is None or round_id not in ids:
        raise ValueError("Another phone has removed that round.")
    index = ids.index(round_id)
    rounds = _rounds(document)
    rounds[index] |= merged(seen, wanted, sheet.rounds[index]).model_dump(mode="json")
    return _checked(document | {"rounds": rounds})


def merged(seen: Round, wanted: Round, now: Round) -> Round:
    """The round as it is `now`, with what a phone changed in the one that it had `seen`."""
    points = {
        colour: _merged(
            seen.points.get(colour), wanted.points.get(colour), now.points.get(colour), f"{colour.label}'s points"
        )
        for colour in Colour
    }
    winners, cards_ran_out = _merged(_ending(seen), _ending(wanted), _ending(now), "who took the round")
    scored = {colour: amount for colour, amount in points.items() if amount is not None}
    return Round(points=scored, winners=winners, cards_ran_out=cards_ran_out)


def _ending(played: Round) -> tuple[Side, bool]:
    return tuple(colour for colour in Colour if colour in played.winners), played.cards_ran_out


def _merged(seen: Any, wanted: Any, now: Any, what: str) -> Any:
    if wanted == seen:
        return now
    if now not in (seen, wanted):
        raise ValueError(f"Another phone has just changed {what}. Look at the sheet again.")
    return wanted
