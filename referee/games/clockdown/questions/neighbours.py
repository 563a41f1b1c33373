"""Who is adjacent in a circle that the question lists, and so who can be captured or hit."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from calculators.clockdown.adjacency import Reach
from calculators.core.wording import listed
from referee.asking.positions.position import MissingError, Position, fact
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.clockdown.questions.reach import Deeds, not_adjacent, position_of, reach_of, who_can
from referee.games.clockdown.questions.ring import YOU, Ring
from referee.games.clockdown.questions.throws import CALLED, NEXT, OF_A_CARD, grammatical, read_flight

_WHOSE_TURN = (
    r"WHO (?:turn|throw|go)",
    r"WHO (?:just |has )*(?:finished|took|had|threw|went|hits?|missed|rolled)",
    r"WHO (?:has|is holding|holds) the die",
    r"WHO is (?:up|throwing)",
    r"(?:im|i am) WHO",
)
_PRONOUN_AS_SUBJECT = r"(?:can|may|is|does|could|are|am|to) (?:he|she|they|i|him|her|me)"
_WHO_CAN_REACH = r"(?:who|which \w+) (?:can|could|may|is allowed to|is able to) (?:\w+ )?(?:captur\w+|hit|throw at)"


def _adjacency(said: Said) -> Position:
    ring = Ring(said)
    if said.has("chrono(?! scope)|power") and not said.asks(NEXT):
        _break_by_chrono(ring)
    player, other = _asked_about(ring)
    said.note(f"asking about {player}")
    seating = ring.seating()
    if said.asks(NEXT):
        return _who_goes_next(ring, player)
    side = said.find("left|right", said.asked)
    if side and not ring.broken and not ring.out:
        return _who_is_on(side[0], ring, player)

    deeds = Deeds.read(said.asks)
    if said.has("scope"):
        position = position_of(seating, player, deeds, partial(_who_sees_the_card, player))
    elif not other and said.asks(rf"{_WHO_CAN_REACH} (?:{ring.who})"):
        position = position_of(seating, player, deeds, partial(_who_can_reach, seating, player, deeds))
    else:
        position = reach_of(seating, player, other, deeds)
    return replace(position, say=lambda reach: grammatical(position.say(reach)))


def _asked_about(ring: Ring) -> tuple[str, str | None]:
    """Return the player whom the question is about, and any other that it asks whether they can reach."""
    said = ring.said
    without_possessives = re.sub(r"(\w)s\b", r"\1", said.asked)
    named = ring.every("WHO", within=f"{without_possessives} {said.asked}")
    by_pronoun = said.asks(_PRONOUN_AS_SUBJECT) and YOU not in named[:1]
    if named and not by_pronoun:
        player = named[0]
    elif whose_turn := ring.first(*_WHOSE_TURN):
        player = whose_turn
    elif len(mentioned := ring.every("WHO")) == 1:
        player = mentioned[0]
    else:
        raise MissingError("Whose turn is it?", {name: f"{'my' if name == YOU else name} turn" for name in ring.circle})
    if said.asks("who|whos|which"):
        return player, None
    return player, next((name for name in named if name != player and not said.asks(f"if {name.lower()}")), None)


def _who_goes_next(ring: Ring, player: str) -> Position:
    following = next(name for name in (ring.circle * 2)[ring.circle.index(player) + 1 :] if name != ring.out)
    recovers = ", and stops being broken" if following in ring.broken and following != YOU else ""
    answer = f"{following} goes next{recovers}, as the die passes clockwise from {player}."
    return fact(grammatical(answer), "clockdown.turn")


def _who_is_on(side: str, ring: Ring, player: str) -> Position:
    step = 1 if side == "left" else -1
    found = ring.circle[(ring.circle.index(player) + step) % len(ring.circle)]
    return fact(grammatical(f"{found} is on {player}'s {side}, as clockwise is to the left."), "clockdown.adjacency")


def _who_sees_the_card(player: str, reach: Reach) -> str:
    return f"{player} would show their card to {listed(reach.sees_scope_card)}."


def _who_can_reach(seating: Mapping[str, Any], player: str, deeds: Deeds, reach: Reach) -> str:
    able = not_adjacent(seating, player, reach.adjacent) if deeds.hits else reach.adjacent
    return f"{who_can(able, deeds, player)}.".replace("nobody", "Nobody")


def _break_by_chrono(ring: Ring) -> None:
    """Break the player that a Chrono's power hit. It is the one throw that leaves everybody in place."""
    thrower, touched = read_flight(ring)
    place = ring.circle.index(thrower)
    beside = {ring.circle[place - 1], (ring.circle * 2)[place + 1]}
    if (
        not (ring.said.has("chrono") and ring.said.has("power"))
        or ring.broken
        or len(touched) > 1
        or beside & set(touched)
    ):
        ring.said.decline()
    ring.broken += touched
    ring.said.note(f"Chrono breaks {touched[0]}")


_A_LIST = r"(?:\w+, ){3}\w+|clockwise|anticlockwise|circle|order"
_A_THROW = r"swap\w*|ticktock|trap\w*|moved|moves|(?:rolled|up|got) move"


SENTENCES = (
    Sentence(
        _adjacency,
        "scope",
        r"who\b.*\b(?:sees?|shows?)",
        unless=rf"swap\w*|ticktock|moved|moves|threw|throws|hits|{CALLED}",
        knows=f"{OF_A_CARD} trap trapped hit",
    ),
    Sentence(
        _adjacency,
        _A_LIST,
        rf"{NEXT}|adjacent|next to|left|right|neighbours?|beside|captur\w+|hit|throw|aim|target|targets|off limits",
        unless=rf"{_A_THROW}|{CALLED}|foam|tele",
    ),
)
