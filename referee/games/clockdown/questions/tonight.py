"""What Ask can say of a game of ClockDown in progress."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from calculators.clockdown.capture import CaptureCall, CaptureResult, Side, Target, capture
from calculators.clockdown.tonight.state import Ring
from calculators.clockdown.tonight.tools import ClockDownNight, adjacent, capture_by, seating
from calculators.core.wording import counted, isolated, listed
from calculators.tonight.events import changed
from calculators.tonight.night import Inputs
from referee.asking.positions.position import Position, fact
from referee.asking.tonight.asked import Asked, Topic
from referee.asking.tonight.topics import SCORE, are, beside, result_due, turn_order
from referee.games.clockdown.questions.reach import Deeds, reach_of, who_can

_Asked = Asked[Ring, None]

_GAP = "clockdown.dispute.broken-gap"


def _who_is_broken(asked: _Asked) -> str:
    ring = asked.night.state
    seats, wanted = _playing(asked.night), not asked.has("not|unbroken")
    if asked.things:
        seats, wanted = [asked.things[0]], asked.things[0] in ring.broken
    names = [asked.name(seat) for seat in seats if (seat in ring.broken) == wanted]
    return are(names, "broken" if wanted else "not broken")


def _broken(asked: _Asked) -> Position:
    return fact(_who_is_broken(asked), "clockdown.broken")


def _takes_a_turn(asked: _Asked) -> Position | None:
    ring, seat = asked.night.state, asked.things[0]
    name, holder = asked.name(seat), _who_has_the_die(asked)
    if seat == ring.out:
        return _out(asked)
    if seat in ring.broken:
        turn = f"{name} is broken, but still gets a turn, recovers as it begins, and may then throw or capture."
        return fact(f"{turn} {holder}", "clockdown.settled.broken-turn", "clockdown.broken")
    if not asked.by_name or asked.has("broken"):
        return None
    return fact(f"{name} is not broken, and may throw or capture on their turn. {holder}", "clockdown.turn")


def _by_the_turn_of(seat: int, night: ClockDownNight) -> ClockDownNight:
    """Return the game as a player's turn begins, when everyone whose turn came before has recovered."""
    ring = night.state
    while ring.holder != seat and seat in ring.taking_turns:
        ring = ring.passed_to(ring.after(ring.holder))
    return replace(night, match=replace(night.match, state=ring))


def _reach(asked: _Asked) -> Position | None:
    """Say whom a player is adjacent to, or can capture or hit, as the circle will stand on their own turn."""
    night, ring, deeds = asked.night, asked.night.state, Deeds.read(asked.has)
    if len(set(asked.things)) != len(asked.things):
        return None
    if ring.out is not None and ring.out in asked.things:
        return _out(asked)
    seat, *others = reversed(asked.things) if asked.has("by @") else asked.things
    if deeds.take_a_turn and not asked.has("broken"):
        night = _by_the_turn_of(seat, night)
    circle = seating(night)
    position = reach_of(circle, night.names[seat], night.names[others[0]] if others else None, deeds)

    opening, closing = "", ""
    if deeds.take_a_turn:
        opening = "On their turn, "
        if recovered := sorted(ring.broken - night.state.broken - {seat}):
            closing = f" {listed(map(asked.name, recovered))} will have recovered by then."
    elif not others and _may_get_other_neighbours(seat, night):
        opening, closing = "For now, ", " That may change before their turn, as broken players recover."
    read = f"the circle {', '.join(map(isolated, circle['circle']))}; {listed(map(isolated, circle['broken']))} broken"
    return replace(position, say=lambda reach: f"{opening}{position.say(reach)}{closing}", read=read)


def _may_get_other_neighbours(seat: int, night: ClockDownNight) -> bool:
    """Say whether someone else's recovery will change a player's neighbours before their turn."""
    standing_up = replace(
        night, match=replace(night.match, state=changed(night.state, broken=night.state.broken - {seat}))
    )
    return set(adjacent(seat, standing_up)) != set(adjacent(seat, _by_the_turn_of(seat, night)))


def _while_broken(asked: _Asked) -> Position | None:
    """Answer "can Bob … while broken" if Bob is broken. A question that only supposes so is about the rule."""
    if asked.things[-1] not in asked.night.state.broken or not asked.by_name:
        return None
    if asked.things[1:]:
        return _reach(asked)
    return _threats(asked) if asked.has("(?:capture|hit) @|be (?:captured|hit)") else _takes_a_turn(asked)


def _who_has_the_die(asked: _Asked) -> str:
    ring = asked.night.state
    return f"{asked.name(ring.holder)} has the die, and {asked.name(ring.after(ring.holder))} is next as things stand."


