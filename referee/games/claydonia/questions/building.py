"""A new monster: its hit points and movement."""

from typing import Any

from calculators.claydonia.health import missile_cost
from calculators.claydonia.monster import ENDURANCE, FLIGHT, MUTATION, Monster
from calculators.claydonia.powers.endurance import Toughness
from calculators.core import facts
from calculators.core.wording import counted, listed, percent
from referee.asking.positions.position import Position
from referee.asking.positions.readers import ODDS, OUTCOME, total_rolled
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.armament import described, limbs, missiles
from referee.games.claydonia.questions.monsters import LEGS, MUTANT, WINGS, other_powers
from rules_kb.models import Frozen

_MOVES = r"how (?:far|fast|many span)|move|moves|movement|speed|walk|span"
_HP = r"hp|(?:start(?:ing)?|begin) (?:on|with|at)|costs?|lose|stats"
_HOW_FAR_MINE_MOVES = r"how (?:far|fast) (?:can|does) my (?:monster|guy) (?:move|go|walk)"
_LEGS = LEGS.asking("How many legs has it?", "{} legs", range(6))
_USUAL_LEGS = 2
_OF_A_BUILD = "aside back held plus missile missiles affects adds tore"


class _Pace(Frozen):
    least_legs: int
    spans: int


def pace(legs: int) -> int:
    return max(row.spans for row in facts.rows("claydonia.movement", _Pace) if row.least_legs <= legs)


def _monster(said: Said) -> Position:
    said.take_all(
        r"(?:from|of|usual|normal|base|full|the) 50(?: hp)?", r"neither(?: power| of them)? (?:affects?|changes?) hp"
    )
    design: dict[str, Any] = {"missiles": missiles(said), "limbs": limbs(said)}
    wings, mutant = said.get(WINGS), said.get(MUTANT)
    wants_hp, wants_legal = (
        said.asks(_HP),
        said.asks(r"legal|allowed|too (?:much|many)|ok|okay|(?:over|under|within)(?: the)? (?:12d6|limit|cap)"),
    )
    said.take_all("12d6")
    wants_move = said.asks(rf"{_MOVES}|flight")
    has_lost_a_limb = said.has("legs?|wings?") and said.has(r"lost|loses?|fell off|(?:ripped|torn) off")
    lost = said.number(
        r"(?:lost|loses?) #(?: legs?)?", r"#(?: legs?)? (?:fell|came|(?:got |were |was )?(?:ripped|torn)) off"
    )
    if (has_lost_a_limb and not lost) or (wants_legal and len(design["limbs"]) < 2):
        said.decline()
    wants_only_its_pace = wants_move and not (wings or wants_hp) and said.asks(_HOW_FAR_MINE_MOVES)
    legs = said.need(_LEGS) if wants_only_its_pace else said.get(LEGS)
    if lost:
        legs = legs - lost if legs is not None and lost <= legs and not wings else said.decline()
        said.note(f"{lost} of them lost")
    if wants_move and legs is None and not wings:
        said.decline()
    if wants_hp and not wants_move and not (design["missiles"] or mutant):
        said.decline()
    if legs is None and not (design["missiles"] or wings or wants_legal or (mutant and said.has("i|im|my|took"))):
        said.decline()
    if not (wants_hp or wants_move or wants_legal or (legs is not None and design["missiles"] and not said.asked)):
        said.decline()
    if legs is None:
        said.assume(f"{_USUAL_LEGS} legs, which does not change this")
    powers = [FLIGHT] if wings else []
    if wings and not said.has("flight"):
        said.assume("it has Flight")
    design |= {"legs": _USUAL_LEGS if legs is None else legs, "flying_limbs": wings}
    design |= {"power": MUTATION, "rolled_powers": powers} if mutant else {"power": next(iter(powers), None)}
    cost = missile_cost(sum(design["missiles"]))

    def say(monster: Monster) -> str:
        if wants_legal:
            flaws = [flaw.warning[0] for flaw in monster.warnings]
            spare = " Only 5 of its limbs can attack in a round." if len(design["limbs"]) > len(monster.attacks) else ""
            verdict = f", which needs the Clay Master's leave. {' '.join(flaws)}" if flaws else ", which is allowed."
            return f"With {described(design['limbs'])}, the total is {monster.damage_dice}d6{verdict}{spare}"
        if monster.hit_points <= 0:
            return monster.headline
        parts = [f"starts on {monster.hit_points} hit points"] if wants_hp or design["missiles"] or mutant else []
        if legs is not None:
            parts.append(
                f"moves {counted(monster.movement, 'hand-span')}"
                if monster.movement
                else "moves as far as the Clay Master says"
            )
        if monster.flying_movement:
            parts.insert(0 if wants_move else len(parts), f"flies {monster.flying_movement} hand-spans")
        costs = []
        if cost:
            costs.append(f"{sum(design['missiles'])}d6 of missiles cost {cost} HP")
        if mutant:
            costs.append(f"Mutation costs {facts.number(MUTATION, 'hit_point_cost')} HP")
        body = [counted(count, noun) for count, noun in ((legs, "leg"), (wings, "flying limb")) if count is not None]
        opening = f"With {listed(body)}, the" if body else "The"
        return f"{opening} monster {listed(parts)}{f' ({listed(costs)})' if costs else ''}."

    applies = {
        "flight": wings,
        "missile-cost": cost,
        "mutation": mutant,
        "movement": legs is not None,
        "attacking-limbs": wants_legal,
        "dispute.lost-limbs": lost,
    }
    rules = tuple(f"claydonia.{rule}" for rule, does in applies.items() if does)
    given = {field: value for field, value in design.items() if value or field == "legs"}
    return Position("claydonia.monster", given, say, rules)


