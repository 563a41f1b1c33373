"""The three random tables: the odds of each row, and the row for a roll."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import product
from random import Random
from typing import Annotated, Self

from pydantic import model_validator

from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import ImpossibleError, between
from calculators.core.wording import listed, percent
from calculators.core.working import Choice, Outcome, Scenario, Working
from rules_kb.loading import library
from rules_kb.models import Frozen

MOST_SEED = 10**18 - 1


class Table(StrEnum):
    CRITICAL = "critical"
    RANDOM_POWERS = "random-powers"
    VICTORY = "victory"

    @property
    def entry(self) -> str:
        named = {Table.CRITICAL: "critical-hit", Table.VICTORY: "victory-rewards"}
        return f"claydonia.{named.get(self, self.value)}-table"


class CritDie(StrEnum):
    TWO_D6 = "2d6"
    D12_REROLL = "1d12-reroll"


class MutationDie(StrEnum):
    TWO_D10 = "2d10"
    D20_REROLL = "1d20-reroll"
    D20_CHOOSE = "1d20-choose"


class CritEleven(StrEnum):
    PICK_ONE = "pick-one"
    BOTH_POWERS = "both-powers"


class ChooseRows(StrEnum):
    ANY_EXCEPT_CRITS = "any-except-crits"
    SAME_TABLE = "same-table"
    ANY_TWO_TOTAL = "any-two-total"


class Resolution(StrEnum):
    FREE_EXTRA = "free-extra"
    REPLACES_HIT = "replaces-hit"
    USUAL_COSTS = "usual-costs"


class DuplicatePower(StrEnum):
    RE_ROLL = "re-roll"
    STACK = "stack"
    WASTED = "wasted"


_DISPUTED: dict[Table, tuple[str, type[StrEnum]]] = {
    Table.CRITICAL: ("claydonia.dispute.crit-die", CritDie),
    Table.RANDOM_POWERS: ("claydonia.dispute.mutation-die", MutationDie),
}


class Row(Frozen):
    roll: str
    low: int
    high: int
    result: str
    powers: tuple[str, ...]
    choose: int

    @property
    def key(self) -> str:
        """Return a power's id, or a name for a row that gives a choice."""
        if len(self.powers) == 1:
            return self.powers[0]
        return "-".join(self.result.lower().replace("/", "or").split())


@dataclass(frozen=True)
class TableDice:
    """A way to roll on a table, named as its reading is: "2d6", or "1d20-reroll" with what a 1 means."""

    name: str

    @property
    def dice(self) -> str:
        return self.name.partition("-")[0]

    @property
    def count(self) -> int:
        return int(self.dice.partition("d")[0])

    @property
    def faces(self) -> range:
        return range(1, int(self.dice.partition("d")[2]) + 1)

    @property
    def totals(self) -> range:
        return range(self.count, self.count * len(self.faces) + 1)

    @property
    def label(self) -> str:
        ones = {"": "", "reroll": ", re-rolling a 1", "choose": ", with 1 as Choose One"}
        return self.dice + ones[self.name.partition("-")[2]]

    def row(self, table: Table, total: int) -> Row | None:
        """Return the row that a total picks, or None if it means rolling again."""
        if total == 1 and self.name.endswith("-choose"):
            return next(row for row in rows_of(table) if row.choose == 1)
        return next((row for row in rows_of(table) if row.low <= total <= row.high), None)

    def chances(self, table: Table) -> dict[Row, Fraction]:
        totals = Counter(map(sum, product(self.faces, repeat=self.count)))
        ways = dict.fromkeys(rows_of(table), 0)
        for total, count in totals.items():
            if row := self.row(table, total):
                ways[row] += count
        return {row: Fraction(count, sum(ways.values())) for row, count in ways.items()}


def rows_of(table: Table) -> tuple[Row, ...]:
    return facts.rows(table.entry, Row)


def ways_to_roll(table: Table) -> list[TableDice]:
    if table in _DISPUTED:
        return [TableDice(reading) for reading in _DISPUTED[table][1]]
    return [TableDice(f"{facts.number(table.entry, 'dice')}d{facts.number(table.entry, 'die_sides')}")]


def dice_for(table: Table, working: Working) -> TableDice:
    dice = TableDice(working.reading(*_DISPUTED[table])) if table in _DISPUTED else ways_to_roll(table)[0]
    disputes = _DISPUTED[table][:1] if table in _DISPUTED else ()
    working.step(f"The {library()[table.entry].title} is rolled with {dice.label}.", table.entry, *disputes)
    return dice


