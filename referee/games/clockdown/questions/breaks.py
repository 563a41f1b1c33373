"""What a Break call does to a circle that the question lists."""

import re
from typing import Any

from calculators.clockdown.break_call import BreakResult
from calculators.clockdown.circle import Circle, neighbours
from calculators.core.wording import listed
from calculators.core.working import Scenario, Working
from referee.asking.positions.position import Position
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.clockdown.questions.ring import Ring
from referee.games.clockdown.questions.throws import AFTER, CALLED, OF_A_CARD, grammatical, read_flight

_GUESSED = {
    "special-role": r"singularity|plurality|paradox",
    "wrong": (
        r"wrong\w*|incorrect\w*|miss\w*|(?:not|didnt get|wasnt) (?:\w+ )?(?:right|correct)|half|"
        r"only (?:got |gets )?(?:\w+ )?(?:team|colou?r|role)|but not"
    ),
    "right": r"right|correct\w*|exactly|nail\w+|spot on|bang on",
}


def _guesses(ring: Ring, touched: list[str]) -> dict[str, str]:
    """Each clause after the throw gives its verdict to the players whom it names, or else to all who were hit."""
    guesses: dict[str, str] = {}
    cards = [card[0] for card in ring.said.find_all(r"(?:red|blue) (?:foam|chrono|tele) (?:cadet|scope|caster)")]
    if len(cards) == 2 and len(touched) == 1:
        return {touched[0]: "right" if cards[0] == cards[1] else "wrong"}
    for clause in re.split(
        rf"[.,;?!]| but (?!not)| and (?!(?:{ring.who}|role|team|colou?r|then)\b)|(?<=right) and |(?<=wrong) and |"
        r"(?<=ly) and ",
        ring.after,
    ):
        verdicts = [verdict for verdict, pattern in _GUESSED.items() if ring.said.find(pattern, clause)]
        named = [name for name in ring.every("WHO", within=clause) if name in touched]
        if verdicts and (named or len(touched) == 1 or ring.said.find(r"both|all", clause)):
            for name in named or touched:
                guesses[name] = min(guesses.get(name, "right"), verdicts[0], key=list(_GUESSED).index)
    return guesses


def _break_call(said: Said) -> Position:
    ring = Ring(said)
    thrower, touched = read_flight(ring)
    guesses = _guesses(ring, touched)
    if set(guesses) != set(touched):
        said.decline()
    verdicts = listed(f"{name} guessed {guess}" for name, guess in guesses.items())
    said.note(f"Break called, with {verdicts.replace('special-role', 'as a special role')}")
    call: dict[str, Any] = ring.seating() | {
        "thrower": thrower,
        "hits": [{"player": name, "guess": guesses[name]} for name in touched],
    }
    if said.has(r"after (?:it|the die) (?:had )?(?:stopped|landed)"):
        call["called"] = "at-rest"
    elif said.has(r"mid ?air|in the air|in flight|after (?:throwing|letting go|\w+ threw)"):
        call["called"] = "in-flight"

    def say(result: BreakResult) -> str:
        about = ring.first("WHO", within=said.asked)
        if (
            about
            and said.asks(r"adjacent|next to|neighbours?|captur\w+")
            and about not in result.broken
            and not ring.out
        ):
            circle, working = (
                Circle(tuple(ring.circle), frozenset(result.broken)),
                Working(Scenario(readings=dict(said.readings))),
            )
            return (
                f"{about} is now adjacent to {listed(neighbours(circle, about, working))}, with "
                f"{listed(result.broken)} broken."
            )
        spared = [name for name in touched if name not in result.breaks]
        if result.breaks and spared:
            return (
                f"Only {listed(result.breaks)} {'break' if result.breaks[1:] else 'breaks'}; nothing happens to "
                f"{listed(spared)}. {result.next_player} goes next."
            )
        return result.headline

    return Position("clockdown.break", call, lambda result: grammatical(say(result)), ("clockdown.break-action",))


SENTENCES = (
    Sentence(_break_call, CALLED, rf"{AFTER}|break|breaks|broken", bare=True, knows=f"{OF_A_CARD} cadet scope caster"),
)