def _holder(asked: _Asked) -> Position:
    return fact(_who_has_the_die(asked), "clockdown.turn")


def _who_has_failed(asked: _Asked) -> str:
    failed = [f"{asked.name(each.seat)} ({each.side.title()})" for each in asked.night.state.failures]
    return f"Failed captures so far: {listed(failed, empty='none')}."


def _failures(asked: _Asked) -> Position:
    return fact(_who_has_failed(asked), "clockdown.failed-capture")


def _if_it_fails(asked: _Asked) -> Position | None:
    """Say what a failed capture would do. A side that has not been shown is a secret, so each team gets its answer."""
    night, ring, seat = asked.night, asked.night.state, asked.things[0]
    if not asked.by_name and not ring.failures:
        return None
    if seat == ring.out:
        return _out(asked)

    def call(side: Side) -> Inputs:
        return capture_by(seat, side, night) | {"target": Target.OTHER}

    def say(side: Side, result: CaptureResult) -> str:
        return f"If {asked.name(seat)} fails as {side.title()}: {result.headline}"

    if shown := ring.side_of(seat):
        return Position("clockdown.capture", call(shown), partial(say, shown), ("clockdown.failed-capture",))
    said = [say(side, capture(night.scenario(CaptureCall, call(side)))) for side in (Side.RED, Side.BLUE)]
    if ring.has_paradox and ring.out is None:
        said.append("A Paradox who fails is out.")
    return fact(" ".join(said), "clockdown.failed-capture")


def _team(asked: _Asked) -> Position:
    ring = asked.night.state
    shown = {
        seat: f"{asked.name(seat)} showed a {side.title()} card on failing a capture."
        for seat in ring.circle
        if (side := ring.side_of(seat))
    }
    if not asked.things:
        secret = f"Tonight's notes hold no {'other ' if shown else ''}player's team, as those are secret."
        return fact(" ".join([*shown.values(), secret]), "clockdown.dealing-roles")
    if (seat := asked.things[0]) in shown:
        return fact(shown[seat], "clockdown.failed-capture")
    return fact(f"{asked.name(seat)}'s card has not been shown, and we hold no secrets.", "clockdown.dealing-roles")


def _who_is_out(asked: _Asked) -> str:
    out = asked.night.state.out
    return are([] if out is None else [asked.name(out)], "out of the game")


def _out(asked: _Asked) -> Position:
    return fact(_who_is_out(asked), "clockdown.paradox")


def _paradox(asked: _Asked) -> Position:
    players = asked.night.state.dealt
    if asked.night.state.out is not None:
        return fact(f"The Paradox has failed a capture. {_who_is_out(asked)}", "clockdown.paradox")
    return fact(f"With {players} players there is {'a' if players % 2 else 'no'} Paradox.", "clockdown.paradox")


def _threats(asked: _Asked) -> Position:
    """Say who could capture or hit a player, each on their own turn."""
    night, seat, deeds = asked.night, asked.things[0], Deeds.read(asked.has)
    name = asked.name(seat)
    if seat == night.state.out:
        return _out(asked)
    if seat in night.state.broken:
        said = f"{name} is broken, so anyone can hit them and nobody can capture them until their own turn begins."
        return fact(said, "clockdown.broken")

    def can(other: int, readings: Mapping[str, str]) -> bool:
        is_adjacent = seat in adjacent(other, replace(_by_the_turn_of(other, night), readings=readings))
        return not is_adjacent if deeds.hits else is_adjacent

    def able(readings: Mapping[str, str]) -> list[str]:
        return [asked.name(other) for other in _playing(night) if other != seat and can(other, readings)]

    names = able(night.readings)
    said = f"As the circle stands, {who_can(names, deeds, name)} on their turn."
    if _GAP not in night.readings and able({**night.readings, _GAP: "leave-gap"}) != names:
        return fact(f"{said} That takes the circle to close up round a broken player, our suggestion.", _GAP)
    return fact(said, "clockdown.adjacency")


def _playing(night: ClockDownNight) -> list[int]:
    return [seat for seat in night.state.circle if seat != night.state.out]


def _still_in(asked: _Asked) -> Position:
    left = counted(len(_playing(asked.night)), "player")
    return fact(f"The circle has {left}. {_who_is_out(asked)}", "clockdown.paradox")


def _standing(asked: _Asked) -> Position:
    if over := result_due(asked.night):
        return fact(f"{over.why} That is not recorded yet.", "clockdown.game-end")
    said = ["ClockDown has no score.", _who_has_the_die(asked), _who_is_broken(asked), _who_has_failed(asked)]
    return fact(" ".join(said), "clockdown.game-end")


