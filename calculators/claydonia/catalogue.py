"""Claydonia's calculators, the most used first."""

from calculators.claydonia.attack import Turn, odds
from calculators.claydonia.duel import Duel, fight, sketch
from calculators.claydonia.monster import Design, build
from calculators.claydonia.powers.catalogue import POWER_CALCULATORS
from calculators.claydonia.tables import TableRoll, consult
from calculators.core.working import AnyCalculator, Calculator


def _entries(names: str) -> tuple[str, ...]:
    return tuple(f"claydonia.{name}" for name in names.split())


ATTACK = Calculator(
    op="claydonia.attack",
    label="Attack",
    title="Odds to hit, hurt and kill",
    scenario=Turn,
    run=odds,
    serves=_entries(
        "attack-sizes standard-to-hit poison vampiric-regeneration critical-hits missile-damage attack-limit "
        "counterattacks turn settled.hit-numbers dispute.missile-hit dispute.missile-budget dispute.vampire-dice "
        "dispute.poison-vampire dispute.crit-resolution dispute.size-ladder dispute.death"
    ),
    asks=(
        "odds to hit with a large attack",
        "what are my chances to hit",
        "chance to kill a monster this turn",
        "average damage of my attacks",
        "damage calculator",
        "probability of rolling 8 or more to hit",
        "how likely am I to miss with everything",
        "work out my damage with poison",
        "how much will I heal on average with vampiric regeneration",
        "expected damage with missiles and attacks",
        "odds of a critical hit in five attacks",
        "can I finish off a monster with 12 hit points left",
    ),
    example={"attacks": [{"size": "medium", "sharp": True}] * 2 + [{"size": "large"}], "target_hp": 20},
)

MONSTER = Calculator(
    op="claydonia.monster",
    label="Monster",
    title="Build a monster",
    scenario=Design,
    run=build,
    serves=_entries(
        "making-a-monster monster-checklist movement hit-points missile-cost saving-missiles attacking-limbs "
        "attack-sizes attack-limit mutation blobs-of-death flight endurance dispute.twelve-dice dispute.huge-only "
        "dispute.legs-typo dispute.blob-cost dispute.max-hp"
    ),
    asks=(
        "monster builder",
        "build my monster",
        "work out my monster's stats",
        "make a monster card",
        "calculate my starting hit points",
        "how many hit points do I have left after three missiles",
        "check whether my monster is legal",
        "add up my monster's damage dice",
        "stats for four legs and two claws",
        "character sheet for my Claydonian",
    ),
    example={"legs": 4, "limbs": [{"size": "medium", "sharp": True}] * 2 + [{"size": "large"}], "missiles": [2]},
)

TABLE = Calculator(
    op="claydonia.table",
    label="Tables",
    title="Roll on a random table",
    scenario=TableRoll,
    run=consult,
    serves=_entries(
        "critical-hit-table random-powers-table victory-rewards-table mutation winner-rewards critical-hits "
        "divide-self settled.which-table dispute.crit-die dispute.mutation-die dispute.crit-eleven dispute.choose-rows"
    ),
    asks=(
        "roll on the critical hit table",
        "roll a random power",
        "roll my mutation powers",
        "roll the winner's new power",
        "look up my roll on the victory table",
        "I rolled a 7 on the crit table",
        "odds of getting Stomp on a critical hit",
        "chance of each random power",
        "which power is likeliest on the mutation table",
        "we have no d10, roll for us",
    ),
    example={"table": "critical"},
)

DUEL = Calculator(
    op="claydonia.duel",
    label="Duel",
    title="Who would win a duel?",
    scenario=Duel,
    run=fight,
    sketch=sketch,
    serves=_entries("game-end initiative attack-sizes regenerate vampiric-regeneration poison dispute.initiative"),
    asks=(
        "who would win in a fight",
        "chance to win a duel",
        "odds that my monster beats theirs",
        "compare two monsters",
        "simulate a fight between two monsters",
        "how many rounds will the fight last",
        "are five small attacks better than three giant ones",
        "is poison stronger than regenerate one on one",
        "how much does going first help my odds",
        "duel calculator",
    ),
    example={
        "first": {"hp": 50, "attacks": [{"size": size} for size in ("small", "medium", "medium", "large")]},
        "second": {"hp": 50, "attacks": [{"size": size} for size in ("medium", "large", "large", "large")]},
    },
)

CALCULATORS: tuple[AnyCalculator, ...] = (ATTACK, MONSTER, TABLE, DUEL, *POWER_CALCULATORS)
