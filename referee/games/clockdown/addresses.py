"""ClockDown's addresses. A player's id in a URL is their seat, clockwise from 1."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from calculators.clockdown.break_call import Called, Guess
from calculators.clockdown.capture import EarlierFailure, Side, Target
from calculators.clockdown.catalogue import ADJACENCY, BREAK, CAPTURE, THROW
from calculators.clockdown.circle import FEWEST_IN_A_CIRCLE, Direction, Seating, player_counts
from calculators.clockdown.faces import Face, Weakness
from calculators.core.refusals import tell
from referee.render.addresses.address import Address, name_list, names_in
from referee.render.addresses.parts import Fields, Group, Key, Params, Part, labelled
from referee.render.addresses.query import Query

CIRCLE_KEYS = ("players", "names", "player", "broken", "out", "dealt")
_USUAL_COUNT = 8
_NOBODY = "none"
_CAPTORS = {Side.RED: "A Red player", Side.BLUE: "A Blue player", Side.PARADOX: "The Paradox"}
_TARGETS = {
    Target.RED_SINGULARITY: "Red Singularity",
    Target.BLUE_SINGULARITY: "Blue Singularity",
    Target.PARADOX: "Paradox",
    Target.OTHER: "Anyone else",
}
_FAILURES = {EarlierFailure.NONE: "No", EarlierFailure.CAPTOR: "This player", EarlierFailure.TEAMMATE: "A teammate"}
_MOMENTS = {Called.IN_HAND: "In the hand", Called.IN_FLIGHT: "Moving", Called.AT_REST: "At rest"}
_GUESSES: dict[str, str] = {
    Guess.RIGHT: "Team and role right",
    Guess.WRONG: "Either one wrong",
    Guess.SPECIAL_ROLE: "Named Singularity, Plurality or Paradox",
}
_WEAKNESSES: dict[str, str] = {
    Weakness.ROLE: "Moves right",
    Weakness.CADET: "Breaks",
    Weakness.SCOPE: "Shows neighbours",
    Weakness.CASTER: "Shows thrower",
}


@dataclass(frozen=True)
class Seats:
    """`names` maps each seat to its player. The other fields hold seats, and `player` is empty until chosen."""

    names: dict[str, str]
    player: str
    broken: list[str]
    out: str | None

    def named(self, seats: Iterable[str]) -> list[str]:
        return [self.names[seat] for seat in seats]

    def playing(self, but: str = "") -> dict[str, str]:
        return {seat: name for seat, name in self.names.items() if seat not in (but, self.out)}


def numbered(count: int) -> list[str]:
    return [f"P{seat}" for seat in range(1, count + 1)]


def _dealt(query: Query) -> int | None:
    """Read how many began the game, which only a link from a game that somebody has joined or left gives."""
    return query.number("dealt", "Players at the deal", player_counts(), None) if query.has("dealt") else None


def _names(query: Query) -> list[str]:
    counts, typed = player_counts(), names_in(query.text("names", "Names, clockwise"))
    if dealt := _dealt(query):
        counts = range(FEWEST_IN_A_CIRCLE, counts.stop)
    count = query.count("players", "Players", counts, len(typed) if len(typed) in counts else _USUAL_COUNT)
    names = typed if len(typed) > counts[-1] else typed[:count] + numbered(count)[len(typed) :]
    try:
        return list(Seating(circle=tuple(names), dealt=dealt).circle)
    except ValueError as error:
        query.complaints["names"] = f"The names were not used. {tell(error, Seating)}"
        return numbered(count)


def read_seats(query: Query) -> Seats:
    names = {str(seat): name for seat, name in enumerate(_names(query), 1)}
    may_be_out = {_NOBODY: "Nobody"} | (names if (_dealt(query) or len(names)) % 2 else {})
    out = query.choice("out", "Out after failing a capture as the Paradox", may_be_out)
    usual_broken = [] if any(key in query.params for key in CIRCLE_KEYS) else ["2"]
    broken = [seat for seat in query.several("broken", "Broken players", names, usual_broken) if seat != out]
    player = query.choice("player", "Player", {seat: name for seat, name in names.items() if seat != out})
    return Seats(names, player, broken, out if out in names else None)


def _seat(fields: Fields, name: str | None) -> int | str:
    circle = fields["circle"] or ()
    return circle.index(name) + 1 if name in circle else ""


@dataclass(frozen=True)
class _Circle(Part):
    """`chosen` is the field that names the player whom the page is about."""

    chosen: str

    def read(self, query: Query, fields: Fields) -> None:
        seats = read_seats(query)
        fields["circle"], fields["broken"] = list(seats.names.values()), seats.named(seats.broken)
        fields["out"], fields[self.chosen] = seats.names.get(seats.out or ""), seats.names.get(seats.player)
        if dealt := _dealt(query):
            fields["dealt"] = dealt

    def write(self, fields: Fields) -> Params:
        circle = list(fields["circle"] or numbered(_USUAL_COUNT))
        return {
            "players": len(circle),
            "names": None if circle == numbered(len(circle)) else name_list(circle),
            "player": _seat(fields, fields[self.chosen]),
            "broken": [_seat(fields, name) for name in fields["broken"]] or None,
            "out": _seat(fields, fields["out"]) or None,
            "dealt": fields["dealt"],
        }


class _Hits(Part):
    """The seats that the die touched, in order, and what follows for each. The usual one is opposite the thrower.

    No seats mean a miss, unless `missed=0` says that nobody has been tapped yet.
    """

    def read(self, query: Query, fields: Fields) -> None:
        seats = read_seats(query)
        playing = list(seats.playing())
        opposite = [playing[playing.index(seats.player) - len(playing) // 2]] if seats.player else []
        hits = query.several("hit", fields.about("hits").label, seats.playing(but=seats.player), opposite)
        if not hits and not query.switch("missed", "The die hit nobody", True):
            return
        chosen = [self.read_one(query, fields, seats, seat) for seat in hits]
        fields["hits"] = [
            {"player": name, **{key: value for key, value in choice.items() if value}}
            for name, choice in zip(seats.named(hits), chosen, strict=True)
        ]
        if len(hits) > 1 and query.switch("together", "It touched them all at the same moment"):
            fields["together"] = len(hits)
        if hits:
            Key("caught").read(query, fields)

    def write(self, fields: Fields) -> Params:
        hits = {_seat(fields, hit.get("player")): hit for hit in fields["hits"] or ()}
        params: Params = {"hit": list(hits), "together": 1 < fields["together"] == len(hits) or None}
        params["missed"] = False if fields["hits"] is None else None
        for seat, hit in hits.items():
            params |= {f"{key}{seat}": value for key, value in self.write_one(fields, hit).items()}
        return params | Key("caught").write(fields)

    def read_one(self, query: Query, fields: Fields, seats: Seats, seat: str) -> dict[str, str | None]:
        raise NotImplementedError

    def write_one(self, fields: Fields, hit: dict[str, Any]) -> Params:
        raise NotImplementedError


class _Guesses(_Hits):
    def read_one(self, query: Query, fields: Fields, seats: Seats, seat: str) -> dict[str, str | None]:
        return {"guess": query.choice(f"guess{seat}", f"The guess about {seats.names[seat]}", _GUESSES)}

    def write_one(self, fields: Fields, hit: dict[str, Any]) -> Params:
        return {"guess": hit.get("guess") or ""}


class _Choices(_Hits):
    def read_one(self, query: Query, fields: Fields, seats: Seats, seat: str) -> dict[str, str | None]:
        name, others = seats.names[seat], seats.playing(but=seat)
        match fields["face"]:
            case Face.SWAP:
                partner = query.choice(f"with{seat}", f"{name} swaps with", others, seats.player)
                return {"swap_with": others.get(partner)}
            case Face.MOVE:
                label = f"{name} moves to the left (clockwise side) of"
                return {"left_of": others.get(query.choice(f"to{seat}", label, others, seats.player))}
            case Face.TICKTOCK:
                return {"direction": query.choice(f"way{seat}", f"{name} goes one space", labelled(Direction))}
            case Face.TRAP:
                weakness = query.choice(f"weakness{seat}", f"What everyone saw {name} do", _WEAKNESSES)
                if weakness != Weakness.ROLE:
                    return {"weakness": weakness}
                label, places = f"{name} picks the place on the left of", {"open": "Not chosen yet", **others}
                return {"weakness": weakness, "left_of": others.get(query.choice(f"pick{seat}", label, places))}
        return {}

    def write_one(self, fields: Fields, hit: dict[str, Any]) -> Params:
        left_of = _seat(fields, hit.get("left_of"))
        by_face: dict[str, Params] = {
            Face.SWAP: {"with": _seat(fields, hit.get("swap_with"))},
            Face.MOVE: {"to": left_of},
            Face.TICKTOCK: {"way": hit.get("direction") or ""},
            Face.TRAP: {"weakness": hit.get("weakness"), "pick": left_of or None},
        }
        return by_face.get(fields["face"], {})


class _Order(Part):
    def read(self, query: Query, fields: Fields) -> None:
        hits = {str(_seat(fields, hit["player"])): hit["player"] for hit in fields["hits"] or ()}
        fields["order"] = [hits[seat] for seat in query.several("order", fields.about("order").label, hits)]

    def write(self, fields: Fields) -> Params:
        return {"order": [_seat(fields, name) for name in fields["order"]] or None}


class _Apart(Part):
    def read(self, query: Query, fields: Fields) -> None:
        fields["target_adjacent"] = not query.switch("apart", "The target was not adjacent")

    def write(self, fields: Fields) -> Params:
        return {"apart": not fields["target_adjacent"] or None}


ADDRESSES = (
    Address(ADJACENCY, _Circle("player"), shared=CIRCLE_KEYS),
    Address(
        THROW,
        _Circle("thrower"),
        Key("face", usual=Face.SWAP),
        _Choices(),
        _Order(),
        Key("tilted"),
        Key("declined"),
        shared=CIRCLE_KEYS,
    ),
    Address(
        CAPTURE,
        Key("captor", options=_CAPTORS, label="Who called it?"),
        Key("target", usual=Target.OTHER, options=_TARGETS, label="The target turned out to be"),
        Group(
            Key("failed", "earlier_failure", options=_FAILURES, label="Had their team failed a capture before?"),
            when=lambda fields: fields["captor"] != Side.PARADOX and fields["target"] == Target.OTHER,
        ),
        _Apart(),
        Key("target_broken"),
    ),
    Address(BREAK, _Circle("thrower"), _Guesses(), Key("called", options=_MOMENTS), shared=CIRCLE_KEYS),
)
