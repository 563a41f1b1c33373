"""What Ask can say of a game of ClockDown in progress."""

from dataclasses import replace
from typing import Any

from calculators.clockdown.adjacency import Reach, Standpoint, adjacency
from calculators.clockdown.tonight import Ring
from calculators.clockdown.tonight_tools import adjacent, seating
from calculators.tonight.night import Night
from calculators.tonight.questions import Asked, Reply, Topic, are, beside, in_turn, turn_order
from calculators.wording import isolated, listed


def named(night: Night | None, note: Any) -> dict[str, Any]:
    return {}


def _broken(asked: Asked) -> Reply:
    ring: Ring = asked.night.state
    if not asked.things:
        broken = [asked.name(seat) for seat in ring.circle if seat in ring.broken]
        return Reply(are(broken, "broken"), ("clockdown.broken",))
    seat = asked.things[0]
    return Reply(are([asked.name(seat)], "broken" if seat in ring.broken else "not broken"), ("clockdown.broken",))


def _reach(asked: Asked) -> Reply:
    night, ring = asked.night, asked.night.state
    if ring.out in asked.things:
        return Reply(f"{asked.name(ring.out)} is out of the game.", ("clockdown.paradox",))
    seat, *others = asked.things
    inputs = seating(night) | {"player": night.names[seat]}
    reach = adjacency(night.scenario(Standpoint, inputs))
    answer, rule = _reach_said(asked, seat, others, reach)
    broken = listed(map(isolated, inputs["broken"]))
    read = f"the circle {', '.join(map(isolated, inputs['circle']))}; {broken} broken"
    return Reply(answer, (rule,), read, "clockdown.adjacency", inputs, reach)


def _reach_said(asked: Asked, seat: int, others: list[int], reach: Reach) -> tuple[str, str]:
    """A throw or a capture is made on the player's own turn, by when they have recovered."""
    night, name = asked.night, asked.name(seat)
    hitting, capturing = asked.has("hit|throw"), asked.has("capture")
    rule = "clockdown.no-hitting-neighbours" if hitting else "clockdown.capture-needs-adjacency"
    near = [night.names.index(each) for each in (reach.adjacent_on_turn if hitting or capturing else reach.adjacent)]
    if not (hitting or capturing):
        if not others:
            return reach.headline, "clockdown.adjacency"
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
    return (
        f"On their turn, {name} {'can' if other in able else 'cannot'} {verb} {asked.name(other)}, who is {why}.",
        rule,
    )


def _reach_of_others(asked: Asked) -> Reply | None:
    return _reach(asked) if len(set(asked.things)) == len(asked.things) else None


def _holder(asked: Asked) -> Reply:
    ring: Ring = asked.night.state
    following = asked.name(ring.after(ring.holder))
    return Reply(
        f"{asked.name(ring.holder)} has the die, and {following} is next as things stand.", ("clockdown.turn",)
    )


def _failures(asked: Asked) -> Reply:
    failed = [f"{asked.name(each.seat)} ({each.side.title()})" for each in asked.night.state.failures]
    return Reply(f"Failed captures so far: {listed(failed, empty='none')}.", ("clockdown.failed-capture",))


def _team(asked: Asked) -> Reply:
    seat = asked.things[0]
    if side := asked.night.state.side_of(seat):
        card = f"{asked.name(seat)} showed a {side.title()} card on failing a capture."
        return Reply(card, ("clockdown.failed-capture",))
    return Reply(f"{asked.name(seat)}'s team has not been shown, and we hold no secrets.", ("clockdown.dealing-roles",))


def _out(asked: Asked) -> Reply:
    out = asked.night.state.out
    return Reply(are([] if out is None else [asked.name(out)], "out of the game"), ("clockdown.paradox",))


def _captors(asked: Asked) -> Reply:
    night, seat = asked.night, asked.things[0]
    turns = (replace(night, match=replace(night.match, state=night.state.passed_to(each))) for each in _playing(night))
    able = [asked.name(turn.state.holder) for turn in turns if seat in adjacent(turn.state.holder, turn)]
    said = f"As the circle stands, {listed(able, 'or')} can capture {asked.name(seat)} on their turn."
    return Reply(said, ("clockdown.capture-needs-adjacency",))


def _playing(night: Night) -> list[int]:
    return [seat for seat in night.state.circle if seat != night.state.out]


def _standing(asked: Asked) -> Reply:
    parts = (_holder(asked), _broken(asked), _failures(asked))
    return Reply(" ".join(["ClockDown has no score.", *(part.answer for part in parts)]), ("clockdown.game-end",))


def _order(asked: Asked) -> Reply | None:
    ring: Ring = asked.night.state
    at = ring.circle.index(ring.holder)
    return in_turn(asked, [seat for seat in ring.circle[at:] + ring.circle[:at] if seat != ring.out], "clockdown.turn")


def _circle(asked: Asked) -> Reply:
    circle = ", ".join(map(asked.name, asked.night.state.circle))
    return Reply(f"Clockwise, the circle is {circle}.", ("clockdown.adjacency",))


_NEAR = (
    "next to beside adjacent neighbour neighbours neighbor neighbors standing stands sitting sits by either side on "
    "other"
)
TOPICS = (
    Topic(_reach_of_others, "next to|beside|adjacent|neighbou?rs?|either side", _NEAR, (1, 2)),
    Topic(
        _reach_of_others,
        "(?:can|may|could) @ (?:still )?(?:hit|capture|throw (?:the die |it )?at)|"
        "@ (?:allowed|able) to (?:hit|capture)",
        "can may could hit capture throw with die allowed able to",
        (1, 2),
    ),
    Topic(_broken, "(?:who|whos|is|am|are|which|how many) .*broken|whos broken", "broken how many", (0, 1)),
    Topic(
        _failures,
        "(?:who|whos|has|have|any|many|did) .*(?:failed|failures)",
        "failed failures capture captures a how many any team red blue been had",
        once_over=True,
    ),
    Topic(_captors, "who can capture @|can @ be captured", "can capture be captured", (1,)),
    beside(_playing, cue=""),
    Topic(_team, "team is @|@ team$|is @ (?:on )?(?:red|blue)", "team on red blue or", (1,)),
    Topic(_out, "whos? (?:is )?out", "out"),
    turn_order(_order),
    Topic(
        _holder,
        "(?:who|whos) .*(?:the die|the dice|next|turn)|whose (?:turn|go|throw)",
        "holds holding die dice turn go goes throw next",
    ),
    Topic(_circle, "circle|where is everyone", "circle where order look like"),
    Topic(_standing, "(?:whats|what is) the score|winning", "score winning"),
)