class TableRoll(Scenario):
    """`roll` looks up the total of real dice, and `seed` rolls them. With neither, only the odds are given."""

    table: Annotated[Table, about("Table", "Which random table.")]
    roll: Annotated[Annotated[int, between(1, 30)] | None, about("Roll", "The total of real dice, to look up.")] = None
    seed: Annotated[
        Annotated[int, between(0, MOST_SEED)] | None,
        about("Seed", "Rolls the dice for you. The same seed gives the same roll."),
    ] = None

    @model_validator(mode="after")
    def _one_roll(self) -> Self:
        if self.roll is not None and self.seed is not None:
            raise ValueError("seed: give a roll to look up real dice, or a seed to roll them, but not both")
        return self


class TableResult(Outcome):
    """The player takes `picks` of the `powers`. `row` is a key of `chances`, or None if there is no result yet."""

    chances: dict[str, float]
    chances_by_dice: dict[str, dict[str, float]]
    faces: tuple[int, ...] = ()
    roll: int | None = None
    row: str | None = None
    powers: tuple[str, ...] = ()
    picks: int = 0


def all_powers() -> list[str]:
    return [entry.id for entry in library().of_game("claydonia") if entry.kind == "power"]


def _throw(dice: TableDice, table: Table, seed: int) -> tuple[int, ...]:
    random = Random(seed)
    while True:
        faces = tuple(random.choice(dice.faces) for _ in range(dice.count))
        if dice.row(table, sum(faces)):
            return faces


def _ruled(dispute: str, readings: type[Choice], working: Working) -> Choice:
    """Return the reading in force, with its ruling as a step."""
    reading = working.reading(dispute, readings)
    ruling = next(each.ruling for each in library()[dispute].readings if each.id == reading)
    working.step(f"The rulebook leaves this open, and the reading in use is: {ruling}", dispute)
    return reading


def _free_choice(table: Table, row: Row, working: Working) -> tuple[tuple[str, ...], str]:
    reading = _ruled("claydonia.dispute.choose-rows", ChooseRows, working)
    if reading is ChooseRows.SAME_TABLE or (reading is ChooseRows.ANY_EXCEPT_CRITS and table is Table.CRITICAL):
        listed_here = dict.fromkeys(power for each in rows_of(table) for power in each.powers)
        return tuple(listed_here), f"{row.result} from this table"
    powers = tuple(power for power in all_powers() if power != "claydonia.mutation")
    return powers, f"{row.result} from any power but Mutation"


def _prize(table: Table, row: Row, working: Working) -> tuple[tuple[str, ...], int, str]:
    """Return the powers on offer, how many of them the player takes, and that in words."""
    if row.choose:
        powers, words = _free_choice(table, row, working)
        return powers, row.choose, words
    working.step(f"Row {row.roll} is {row.result}.", *row.powers)
    titles = [library()[power].title for power in row.powers]
    if len(titles) > 1 and working.reading("claydonia.dispute.crit-eleven", CritEleven) is CritEleven.PICK_ONE:
        return row.powers, 1, listed(titles, "or")
    return row.powers, len(titles), listed(titles)


def _summary(dice: TableDice, chances: dict[Row, Fraction]) -> str:
    best, least = max(chances.values()), min(chances.values())
    if best == least:
        return f"On {dice.label}, every row has the same chance, {percent(best)}."
    likeliest = [row.result for row, chance in chances.items() if chance == best]
    verb = "is likeliest," if len(likeliest) == 1 else "are likeliest, each"
    return f"On {dice.label}, {listed(likeliest)} {verb} at {percent(best)}."


def _keyed(chances: dict[Row, Fraction]) -> dict[str, float]:
    return {row.key: float(chance) for row, chance in chances.items()}


def consult(asked: TableRoll) -> TableResult:
    working, table = Working(asked), asked.table
    dice = dice_for(table, working)
    chances = dice.chances(table)
    faces = () if asked.seed is None else _throw(dice, table, asked.seed)
    roll = sum(faces) or asked.roll
    by_dice = {each.name: _keyed(each.chances(table)) for each in ways_to_roll(table)}
    figures = {"chances": _keyed(chances), "chances_by_dice": by_dice, "faces": faces, "roll": roll}
    if roll is None:
        return working.outcome(TableResult, _summary(dice, chances), **figures)
    if roll not in dice.totals:
        raise ImpossibleError(f"roll: must be from {dice.totals[0]} to {dice.totals[-1]} on {dice.dice}, not {roll}")
    if (row := dice.row(table, roll)) is None:
        return working.outcome(
            TableResult, f"The table has no row for {roll}, so roll the {dice.dice} again.", **figures
        )
    powers, picks, words = _prize(table, row, working)
    if table is Table.CRITICAL:
        _ruled("claydonia.dispute.crit-resolution", Resolution, working)
    else:
        _ruled("claydonia.dispute.duplicate-power", DuplicatePower, working)
    headline = f"{roll} on {dice.dice} gives {words} (chance {percent(chances[row])})."
    return working.outcome(TableResult, headline, row=row.key, powers=powers, picks=picks, **figures)
