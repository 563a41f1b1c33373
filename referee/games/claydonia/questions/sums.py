"""Sums on Claydonia's numbers that need no calculator."""

import re

from calculators.claydonia.limbs import healing_sides, most_attacks
from calculators.core import facts
from calculators.core.wording import counted, listed
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import OUTCOME, by_person, does, total_rolled
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.bodies import WOUNDS
from referee.games.claydonia.questions.building import pace
from referee.games.claydonia.questions.monsters import ANY_HP, LEGS, THE_HP, other_powers, spans


def _initiative(said: Said) -> Position:
    said.take_all(r"2d6")
    rolls = by_person(said, not_before="hp|legs?|players?|of")
    if len(rolls) < 2 or len(set(rolls.values())) < len(rolls) or not all(2 <= roll <= 12 for roll in rolls.values()):
        said.decline()
    said.note(listed(f"{name} {roll}" for name, roll in rolls.items()))
    first, *rest = sorted(rolls, key=rolls.__getitem__)
    answer = (
        f"{does(first, 'go')} first, then {', then '.join(rest).replace('You', 'you')}: the lowest initiative places "
        "and moves first."
    )
    return fact(answer, "claydonia.initiative", "claydonia.settled.low-first")


def _winner(said: Said) -> Position:
    said.take_all(r"4d6", r"(?:to|from) 50")
    roll = total_rolled(said) or said.decline()
    said.take_all(r"(?:on|with|had) #(?: hp)?(?: left)?")
    dice, healed = (facts.number("claydonia.winner-rewards", name) for name in ("bonus_dice", "hit_points"))
    if not dice <= roll <= dice * 6:
        said.decline()
    said.note("the winner")
    return fact(
        f"The winner has {healed + roll} hit points: it heals to {healed}, then adds the {roll}.",
        "claydonia.winner-rewards",
        "claydonia.dispute.victory-hp",
    )


def _vampire(said: Said) -> Position:
    dice = said.number(r"(\d+)d6") or said.decline()
    said.take_all(r"# damage|(?:for|did|dealt|rolled) #")
    said.note(f"Vampiric Regeneration; {dice}d6 of damage dealt")
    sides = healing_sides()
    answer = f"You heal {dice}d{sides}, which is {dice} to {dice * sides} hit points, up to your maximum."
    return fact(answer, "claydonia.vampiric-regeneration", "claydonia.dispute.vampire-dice")


def _attacks_left(said: Said) -> Position:
    used = said.number(r"(?:used|spent|made|swung|attacked|attack with|use)(?: \w+)? #")
    kept = said.number(r"(?:keep|kept|save|saved|saving|hold back) #")
    limbs = said.number(
        r"(?:of(?: my| the)?|have|got|has|with) #(?: \w+)?(?: attacks| limbs| arms| tentacles)?",
        r"# (?:attacks|(?:attacking )?limbs|arms|tentacles)",
    )
    if limbs is None or (used or 0) > (most := min(limbs, most_attacks())):
        said.decline()
    said.note(counted(limbs, "attacking limb") + ("" if used is None else f"; {used} used"))
    if kept is not None:
        if used is not None or kept > most:
            said.decline()
        said.note(f"{kept} kept for counterattacks")
        return fact(
            f"You can make {counted(most - kept, 'attack')} now, keeping {kept} of the round's {most}.",
            "claydonia.counterattacks",
        )
    if used is None:
        return fact(
            f"You can make {counted(most, 'attack')} in a round: one for each limb, and never more than "
            f"{most_attacks()}.",
            "claydonia.attack-limit",
        )
    answer = f"You have {counted(most - used, 'attack')} left for counterattacks, out of the round's {most}."
    return fact(answer, "claydonia.counterattacks", "claydonia.attack-limit")


