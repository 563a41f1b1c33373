"""Whether a piece may move, how far it goes, what it earns, and the odds of the roll."""

from fractions import Fraction
from typing import Any

from calculators.core.wording import counted, listed, percent
from calculators.singularity.limits import Reason
from calculators.singularity.move import Verdict
from calculators.singularity.plan import Space
from referee.asking.positions.position import Position
from referee.asking.positions.readers import ODDS, OUTCOME, Count
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.singularity.questions.board import FAR, SHORT_OF, SPACE, read_plan

_ROLL = Count(
    "a roll of {}",
    r"(?:rolled|rolls?|rolling|threw|throw|got|get|have|die (?:says|shows|is)|came up|roll (?:is|was|of))(?: a| the|"
    r" only a| just a| exactly| exactly a)? #(?! (?:of|pieces?|enemy|cards?|opp\w+|spaces))",
    r"(?:with|on|is|does|will|about|use|using) (?:a|my|the|this) #(?! (?:of|pieces?|enemy|cards?|spaces))",
    r"(?:back|forward|move\w*|push\w*|pull\w*|go)(?: him| her| it| them)? #"
    r"(?! (?:of|pieces?|enemy|opp\w+|stacked|cards?))",
    r"a #(?! (?:of|pieces?|enemy|cards?|spaces|stack))",
)
_ASK_ROLL = _ROLL.asking("What did you roll?", "rolled a {}", range(1, 7))
_GOES_IN = r"in|into|singularity|captur\w+|collect|sink|finish|kill|take (?:it|him|her)|get (?:it|him|her)"
_REFUSALS = {
    Reason.OWN_AT_START: ("you may not move your own piece on START", "start"),
    Reason.NEEDS_ODD: ("a Magnetar needs an odd roll, and {roll} is even", "magnetar"),
    Reason.NEEDS_EVEN: ("a Pulsar needs an even roll, and {roll} is odd", "pulsar"),
    Reason.FORWARD_ONLY: ("pieces leave the Accretion Disk forwards only", "accretion-disk"),
    Reason.BACKWARD_ONLY: ("pieces leave the Relativistic Jet backwards only", "relativistic-jet"),
    Reason.OWN_FORWARD: ("your own pieces go backwards", "directions"),
    Reason.OPPONENT_BACKWARD: ("opponents' pieces go forwards", "directions"),
    Reason.ONE_PIECE_ONLY: ("only one piece may leave the Drop Zone", "drop-zone"),
    Reason.PAST_SINGULARITY: ("it needs exactly a {to_singularity} to go in, and {roll} overshoots", "exact-roll"),
    Reason.PAST_START: ("it needs exactly a {to_start} to reach START, and {roll} overshoots", "returning-to-start"),
    Reason.OUT_OF_HORIZON: ("a {roll} would take it back past the Event Horizon", "event-horizon"),
}


def _rules(plan: dict[str, Any]) -> tuple[str, ...]:
    landings = plan.get("landings", [])
    named = [plan["space"], *(each.get("space") for each in landings)]
    if any("yours" in each for each in landings):
        named.append("own-piece-lands-on-you" if plan["piece"] == "own" else "opponent-lands-on-you")
    by_distance = {
        "to_singularity": "exact-roll",
        "to_start": "returning-to-start",
        "to_horizon": "event-horizon-cards",
        "past_horizon": "event-horizon",
    }
    named += [rule for field, rule in by_distance.items() if field in plan]
    return tuple(
        dict.fromkeys(
            f"singularity.{'green-spaces' if name == 'green' else name}"
            for name in named
            if name not in (None, "plain")
        )
    )


def _odds(said: Said) -> Position:
    plan = read_plan(said)
    home = plan.get("to_start") if plan["direction"] == "backward" and said.asks(r"start|home") else None
    exact = home or (
        plan.get("to_singularity")
        if said.asks(_GOES_IN) or (plan["direction"] == "forward" and not said.asks(r"move|push|leave|off"))
        else None
    )
    if (
        "landings" in plan
        or (exact or 0) > 6
        or (said.asks("horizon") and "to_horizon" in plan)
        or (not exact and said.asks(r"singularity|captur\w+"))
    ):
        said.decline()

    def say(verdict: Verdict) -> str:
        rolls = ([exact] if verdict.legal else []) if exact else list(verdict.rolls)
        goal = "get back to START" if home else "go into Singularity" if exact else "move"
        if not rolls:
            return f"The chance is 0%: the piece cannot {goal}, as {_why(verdict, plan)}."
        if said.asks(r"stuck|cant|cannot|fail\w*"):
            return (
                f"The chance that it cannot {goal} is {percent(1 - Fraction(len(rolls), 6))} ({6 - len(rolls)} in 6): "
                f"it needs a {listed(rolls, 'or')}."
            )
        exactly = "exactly " if exact else ""
        return (
            f"It needs {exactly}a {listed(rolls, 'or')} to {goal}: a "
            f"{percent(Fraction(len(rolls), 6))} chance ({len(rolls)} in 6)."
        )

    plan["roll"] = exact or (2 if plan["space"] == "pulsar" else 1)
    return Position("singularity.move", plan, say, _rules(plan))


def _why(verdict: Verdict, plan: dict[str, Any]) -> str:
    known = [
        _REFUSALS[reason][0].format_map({"to_singularity": 0, "to_start": 0} | plan)
        for reason in verdict.reasons
        if reason in _REFUSALS
    ]
    return known[0] if known else verdict.headline.partition(": ")[2].partition(".")[0]


