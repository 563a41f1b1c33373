"""Sums on Claydonia's numbers that need no calculator."""

import re

from calculators.claydonia.health import usual_hit_points
from calculators.claydonia.limbs import healing_sides, most_attacks
from calculators.core import facts
from calculators.core.wording import counted, listed
from referee.asking.positions.persons import doers, of_one_person
from referee.asking.positions.position import Position, fact
from referee.asking.positions.printed import Limit, limited
from referee.asking.positions.readers import OUTCOME, by_person, does, total_rolled
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.bodies import WOUNDS
from referee.games.claydonia.questions.building import pace
from referee.games.claydonia.questions.monsters import ANY_HP, LEGS, MAXIMUM, SIZE, THE_HP, other_powers, spans


def _initiative(said: Said) -> Position:
    said.take_all(r"2d6")
    rolls = by_person(said, not_before="hp|legs?|players?|of", also="he|she")
    if len(rolls) < 2 or len(set(rolls.values())) < len(rolls) or not all(2 <= roll <= 12 for roll in rolls.values()):
        said.decline()
    said.note(listed(f"{name} {roll}" for name, roll in rolls.items()))
    first, *rest = sorted(rolls, key=rolls.__getitem__)
    if said.asks("last"):
        answer = (
            f"{does(rest[-1], 'go')} last with {rolls[rest[-1]]}: play runs from the lowest initiative to the highest."
        )
        return fact(answer, "claydonia.initiative", "claydonia.settled.low-first")
    answer = (
        f"{does(first, 'go')} first with {rolls[first]}, then {', then '.join(rest)}: the lowest initiative places "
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


def _healed(said: Said, healed: int) -> Position:
    most = said.get_or(MAXIMUM, usual_hit_points(), f"a maximum of {usual_hit_points()} HP")
    before = said.need(THE_HP)
    if before > most:
        said.decline()
    said.note(f"healing {healed}")
    capped = ", your maximum" if before + healed >= most else ""
    answer = f"Healing {healed} from {before} takes you to {min(before + healed, most)} hit points{capped}."
    return fact(answer, "claydonia.vampiric-regeneration")


def _soft_fall(said: Said) -> Position:
    """Take Flight's dice off a Drop or a Toss whose dice are told."""
    dice, less = said.number(r"(\d+)d6") or said.decline(), facts.number("claydonia.flight", "fall_reduction_dice")
    said.note(f"a flyer; a fall of {dice}d6")
    left = f"{dice - less}d6" if dice > less else "none of those dice"
    answer = f"A flyer who makes the roll takes {left}: {less}d6 less than the {dice}d6."
    return fact(answer, "claydonia.flight", "claydonia.dispute.flight-drop")


def _vampire(said: Said) -> Position:
    if healed := said.number(
        r"(?:heal\w*|regain\w*)(?: roll\w*| dice| for| of| is| was| came to)* #", r"rolled #(?= to heal)"
    ):
        return _healed(said, healed)
    dice = said.number(r"(\d+)d6") or said.decline()
    said.take_all(r"# damage|(?:for|did|dealt|rolled) #")
    said.note(f"Vampiric Regeneration; {dice}d6 of damage dealt")
    sides = healing_sides()
    answer = (
        f"For {dice}d6 of damage you heal {dice}d{sides}, which is {dice} to {dice * sides} hit points, up "
        f"to your maximum."
    )
    return fact(answer, "claydonia.vampiric-regeneration", "claydonia.dispute.vampire-dice")


def _attacks_left(said: Said) -> Position:
    of_one_person(said, r"(?:used|spent|made)(?= \d)", r"(?:have|has|got) \d")
    used = said.number(r"(?:used|spent|made|swung|attacked|attack with|use|swing|did)(?: \w+)? #")
    kept = said.number(r"(?:keep|kept|save|saved|saving|hold back) #")
    limbs = said.number(
        r"(?:of(?: my| the)?|have|ive|got|has|with) #(?: \w+)?(?: attacks| limbs| arms| tentacles)?",
        r"# (?:attacks|(?:attacking )?limbs|arms|tentacles)",
    )
    said.take_all(rf"{limbs} attacks" if used is None and limbs else "(?!)")
    if limbs is None and used is not None:
        limbs = most_attacks()
        said.assume(f"the full {limbs} attacks")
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
            f"With {counted(limbs, 'limb')} you get {'only ' if limbs > most else ''}{counted(most, 'attack')} in "
            f"a round: "
            f"one for each, and {most_attacks()} at most.",
            "claydonia.attack-limit",
        )
    left = counted(most - used, "attack") if used < most else "no attacks"
    answer = f"You have {left} left for counterattacks, after using {used} of the round's {most}."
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


def _weirdo(said: Said) -> Position:
    least = facts.number("claydonia.weirdoes", "powers")
    powers = said.number(r"#(?: special)? powers") or said.decline()
    said.note(counted(powers, "power"))
    verdict = (
        f"is a Weirdo, like any with {least} or more"
        if powers >= least
        else f"is not a Weirdo: that needs {least} or more"
    )
    return fact(f"A monster with {counted(powers, 'power')} {verdict}.", "claydonia.weirdoes")


def _missiles_in_a_turn() -> Limit:
    most = facts.number("claydonia.turn", "missiles")
    return Limit(
        "throw {} in a turn",
        "missile",
        "missiles?|marbles?",
        most,
        ("claydonia.turn",),
        "thrown|threw|fired|lobbed|chucked",
    )


def _attacks_in_a_round() -> Limit:
    limbs = "attacks?|limbs|arms|tentacles"
    return Limit(
        "make {} in a round", "attack", limbs, most_attacks(), ("claydonia.attack-limit",), "made|used|attacked"
    )