def _doubled(said: Said) -> Position:
    legs = said.get(LEGS)
    usual = (
        pace(legs)
        if legs is not None
        else spans(said, "a usual move of {}", r"(?:move|movement|speed)(?: is| of)? #") or said.decline()
    )
    said.take_all(r"1 attack")
    said.note("Movement Mastery")
    doubled = usual * facts.number("claydonia.movement-mastery", "movement_multiplier")
    return fact(
        f"You move {doubled:g} hand-spans by giving up one attack, instead of the usual {usual:g}.",
        "claydonia.movement-mastery",
    )


def _idle(said: Said) -> Position:
    rounds = said.number(r"# (?:\w+ )?(?:rounds?|turns?)") or said.decline()
    limit, dice = (facts.number("claydonia.electric-motivation", name) for name in ("rounds", "dice"))
    if rounds > limit:
        said.decline()  # Whether it repeats is an open point.
    said.note(f"{counted(rounds, 'round')} with no offensive action")
    said.assume("the optional Electric Motivation rule is in use")
    if rounds < limit:
        return fact(
            f"No damage yet: the {dice}d6 comes after {limit} idle rounds, so {limit - rounds} more would bring it.",
            "claydonia.electric-motivation",
        )
    return fact(
        f"The monster takes {dice}d6 damage for {limit} rounds with no offensive action.",
        "claydonia.electric-motivation",
    )


def _wounded(said: Said) -> Position:
    several = said.take(
        r"(?:took|taken|take|takes|for) (\d+(?:(?:,| and|, and| then|, then| and then| plus) (?:another )?\d+)+)"
        r"(?! hp)(?: damage)?"
    )
    damage = sum(map(int, re.findall(r"\d+", several[1]))) if several else said.get(WOUNDS)
    before = said.get(THE_HP)
    if damage is None or before is None or damage == before:
        said.decline()  # Exactly 0 is an open point, which its entry answers.
    said.note(f"{damage} damage taken")
    if damage > before:
        return fact(
            f"The monster is dead: {damage} damage is more than its {before} hit points.", "claydonia.hit-points"
        )
    return fact(
        f"The monster has {counted(before - damage, 'hit point')} left: {before} less {damage}.", "claydonia.hit-points"
    )


_NO_POWER = other_powers()
SENTENCES = (
    Sentence(_initiative, r"initiative|rolled|rolls", r"who ~ (?:1st|starts?|begins?|last)|order", _NO_POWER),
    Sentence(
        _winner,
        r"won|winner|victory|champion",
        rf"hp|{OUTCOME}",
        other_powers() + "|missiles?|marbles?|again|twice|2nd|3d10|table",
    ),
    Sentence(
        _vampire,
        "vampiric",
        r"how (?:much|many)|what do \w+ (?:heal|get|regain|roll)|heal",
        other_powers("vampiric"),
        (ANY_HP,),
    ),
    Sentence(
        _doubled,
        "movemastery",
        r"how far|how many span|move|movement",
        other_powers("movemastery") + "|twice|2 attacks",
    ),
    Sentence(
        _attacks_left,
        r"attacks?|limbs|arms|tentacles",
        r"how many ~~ (?:counter\w*|left|attacks?|use|swing)",
        _NO_POWER + "|missiles?|dice",
    ),
    Sentence(
        _idle,
        r"electric|zap\w*|shock\w*|hiding|hid|camping|stalling|without attacking|(?:hasnt|havent|not) attacked",
        rf"{OUTCOME}|damage|zap\w*|shock\w*|yet",
        _NO_POWER + r"|chas\w+|thr[eo]w\w*|missiles?|towards?|walk\w*|mov\w+|but",
        (ANY_HP,),
    ),
    Sentence(
        _wounded,
        r"damage|took|taken|hit for",
        r"left|(?:whats|(?:what|where) (?:am|is)) \w+ (?:on|at|down to)|how (?:much|many) hp|"
        r"(?:am|is) \w+ (?:dead|alive|out)|survive",
        _NO_POWER + r"|heal\w*|missiles?|marbles?|off the table",
    ),
)