def _move(said: Said) -> Position:
    cards = said.asks(r"cards?|draw") or (said.has("takecard|wormhole") and said.asks(r"how many do|get \d"))
    if (
        cards
        and (over := said.take(r"(?:over|past|across|cross\w*|pass\w*) (?:the )?horizon"))
        and not said.peek(rf"{FAR} {SHORT_OF} horizon|\d(?: spaces)? {over[0]}")
    ):
        said.rewrite(over[0], "from 1 short of horizon")
        plan = read_plan(said)
        said.read = ["crossing the Event Horizon" if "short of" in read else read for read in said.read]
    else:
        plan = read_plan(said)
    roll = said.get(_ROLL)
    roll_unknown = roll is None
    if roll is None and cards and plan["space"] == "plain" and ("with_opponents" in plan or "with_own" in plan):
        roll = 2 if plan.get("to_horizon", 1) == 1 and not {"to_singularity", "past_horizon"} & set(plan) else None
        said.assume("a roll of 2, which does not change the cards")
    if roll is None and not said.has(r"\d+|(?:my|his|her|their) piece|im|hes|shes"):
        said.decline()
    if roll is None and (
        plan["space"] not in ("plain", "magnetar", "pulsar") or not (said.has(r"\d+") or said.asks(r"can i"))
    ):
        said.decline()
    if roll is None and (
        said.has(r"too (?:high|much|many)") or not said.asks(r"can|how far") or not said.has(r"\d+|magnetar|pulsar")
    ):
        said.decline()
    plan["roll"] = roll or said.need(_ASK_ROLL)
    if cards and plan.get("to_horizon") == 1 == plan["roll"] and "crossing the Event Horizon" in said.read:
        said.decline()
    said.take_all(
        rf"(?:forward|back|moves?|him|her|it|them|the|another|by|that|full|go|goes) {plan['roll']}(?: spaces)?"
    )
    said.assume("no card is played")

    def say(verdict: Verdict) -> str:
        subject = "The pieces" if {"with_own", "with_opponents"} & set(plan) else "The piece"
        if not verdict.legal:
            return f"{subject} cannot move: {_why(verdict, plan)}."
        drawn = counted(verdict.cards, "card") if verdict.cards else "no card"
        way = f"{counted(verdict.spaces, 'space')} {plan['direction']}"
        again = (
            f" in all ({' + '.join([str(plan['roll'])] * (verdict.extra_moves + 1))}, for landing on your piece)"
            if verdict.extra_moves
            else ""
        )
        left = plan.get("to_singularity", 0) + (-verdict.spaces if plan["direction"] == "forward" else verdict.spaces)
        ends = {
            Space.SINGULARITY: f" and go into Singularity, so you collect {counted(verdict.collected, 'piece')}",
            Space.START: ", back to START",
            Space.EVENT_HORIZON: ", onto the Event Horizon",
        }
        ending = ends.get(verdict.ends_on or Space.PLAIN) or (
            " and through the Wormhole"
            if verdict.jumps
            else f", ending {left} short of Singularity"
            if "to_singularity" in plan
            else ""
        )
        if cards and roll_unknown:
            return (
                f"You draw {drawn}: "
                f"{'one for the landing, however many pieces' if verdict.cards == 1 else 'one for each piece'}."
            )
        if cards:
            return f"You draw {drawn}, for a move of {way}{again}{ending.replace(' and go into', ' into')}."
        if "to_singularity" in plan and left and said.asks(_GOES_IN) and not verdict.jumps:
            return (
                f"{subject} cannot go in yet, as that needs exactly {plan['to_singularity']}; the move is "
                f"{way}{again}{ending}."
            )
        return (
            f"The move is legal: {subject.lower()} can move "
            f"{way}{again}{ending}{f', and you draw {drawn}' if verdict.cards else ''}."
        )

    return Position("singularity.move", plan, say, _rules(plan))


_POSITION = rf"{SPACE}|singularity|away|(?:on|onto) (?:my|mine|me|1 of)|(?:where|spaces|with|as) my|occup\w+"
_UNREAD = (
    r"(?:play|plays|played|playing|use|used) (?:a|the|my|his|her|this) card|card (?:says|that|lets)|split|instead|"
    r"eliminated|last turn|twice|\d turns"
)
SENTENCES = (
    Sentence(
        _odds,
        _POSITION,
        rf"{ODDS}|(?:what|which)(?: \w+){{0,4}} needs?|(?:what|which) (?:rolls?|numbers?)|what ~ have to roll",
        _UNREAD,
    ),
    Sentence(
        _move,
        _POSITION,
        rf"{OUTCOME}|(?:can|could|may|do|does|will|would|is|am) \w+(?: \w+){{0,3}} (?:move|push|pull|go|goes|"
        r"get(?= (?:off|out|in|him|her|it|both|back|a|the|past|over))|fall|stay|leave|retreat|captur\w+|collect|sink|"
        r"put|send|shove|bring|take (?:it|him|her|both|them)|in|stuck|escape|return|work|enough|back)"
        r"|legal|allowed|ok|okay|how (?:far|many)|cards?\?|cards$|(?:get|draw|take) (?:a|any|\d) cards?|draw|"
        r"\d cards? or|where",
        _UNREAD + r"|bounce\w*|have to|must",
        bare=True,
    ),
)