def _blobs() -> Limit:
    most = facts.number("claydonia.blobs-of-death", "blobs")
    return Limit("start a game with {}", "Blob", "blobs?", most, ("claydonia.blobs-of-death",), "thrown|threw|used")


def _teleports() -> Limit:
    most = facts.number("claydonia.teleport", "uses_per_round")
    return Limit("make {} in a round", "Teleport", "teleport", most, ("claydonia.teleport",), "teleport")


def _wounded(said: Said) -> Position:
    holding, dealing = r"(?:on|at|got|have|has|had) \d+ hp", r"(?:dealt|deals?|did|do|does)(?= \d)"
    of_one_person(said, r"(?:took|takes?|taken)(?= \d)", holding)
    if set(doers(said, dealing)) & set(doers(said, holding)) or said.mentions(rf"hp and {dealing}"):
        said.doubt(dealing)
    several = said.take(
        r"(?:took|taken|take|takes|for) (\d+(?:(?: damage)?(?:,| and|, and| then|, then| and then|"
        r" plus) (?:another )?\d+)+)"
        r"(?! hp)(?: damage)?"
    )
    damage = sum(map(int, re.findall(r"\d+", several[1]))) if several else said.get(WOUNDS)
    before = said.get(THE_HP)
    if before is None and damage is not None and said.has(r"unarmed|full|standard|normal"):
        before = usual_hit_points()
    if before is None and damage is not None and said.asks("left|hp"):
        before = usual_hit_points()
        said.assume(f"it began on {before} HP", unless=r"hurt|wounded|low|earlier|before")
    if damage is None or before is None:
        said.decline()
    said.note(f"{damage} damage taken")
    if damage == before:
        answer = f"The monster is on 0 hit points after {damage} damage, which we suggest means dead."
        return fact(answer, "claydonia.dispute.death", "claydonia.hit-points")
    if damage > before:
        return fact(
            f"The monster is dead: {damage} damage is more than its {before} hit points.", "claydonia.hit-points"
        )
    return fact(
        f"The monster has {counted(before - damage, 'hit point')} left: {before} less {damage}.", "claydonia.hit-points"
    )


_NO_POWER = other_powers()
SENTENCES = (
    Sentence(
        _initiative,
        r"initiative|rolled|rolls",
        r"who ~ (?:1st|starts?|begins?|last)|order|(?:go|goes|move|moves|place|places) 1st",
        _NO_POWER,
        knows="places placed sets",
    ),
    Sentence(
        _winner,
        r"won|win|winner|victory|champion",
        rf"hp|{OUTCOME}",
        other_powers() + "|missiles?|marbles?|again|twice|2nd|3d10|table",
        knows="bonus extra heal healed next fight battle",
        anyone=True,
    ),
    Sentence(
        _vampire,
        "vampiric",
        r"how (?:much|many)|what do \w+ (?:heal|get|regain|roll)|heal|what am i on|hp",
        other_powers("vampiric"),
        (ANY_HP,),
        knows="back gain regain most max maximum least inflicted off",
        anyone=True,
    ),
    Sentence(
        _soft_fall,
        r"flight\b.*\b(?:drop|toss)|(?:drop|toss)\b.*\bflight",
        r"how (?:much|many)|what do \w+ take",
        SIZE,
        knows="wings fall",
        anyone=True,
    ),
    Sentence(
        _doubled,
        "movemastery",
        r"how far|how many span|move|movement",
        other_powers("movemastery") + "|twice|2 attacks",
        knows="double doubled sacrifice trade spend instead",
        anyone=True,
    ),
    Sentence(
        _attacks_left,
        r"attacks?|limbs|arms|tentacles",
        r"how many ~~ (?:counter\w*|left|attacks?|use|swing)|\d attacks",
        _NO_POWER + "|missiles?|dice",
        knows="back hitting counter counterattack counterattacks own",
        anyone=True,
    ),
    limited(
        _missiles_in_a_turn,
        r"(?:throw|thrown|threw|fire|fired|lob\w*|chuck\w*)\b.*\b(?:missiles?|marbles?)|(?:missiles?|marbles?)\b.*\b(?:throw|fire)",
        _NO_POWER,
        "throw fire chuck lob more another",
    ),
    limited(
        _attacks_in_a_round, r"\d attacks|attack with|sixth|\d (?:limbs|arms|tentacles)", _NO_POWER + r"|\d+d6|" + SIZE
    ),
    limited(_blobs, "blobs", other_powers("blobs"), "throw more"),
    limited(_teleports, "teleport", other_powers("teleport") + "|rolled"),
    Sentence(_weirdo, r"weirdo\w*", r"weirdo\w*", anyone=True),
    Sentence(
        _idle,
        r"electric|zap\w*|shock\w*|hiding|hid|camping|stalling|idle|without attacking|(?:hasnt|havent|not) attacked",
        rf"{OUTCOME}|damage|zap\w*|shock\w*|yet|how many more",
        _NO_POWER + r"|chas\w+|thr[eo]w\w*|missiles?|towards?|walk\w*|mov\w+",
        (ANY_HP,),
        knows="corner motivation hanging back row nothing",
        anyone=True,
    ),
    Sentence(
        _wounded,
        r"damage|took|taken|takes?|hits?(?: \w+)? for",
        r"left|(?:whats|(?:what|where) (?:am|is)) \w+ (?:on|at|down to)|how (?:much|many) hp|hp(?: now)?\?|"
        r"where does that leave|"
        r"(?:am|is) \w+ (?:still )?(?:dead|alive|out|standing)|survive|dead|alive",
        _NO_POWER + r"|heal\w*|missiles?|marbles?|off the table",
        anyone=True,
    ),
)