def _order(night: ClockDownNight) -> list[int]:
    seats = _playing(night)
    at = seats.index(night.state.holder)
    return seats[at:] + seats[:at]


def _circle(asked: _Asked) -> Position:
    circle = ", ".join(map(asked.name, asked.night.state.circle))
    out = "" if asked.night.state.out is None else f" {_who_is_out(asked)}"
    return fact(f"Clockwise, the circle is {circle}.{out}", "clockdown.adjacency")


TOPICS: tuple[Topic[Ring, None], ...] = (
    Topic(_reach, "beside", "to beside sits by on other count counts as # of", (1, 2)),
    Topic(
        _threats,
        "(?:who (?:is )?can|can we|can who) (?:still )?(?:capture|hit) @|"
        "can @ (?:still )?(?:be|get) (?:captured|hit)|is @ safe",
        "can capture be get captured hit by with die safe from",
        (1,),
        unless="(?:safe|captured?) .*die",
    ),
    Topic(
        _reach,
        "(?:can @|@ can) "
        "(?:still )?(?:(?:try )?to )?(?:hit|capture|aim|target|break|throw|(?:be|get) (?:hit|captured) by) & "
        "^(?:.* )?(?:who|@ .*@)",
        "can hit capture captured aim target break throw with die try to be get by on their his her turn",
        (1, 2),
    ),
    Topic(
        _takes_a_turn,
        "(?:can @|@ can) (?:still )?(?:throw|roll|goes|capture|take)|"
        "@ (?:still )?(?:gets?|miss|lose|skip) .*(?:turn|goes)|"
        "(?:skip @|@ .*skipped)|when .*@ .*(?:recover|unbreak|unbroken|back)",
        "can throw roll die goes capture take get gets miss lose skip skipped a their his her next turn when will "
        "recover unbreak unbroken be become back",
        (1,),
        unless="can @ (?:skip|miss|take the die)",
    ),
    Topic(
        _while_broken,
        "can .*(?:capture|captured|hit|throw|goes) .*(?:while|when|if|though) .*broken$|@ stop being broken",
        "can capture captured hit throw die goes be while when if though broken stop being will",
        (1, 2),
    ),
    Topic(
        _broken,
        "(?:who|is @|which|how many|is there) .*(?:un)?broken",
        "broken unbroken not how many any",
        (0, 1),
        unless="who has (?:broken )?@",
    ),
    Topic(
        _if_it_fails,
        "if @ (?:fails?|miss|misses|is wrong|gets? it wrong) & capture|fails?",
        "if happens fail fails miss misses wrong get gets a another capture will lose team",
        (1, 2),
        unless="@ .*if @",
    ),
    Topic(
        _failures,
        "(?:who|has|any|many|did|which) .*(?:failed|failures?|fail)",
        "failed fail failure failures capture captures attempt attempts a how many any team red blue been had before",
        (0, 1),
        once_over=True,
        of_past=True,
    ),
    beside(_playing, only_by_side=True),
    Topic(
        _team,
        "(?:team|role|side|colour) is @|is @ on @ team|@ (?:team|role)$|"
        "is @ (?:on )?(?:the |a |team )?(?:red|blue|singularity|paradox|plurality)|"
        "who is (?:on (?:the |team )?)?(?:red|blue)(?: team)?$|who (?:has )?(?:been )?revealed",
        "team role side colour on red blue or a singularity paradox plurality been revealed",
        (0, 1, 2),
    ),
    Topic(_paradox, "(?:is there|we has) a paradox|is the paradox (?:still )?(?:in|out)", "a paradox out goes"),
    Topic(_still_in, "(?:how many|who) .*(?:left|still in)$", "how many left", unless="who .*to"),
    Topic(_out, "(?:who (?:is |has been )?|is @ )out", "out been", (0, 1)),
    Topic(
        _holder,
        "(?:who|@) .*has the die|where is the die|whose throw|is it @ throw|"
        "who (?:is )?(?:throws|throwing|rolls|gets the die next)|who does the die goes to",
        "die where turn goes throw throws throwing rolls gets next up to",
        (0, 1),
    ),
    Topic(
        _circle,
        "(?:what|the|who) .*circle|^(?:the )?circle|who .*between @|where is (?:everyone|@)",
        "circle where order look like sits between",
        (0, 1, 2),
    ),
    *turn_order(_order, "clockdown.turn", whose=_holder),
    Topic(_standing, SCORE, "score winning losing"),
)

PLAINLY = (
    "who has the die",
    "who is broken",
    "who is out",
    "who is next to @",
    "who can @ capture",
    "who can @ hit",
    "can @ capture @",
    "can @ hit @",
    "who has failed a capture",
)
