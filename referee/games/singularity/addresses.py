"""Singularity's addresses."""

from calculators.core.inputs import distinct
from calculators.core.refusals import faults
from calculators.singularity.catalogue import MOVE, SCORE
from calculators.singularity.plan import LANDINGS, Direction, Owner, Space, WormholeEnd
from calculators.singularity.score import FinalCount
from referee.render.addresses.address import Address, name_list, names_in
from referee.render.addresses.parts import Fields, Group, Key, Params, Part, labelled
from referee.render.addresses.query import Query

ORDINALS = ("first", "second", "third")
_FAR = ("far", "Out of reach")
_ENDS = {WormholeEnd.OUTER: "Nearer START", WormholeEnd.INNER: "Nearer Singularity"}
_USUAL_COUNTS = {1: 1, 2: 3}


def _landing(place: int) -> Part:
    hop, path, ordinal = place + 1, f"landings.{place}", ORDINALS[place]
    return Group(
        Key(f"land{hop}", f"{path}.space", options=labelled(LANDINGS), label=f"{ordinal.capitalize()} landing"),
        Key(f"yours{hop}", f"{path}.yours", label=f"A piece of mine is on the {ordinal} landing"),
        Group(
            Key(f"end{hop}", f"{path}.end", options=_ENDS),
            Key(f"beyond{hop}", f"{path}.yours_beyond"),
            when=lambda fields: fields[f"{path}.space"] == Space.WORMHOLE,
        ),
    )


class _Landings(Part):
    """The next landing is asked for only while an extra move leads to one."""

    def read(self, query: Query, fields: Fields) -> None:
        for place in range(len(ORDINALS)):
            fields["landings"] = [*fields["landings"], {}]
            _landing(place).read(query, fields)
            if not (fields[f"landings.{place}.yours"] or fields[f"landings.{place}.yours_beyond"]):
                break

    def write(self, fields: Fields) -> Params:
        return Group(*map(_landing, range(len(fields["landings"])))).write(fields)


def unnamed(players: int) -> list[str]:
    return [f"Player {seat}" for seat in range(1, players + 1)]


def _names(query: Query, players: int) -> list[str]:
    typed = names_in(query.text("names", "Names or colours, with commas between"))
    names = typed[:players] + unnamed(players)[len(typed) :]
    try:
        FinalCount(collected=dict.fromkeys(names, 0), survivor=None, pieces_left=0)
        distinct(names, "collected")
    except ValueError as error:
        query.complaints["names"] = f"The names were not used: {faults(error, FinalCount)[0].message}."
        return unnamed(players)
    return names


class _Count(Part):
    """`last` is the seat of the last player, or of whoever cleared the board."""

    def read(self, query: Query, fields: Fields) -> None:
        players = query.count("players", "Players", fields.about("collected").span, 3)
        names, span = _names(query, players), fields.about("collected.anyone").span
        fields["collected"] = {
            name: query.count(f"c{seat}", f"Pieces collected by {name}", span, _USUAL_COUNTS.get(seat, 0))
            for seat, name in enumerate(names, 1)
        }
        Key("left", "pieces_left", 2).read(query, fields)
        if query.has("pieces"):
            Key("pieces", "pieces_in_count").read(query, fields)
        last = query.number("last", fields.about("survivor").label, range(1, players + 1), 1)
        if fields["pieces_left"] == 0:
            fields.given |= {"survivor": None, "mover": last and names[last - 1]}
        elif last:
            fields["survivor"] = names[last - 1]

    def write(self, fields: Fields) -> Params:
        collected = fields["collected"] or dict.fromkeys(unnamed(3), 0)
        names, last = list(collected), fields["survivor"] or fields["mover"]
        return {
            "players": len(names),
            "names": None if names == unnamed(len(names)) else name_list(names),
            **{f"c{seat}": count for seat, count in enumerate(collected.values(), 1)},
            **Key("left", "pieces_left", 2).write(fields),
            "pieces": fields["pieces_in_count"],
            "last": names.index(last) + 1 if last in names else "",
        }


def _forward(fields: Fields) -> bool:
    return bool(fields["direction"] == Direction.FORWARD)


ADDRESSES = (
    Address(
        MOVE,
        Key("space", usual=Space.MAGNETAR),
        Key("piece", usual=Owner.OPPONENT),
        Key("direction", usual=lambda fields: Owner(fields["piece"]).usual_direction if fields["piece"] else ""),
        Key("roll", usual=3),
        Group(Key("centre", "to_singularity", word=_FAR), when=_forward),
        Group(
            Key("horizon", "to_horizon", word=_FAR, label="Spaces to the Event Horizon, if it is ahead"),
            when=lambda fields: _forward(fields) and fields["space"] != Space.EVENT_HORIZON,
        ),
        Group(
            Key("start", "to_start", word=_FAR),
            Key("horizon", "past_horizon", word=_FAR, label="Spaces past the Event Horizon, if it is behind"),
            when=lambda fields: not _forward(fields) and fields["space"] not in (Space.START, Space.EVENT_HORIZON),
        ),
        _Landings(),
        Group(
            Key("spans", "wormhole_spans_horizon"),
            when=lambda fields: any(landing.get("space") == Space.WORMHOLE for landing in fields["landings"]),
        ),
        Key("others", "with_opponents"),
        Key("own", "with_own"),
        Key("some", "leaves_some"),
        Key("share", word=("all", "All of it")),
        Key("another", "moves_another"),
        Key("out", "eliminated"),
    ),
    Address(SCORE, _Count()),
)
