"""May this piece move? The verdict, what follows from the move, and the rolls that would work."""

from fractions import Fraction
from typing import Any

from calculators.core import facts
from calculators.core.wording import as_float, counted, listed, percent
from calculators.core.working import Outcome, Working
from calculators.singularity import limits, readings
from calculators.singularity.journey import Journey
from calculators.singularity.limits import Reason
from calculators.singularity.plan import Place, Plan, Space

_IN_BRIEF = {
    Reason.ELIMINATED: "you are out of the game",
    Reason.COLLECTED: "the piece is off the board",
    Reason.OWN_AT_START: "your own piece is on START",
    Reason.NEEDS_ODD: "a Magnetar needs an odd roll",
    Reason.NEEDS_EVEN: "a Pulsar needs an even roll",
    Reason.FORWARD_ONLY: "the Disk is forwards only",
    Reason.BACKWARD_ONLY: "the Jet is backwards only",
    Reason.OWN_FORWARD: "your own pieces go backwards",
    Reason.OPPONENT_BACKWARD: "opponents go forwards",
    Reason.ONE_PIECE_ONLY: "only one piece may leave",
    Reason.PART_OF_GROUP: "move one piece or all",
    Reason.SPLIT_ROLL: "a roll cannot be split",
    Reason.SECOND_MOVE: "one roll makes one move",
    Reason.PAST_SINGULARITY: "it overshoots Singularity",
    Reason.PAST_START: "it would go back past START",
    Reason.OUT_OF_HORIZON: "no way back past the Horizon",
    Reason.GREEN_CROSSING: "green may not pass the Horizon",
    Reason.EXTRA_MOVE_BLOCKED: "the extra move is blocked",
}
_ENDINGS = {Space.SINGULARITY: " into Singularity", Space.START: " to START", Space.EVENT_HORIZON: " to the Horizon"}


class Verdict(Outcome):
    """The piece can move on `rolls`. Of those, `capture_rolls` are known to take it into Singularity."""

    legal: bool
    reasons: tuple[Reason, ...]
    rolls: tuple[int, ...]
    chance: float
    capture_rolls: tuple[int, ...] = ()
    capture_chance: float = 0
    spaces: int = 0
    extra_moves: int = 0
    jumps: int = 0
    cards: int = 0
    collected: int = 0
    ends_on: Space | None = None

    def result(self) -> dict[str, Any]:
        """Return the result without its reasons, since another reason to refuse the same move changes nothing."""
        return {name: value for name, value in super().result().items() if name != "reasons"}


def move(plan: Plan) -> Verdict:
    working = Working(plan)
    place = _starting_place(plan, working)
    reasons = limits.note(limits.setting_off(plan, place, working), working)
    journey = Journey(plan, place, working)
    if not reasons:
        journey.travel()
        reasons = [Reason.EXTRA_MOVE_BLOCKED] if journey.forbidden else []
    faces = range(1, facts.number("singularity.components", "die_sides") + 1)
    rolls = [roll for roll in faces if (not reasons if roll == plan.roll else _works(plan, place, roll, working))]
    chance = Fraction(len(rolls), len(faces))
    _caveats(plan, place, not reasons, working)
    exact = [roll for roll in rolls if _reaches_the_end(plan, place, roll, journey)]
    odds = _odds(plan, rolls, exact, len(faces))
    figures = {"legal": not reasons, "reasons": reasons, "rolls": rolls, "chance": as_float(chance)}
    if plan.forward:
        figures |= {"capture_rolls": exact, "capture_chance": len(exact) / len(faces)}
    if reasons:
        return working.outcome(Verdict, f"{_refused(reasons)} {odds}", **figures)
    return working.outcome(
        Verdict,
        f"{_allowed(plan, journey)} {odds}",
        spaces=journey.spaces,
        extra_moves=journey.extra_moves,
        jumps=journey.jumps,
        cards=journey.cards,
        collected=journey.collected,
        ends_on=journey.place.space if journey.place.space in _ENDINGS else None,
        **figures,
    )


