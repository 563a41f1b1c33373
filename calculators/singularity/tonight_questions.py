"""What Ask can say of a game of Singularity in progress, and of the table's board and cards."""

from typing import Any

from calculators.singularity.move import move
from calculators.singularity.plan import Owner, Plan, Space
from calculators.singularity.tonight import Pieces
from calculators.singularity.tonight_note import MARKS, Card, Note
from calculators.singularity.tonight_tools import ending
from calculators.tonight.night import Night
from calculators.tonight.questions import Asked, Reply, Topic, are, beside
from calculators.wording import counted, isolated, listed

_WINNING = ("singularity.winning",)
_BOARD = ("singularity.dispute.board",)


def named(night: Night | None, note: Note) -> dict[str, Any]:
    """A card that shares a space's name has to be called a card."""
    spaces = {space.label.casefold() for space in Space}
    return {card.name + " card" * (card.name.casefold() in spaces): card for card in note.cards}


def _score(asked: Asked) -> Reply | None:
    pieces: Pieces = asked.night.state
    if asked.things:
        if not isinstance(seat := asked.things[0], int):
            return None
        collected = counted(pieces.collected[seat], "piece")
        return Reply(
            f"{asked.name(seat)} has collected {collected}, and has {pieces.left[seat]} left on the board.", _WINNING
        )
    ranked = sorted(range(len(pieces.left)), key=lambda seat: -pieces.collected[seat])
    collected = "Collected: " + ", ".join(f"{asked.name(seat)} {pieces.collected[seat]}" for seat in ranked)
    left = "Left on the board: " + ", ".join(f"{asked.name(seat)} {pieces.left[seat]}" for seat in ranked)
    over = ending(asked.night)
    parts = (left, collected) if asked.has("left") else (collected, left)
    return Reply(f"{over.why + ' ' if over else ''}{'. '.join(parts)}.", _WINNING)


def _who_is_in(asked: Asked) -> Reply:
    pieces: Pieces = asked.night.state
    if asked.has("out|eliminated"):
        return Reply(
            are([asked.name(seat) for seat, left in enumerate(pieces.left) if not left], "off the board"), _WINNING
        )
    return Reply(are([asked.name(seat) for seat in pieces.on_board], "still on the board"), _WINNING)


def _card(asked: Asked) -> Reply | None:
    cards = [thing for thing in asked.things if isinstance(thing, Card)]
    if len(cards) != 1:
        return None
    answer = f"As your table entered it, {isolated(cards[0].name)} says: {isolated(cards[0].text)}"
    return Reply(answer, ("singularity.dispute.cards",))


def _cards(asked: Asked) -> Reply | None:
    names = [isolated(card.name) for card in asked.note.cards]
    return (
        Reply(f"Your table has entered these cards: {listed(names)}.", ("singularity.dispute.cards",))
        if names
        else None
    )


def _length(asked: Asked) -> Reply | None:
    length = asked.note.length
    return Reply(f"On your board, Singularity is {counted(length, 'space')} from START.", _BOARD) if length else None


def _where(asked: Asked) -> Reply | None:
    space = next((space for space in MARKS if asked.has(f"{space.label.split()[-1].lower()}s?")), None)
    if space is None or not (marked := asked.note.marks.get(space)):
        return None
    return Reply(f"On your board, {space.label} is at {listed(marked)}, counting START as 0.", _BOARD)


def _space(asked: Asked) -> Reply | None:
    note: Note = asked.note
    if not note.length or len(asked.numbers) != 1 or (number := asked.numbers[0]) >= note.length:
        return None
    away = counted(note.length - number, "space")
    return Reply(f"On your board, space {number} is {note.space(number).label}, {away} from Singularity.", _BOARD)


def _move(asked: Asked) -> Reply | None:
    note: Note = asked.note
    if not note.length or len(asked.numbers) != 2 or asked.text.count("space #") != 1:
        return None
    number, roll = asked.numbers[:: 1 if asked.text.index("space #") < asked.text.index("#") else -1]
    own, theirs = asked.has("own|back|backwards?"), asked.has("opponents?|their|his|her|forwards?")
    if own == theirs or number >= note.length or not 1 <= roll <= 6:
        return None
    piece = Owner.OWN if own else Owner.OPPONENT
    inputs = note.plan(number, piece.usual_direction, roll) | {"piece": piece}
    verdict = move(Plan.model_validate(inputs | {"readings": dict(asked.readings)}))
    whose = "your own piece, backwards" if own else "an opponent's piece, forwards"
    read = f"{whose}; space {number} of your board, {note.space(number).label}; a roll of {roll}"
    return Reply(verdict.headline, verdict.steps[0].rules, read, "singularity.move", inputs, verdict)


_SPACES = (
    "drop zone take card magnetar magnetars pulsar pulsars accretion disk relativistic jet wormhole wormholes event "
    "horizon green space spaces"
)
TOPICS = (
    beside(lambda night: range(len(night.names))[::-1]),
    Topic(_card, "@", "a card say says mean means how work works text on", (1,), of_note=True),
    Topic(_cards, "(?:what|which) (?:are the )?cards|list", "cards list deck", of_note=True),
    Topic(
        _length,
        "how (?:long|many spaces)",
        "how long many spaces on board track from start to singularity",
        of_note=True,
    ),
    Topic(_where, "where|wheres|which spaces?", f"where wheres on board {_SPACES}", of_note=True),
    Topic(_space, "space #|how far is #", "# space on how far from to singularity kind", of_note=True),
    Topic(
        _move,
        "space #",
        "# can move a an piece own opponent opponents their his her on from space with roll rolled back backward "
        "backwards forward forwards",
        (0, 1, 2),
        of_note=True,
    ),
    Topic(
        _who_is_in,
        "(?:who|whos) (?:is )?(?:still |already )?(?:in|out|left|eliminated|on the board|alive)",
        "out left eliminated on board alive",
    ),
    Topic(
        _score,
        "(?:whats|what is|what are|current|@) (?:the )?scores?|^scores?$|winning|leading|ahead|in the lead|standings|"
        "(?:pieces|many) .*(?:left|collected|captured|everyone|@)|pieces left|@ (?:still )?(?:out|in$)|most pieces",
        "score scores winning leading ahead lead standings how many pieces left collected captured on board out most",
        (0, 1),
        once_over=True,
    ),
)
