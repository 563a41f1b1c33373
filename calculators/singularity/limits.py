"""Each rule that can allow or stop a move. Nothing here writes a step, so any roll can be tried."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from calculators.core.wording import counted
from calculators.core.working import Working
from calculators.singularity import readings
from calculators.singularity.plan import Place, Plan, Space


class Reason(StrEnum):
    ELIMINATED = "eliminated"
    COLLECTED = "collected"
    OWN_AT_START = "own-at-start"
    NEEDS_ODD = "needs-odd"
    NEEDS_EVEN = "needs-even"
    FORWARD_ONLY = "forward-only"
    BACKWARD_ONLY = "backward-only"
    OWN_FORWARD = "own-forward"
    OPPONENT_BACKWARD = "opponent-backward"
    ONE_PIECE_ONLY = "one-piece-only"
    PART_OF_GROUP = "part-of-group"
    SPLIT_ROLL = "split-roll"
    SECOND_MOVE = "second-move"
    PAST_SINGULARITY = "past-singularity"
    PAST_START = "past-start"
    OUT_OF_HORIZON = "out-of-horizon"
    GREEN_CROSSING = "green-crossing"
    EXTRA_MOVE_BLOCKED = "extra-move-blocked"


@dataclass(frozen=True)
class Finding:
    """What one rule says about a move. With no `against`, it allows the move."""

    text: str
    rules: tuple[str, ...]
    against: Reason | None = None


def _finding(text: str, *rules: str, against: Reason | None = None) -> Finding:
    return Finding(text, tuple(f"singularity.{rule}" for rule in rules), against)


def setting_off(plan: Plan, place: Place, working: Working) -> list[Finding]:
    """Return every rule that bears on the first move."""
    return [*_choosing(plan, place, working), *leaving(plan, place, working), *_sharing(plan, working)]


def _choosing(plan: Plan, place: Place, working: Working) -> Iterator[Finding]:
    """Return the rules on which pieces a player may pick, and which way. The roll makes no difference to them."""
    if plan.eliminated:
        if working.reading("singularity.dispute.eliminated", readings.Eliminated) is readings.Eliminated.NO_TURNS:
            text = "With no pieces on the board, you are read as taking no turns."
            yield _finding(text, "dispute.eliminated", against=Reason.ELIMINATED)
        else:
            yield _finding("With no pieces on the board, you are read as still taking turns.", "dispute.eliminated")
    if place.space is Space.SINGULARITY:
        yield _finding("A piece in Singularity has been collected for good.", "singularity", against=Reason.COLLECTED)
    if plan.own and place.to_start == 0:
        yield _finding("Your own pieces cannot be moved off START.", "start", against=Reason.OWN_AT_START)
    yield from _direction(plan, place, working)
    if plan.pieces > 1:
        yield from _group(plan, place, working)


def _direction(plan: Plan, place: Place, working: Working) -> Iterator[Finding]:
    if not (plan.own if plan.forward else plan.opponents):
        text = "Opponents' pieces go forwards." if plan.forward else "Your own pieces go backwards."
        yield _finding(text, "turn")
        return
    whose = "your own piece forwards" if plan.forward else "an opponent backwards"
    exceptions = list(_exceptions(plan, place, working))
    if granted := [(where, dispute) for where, dispute, allows in exceptions if allows]:
        yield _finding(f"{granted[0][0]} is read as letting you move {whose}.", granted[0][1])
        return
    refused = "".join(f" {where} is read as no exception." for where, _, _ in exceptions)
    yield _finding(
        f"You cannot move {whose}.{refused}",
        "turn",
        *(dispute for _, dispute, _ in exceptions),
        against=Reason.OWN_FORWARD if plan.forward else Reason.OPPONENT_BACKWARD,
    )


def _exceptions(plan: Plan, place: Place, working: Working) -> Iterator[tuple[str, str, bool]]:
    """Return what might lift the usual directions: its name, its dispute, and whether the reading in force does."""
    if place.space is Space.GREEN:
        green = working.reading("singularity.dispute.green-direction", readings.GreenDirection)
        yield "A green space", "dispute.green-direction", green is readings.GreenDirection.EITHER_WAY
    if place.space is (Space.ACCRETION_DISK if plan.forward else Space.RELATIVISTIC_JET):
        one_way = working.reading("singularity.dispute.one-way-spaces", readings.OneWaySpaces)
        yield f"The {place.space.label}", "dispute.one-way-spaces", one_way is readings.OneWaySpaces.ANY_PIECE
    if plan.own and plan.opponents:
        stack = working.reading("singularity.dispute.mixed-stack", readings.MixedStack)
        yield "A mixed group", "dispute.mixed-stack", stack is readings.MixedStack.RIDE_ALONG


def drop_zone_is_start(working: Working) -> bool:
    return working.reading("singularity.dispute.drop-zone", readings.DropZone) is readings.DropZone.SAME_AS_START


def _group(plan: Plan, place: Place, working: Working) -> Iterator[Finding]:
    if plan.forward and (place.space is Space.DROP_ZONE or (place.to_start == 0 and drop_zone_is_start(working))):
        where = "the Drop Zone" if place.space is Space.DROP_ZONE else "START, which is read as the Drop Zone"
        text = f"Only one opposing piece at a time may leave {where}."
        yield _finding(text, "drop-zone", "dispute.drop-zone", against=Reason.ONE_PIECE_ONLY)
    else:
        yield _finding(f"{plan.pieces} pieces on one space may move together.", "group-move")
    if not plan.leaves_some:
        return
    if working.reading("singularity.dispute.mixed-stack", readings.MixedStack) is readings.MixedStack.ALL_OR_ONE:
        text = "A group is read as one piece or all that can go, never some of them."
        yield _finding(text, "dispute.mixed-stack", against=Reason.PART_OF_GROUP)
    else:
        yield _finding("You are read as free to leave part of a group behind.", "dispute.mixed-stack")


def _sharing(plan: Plan, working: Working) -> Iterator[Finding]:
    """Return the rules on using one roll for more than one move."""
    split = plan.stride < plan.roll
    if not (split or plan.moves_another):
        return
    reading = working.reading("singularity.dispute.one-move", readings.OneMove)
    if split and reading is readings.OneMove.SPLIT_ROLL:
        text = f"A roll is read as divisible. Other pieces must use the remaining {plan.roll - plan.stride}."
        yield _finding(text, "dispute.one-move")
    elif split:
        yield _finding("A piece is read as moving the whole roll.", "dispute.one-move", against=Reason.SPLIT_ROLL)
    elif reading is readings.OneMove.SEVERAL_PIECES:
        text = "Several pieces are read as each moving the whole roll, if all are yours or all are opponents'."
        yield _finding(text, "dispute.one-move")
    else:
        text = "The roll is read as used up by one full move, so no piece on another space can move too."
        yield _finding(text, "dispute.one-move", against=Reason.SECOND_MOVE)


def leaving(plan: Plan, place: Place, working: Working) -> Iterator[Finding]:
    """Return the rules of the space and the track, which hold for an extra move too."""
    if place.space in (Space.MAGNETAR, Space.PULSAR):
        needs, reason = ("odd", Reason.NEEDS_ODD) if place.space is Space.MAGNETAR else ("even", Reason.NEEDS_EVEN)
        rolled = "odd" if plan.roll % 2 else "even"
        text = f"Leaving a {place.space.label} takes an {needs} roll, and {plan.roll} is {rolled}."
        yield _finding(text, place.space, against=None if rolled == needs else reason)
    if place.space is Space.ACCRETION_DISK:
        text = "The only way off the Accretion Disk is forwards."
        yield _finding(text, place.space, against=None if plan.forward else Reason.FORWARD_ONLY)
    if place.space is Space.RELATIVISTIC_JET:
        text = "The only way off the Relativistic Jet is backwards."
        yield _finding(text, place.space, against=Reason.BACKWARD_ONLY if plan.forward else None)
    yield from _ahead(plan, place, working) if plan.forward else _behind(plan, place, working)


def _ahead(plan: Plan, place: Place, working: Working) -> Iterator[Finding]:
    if place.to_singularity is not None and plan.stride >= place.to_singularity:
        over = plan.stride > place.to_singularity
        text = f"Singularity is {counted(place.to_singularity, 'space')} away, and {plan.stride} {_fit(over)}."
        yield _finding(text, "exact-roll", against=Reason.PAST_SINGULARITY if over else None)
    if place.space is Space.GREEN and place.depth is not None and place.depth < 0 < place.depth + plan.stride:
        crossing = working.reading("singularity.dispute.green-horizon", readings.GreenHorizon)
        if crossing is readings.GreenHorizon.NO_CROSSING:
            text = "A move from a green space is read as never passing the Event Horizon."
            yield _finding(text, "dispute.green-horizon", against=Reason.GREEN_CROSSING)
        else:
            yield _finding("A move from green is read as free to cross the Horizon inwards.", "dispute.green-horizon")


def _fit(over: bool) -> str:
    return "overshoots: the roll must be exact" if over else "is exact"


def reach(plan: Plan, place: Place, working: Working) -> int:
    """Return how far the piece goes: its stride, unless a reading lets it stop short on the Event Horizon."""
    if plan.forward or place.depth is None or not 0 < place.depth < plan.stride:
        return plan.stride
    retreat = working.reading("singularity.dispute.horizon-retreat", readings.HorizonRetreat)
    return place.depth if retreat is readings.HorizonRetreat.STOP_ON_HORIZON else plan.stride


def _behind(plan: Plan, place: Place, working: Working) -> Iterator[Finding]:
    spaces = reach(plan, place, working)
    if place.depth == 0:
        text = "A piece on the Event Horizon can never move back from it."
        yield _finding(text, "event-horizon", against=Reason.OUT_OF_HORIZON)
    elif place.depth is not None and place.depth > 0:
        behind = f"The Event Horizon is {counted(place.depth, 'space')} behind"
        if spaces > place.depth:
            text = f"{behind}, so {spaces} would take the piece back out. It is read as unable to stop short."
            yield _finding(text, "event-horizon", "dispute.horizon-retreat", against=Reason.OUT_OF_HORIZON)
        elif spaces < plan.stride:
            yield _finding(f"{behind}, and the piece is read as stopping on it.", "dispute.horizon-retreat")
        else:
            yield _finding(f"{behind}, so {spaces} does not pass it.", "event-horizon")
    if place.to_start == 0:
        yield _finding("There is no space behind START.", "returning-to-start", against=Reason.PAST_START)
    elif place.to_start is not None and spaces >= place.to_start:
        over = spaces > place.to_start
        text = f"START is {counted(place.to_start, 'space')} away, and {spaces} {_fit(over)}."
        yield _finding(text, "returning-to-start", against=Reason.PAST_START if over else None)


def note(findings: list[Finding], working: Working) -> list[Reason]:
    """Write the findings as steps, and return the reasons against. A refused move lists only those."""
    against = [finding for finding in findings if finding.against]
    for finding in against or findings:
        working.step(finding.text, *finding.rules)
    return [finding.against for finding in against if finding.against]
