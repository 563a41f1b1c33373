"""24/7 Rally's addresses."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from calculators.core import facts
from calculators.rally.card import LARGEST_BOOSTER, card_total
from calculators.rally.catalogue import MIDNIGHT, MOVE, SCORE, SHEET
from calculators.rally.modes import TWO_LEFT, Colour, Mode, modes_for, wanderer_counts_in_play
from calculators.rally.score import RoundEnd
from calculators.rally.seating import Seating, seating_in_play
from calculators.rally.sheet import Round, side_id
from referee.render.addresses.address import Address
from referee.render.addresses.parts import Fields, Group, Key, Params, Part, labelled
from referee.render.addresses.query import Query

SEATING_KEYS = ("players", "mode", "wanderers", "partner")
DIAL_KEYS = (*SEATING_KEYS, "at")
COLOURS = labelled(Colour)
_USUAL_PLAYERS = 4
_MID_ROUND = "21,15,10,16,22"
_NONE = "none"


def _wanderers(query: Query, count: int) -> list[str]:
    usual = list(COLOURS)[len(COLOURS) - count :]
    if len(named := query.several("wanderers", "Wanderers", COLOURS, usual)) == count:
        return named
    query.complain("wanderers", "Wanderers", f"{count} of the colours, for this number of players")
    return usual


def read_seating(query: Query) -> Seating:
    players = query.count("players", "Players", SCORE.field("players").span, _USUAL_PLAYERS)
    modes = modes_for(players)
    if (players, query.params.get("mode")) == TWO_LEFT and query.has("wanderers"):
        modes = (*modes, Mode.FREE_FOR_ALL)
    mode = Mode(query.choice("mode", "Mode", labelled(modes)) or modes[0])
    wanderers = tuple(map(Colour, _wanderers(query, wanderer_counts_in_play()[players, mode])))
    seating = seating_in_play(mode, wanderers)
    if not seating.is_paired:
        return seating
    first, *others = seating.owned
    partner = query.choice("partner", f"On {first.label}'s side", labelled(others)) or others[0]
    return Seating(mode=mode, wanderers=wanderers, team=(first, Colour(partner)))


def _seating_keys(seating: Seating) -> dict[str, str | None]:
    return {
        "players": str(seating.head_count),
        "mode": seating.mode,
        "wanderers": ",".join(seating.wanderers) or None,
        "partner": seating.sides[0][1] if seating.is_paired else None,
    }


def hours_in_url(figures: Mapping[Any, int]) -> str:
    """Return the figures' hours as the `at` key. A colour that is left out stands where a round starts."""
    return ",".join(str(figures.get(colour) or facts.number("rally.setup", "start_hour")) for colour in Colour)


class _Players(Part):
    def read(self, query: Query, fields: Fields) -> None:
        seating = read_seating(query)
        fields.given |= seating.model_dump(mode="json", exclude_defaults=True) | {"players": seating.head_count}

    def write(self, fields: Fields) -> Params:
        try:
            return {**_seating_keys(seating_in_play(fields["mode"], fields["wanderers"], fields["team"]))}
        except ValidationError:
            return {"players": fields["players"], "mode": fields["mode"]}


class _Boosters(Part):
    def read(self, query: Query, fields: Fields) -> None:
        if query.has("boosters"):
            values = {str(value): f"+{value}" for value in range(1, LARGEST_BOOSTER + 1)}
            fields["boosters"] = list(map(int, query.several("boosters", "Booster values in the box", values)))

    def write(self, fields: Fields) -> Params:
        return {"boosters": fields["boosters"] or None}


class _Dial(Part):
    def __init__(self, usual: str) -> None:
        self._usual = usual.split(",")

    def read(self, query: Query, fields: Fields) -> None:
        hours = [str(hour) for hour in fields.about("figures.red").span]
        about = fields.about("figures")
        found = query.items("at", about.label, lambda hour: int(hours[hours.index(hour)]), about.span, self._usual)
        fields["figures"] = dict(zip(COLOURS, found, strict=True))

    def write(self, fields: Fields) -> Params:
        return {"at": hours_in_url(fields["figures"] or {})}