def _endurance(said: Said) -> Position:
    said.take_all(r"8d6", r"(?:from|of|usual|normal|base|the|to) 50(?: hp)?")
    thrown = missiles(said)
    target = said.number(r"#\+(?: hp)?", r"(?:at least|reach\w*) #") if said.asks(ODDS) else None
    roll = total_rolled(
        said,
        r"endurance(?: roll| dice| bonus)?(?: of| was| is| gave(?: me)?| added|[,:])? \+?#",
        r"#(?= (?:on|for|from) (?:the |my )?(?:endurance|_))",
    )
    given = (
        said.fill(mutant=MUTANT) | ({"roll": roll} if roll else {}) | ({"missile_dice": sum(thrown)} if thrown else {})
    )
    if not (roll or thrown or target or said.asks(r"average|expected|max\w*|most|min\w*|least|range")):
        said.decline()
    said.note("Endurance")
    legs = said.get(LEGS)

    def say(tough: Toughness) -> str:
        least, most = min(tough.hp.exactly), max(tough.hp.exactly)
        if target:
            return f"The chance of starting on {target} or more hit points is {percent(tough.hp.at_least(target))}."
        moves = "" if legs is None else f" and moves {counted(pace(legs), 'hand-span')}"
        if roll:
            return f"The monster starts on {most} hit points ({most - roll} plus {roll} for Endurance){moves}."
        return (
            f"The monster starts on {tough.hp.mean:g} hit points on average, and anywhere from {least} to "
            f"{most}{moves}."
        )

    rules = (ENDURANCE, "claydonia.settled.endurance-mutation") if "mutant" in given else (ENDURANCE,)
    return Position("claydonia.endurance", given, say, rules)


SENTENCES = (
    Sentence(
        _endurance,
        "endurance",
        rf"{_HP}|{OUTCOME}|total|{ODDS}",
        other_powers("endurance", "mutant") + "|won|winner|champion",
        bare=True,
        knows=f"{_OF_A_BUILD} bonus",
        anyone=True,
    ),
    Sentence(
        _monster,
        about=(
            r"legs?|missiles?|marbles?|mutant|wings?|rotors?|jet ?packs?|flight limbs?|my (?:monster|guy)|"
            r"\d (?:small|medium|large|giant|huge)"
        ),
        asks=(
            rf"how (?:far|fast)|(?:how|what|whats)\b.*\b(?:{_MOVES}|{_HP})|^(?!.*\b(?:can|do|does|is|if)\b).*\b"
            rf"(?:{_MOVES}|{_HP})|is ~ (?:legal|allowed|too much|too many|ok|okay|over|under|within)"
        ),
        unless=other_powers("mutant", "flight", "poison", "regenerate", "vampiric")
        + r"|damage|thr[eo]w\w*|won|winner|(?:taken|took) \d+|heal\w*|hit by",
        bare=True,
        knows=f"{_OF_A_BUILD} flight air fast walk run crawl knock off lose cost half",
        anyone=True,
    ),
)
