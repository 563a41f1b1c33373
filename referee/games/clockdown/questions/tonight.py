"""What Ask can say of a game of ClockDown in progress."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.clockdown.adjacency import Reach, Standpoint, adjacency
from calculators.clockdown.capture import CaptureCall, Side, Target, capture
from calculators.clockdown.tonight.state import Ring
from calculators.clockdown.tonight.tools import adjacent, capture_by, seating
from calculators.core.wording import counted, isolated, listed
from calculators.tonight.night import Night, ending
from referee.asking.tonight.asked import Asked, Reply, Topic
from referee.asking.tonight.topics import SCORE, are, beside, turns

_GAP = "clockdown.dispute.broken-gap"


def _broken(asked: Asked) -> Reply:
    ring: Ring = asked.night.state
    seats, wanted = _playing(asked.night), not asked.has("not|unbroken")
    if asked.things:
        seats, wanted = [asked.things[0]], asked.things[0] in ring.broken
    names = [asked.name(seat) for seat in seats if (seat in ring.broken) == wanted]
    return Reply(are(names, "broken" if wanted else "not broken"), ("clockdown.broken",))


def _takes_a_turn(asked: Asked) -> Reply | None:
    ring, seat = asked.night.state, asked.things[0]
    name, holder = asked.name(seat), _holder(asked)
    if seat == ring.out:
        return _out(asked)
    if seat in ring.broken:
        turn = f"{name} is broken, but still gets a turn, recovers as it begins, and may then throw or capture."
        return Reply(f"{turn} {holder.answer}", ("clockdown.settled.broken-turn", "clockdown.broken"))
    if not asked.by_name or asked.has("broken"):
        return None
    return Reply(f"{name} is not broken, and may throw or capture on their turn. {holder.answer}", holder.rules)


def _by_the_turn_of(seat: int, night: Night) -> Night:
    """Everyone whose turn begins before then has recovered."""
    ring: Ring = night.state
    while ring.holder != seat and ring.out != seat:
        ring = ring.passed_to(ring.after(ring.holder))
    return replace(night, match=replace(night.match, state=ring))


def _reach(asked: Asked) -> Reply:
    night, ring = asked.night, asked.night.state
    if ring.out in asked.things:
        return Reply(f"{asked.name(ring.out)} is out of the game.", ("clockdown.paradox",))
    seat, *others = asked.things[:: -1 if asked.has("by @") else 1]
    if asked.has("hit|throw|aim|target|break|captured?") and not asked.has("broken"):
        night = _by_the_turn_of(seat, night)
    inputs = seating(night) | {"player": night.names[seat]}
    reach = adjacency(night.scenario(Standpoint, inputs))
    answer, rule = _reach_said(replace(asked, playing=night), seat, others, reach)
    if recovered := sorted(ring.broken - night.state.broken - {seat}):
        answer += f" {listed(map(asked.name, recovered))} will have recovered by then."
    broken = listed(map(isolated, inputs["broken"]))
    read = f"the circle {', '.join(map(isolated, inputs['circle']))}; {broken} broken"
    return Reply(answer, (rule,), read, "clockdown.adjacency", inputs, reach)


def _reach_said(asked: Asked, seat: int, others: list[int], reach: Reach) -> tuple[str, str]:
    """A throw or a capture is made on the player's own turn, by when they have recovered."""
    night, name = asked.night, asked.name(seat)
    hitting, capturing = asked.has("hit|throw|aim|target|break"), asked.has("captured?")
    rule = "clockdown.no-hitting-neighbours" if hitting else "clockdown.capture-needs-adjacency"
    near = [night.names.index(each) for each in (reach.adjacent_on_turn if hitting or capturing else reach.adjacent)]
    if not (hitting or capturing):
        if not others:
            by_then = {night.names[each] for each in adjacent(seat, _by_the_turn_of(seat, night))}
            if by_then == set(reach.adjacent_on_turn):
                return reach.headline, "clockdown.adjacency"
            now = f"{name} is adjacent to {listed(map(asked.name, near), empty='nobody')} for now."
            return f"{now} That may change before their turn, as broken players recover.", "clockdown.adjacency"
        return (
            f"{name} is {'' if others[0] in near else 'not '}adjacent to {asked.name(others[0])}.",
            "clockdown.adjacency",
        )
    playing = [other for other in night.state.circle if other not in (seat, night.state.out)]
    able = [other for other in playing if (other in near) != hitting]
    verb = "hit" if hitting else "capture"
    if not others:
        return f"On their turn, {name} can {verb} {listed(map(asked.name, able), 'or')}.", rule
    other = others[0]
    why = "broken" if other in night.state.broken else "adjacent" if other in near else "not adjacent"
    said = f"On their turn, {name} {'can' if other in able else 'cannot'} {verb} {asked.name(other)}, who is {why}."
    return said + " A Break also needs their team and role guessed right." * (
        other in able and asked.has("break")
    ), rule


def _reach_of_others(asked: Asked) -> Reply | None:
    return _reach(asked) if len(set(asked.things)) == len(asked.things) else None


def _while_broken(asked: Asked) -> Reply | None:
    """A question may only suppose that the player is broken, and is then about the rule."""
    if asked.things[-1] not in asked.night.state.broken or not asked.by_name:
        return None
    if asked.things[1:]:
        return _reach_of_others(asked)
    return _threats(asked) if asked.has("(?:capture|hit) @|be (?:captured|hit)") else _takes_a_turn(asked)


