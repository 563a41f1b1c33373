"""Questions that tonight's game answers. One is taken only if every word is accounted for, so rules stay with Ask."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from calculators.core.wording import counted, isolated, listed
from calculators.tonight.match import verdict
from calculators.tonight.night import Night, ending
from referee.asking.game_questions import GameQuestions
from referee.asking.tonight.asked import Asked, Reply, Topic
from referee.asking.tonight.marking import ways_to_read

LONGEST_QUESTION = 200
SCORE = (
    "what is (?:the |our )?(?:current )?score|^(?:the |current )?score(?: so far| now| please)?$|"
    "who .*(?:winning|losing)"
)
_WHOSE_TURN = (
    "(?:whose|who is) (?:turn|goes)(?! after| before)|who (?:is |goes |is goes )?(?:next|up|now)|"
    "is (?:it )?@ (?:turn|goes|next|up)"
)
_HOW_TO = r"how (?:do|does|can|to)(?! @ (?:reach|get to|land on|hit) midnight)|what is an?"
_OF_ANYONE = "can|need|if|get|when|start"
_OF_PLAYING_ON = "can|goes|turns?|next|after|before|options|if|safe|the die"


def are(names: Sequence[str], what: str) -> str:
    return f"{listed(names, empty='Nobody')} {'are' if len(names) > 1 else 'is'} {what}."


def extreme(asked: Asked, amounts: Mapping[str, int], what: str) -> str:
    """Who has the most or the least, if that was asked, to go before the figures."""
    if len(amounts) < 2 or not asked.has("most|least|winning|losing|weakest|healthiest"):
        return ""
    least = asked.has("least|losing|weakest")
    best = (min if least else max)(amounts.values())
    names = [name for name, amount in amounts.items() if amount == best]
    if len(names) == len(amounts):
        return "They are level. "
    return f"{listed(names)} {'have' if names[1:] else 'has'} the {'fewest' if least else 'most'} {what}. "


def whose_reading(asked: Asked, dispute: str) -> str:
    return "your table's ruling" if dispute in asked.readings else "our suggestion"


def _who_won(asked: Asked) -> Reply:
    match = asked.night.match
    if match.result:
        return Reply(verdict(match.result, match.shown))
    over = ending(asked.night)
    return Reply(f"{over.why} That is not recorded yet." if over else "Nobody has won yet, by tonight's notes.")


def _who_plays(asked: Asked) -> Reply:
    names = asked.night.match.shown
    return Reply(f"Tonight's game has {counted(len(names), 'player')}: {listed(names)}. {names[0]} started.")


def _first(asked: Asked) -> Reply | None:
    """Once play is under way, "who goes first" is about the rule."""
    if asked.has("goes|starts") and not asked.by_name and len(asked.night.match.log) > 1:
        return None
    return Reply(f"{asked.name(0)} was first to go in tonight's game.")


def beside(clockwise: Callable[[Night], Sequence[int]], cue: str = "|beside") -> Topic:
    """Who sits on each side of a player. Facing the middle, clockwise is to the left."""

    def said(asked: Asked) -> Reply | None:
        circle, seat = clockwise(asked.night), asked.things[-1]
        if seat not in circle:
            return None
        left, right = (asked.name(circle[(circle.index(seat) + step) % len(circle)]) for step in (1, -1))
        return Reply(f"As seated tonight, {asked.name(seat)} has {left} on the left and {right} on the right.")

    cues = f"(?:on|to) @ (?:left|right)|(?:left|right) of @{cue}"
    return Topic(said, cues, "on to left right beside sits side", (1, 2))


def _last_change(asked: Asked) -> Reply:
    match = asked.night.match
    return Reply(f"The last thing noted: {match.told(match.log[-1])}")


def turns(
    order: Callable[[Night], Sequence[int]],
    *rules: str,
    whose: Callable[[Asked], Reply] | None = None,
    caveat: Callable[[Asked], str] = lambda asked: "",
) -> tuple[Topic, ...]:
    """Who goes after or before someone, the whole order, and `whose` turn it is if the game keeps that.

    `caveat` follows the order, where that rests on an open point.
    """

    def whole(asked: Asked) -> Reply:
        return Reply(f"The turn order is {', '.join(map(asked.name, order(asked.night)))}.{caveat(asked)}", rules)

    def next_to(asked: Asked) -> Reply | None:
        seats, seat, before = order(asked.night), asked.things[-1], asked.has("before")
        if not isinstance(seat, int):  # A colour, a card or a kept monster.
            return None
        if seat not in seats:
            return Reply(f"{asked.name(seat)} is out, and takes no turn. {whole(asked).answer}", rules)
        before ^= asked.has("@ goes (?:after|before)$")  # As in "who do I go after".
        other = seats[(seats.index(seat) + (-1 if before else 1)) % len(seats)]
        return Reply(
            f"{asked.name(other)} goes {'before' if before else 'after'} {asked.name(seat)}.{caveat(asked)}", rules
        )

    def unknown(asked: Asked) -> Reply:
        return Reply(f"Tonight's notes do not say whose turn it is. {whole(asked).answer}", rules)

    words = "goes moves sits turn turns next after before order initiative follows up when playing seating"
    return (
        Topic(next_to, "(?:after|before|follows) @|@ goes (?:after|before)$", words, (1, 2)),
        Topic(whole, "(?:turn|goes|initiative|playing|the|what) order|order of (?:goes|turns)", words),
        Topic(whole, "when (?:is|do|does) @ (?:next )?(?:turn|goes)", words, (1,)),
        Topic(whose or unknown, _WHOSE_TURN, "turn goes next up", (0, 1)),
    )


_COMMON = (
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
    *turns(lambda night: range(len(night.names))),
)


def _which_are_you(question: str, night: Night) -> Reply:
    def as_if(name: str) -> str:
        owned = re.sub(r"\b(?:my|mine)\b", lambda _: f"{name}'s", question, flags=re.I)
        me = r"\b(?<!tell )(?<!show )(?<!give )(?<!remind )(?:i['’]?(?:m|ve)|i(?! forgot)|me|myself)\b"
        return re.sub(me, lambda _: name, owned, flags=re.I)

    which = {isolated(name): as_if(name) for name in night.names}
    return Reply("Which player are you? To be known next time, say so under Names on Tonight.", which=which)


def reply(
    question: str,
    questions: GameQuestions[Any, Any] | None,
    night: Night | None,
    note: Any,
    readings: Mapping[str, str],
) -> Reply | None:
    """None unless the question is plainly about the game on the table, or about the table's own components."""
    if len(question) > LONGEST_QUESTION:
        return None
    topics: tuple[Topic, ...] = (*(questions.topics if questions else ()), *_COMMON)
    others = questions.named(night, note) if questions else {}
    for asked in ways_to_read(question, topics, others, note, readings, night):
        for topic in topics:
            if not topic.fits(asked) or (asked.has(_HOW_TO) and not topic.of_note):
                continue
            if not (topic.once_over or topic.of_note) and asked.has(_OF_PLAYING_ON) and ending(asked.night):
                continue
            if None in asked.things and not topic.of_note and night:
                # On a phone that is nobody's, "can I" asks about the rules.
                is_general = not asked.by_name and asked.has(_OF_ANYONE)
                return None if is_general else _which_are_you(question, night)
            if found := topic.reply(asked):
                return found
    return None
