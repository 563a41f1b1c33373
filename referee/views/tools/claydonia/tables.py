"""The random tables: roll, or tap the total of real dice."""

import secrets

import streamlit as st

from calculators.claydonia.catalogue import TABLE
from calculators.claydonia.tables import MOST_SEED, Table, dice_for, rows_of, ways_to_roll
from calculators.working import Scenario, Working
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage

_TABLES = {Table.CRITICAL.value: "Critical hit", Table.RANDOM_POWERS.value: "Mutation", Table.VICTORY.value: "Victory"}
_SEEDS = 10**9


def show(page: ToolPage) -> None:
    table = Table(inputs.choice("Table", "which", _TABLES, clears=["roll", "seed"]))
    dice = dice_for(table, Working(Scenario(readings=page.readings)))
    seed = url.number("seed", 0, 0, MOST_SEED) if "seed" in st.query_params else None
    roll = url.number("roll", 0, dice.totals[0], dice.totals[-1]) or None
    if result := page.run(TABLE, table=table, roll=roll, seed=None if roll else seed):
        surface.show(
            "table",
            "tools/claydonia/table.html",
            result=result,
            dice=dice,
            ways=ways_to_roll(table),
            rows=rows_of(table),
            roll_again=url.href(roll=None, seed=secrets.randbelow(_SEEDS)),
            totals={total: url.href(roll=total, seed=None) for total in dice.totals},
        )
