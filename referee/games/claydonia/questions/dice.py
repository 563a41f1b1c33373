"""The odds of bare dice: a roll to hit, a critical hit, or a damage total."""

from fractions import Fraction

from calculators.claydonia.limbs import MOST_DICE
from calculators.claydonia.powers.rolls import d6s
from calculators.core import facts
from calculators.core.dice import SIDES, hit_chance
from calculators.core.wording import counted, percent
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import ODDS
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.armament import limbs
from referee.games.claydonia.questions.attacks import RULES, WAYS, in_36
from referee.games.claydonia.questions.monsters import LIMB, other_powers


def _damage_roll(said: Said) -> Position:
    """Work out damage dice alone, with no roll to hit."""
    dice, least = said.number(r"(\d+)d6"), said.number(r"#\+")
    if dice is None or least is None or not 2 < dice <= MOST_DICE or said.has(rf"{LIMB}|to hit"):
        said.decline()
    said.note(f"{dice}d6; a total of {least} or more")
    return fact(
        f"The chance of {least} or more on {dice}d6 is {percent(d6s(dice).probability('>=', least))}.", RULES[0]
    )


def _two_dice(said: Said) -> Position:
    said.take_all(r"(?:on|with|from) (?:the )?2d6")
    if said.has(r"crit|double 6|double sixes|boxcars"):
        said.take_all(r"double 6|at least 1")
        tries = said.number(rf"# (?:{LIMB}|rolls|tries)") or len(limbs(said)) or 1
        said.note(counted(tries, "roll") + " to hit")
        chance = 1 - (1 - Fraction(1, WAYS)) ** min(tries, 999)
        odds = (
            f"{percent(chance)} (1 in {WAYS})"
            if tries == 1
            else f"{percent(chance)} over {tries} rolls, at 1 in {WAYS} each"
        )
        return fact(f"The chance of a critical hit is {odds}: it needs a double 6.", "claydonia.critical-hits")
    if exact := said.number(r"exactly (?:a )?#", r"# exactly"):
        said.note(f"a roll of exactly {exact}")
        chance = hit_chance(exact) - hit_chance(exact + 1) if exact <= 2 * SIDES else Fraction(0)
        return fact(f"The chance of exactly {exact} on two dice is {in_36(chance)}.", "claydonia.standard-to-hit")
    need = said.number(
        r"#\+", r"# to hit", r"(?:needs?|needing|hit\w* on|to hit(?: of| is)?|mak\w+|roll\w*|get\w*|hit\w*|of) (?:a )?#"
    )
    if need is None and said.has(r"(?:standard|normal|basic) (?:to hit|roll)"):
        need = facts.number("claydonia.standard-to-hit", "to_hit")
    if need is None or not 2 <= need <= 2 * SIDES or said.has(r"exactly|under|below|less|lower|twice|row"):
        said.decline()
    said.note(f"a roll that needs {need} or more")
    answer = (
        f"Two dice make {need} or more {percent(hit_chance(need))} of the time ({hit_chance(need) * WAYS} in "
        f"{WAYS}), and miss {percent(1 - hit_chance(need))}."
    )
    return fact(answer, "claydonia.standard-to-hit", RULES[1])


SENTENCES = (
    Sentence(_damage_roll, about=r"\d+d6", asks=ODDS, unless=other_powers(), anyone=True),
    Sentence(
        _two_dice,
        about=r"\d+|crit|double|boxcars|standard|normal|basic",
        asks=ODDS,
        unless=other_powers("crit") + "|damage|kill|table|initiative",
        anyone=True,
    ),
)
