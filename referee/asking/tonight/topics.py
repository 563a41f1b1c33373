"""The topics that every game in progress has, and the pieces from which a game makes its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from calculators.core.wording import counted, listed
from calculators.registry import logic_of
from calculators.tonight.match import who_won
from calculators.tonight.night import AnyNight, Ending, Night
from calculators.tonight.seats import TurnGiven
from referee.asking.positions.position import Position, fact
from referee.asking.tonight.asked import Asked, Note, State, Topic

_Asked = Asked[Any, Any]

SCORE = (
    "what is (?:the |our )?(?:current )?score|^(?:the |current )?score(?: so far| now| please)?$|"
    "who .*(?:winning|losing)"
)
_WHOSE_TURN = (
    "(?:whose|who is) (?:turn|goes)(?! after| before)|who (?:is |goes |is goes )?(?:next|up|now)|"
    "is (?:it )?@ (?:turn|goes|next|up)"
)
_COMPARING = "most|least|winning|losing|weakest|healthiest"


def are(names: Sequence[str], what: str) -> str:
    """Say that these players are `what`, or that nobody is."""
    return f"{listed(names, empty='Nobody')} {'are' if len(names) > 1 else 'is'} {what}."


def extreme(asked: _Asked, amounts: Mapping[str, int], what: str) -> str:
    """Say who has the most or the least, as a sentence to go before the figures. It is empty if that was not asked."""
    if len(amounts) < 2 or not asked.has(_COMPARING):
        return ""
    least = asked.has("least|losing|weakest")
    best = (min if least else max)(amounts.values())
    names = [name for name, amount in amounts.items() if amount == best]
    if len(names) == len(amounts):
        return "They are level. "
    return f"{listed(names)} {'have' if len(names) > 1 else 'has'} the {'fewest' if least else 'most'} {what}. "


def whose_reading(asked: _Asked, dispute: str) -> str:
    """Name whose reading of an open point is in force."""
    return "your table's ruling" if dispute in asked.readings else "our suggestion"


def result_due(night: AnyNight) -> Ending | None:
    """Return the result that a game has come to, if nobody has recorded it yet."""
    return logic_of(night.match.game).tonight.result_due(night)


def _who_won(asked: _Asked) -> Position:
    match = asked.night.match
    if match.result:
        return fact(who_won(match.result, match.shown))
    over = result_due(asked.night)
    return fact(f"{over.why} That is not recorded yet." if over else "Nobody has won yet, by tonight's notes.")


def _who_plays(asked: _Asked) -> Position:
    state = asked.night.state
    names = [asked.name(seat) for seat in sorted(state.in_game)]
    said = f"Tonight's game has {counted(len(names), 'player')}: {listed(names)}. {asked.name(0)} started."
    return fact(" ".join([said, *(absence(asked, seat) for seat in state.away)]))


def absence(asked: _Asked, seat: int) -> str:
    """Say why an absent player takes no turns."""
    return f"{asked.name(seat)} {asked.night.state.away[seat].label}."


def _first(asked: _Asked) -> Position | None:
    """Say who went first. Once play is under way, "who goes first" is left to the rule."""
    if asked.has("goes|starts") and not asked.by_name and len(asked.night.match.log) > 1:
        return None
    return fact(f"{asked.name(0)} was first to go in tonight's game.")


def beside(
    clockwise: Callable[[Night[State, Note]], Sequence[int]], *, only_by_side: bool = False
) -> Topic[State, Note]:
    """Make the topic of who sits on each side of a player. Facing the middle, clockwise is to the left.

    A game in which being adjacent is a rule of its own answers here `only_by_side`, when left or right is named.
    """

    def said(asked: _Asked) -> Position | None:
        circle, seat = clockwise(asked.night), asked.things[-1]
        if seat not in circle:
            return None
        left, right = (asked.name(circle[(circle.index(seat) + step) % len(circle)]) for step in (1, -1))
        return fact(f"As seated tonight, {asked.name(seat)} has {left} on the left and {right} on the right.")

    by_side = "(?:on|to) @ (?:left|right)|(?:left|right) of @"
    return Topic(said, by_side if only_by_side else f"{by_side}|beside", "on to left right beside sits side", (1, 2))


def _last_change(asked: _Asked) -> Position:
    match = asked.night.match
    return fact(f"The last thing noted: {match.told(match.log[-1])}")


def turn_order(
    order: Callable[[Night[State, Note]], Sequence[int]],
    *rules: str,
    whose: Callable[[Asked[State, Note]], Position] | None = None,
    caveat: Callable[[Asked[State, Note]], str] = lambda asked: "",
) -> tuple[Topic[State, Note], ...]:
    """Make the topics of who goes after or before someone, the whole order, and `whose` turn it is if that is noted.

    `caveat` follows the order, where that rests on an open point.
    """

    def in_order(asked: _Asked) -> str:
        return f"The turn order is {', '.join(map(asked.name, order(asked.night)))}.{caveat(asked)}"

    def whole(asked: _Asked) -> Position:
        return fact(in_order(asked), *rules)

    def next_to(asked: _Asked) -> Position | None:
        seats, seat = order(asked.night), asked.things[-1]
        if not isinstance(seat, int):  # Something else that the game names, such as a colour or a card.
            return None
        if seat not in seats and seat in asked.night.state.away:
            return fact(f"{absence(asked, seat)} {in_order(asked)}", *rules)
        if seat not in seats:
            return fact(f"{asked.name(seat)} is out, and takes no turn. {in_order(asked)}", *rules)
        is_turned_round = asked.has("@ goes (?:after|before)$")  # As in "who do I go after".
        side, step = ("before", -1) if asked.has("before") != is_turned_round else ("after", 1)
        other = seats[(seats.index(seat) + step) % len(seats)]
        return fact(f"{asked.name(other)} goes {side} {asked.name(seat)}.{caveat(asked)}", *rules)

    def by_the_marker(asked: _Asked) -> Position:
        night = asked.night
        if any(isinstance(entry.event, TurnGiven) for entry in night.match.log):
            now, following, _ = logic_of(night.match.game).tonight.turns(night)
            return fact(f"It is {asked.name(now)}'s turn, by the turn marker. {asked.name(following)} is next.", *rules)
        return fact(f"Tonight's notes do not say whose turn it is. {in_order(asked)}", *rules)

    words = "goes moves sits turn turns next after before order initiative follows up when playing seating"
    return (
        Topic(next_to, "(?:after|before|follows) @|@ goes (?:after|before)$", words, (1, 2)),
        Topic(whole, "(?:turn|goes|initiative|playing|the|what) order|order of (?:goes|turns)", words),
        Topic(whole, "when (?:is|do|does) @ (?:next )?(?:turn|goes)", words, (1,)),
        Topic(whose or by_the_marker, _WHOSE_TURN, "turn goes next up", (0, 1)),
    )


def _who_is_absent(asked: _Asked) -> Position:
    return fact(" ".join(absence(asked, seat) for seat in asked.night.state.away) or "Nobody is sitting out.")


ABSENT: Topic[Any, Any] = Topic(_who_is_absent, "who (?:is )?sits out", "sits out")
"""It is tried before a game's own topics, which take "out" to mean dead or off the board."""

COMMON: tuple[Topic[Any, Any], ...] = (
    Topic(
        _who_won,
        "(?:who|@) (?:is |has )?(?:already )?won|did (?:@|who) win|who (?:was |is )?the winner|"
        "is (?:the game|it) (?:over|finished)|(?:is|has) there a winner|we has a winner",
        "a won win winner last over finished",
        (0, 1),
        once_over=True,
        unless="last",
        of_past=True,
    ),
    Topic(
        _who_plays,
        "who (?:everyone )?(?:is )?(?:playing|the players|in (?:the|this) game)|how many (?:of us|.*playing)",
        "how many playing",
    ),
    Topic(
        _first,
        "(?:who|@) (?:is |was |goes |went )?(?:the )?(?:first|starts|started)",
        "goes went first starts started",
        (0, 1),
        of_past=True,
    ),
    Topic(
        _last_change,
        "(?:just|last) happened|happened last|last (?:change|move)",
        "happened last change move",
        unless="last game",
    ),
    *turn_order(lambda night: night.state.taking_turns),
)