def _starting_place(plan: Plan, working: Working) -> Place:
    """Return where the piece stands. A space that fixes a distance overrules the distance given."""
    to_start, depth = plan.to_start, -plan.to_horizon if plan.to_horizon else plan.past_horizon
    on_start = plan.space is Space.START
    if plan.space is Space.DROP_ZONE and (plan.own or not plan.forward):
        on_start = working.follow("singularity.dispute.drop-zone", readings.DropZone) is readings.DropZone.SAME_AS_START
    if on_start:
        to_start, depth = 0, depth if plan.to_horizon else None
    elif plan.space is Space.EVENT_HORIZON:
        depth = 0
    given = {"START": plan.to_start not in (None, to_start), "the Event Horizon": _moves_horizon(plan, depth)}
    if clashes := [name for name, clash in given.items() if clash]:
        text = f"Your distance to {listed(clashes)} does not fit a piece on this space, so it is set aside."
        working.step(text, "singularity.dispute.board", ours=True)
    if plan.to_singularity == 0:
        working.step("A piece that is 0 spaces from Singularity is already in it.", "singularity.singularity")
        return Place(Space.SINGULARITY)
    return Place(plan.space, plan.to_singularity, to_start, depth)


def _moves_horizon(plan: Plan, depth: int | None) -> bool:
    return plan.past_horizon not in (None, depth) or (plan.to_horizon is not None and depth != -plan.to_horizon)


def _works(plan: Plan, place: Place, roll: int, working: Working) -> bool:
    """Say whether another roll could start the move. Where that roll would land is not known."""
    other = plan.model_copy(update={"roll": roll})
    return other.stride <= roll and not any(finding.against for finding in limits.setting_off(other, place, working))


def _reaches_the_end(plan: Plan, place: Place, roll: int, journey: Journey) -> bool:
    """Say whether a roll that works takes the piece into Singularity, or back to START."""
    end, distance = (Space.SINGULARITY, place.to_singularity) if plan.forward else (Space.START, place.to_start)
    return journey.place.space is end if roll == plan.roll else (plan.share or roll) == distance


def _caveats(plan: Plan, place: Place, legal: bool, working: Working) -> None:
    end, distance = ("Singularity", place.to_singularity) if plan.forward else ("START", place.to_start)
    uncounted = [name for name, known in ((end, distance), ("the Event Horizon", place.depth)) if known is None]
    if legal and uncounted:
        text = f"With no distance given, the move is taken not to reach {listed(uncounted, 'or')}."
        working.step(text, "singularity.dispute.board")
    if not legal:
        working.follow("singularity.dispute.must-move", readings.MustMove)
    if working.reading("singularity.dispute.cards", readings.Cards) is readings.Cards.SPACES_WIN:
        limit = "though it is read as never overriding a space"
    else:
        limit = "and is read as overriding a space where it says so"
    text = f"All this is barring cards, whose text is not in the rulebook. A card may change the move, {limit}."
    working.step(text, "singularity.dispute.cards")


def _refused(reasons: list[Reason]) -> str:
    more = f" (+{len(reasons) - 1} more)" if reasons[1:] else ""
    return f"No move, barring cards: {_IN_BRIEF[reasons[0]]}{more}."


def _allowed(plan: Plan, journey: Journey) -> str:
    parts = [f"{journey.spaces} {plan.direction}s{_ENDINGS.get(journey.place.space, '')}"]
    if journey.jumps:
        parts.append("Wormhole jump" if journey.jumps == 1 else f"{journey.jumps} jumps")
    if journey.cards:
        parts.append(f"draw {counted(journey.cards, 'card')}")
    if journey.place.space is Space.SINGULARITY:
        parts.append(f"collect {journey.collected}")
    return f"Legal, barring cards: move {', '.join(parts)}."


def _odds(plan: Plan, rolls: list[int], exact: list[int], faces: int) -> str:
    if exact:
        feat = "takes it into Singularity" if plan.forward else "takes it to START"
        others = [roll for roll in rolls if roll not in exact]
        short = f"; a {listed(others, 'or')} only moves it" if others else ""
        return f"A {listed(exact, 'or')} {feat} ({percent(Fraction(len(exact), faces))}){short}."
    if len(rolls) in (0, faces):
        return "It can move on any roll." if rolls else "It cannot move on any roll."
    return f"It can move on a {listed(rolls, 'or')} ({percent(Fraction(len(rolls), faces))})."
