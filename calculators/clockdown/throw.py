"""The what-if for one throw: the new circle, and whose turn is next."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.clockdown.circle import Circle, Direction, Names
from calculators.clockdown.faces import HIT_ORDER, Effects, Face, Hit, IllegalChoiceError, Weakness
from calculators.clockdown.turn import Flight, Landing, begin_turn, land, pass_die
from calculators.core.fields import about
from calculators.core.inputs import distinct, quoted, sized
from calculators.core.wording import listed
from calculators.core.working import Outcome, Working

FACE_OPTIONAL = "clockdown.dispute.face-optional"

_NEEDS = {Face.MOVE: "left_of", Face.SWAP: "swap_with", Face.TICKTOCK: "direction"}
_TRAP_TAKES = {"weakness", "left_of"}


class FaceOptional(StrEnum):
    COMPULSORY = "compulsory"
    OPTIONAL = "optional"


class HitOrder(StrEnum):
    THROWER_CHOOSES = "thrower-chooses"
    CONTACT_ORDER = "contact-order"
    SIMULTANEOUS = "simultaneous"


class Throw(Flight):
    """`hits` is in the order of contact. `order` names those whom the thrower would deal with first."""

    face: Annotated[Face, about("Face rolled", "Power and Question move nobody, so they are not offered.")]
    hits: Annotated[tuple[Hit, ...], sized(0, 16), about("Players hit", "In the order of contact.")]
    order: Annotated[Names, about("The thrower's order", "Those whom the thrower would deal with first.")] = ()
    tilted: Annotated[StrictBool, about("It landed tilted", "Whether the die came to rest on no one face.")] = False
    declined: Annotated[StrictBool, about("The thrower wants to decline the face", "One reading allows it.")] = False

    @model_validator(mode="after")
    def _possible(self) -> Self:
        touched = [hit.player for hit in self.hits]
        self.require_touchable(touched)
        for place, hit in enumerate(self.hits):
            self._require_choice(f"hits.{place}", hit)
        for name in self.order:
            if name not in touched:
                raise ValueError(f"order: {quoted(name)} must be one of the players hit")
        distinct(self.order, "order", "name each player once")
        return self

    def _require_choice(self, field: str, hit: Hit) -> None:
        given = hit.model_dump(exclude={"player"}, exclude_none=True)
        needed = _NEEDS.get(self.face)
        if needed and needed not in given:
            raise ValueError(f"{field}.{needed}: is missing, and the {self.face.label} face needs it")
        allowed = {needed} if needed else _TRAP_TAKES
        if unused := [key for key in given if key not in allowed]:
            raise ValueError(f"{field}.{unused[0]}: the {self.face.label} face has no use for it")
        for key in given.keys() & {"left_of", "swap_with"}:
            self.require_playing(f"{field}.{key}", [given[key]])
            if given[key] == hit.player:
                raise ValueError(f"{field}.{key}: must be a player other than {quoted(hit.player)}")


class Aftermath(Outcome):
    """When a choice is not `legal`, nothing has changed and nobody is next. `shown` maps a card's owner to viewers."""

    legal: bool
    hit: tuple[str, ...]
    circle: tuple[str, ...]
    broken: tuple[str, ...]
    shown: dict[str, tuple[str, ...]] = {}
    may_choose: tuple[str, ...] = ()
    next_player: str | None = None


def what_if(throw: Throw) -> Aftermath:
    working = Working(throw)
    before = begin_turn(throw, working)
    landing = land(throw, before, [hit.player for hit in throw.hits], working, tilted=throw.tilted)
    if landing.victims and throw.declined and _may_decline(throw.thrower, working):
        landing = Landing(reason=f"{throw.thrower} declines the face, so nothing happens.")
    hits = [hit for hit in throw.hits if hit.player in landing.victims]
    effects = Effects(before, throw.thrower, working)
    try:
        for moment in _moments(hits, throw.order, working):
            effects.carry_out(throw.face, moment)
    except IllegalChoiceError as illegal:
        unchanged = {"circle": before.seats, "broken": before.in_order(before.broken)}
        return working.outcome(Aftermath, f"{illegal} Choose again.", legal=False, hit=landing.victims, **unchanged)
    after = effects.circle.aligned_with(before, throw.thrower)
    next_player, passing = pass_die(throw.thrower, before, after, landing, working)
    obstacle = f" {after.obstacle} stays as an obstacle." if after.obstacle else ""
    return working.outcome(
        Aftermath,
        f"{landing.reason or _summary(hits, before, effects)} {passing}{obstacle}",
        legal=True,
        hit=landing.victims,
        circle=after.seats,
        broken=after.in_order(after.broken),
        shown=effects.shown,
        may_choose=after.in_order(effects.may_choose),
        next_player=next_player,
    )


def _may_decline(thrower: str, working: Working) -> bool:
    allowed = working.reading(FACE_OPTIONAL, FaceOptional) is FaceOptional.OPTIONAL
    working.step(f"{thrower} {'may' if allowed else 'may not'} decline the face.", FACE_OPTIONAL)
    return allowed


def _moments(hits: Sequence[Hit], preferred: Sequence[str], working: Working) -> list[Sequence[Hit]]:
    """Return the hits in the order that they are dealt with, grouped where they happen together."""
    if len(hits) > 1:
        reading = working.reading(HIT_ORDER, HitOrder)
        if reading is HitOrder.SIMULTANEOUS:
            working.step("Everything happens together, judged from where everyone stood.", HIT_ORDER)
            return [hits]
        whose = "the order of contact"
        if reading is HitOrder.THROWER_CHOOSES:
            whose = "the thrower's order"
            hits = sorted(hits, key=lambda hit: (*preferred, hit.player).index(hit.player))
        working.step(f"They go one at a time, in {whose}: {listed((hit.player for hit in hits), 'then')}.", HIT_ORDER)
    return [[hit] for hit in hits]


def _summary(hits: Sequence[Hit], before: Circle, effects: Effects) -> str:
    if len(hits) == 1 and hits[0].swap_with:
        return f"{hits[0].player} and {hits[0].swap_with} trade places."
    movers = [hit.player for hit in hits if hit.weakness in (None, Weakness.ROLE)]
    cadets = [hit.player for hit in hits if hit.weakness is Weakness.CADET]
    after, sentences = effects.circle, []
    if free := effects.may_choose:
        sentences.append(f"{listed(free)} may stand anywhere in the half on {effects.thrower}'s right.")
    if len(movers) > len(free):
        sentences.append(_new_places(movers, before, after, effects.thrower))
    if cadets:
        sentences.append(f"{listed(cadets)} {'breaks' if len(cadets) == 1 else 'break'}.")
    sentences += [f"{owner} shows their card to {listed(viewers)}." for owner, viewers in effects.shown.items()]
    return " ".join(sentences)


def _new_places(movers: Sequence[str], before: Circle, after: Circle, thrower: str) -> str:
    if after.others(thrower, Direction.CLOCKWISE) == before.others(thrower, Direction.CLOCKWISE):
        return f"{listed(movers)} {'ends' if len(movers) == 1 else 'end'} up where they were."
    if len(movers) == 1:
        left, *_, right = after.others(movers[0], Direction.CLOCKWISE)
        return f"{movers[0]} now stands between {right} and {left}."
    runs = [[thrower]]
    for name in after.others(thrower, Direction.CLOCKWISE):
        if name == before.others(runs[-1][-1], Direction.CLOCKWISE)[0]:
            runs[-1].append(name)
        else:
            runs.append([name])
    stretches = (f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)
    return f"Clockwise now: {', '.join(stretches)}."
