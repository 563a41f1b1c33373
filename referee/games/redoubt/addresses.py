"""Spaceship Redoubt's addresses. None holds a hand or an alignment that the table has not seen."""

from calculators.redoubt.call import Engine, Team
from calculators.redoubt.catalogue import CALL, DECK, DOUBTFUL, OPTIONS
from calculators.redoubt.doubtful import Action, Proof
from referee.render.addresses.address import Address
from referee.render.addresses.parts import Fields, Group, Key, Params, Part
from referee.render.addresses.query import Query

_PROOFS = {Proof.HAND: "From hand", Proof.NONE: "No", Proof.ALIGNMENT: "As alignment"}
_EVENTS = {"blue": "Blue called", "red": "Red called", "orbit": "Orbit crystal due", "engine": "Engine track full"}
_ENGINES: dict[str, str] = {
    Engine.GREEN: "Green",
    Engine.ORANGE: "Orange",
    Engine.OTHER: "Neither",
    Engine.LAST_SPACE: "Last space",
}
_FIRST_PLAYER = {"free": "Free", "jailed": "In jail", "opening": "On the opening turn"}


def _doubter(place: int) -> Part:
    key, path = f"d{place + 1}", f"doubters.{place}"
    return Group(Key(key, f"{path}.cards"), Key(f"{key}-jailed", f"{path}.jailed"))


class _Doubters(Part):
    def read(self, query: Query, fields: Fields) -> None:
        count = query.count("doubters", "Doubters, in the order they called", fields.about("doubters").span, 1)
        fields["doubters"] = [{} for _ in range(count)]
        Group(*map(_doubter, range(count))).read(query, fields)

    def write(self, fields: Fields) -> Params:
        count = len(fields.given.get("doubters", ()))
        return {"doubters": count if count > 1 else None, **Group(*map(_doubter, range(count))).write(fields)}


class _Ending(Part):
    """What happened decides which of the other keys are read."""

    _ORBITS = Key("orbits", "orbits_left", 1)
    _ENGINE = Group(Key("engine", options=_ENGINES), Key("jailed", "caller_jailed"))

    def read(self, query: Query, fields: Fields) -> None:
        event = query.choice("event", "What happened", _EVENTS)
        if event == "engine":
            fields["engine"] = Engine.LAST_SPACE
        elif event == "orbit":
            self._ORBITS.read(query, fields)
            first = query.choice("first", "The first player is", _FIRST_PLAYER)
            fields["first_player_jailed"], fields["opening_turn"] = first == "jailed", first == "opening"
        elif event:
            self._read_call(query, fields, Team(event))

    def _read_call(self, query: Query, fields: Fields, caller: Team) -> None:
        counts, other = range(caller.other.most + 1), caller.other
        free = query.number("free", f"{other.title()} players out of jail", counts, 0)
        fields["caller"], fields["opponents_free"] = caller, free
        self._ENGINE.read(query, fields)
        if query.switch("during", "An action was under way"):
            label = f"If it finished, {other} players out of jail"
            fields["opponents_free_after"] = query.number("free2", label, counts, free)
            label = "If it finished, the engine would be on"
            fields["engine_after"] = query.choice("engine2", label, _ENGINES, fields["engine"]) or None
        if caller is Team.BLUE and not free:
            Key("noreds", "no_reds").read(query, fields)

    def write(self, fields: Fields) -> Params:
        if fields["caller"]:
            after = {"free2": fields["opponents_free_after"], "engine2": fields["engine_after"]}
            return {
                "event": fields["caller"],
                "free": "" if fields["opponents_free"] is None else fields["opponents_free"],
                "engine": fields["engine"] or "",
                "jailed": fields["caller_jailed"] or None,
                "during": any(value is not None for value in after.values()) or None,
                "noreds": fields["no_reds"] or None,
                **after,
            }
        if fields["engine"] == Engine.LAST_SPACE:
            return {"event": "engine"}
        first = "opening" if fields["opening_turn"] else None
        if fields["first_player_jailed"]:
            first = "jailed"
        if fields["orbits_left"] is None:
            return {"event": "", "free": "", "engine": fields["engine"] or ""}
        return {"event": "orbit", "orbits": fields["orbits_left"], "first": first}


ADDRESSES = (
    Address(
        DOUBTFUL,
        Key("action", usual=Action.ENGINEER),
        Group(
            Key("proof", usual=Proof.HAND, options=_PROOFS, label="Did they show that character?"),
            when=lambda fields: not (fields["action"] and Action(fields["action"]).is_discard),
        ),
        Key("captain"),
        Key("final", "final_orbit"),
        Key("cards", "player.cards"),
        Key("jailed", "player.jailed", label="The player who acted is in jail"),
        _Doubters(),
    ),
    Address(
        OPTIONS,
        Key("cards", label="Cards in my hand"),
        Key("jailed", usual=True),
        Key("turn", "own_turn"),
        Key("captain"),
        Key("final", "final_orbit"),
    ),
    Address(CALL, _Ending()),
    Address(DECK, Key("players", usual=5)),
)