class _Overshot(Part):
    def read(self, query: Query, fields: Fields) -> None:
        likely = RoundEnd(figures=fields["figures"]).passed_midnight
        chosen = query.several("overshot", fields.about("overshot").label, COLOURS, list(map(str, likely)))
        fields["overshot"] = chosen if query.has("overshot") else None

    def write(self, fields: Fields) -> Params:
        return {"overshot": fields["overshot"]}


class _Card(Part):
    """`hours` are the first colour's, and the second has the rest."""

    def read(self, query: Query, fields: Fields) -> None:
        first = query.choice("first", "Moves first", COLOURS, Colour.YELLOW.value)
        others = {colour: label for colour, label in COLOURS.items() if colour != first}
        second = query.choice(
            "second", "Moves second", others, str(Colour.YELLOW if first == Colour.RED else Colour.RED)
        )
        hours = query.number("hours", "Hours", fields.about("card.0.1").span, 4)
        if first and second and hours is not None:
            fields["card"] = [[first, hours], [second, card_total() - hours]]
        played = {_NONE: "None"} | {colour: COLOURS[colour] for colour in (first, second) if colour}
        if (boosted := query.choice("boost", "Booster on", played)) in COLOURS:
            fields["booster.colour"] = boosted
        if (gainer := query.choice("jump", fields.about("time_jump").label, played)) in COLOURS:
            fields["time_jump"] = gainer

    def write(self, fields: Fields) -> Params:
        (first, hours), (second, _) = fields["card"] or (("", ""), ("", ""))
        extras = {"boost": fields["booster.colour"], "jump": fields["time_jump"]}
        return {"first": first, "second": second, "hours": hours, **extras}


def _round(token: str) -> dict[str, Any]:
    """Read a round such as `red:8.blue:3.won:red.out`, where `out` says that the cards ran out."""
    pairs = [item.partition(":")[::2] for item in token.split(".")]
    played = {
        "points": {name: int(value) for name, value in pairs if name not in ("won", "out", _NONE)},
        "winners": [value for name, value in pairs if name == "won"],
        "cards_ran_out": ("out", "") in pairs,
    }
    return Round.model_validate(played).model_dump(mode="json")


def _round_token(played: Mapping[str, Any]) -> str:
    points = [f"{colour}:{points}" for colour, points in played.get("points", {}).items()]
    winners = [f"won:{colour}" for colour in played.get("winners", ())]
    ran_out = ["out"] if played.get("cards_ran_out") else []
    return ".".join([*points, *winners, *ran_out]) or _NONE


class _Rounds(Part):
    """A copy of a sheet. The table's own is in the store."""

    def read(self, query: Query, fields: Fields) -> None:
        about = fields.about("rounds")
        fields["rounds"] = query.items("rounds", about.label, _round, about.span)
        names = {side: query.text(f"name-{side}", "Name").strip() for side in map(side_id, read_seating(query).sides)}
        fields["names"] = {side: name for side, name in names.items() if name}

    def write(self, fields: Fields) -> Params:
        names = {f"name-{side}": name for side, name in fields["names"].items()}
        return {"rounds": [*map(_round_token, fields["rounds"])] or None, **names}


_START = {"wanderers": [Colour.YELLOW]}

ADDRESSES = (
    Address(SCORE, _Players(), _Dial("24,7,4,20,21"), _Overshot(), empty=_START, shared=DIAL_KEYS),
    Address(
        MOVE,
        _Players(),
        _Dial(_MID_ROUND),
        _Card(),
        Group(Key("by", "booster.value", 1, label="Number on the Booster"), when=lambda fields: fields["booster"]),
        Group(Key("jumps", "time_jumps"), when=lambda fields: fields["time_jump"]),
        Key("deja", "deja_vu"),
        empty=_START,
        shared=DIAL_KEYS,
    ),
    Address(
        MIDNIGHT,
        _Players(),
        _Dial(_MID_ROUND),
        Key("pick", "colour"),
        Key("up-to", "largest_booster"),
        _Boosters(),
        Key("jumps", "time_jumps"),
        empty=_START | {"colour": Colour.RED},
        shared=DIAL_KEYS,
    ),
    Address(SHEET, _Players(), _Rounds(), empty=_START, stored=True),
)