def _holder(asked: Asked) -> Reply:
    ring: Ring = asked.night.state
    following = asked.name(ring.after(ring.holder))
    return Reply(
        f"{asked.name(ring.holder)} has the die, and {following} is next as things stand.", ("clockdown.turn",)
    )


def _failures(asked: Asked) -> Reply:
    failed = [f"{asked.name(each.seat)} ({each.side.title()})" for each in asked.night.state.failures]
    return Reply(f"Failed captures so far: {listed(failed, empty='none')}.", ("clockdown.failed-capture",))


def _if_it_fails(asked: Asked) -> Reply | None:
    """A side that has not been shown is a secret, so each team gets its answer."""
    ring, seat = asked.night.state, asked.things[0]
    if not asked.by_name and not ring.failures:
        return None
    if seat == ring.out:
        return _out(asked)
    shown, said = ring.side_of(seat), []
    for side in [shown] if shown else (Side.RED, Side.BLUE):
        call = capture_by(seat, side, asked.night) | {"target": Target.OTHER}
        result = capture(asked.night.scenario(CaptureCall, call))
        said.append(f"If {asked.name(seat)} fails as {side.title()}: {result.headline}")
    if shown:
        return Reply(said[0], ("clockdown.failed-capture",), "", "clockdown.capture", call, result)
    paradox = ["A Paradox who fails is out."] * (len(ring.circle) % 2 and ring.out is None)
    return Reply(" ".join(said + paradox), ("clockdown.failed-capture",))


def _team(asked: Asked) -> Reply:
    ring: Ring = asked.night.state
    shown = {
        seat: f"{asked.name(seat)} showed a {side.title()} card on failing a capture."
        for seat in ring.circle
        if (side := ring.side_of(seat))
    }
    if not asked.things:
        secret = f"Tonight's notes hold no {'other ' * bool(shown)}player's team, as those are secret."
        return Reply(" ".join([*shown.values(), secret]), ("clockdown.dealing-roles",))
    if (seat := asked.things[0]) in shown:
        return Reply(shown[seat], ("clockdown.failed-capture",))
    return Reply(f"{asked.name(seat)}'s card has not been shown, and we hold no secrets.", ("clockdown.dealing-roles",))


def _out(asked: Asked) -> Reply:
    out = asked.night.state.out
    return Reply(are([] if out is None else [asked.name(out)], "out of the game"), ("clockdown.paradox",))


def _paradox(asked: Asked) -> Reply:
    players = len(asked.night.names)
    if asked.night.state.out is not None:
        return Reply(f"The Paradox has failed a capture. {_out(asked).answer}", ("clockdown.paradox",))
    return Reply(f"With {players} players there is {'a' if players % 2 else 'no'} Paradox.", ("clockdown.paradox",))


def _threats(asked: Asked) -> Reply:
    """Who could capture or hit a player, each on their own turn."""
    night, seat, hitting = asked.night, asked.things[0], asked.has("hit")
    if seat == night.state.out:
        return _out(asked)

    def able(readings: Mapping[str, str]) -> list[str]:
        found = []
        for other in (other for other in _playing(night) if other != seat):
            turn = replace(_by_the_turn_of(other, night), readings=readings)
            found += [asked.name(other)] * ((seat in adjacent(other, turn)) != hitting)
        return found

    name, names = asked.name(seat), able(night.readings)
    if seat in night.state.broken:
        said = f"{name} is broken, so anyone can hit them and nobody can capture them until their own turn begins."
        return Reply(said, ("clockdown.broken",))
    said = f"As the circle stands, {listed(names, 'or')} can {'hit' if hitting else 'capture'} {name} on their turn."
    if _GAP not in night.readings and able({**night.readings, _GAP: "leave-gap"}) != names:
        return Reply(f"{said} That takes the circle to close up round a broken player, our suggestion.", (_GAP,))
    return Reply(said, ("clockdown.adjacency",))


def _playing(night: Night) -> list[int]:
    return [seat for seat in night.state.circle if seat != night.state.out]


def _still_in(asked: Asked) -> Reply:
    left = counted(len(_playing(asked.night)), "player")
    return Reply(f"The circle has {left}. {_out(asked).answer}", ("clockdown.paradox",))


def _standing(asked: Asked) -> Reply:
    if over := ending(asked.night):
        return Reply(f"{over.why} That is not recorded yet.", ("clockdown.game-end",))
    parts = (_holder(asked), _broken(asked), _failures(asked))
    return Reply(" ".join(["ClockDown has no score.", *(part.answer for part in parts)]), ("clockdown.game-end",))


def _order(night: Night) -> list[int]:
    seats = _playing(night)
    at = seats.index(night.state.holder)
    return seats[at:] + seats[:at]


def _circle(asked: Asked) -> Reply:
    circle = ", ".join(map(asked.name, asked.night.state.circle))
    out = "" if asked.night.state.out is None else f" {_out(asked).answer}"
    return Reply(f"Clockwise, the circle is {circle}.{out}", ("clockdown.adjacency",))


TOPICS = (
    Topic(_reach_of_others, "beside", "to beside sits by on other count counts as # of", (1, 2)),
    Topic(
        _threats,
        "(?:who (?:is )?can|can we|can who) (?:still )?(?:capture|hit) @|"
        "can @ (?:still )?(?:be|get) (?:captured|hit)|is @ safe",
        "can capture be get captured hit by with die safe from",
        (1,),
        unless="(?:safe|captured?) .*die",
    ),
    Topic(
        _reach_of_others,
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
    beside(_playing, cue=""),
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
    *turns(_order, "clockdown.turn", whose=_holder),
    Topic(_standing, SCORE, "score winning losing"),
)
