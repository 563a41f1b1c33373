"""The three random tables: the row for a roll, and the odds of a row."""

from calculators.claydonia.tables import Table, TableResult, rows_of
from calculators.core.wording import listed, percent
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import ODDS, OUTCOME, Choice, total_rolled
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.monsters import POWERS
from rules_kb.loading import library

_TABLE = Choice(
    {
        Table.CRITICAL: ("the Critical Hit Table", r"crit|double (?:6|sixes)|boxcars"),
        Table.VICTORY: ("the Victory Rewards Table", r"victory|rewards?|winners?|won|winning|3d10|champion"),
        Table.RANDOM_POWERS: (
            "the Random Powers Table",
            r"mutant|random powers?|divide|1?d20|2d10|powers? (?:table|chart)",
        ),
    },
    wanted=("Which table?", {"Critical hit": "crit table", "Mutation": "mutation table", "Victory": "victory table"}),
)
_SPELT_OUT = {
    "blobs": "blobs-of-death", "borrow": "borrow-power", "changeplaces": "change-places", "divide": "divide-self",
    "mastery": "missile-mastery", "movemastery": "movement-mastery", "shapeshift": "shape-shift",
    "trade": "trade-bodies", "throwopp": "use-opponent-as-missile", "throwself": "use-self-as-missile",
    "vampiric": "vampiric-regeneration",
}  # fmt: skip
_PRIZES = "|".join(power for power in POWERS if power not in ("mutant", "crit", "swoop"))
_OF_A_TABLE = "chart row learn gain win won halves half extra random reward rewards victory 2nd"
_DICE = (r"[23]d6|1d6", r"double 6|# powers", r"-?15 hp")


def _title(table: Table) -> str:
    return _TABLE.options[table][0]


def _lookup(said: Said) -> Position:
    said.take_all(r"double 6(?: s)?|(?:2|both) sixes|6 and (?:a )?6(?=,? (?:to hit|so|then|and then|for a crit))")
    table = said.get(_TABLE)
    # A mutant rolls twice, and neither die of a pair can show more than 10.
    two = (
        said.peek(r"#(?:,? (?:and|then|and then)|,? (?:and )?(?:the )?2nd(?: roll| was| is)*) (?:a )?#")
        if table is Table.RANDOM_POWERS
        else None
    )
    if two and (max(int(two[1]), int(two[2])) > 10 or not said.has(r"2d10|d10s?")):
        rolls = [int(two[1]), int(two[2])]
        said.blank(*two.span())
        said.note(f"rolls of {listed(rolls)}")
    else:
        roll = total_rolled(
            said,
            r"#(?= (?:on|for) )",
            r"(?:a|is|whats|row|number|result|of|was|table|crit|mutant|victory|d\d+|_+)[,:]? #",
        )
        rolls = [roll if roll is not None else said.decline()]
    table = table or (
        said.need(_TABLE) if said.has(r"\d+ on the (?:table|chart)|(?:what|which) power") else said.decline()
    )
    if rolls[1:]:
        rows = [
            next((row for row in rows_of(table) if row.low <= roll <= row.high), None) or said.decline()
            for roll in rolls
        ]
        results = listed(f"{roll} is {row.result}" for roll, row in zip(rolls, rows, strict=True))
        return fact(f"On {_title(table)}, {results}.", table.entry)
    if not (rows_of(table)[0].low <= rolls[0] <= rows_of(table)[-1].high):
        if rolls[0] == 1 and table is not Table.VICTORY:
            said.decline()  # The dispute on which dice to roll answers this.
        span = f"{rows_of(table)[0].low} to {rows_of(table)[-1].high}"
        return fact(f"There is no {rolls[0]} on {_title(table)}, which runs from {span}. Check the dice.", table.entry)

    def say(result: TableResult) -> str:
        row = next(row for row in rows_of(table) if row.key == result.row)
        titles = [library()[power].title for power in row.powers]
        prize = listed(titles, "or" if result.picks == 1 else "and") if titles else row.result
        pick = f": you pick {'one power' if row.choose == 1 else 'two powers'}" if row.choose else ""
        return f"{result.roll} on {_title(table)} is {prize}{pick}."

    return Position("claydonia.table", {"table": table.value, "roll": rolls[0]}, say, (table.entry,))


def _odds(said: Said) -> Position:
    choose = said.take(r"choose (1|2|ones)")
    table = said.need(_TABLE)
    asked = (found[0] for found in said.find_all(_PRIZES, said.asked))
    named = [word for word in asked if word != "divide" or table is Table.VICTORY]
    if len(set(named)) + bool(choose) > 1 or not (named or choose or said.asks(r"most (?:likely|common)|likeliest")):
        said.decline()
    power = f"claydonia.{_SPELT_OUT.get(named[0], named[0])}" if named else None
    title = library()[power].title if power else f"Choose {'Two' if choose[1] == '2' else 'One'}" if choose else ""
    rows = [row for row in rows_of(table) if power in row.powers or row.result == title]
    if title:
        said.note(title)
    if said.has(r"1?d(?:12|20)|either|both|twice|2 rolls"):
        said.decline()  # Which dice are rolled is the table's reading, not the asker's.

    def say(result: TableResult) -> str:
        if not title:
            return result.headline
        if not rows:
            return f"The chance is 0%: {title} is not on {_title(table)}."
        chance = percent(sum(result.chances[row.key] for row in rows))
        each = (
            f" ({listed(f'{percent(result.chances[row.key])} for the {row.roll}' for row in rows)})" if rows[1:] else ""
        )
        if not said.asks(ODDS):
            return f"{title} needs a roll of {listed((row.roll for row in rows), 'or')} on {_title(table)} ({chance})."
        return (
            f"{title} comes up on {chance} of rolls on {_title(table)}: it needs "
            f"{listed((row.roll for row in rows), 'or')}{each}."
        )

    return Position("claydonia.table", {"table": table.value}, say, (table.entry,))


SENTENCES = (
    Sentence(
        _odds,
        about=r"table|chart|crit|mutant|victory|rewards?|3d10|random power",
        asks=rf"(?:{ODDS}) ~~ (?:get|gets|getting|roll\w*|comes? up|coming up|gives?|lands? on|landing on|is|being|of) "
        rf"~ (?:{_PRIZES}|choose)"
        rf"|(?:{ODDS}) (?:of|is|for) (?:a |the )?(?:{_PRIZES}|choose)|most (?:likely|common)|likeliest"
        rf"|(?:what|which) (?:\w+ ){{0,5}}(?:need|gives?|gets?|is|for) (?:\w+ ){{0,7}}(?:{_PRIZES}|choose)",
        unless=r"kill|hp",
        ignoring=_DICE,
        knows=_OF_A_TABLE,
        anyone=True,
    ),
    Sentence(
        _lookup,
        about=(
            r"table|chart|crit|boxcars|double (?:6|sixes)|mutant|victory|rewards?|3d10|1?d20|2d10|random power|"
            r"power roll|"
            r"(?:new|extra|which|what) power"
        ),
        asks=(
            rf"{OUTCOME}|(?:what|which) ~ powers?|whats? (?:is |does |did |do |would )?(?:that|it|this|a \d+|\d+|row|"
            r"number|they|those|i|he|she|my)|which (?:ones|is)"
        ),
        unless=r"endurance|hp|damage|initiative|off the table|already|same power|twice",
        ignoring=_DICE,
        bare=True,
        knows=_OF_A_TABLE,
        anyone=True,
    ),
)
