"""The `entries` and `entry` ops: a checked game's entries, with the caller's rulings on them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from calculators.core.fields import about
from calculators.core.inputs import Input, quoted
from referee.api.caller import Caller
from referee.api.fields import GAME, Json
from referee.shelf import printed, rereading
from referee.shelf.catalogue import BookFile
from referee.table.shown_rulings import shown
from rules_kb.library import edges_from
from rules_kb.models import Entry


class Entries(Input):
    game: Annotated[str | None, GAME] = None


class OneEntry(Input):
    id: Annotated[str, about("Entry", "An entry's id, as a search result, a link or a step gives it.")]


def _described(entry: Entry, copies: Sequence[BookFile], caller: Caller) -> Json:
    left_out = {"asks", "facts", "links", "meets", "names", "numbers"}
    proof = next(iter(printed.proof(copies, entry)), None)
    ruling = caller.rulings.get(entry.id)
    return entry.model_dump(mode="json", exclude=left_out, exclude_none=True) | {
        "rules": list(entry.rests_on),
        "links": [{"to": edge.target, "type": edge.type.value, "why": edge.why} for edge in edges_from(entry)],
        "printed": proof and {"text": proof.text, "page": proof.page},
        "ruling": ruling and shown(ruling).model_dump(),
    }


def entries(fields: Mapping[str, Any], caller: Caller) -> Json:
    """Return the entries of one game or of all, and the table's rulings there that belong to no entry."""
    name = Entries.model_validate(fields).game
    game = None if name is None else caller.game(name).id
    library = caller.library()
    found = library.entries.values() if game is None else library.of_game(game)
    for each in {entry.game for entry in found}:
        rereading.public_books(each)
    copies = printed.copies_for(caller.table_id)
    house_rules = [each for each in caller.rulings.values() if each.id not in library.entries]
    return {
        "entries": [_described(entry, copies, caller) for entry in found],
        "house_rules": [shown(each).model_dump() for each in house_rules if game in (None, each.game)],
    }


def entry(fields: Mapping[str, Any], caller: Caller) -> Json:
    """Return one entry, as `entries` has it."""
    entry_id = OneEntry.model_validate(fields).id
    found = caller.library().entries.get(entry_id)
    if found is None:
        raise ValueError(f"id: no entry has the id {quoted(entry_id)}; a search gives ids")
    rereading.public_books(found.game)
    return _described(found, printed.copies_for(caller.table_id), caller)
