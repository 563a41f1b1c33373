"""Who is adjacent in a circle that the question lists, and so who can be captured or hit."""

import re

from calculators.clockdown.adjacency import Reach
from calculators.core.wording import listed
from referee.asking.positions.patterns import compiled
from referee.asking.positions.readers import does
from referee.asking.positions.said import MissingError, Said
from referee.asking.positions.sentence import Position, Sentence, fact
from referee.games.clockdown.questions.ring import YOU, Ring
from referee.games.clockdown.questions.throws import CALLED, NEXT, grammatical, read_flight


def _adjacency(said: Said) -> Position:
    ring = Ring(said)
    if said.has("chrono(?! scope)|power") and not said.asks(NEXT):
        _break_by_chrono(ring)
    asked = ring.every("WHO", within=re.sub(r"(\w)s\b", r"\1", said.asked) + " " + said.asked)
    turn = ring.first(
        r"WHO (?:turn|throw|go)",
        r"WHO (?:just |has )*(?:finished|took|had|threw|went|hits?|missed|rolled)",
        r"WHO (?:has|is holding|holds) the die",
        r"WHO is (?:up|throwing)",
        r"(?:im|i am) WHO",
    )
    pronoun = said.asks(r"(?:can|may|is|does|could|are|am|to) (?:he|she|they|i|him|her|me)") and YOU not in asked[:1]
    others = ring.every("WHO")
    player = (turn or (others[-1] if len(others) == 1 else None)) if pronoun or not asked else asked[0]
    other = next(
        (
            name
            for name in asked
            if name != player and not said.asks(r"who|whos|which") and not said.asks(rf"if {name.lower()}")
        ),
        None,
    )
    if player is None:
        raise MissingError("Whose turn is it?", {name: f"{'my' if name == YOU else name} turn" for name in ring.circle})
    said.note(f"asking about {player}")
    if said.asks(NEXT):
        following = next(name for name in (ring.circle * 2)[ring.circle.index(player) + 1 :] if name != ring.out)
        recovers = ", and stops being broken" if following in ring.broken and following != YOU else ""
        ring.seating()
        return fact(
            grammatical(f"{following} goes next{recovers}, as the die passes clockwise from {player}."),
            "clockdown.turn",
        )
    if (side := compiled(r"left|right").search(said.asked)) and not ring.broken and not ring.out:
        step = 1 if side[0] == "left" else -1
        found = ring.seating()["circle"][(ring.circle.index(player) + step) % len(ring.circle)]
        return fact(
            grammatical(f"{found} is on {player}'s {side[0]}, as clockwise is to the left."), "clockdown.adjacency"
        )
    captures, hits = said.asks(r"captur\w+|grab"), said.asks(r"hit|hits|throw\w*|aim\w*|target\w*|roll at|off limits")
    passive = said.asks(
        r"(?:who|which \w+) (?:can|could|may|is allowed to|is able to) (?:\w+ )?(?:captur\w+|hit|throw at) "
        rf"(?:{ring.who})"
    )

    def say(reach: Reach) -> str:
        beside = reach.adjacent_on_turn if (captures or hits) and not passive else reach.adjacent
        targets = [name for name in ring.circle if name not in (player, ring.out, *beside)]
        neighbours = listed(beside)
        if said.has("scope"):
            return f"{player} would show their card to {listed(reach.sees_scope_card)}."
        if other and captures:
            why = "is broken" if other in ring.broken else "is not adjacent"
            return (
                f"{player} can capture {other}, as they are adjacent."
                if other in beside
                else f"{player} cannot capture {other}, who {why}; only {listed(beside, 'or')} can be captured."
            )
        if other and hits:
            return (
                f"{player} cannot hit {other}, as they are adjacent."
                if other in beside
                else f"{player} can hit {other}, as they are not adjacent."
            )
        if other:
            return (
                f"{player} and {other} are {'' if other in beside else 'not '}adjacent: {does(player, 'is')} adjacent "
                f"to {neighbours}."
            )
        if passive:
            return (
                f"{listed(beside if captures else targets, 'or')} can {'capture' if captures else 'hit'} {player}."
            ).replace("nobody", "Nobody")
        if hits and said.asks(r"not|cant|cannot|off limits"):
            return f"{player} cannot hit {listed(beside, 'or')}, who are adjacent, but can hit anyone else."
        if hits:
            capture = (
                f", and can capture {listed(beside, 'or')}"
                if captures
                else f", but not {listed(beside, 'or')}" * bool(beside)
            )
            return f"{player} can hit {listed(targets, 'or')}{capture}."
        if captures:
            return f"{player} can capture {listed(beside, 'or')}."
        return reach.headline if player in ring.broken else f"{does(player, 'is')} adjacent to {neighbours}."

    rule = "capture-needs-adjacency" if captures else "no-hitting-neighbours" if hits else "adjacency"
    rules = (f"clockdown.{rule}", *["clockdown.broken-not-adjacent"] * bool(ring.broken))
    return Position(
        "clockdown.adjacency", ring.seating() | {"player": player}, lambda reach: grammatical(say(reach)), rules
    )


def _break_by_chrono(ring: Ring) -> None:
    """A Chrono's power is the one throw that leaves everybody in place."""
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
    Sentence(_adjacency, "scope", r"who\b.*\b(?:sees?|shows?)", unless=rf"swap\w*|ticktock|moved|moves|{CALLED}"),
    Sentence(
        _adjacency,
        _A_LIST,
        rf"{NEXT}|adjacent|next to|left|right|neighbours?|beside|captur\w+|hit|throw|aim|target|targets|off limits",
        unless=rf"{_A_THROW}|{CALLED}|foam|tele",
    ),
)
