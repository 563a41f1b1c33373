"""How a game is set up, and the plain setup of a game that has none of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from zlib import crc32

from calculators.core.wording import counted
from calculators.setup.checklist import Checklist, Seat, Setup, Stage
from rules_kb.models import Kind


@dataclass(frozen=True)
class SetupLogic:
    """A game's setup. Only `set_up` is needed, and the rest say which of a party's optional inputs it takes."""

    set_up: Callable[[Checklist], Setup]

    modes: Callable[[int], Mapping[str, str]] = lambda players: {}
    """Gives the ways to play with so many people, as id → label, the usual one first."""

    colours: tuple[str, ...] = ()
    """The colours that it hands out, which a party may choose."""

    takes_roles: bool = False
    """Whether a party may list the role cards in its box."""

    ritual_title: str = "Read this aloud"
    """The heading of `Setup.ritual`, if it has one."""

    saved: Mapping[str, Callable[[Mapping[str, Any]], None]] = field(default_factory=dict)
    """The documents that a table keeps for it, by name, each with a check that raises `ValueError`."""


def _seats_and_first_player(checklist: Checklist) -> Setup:
    """List the game's entries on setup or its book's steps, and draw the seats and the first player."""
    party = checklist.party
    for number, step in enumerate(checklist.printed, 1):
        # The id follows the words, so that a tick never passes to a step of another section or edition.
        checklist.task(f"book-{number}-{crc32(step.encode()) % 16**4:x}", step, printed=True)
    for entry in checklist.games.of_game(party.game):
        if entry.kind is Kind.SETUP:
            checklist.task(f"rule-{entry.id.partition('.')[2]}", entry.answer, entry.id)
    circle = checklist.seat_everyone("Sit round the table")
    seats = checklist.from_the_first([Seat(name=name) for name in circle])
    text = (
        f"{seats[0].name} goes first, {checklist.how_picked}. Turns pass clockwise, unless the rulebook says otherwise."
    )
    checklist.task("first", text, stage=Stage.START, ours=True, drawn=True)
    return checklist.finish(f"{checklist.games.games[party.game].name} for {counted(party.players, 'player')}.", seats)


PLAIN_SETUP = SetupLogic(_seats_and_first_player)
