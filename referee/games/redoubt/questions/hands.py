"""What a player may do with the cards in their hand, and how many they are left with."""

from typing import Any

from calculators.core import facts
from calculators.core.wording import counted
from calculators.redoubt.player import FULL_HAND
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import ME, OUTCOME, THEM, Count, Flag
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.redoubt.questions.crew import FINAL_ORBIT

_CARDS = Count("{} card(s) in hand", r"# cards?", r"(?:have|holding|hold|got|with|on) #")
_HELD = Count(
    "{} card(s) in hand",
    r"(?:have|had|has|holding|holds?|with|on|to|my|got) #(?: cards?)?(?! players| of us)",
    r"# cards? (?:in|left)",
)
_PAYS = (
    r"pay\w*|paid|discard\w*|spen[dt]\w*|lose|loses|lost|(?:shuffl|throw|threw)\w*(?: away| in)?|"
    r"(?:giv|gave)\w* up|use[ds]?"
)
_TIMES = {"once": 1, "twice": 2, "both": 2, "it": 1, "a": 1, "ones": 1}


def _options(said: Said) -> Position:
    moment: dict[str, Any] = {"cards": said.need(_CARDS)}
    moment |= said.fill(
        jailed=Flag("in jail", "jailed"), captain=Flag("the Captain", "captain"), final_orbit=FINAL_ORBIT
    )
    if said.has(rf"(?:{THEM}|{said.any_name}|some\w+)(?: is)? (?:jailed|the captain|captain)") and said.has(ME):
        said.decline()
    if said.has(r"not (?:my|his|her) turn|else turn|out of turn"):
        moment["own_turn"] = False
        said.note("another player's turn")
    elif not said.has("turn"):
        said.assume("it is your turn")
    rules = ("redoubt.actions-in-jail",) if "jailed" in moment or not moment["cards"] else ("redoubt.turn",)
    holding = f"{'In jail with' if 'jailed' in moment else 'With'} {counted(moment['cards'], 'card')}"
    return Position("redoubt.options", moment, lambda options: f"{holding}: {options.headline}", rules)


def _recruiter(said: Said) -> Position:
    cards = said.need(_CARDS)
    said.take_all(r"(?:or|to|draw) [23]")
    if not 1 <= cards <= FULL_HAND:
        said.decline()
    held = counted(cards, "card")
    return fact(
        f"With {held} in hand, Recruiter draws {held}: the same number that it shuffles in.", "redoubt.recruiter"
    )


def _after_paying(said: Said) -> Position:
    paid = 0
    for found in said.take_all(
        rf"(?:{_PAYS})(?: a card| cards?)? (\d|once|twice|both|it|another|a|ones)(?: cards?| more| doubted|"
        rf" doubtful| doubts?| challenges?)?"
    ):
        paid += int(found[1]) if found[1].isdigit() else _TIMES.get(found[1], 1)
    if not paid and (freed := said.number(r"(?:free|freed|spring|sprang|jail) # (?:people|players|prisoners)")):
        paid = freed
    if not paid and said.has(r"(?:pay\w*|paid|discard\w*) to (?:jail|free|break|get|spring)\w*"):
        paid = said.number(r"(?:jail|free|spring) #(?: persons?| people| players?)?") or 1
    if not paid and said.peek(rf"(?:{_PAYS}) (?:my|his|her|their) 1 card"):
        paid = 1
    cards = said.get_or(_HELD, FULL_HAND, f"a full hand of {FULL_HAND}") if paid else said.decline()
    if not paid <= cards <= FULL_HAND or not said.mentions(r"\d|twice|both"):
        said.decline()
    said.note(f"{paid} given up")
    escapes = said.has(r"(?:break|get|bust)(?: myself)? out|escape\w*|free myself")
    opening, left = f"Giving up {paid} of {counted(cards, 'card')} leaves", cards - paid
    if said.affirms(r"jailed(?= (?:with|holding|and)|,)") and not escapes:
        return fact(
            f"{opening} {counted(left, 'card')} in hand, and that player stays in jail.", "redoubt.actions-in-jail"
        )
    if not left:
        rules = ("redoubt.settled.last-card-escape",) if escapes else ()
        jailed = "jailed again" if escapes else "jailed"
        return fact(f"{opening} none, so that player is {jailed} at once.", *rules, "redoubt.empty-hand")
    rule = "redoubt.actions-in-jail" if escapes else "redoubt.empty-hand"
    return fact(f"{opening} {counted(left, 'card')} in hand, so that player is free.", rule)


def _after_the_deal(said: Said) -> Position:
    dealt = facts.number("redoubt.dealing", "cards_each")
    said.take_all(rf"{dealt}(?: cards)?", r"1(?: of them| card)?")
    said.note("the hand after the deal")
    answer = f"You hold {FULL_HAND} cards in hand: {dealt} are dealt, and one becomes your alignment card."
    return fact(answer, "redoubt.alignment", "redoubt.dealing")


SENTENCES = (
    Sentence(
        _options,
        about=r"\d cards?",
        asks=r"what (?:can|may) \w+ (?:still |actually |even )?do|options|what \w+ \w+ allowed to do",
        unless="doubted",
        knows="left",
    ),
    Sentence(
        _recruiter,
        "recruiter",
        r"how many|draw",
        unless="doubted",
        knows="back left action shuffle shuffled deck",
        anyone=True,
    ),
    Sentence(
        _after_the_deal,
        about=r"(?:dealt|deal|given|got) 3|(?:alignment|team card) ~ (?:under|down|aside)",
        asks=r"hand size|how many ~~ (?:hand|hold|holding|left|keep)",
        unless=r"deck|middle|players|of us|jail\w*|doubted|reds?",
        knows="under reminder alignment face facedown picked chose chosen team",
    ),
    Sentence(
        _after_paying,
        about=rf"{_PAYS}|free \d",
        asks=rf"{OUTCOME}|(?:how many|whats|what is) ~~ (?:left|hand|hold|have|got)|jailed|jail|stay|free|out",
        unless=r"(?<!\d )doubted|recruiter|deck",
        knows="jail jailed left break free spring someone doubt finalorbit",
        anyone=True,
    ),
)
