"""Claydonia: materials, building, optional rules and initiative. Powers and hit points stay with their owners."""

from collections import Counter
from enum import StrEnum

from calculators.claydonia.duel import Initiative
from calculators.core import facts
from calculators.setup.checklist import Checklist, Seat, Setup, Stage, bullets
from calculators.setup.lots import Lots

_HOST = "claydonia.dispute.host-and-variants"
_INITIATIVE = "claydonia.dispute.initiative"


class Host(StrEnum):
    REFEREE_ONLY = "referee-only"
    ALSO_PLAYS = "also-plays"


def set_up(checklist: Checklist) -> Setup:
    players = checklist.party.players
    people = checklist.party.people
    seats = (
        [Seat(name=name) for name in people] if checklist.party.in_order else _roll_initiative(people, checklist.lots)
    )
    _gather_materials(checklist)
    clay_master = _choose_clay_master(checklist)
    _build_monsters(checklist)
    _offer_optional_rules(checklist)
    _place_monsters(checklist, seats)
    referee = f"with {clay_master} as Clay Master" if clay_master else "and a Clay Master who only referees"
    return checklist.finish(f"{players} monsters, {referee}.", seats, counts={"cans": players}, clay_master=clay_master)


def _gather_materials(checklist: Checklist) -> None:
    materials = (
        f"{checklist.party.players} cans of Play-Doh, 1 each",
        f"at least {facts.number('claydonia.initiative', 'dice')} six-sided dice; more make damage quicker",
        "a little water, to keep limbs on",
        "paper and pencils, for secret powers",
        "a table that can take a beating",
    )
    checklist.task(
        "materials", bullets("Gather:", materials), "claydonia.making-a-monster", "claydonia.monster-checklist"
    )


def _choose_clay_master(checklist: Checklist) -> str | None:
    party, rules = checklist.party, ("claydonia.clay-master", _HOST)
    if checklist.reading(_HOST, Host) is Host.REFEREE_ONLY:
        text = (
            f"Choose a Clay Master, who only referees. This setup counts {party.players} monsters, so if the Clay "
            "Master is one of you, count one fewer, or rule that the Clay Master plays too."
        )
        checklist.task("clay-master", text, *rules, stage=Stage.PLAYERS, ours=True)
        return None
    drawn = party.people[checklist.lots.below(party.players)]
    text = f"{drawn} is drawn as Clay Master and plays too. The others judge whatever involves that monster."
    checklist.task("clay-master", text, *rules, stage=Stage.PLAYERS, ours=True, drawn=True)
    return drawn


def _build_monsters(checklist: Checklist) -> None:
    checklist.task(
        "build",
        "Everyone sculpts a monster that can stand, and names it. Give it legs to move and limbs to attack with, "
        "and keep back clay for any missiles.",
        "claydonia.making-a-monster",
        "claydonia.saving-missiles",
    )
    ratings = (
        "movement, from its legs",
        f"each limb's size; it may use {facts.number('claydonia.attack-limit', 'attacks')} attacks a round",
        f"hit points: {facts.number('claydonia.hit-points', 'hit_points')}, "
        f"less {facts.number('claydonia.missile-cost', 'hit_points_per_die')} for each 1d6 of missiles",
    )
    checklist.task(
        "rate",
        bullets("Rate each monster with the Clay Master:", ratings),
        "claydonia.movement",
        "claydonia.attack-sizes",
        "claydonia.missile-cost",
        tool="claydonia.monster",
    )
    checklist.task(
        "powers",
        "Everyone picks 1 power, and writes it down or tells the Clay Master; Flight and Blobs of Death must be told. "
        "The others need not know it. Roll now for Endurance or Mutation.",
        "claydonia.powers",
        "claydonia.declaring-powers",
    )


def _offer_optional_rules(checklist: Checklist) -> None:
    critical, electric = "claydonia.critical-hits", "claydonia.electric-motivation"
    options = (
        f"Critical hits: a double {facts.number(critical, 'double')} to hit earns a random power's effect",
        f"Electric Motivation: {facts.number(electric, 'rounds')} rounds with no offensive action cost "
        f"{facts.number(electric, 'dice')}d6",
    )
    checklist.task(
        "options", bullets("Decide whether to use each optional rule:", options), critical, electric, stage=Stage.START
    )


def _roll_initiative(people: list[str], lots: Lots) -> list[Seat]:
    """Roll for everyone, and return the seats lowest first. Players whose rolls match roll again among themselves."""
    dice = facts.number("claydonia.initiative", "dice")
    rolls: dict[str, tuple[int, ...]] = dict.fromkeys(people, ())
    rolling = people
    while rolling:
        rolls |= {name: (*rolls[name], lots.roll(dice)) for name in rolling}
        sharing = Counter(rolls.values())
        rolling = [name for name in rolling if sharing[rolls[name]] > 1]
    return [Seat(name=name, rolls=rolls[name]) for name in sorted(people, key=rolls.__getitem__)]


def _place_monsters(checklist: Checklist, seats: list[Seat]) -> None:
    party = checklist.party
    numbering = "" if party.names else f"Number yourselves 1 to {party.players}. "
    ties = ", and rolled off the ties" if any(len(seat.rolls) > 1 for seat in seats) else ""
    rolled = "You have rolled initiative" if party.in_order else f"We rolled initiative for you{ties}"
    again = checklist.reading(_INITIATIVE, Initiative) is Initiative.EVERY_ROUND
    checklist.task(
        "initiative",
        f"{numbering}{rolled}. Introduce and place the monsters lowest first: "
        f"{', '.join(seat.name for seat in seats)}. "
        f"Turns follow that order {'in round 1; roll afresh for each later round' if again else 'all game'}.",
        "claydonia.initiative",
        _INITIATIVE,
        stage=Stage.START,
        ours=True,
        drawn=True,
    )
