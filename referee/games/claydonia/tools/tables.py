"""The random tables: roll, or tap the total of real dice."""

import secrets

from calculators.claydonia.catalogue import TABLE
from calculators.claydonia.tables import Table, dice_for, rows_of, ways_to_roll
from calculators.core.working import Scenario, Working
from referee.views.tools.tool_page import ToolPage

_SEEDS = 10**9


def show(page: ToolPage) -> None:
    result = page.run(TABLE)
    page.form.control("which", clears=["roll", "seed"])
    if not page.form["which"]:
        return
    table = Table(page.form["which"])
    dice = dice_for(table, Working(Scenario(readings=page.readings)))
    page.form.add(
        "claydonia/tools/roller.html",
        result=result,
        dice=dice,
        roll_again=page.href(roll=None, seed=secrets.randbelow(_SEEDS)),
        totals={total: page.href(roll=total, seed=None) for total in dice.totals},
    )
    if result:
        page.figure(
            "claydonia/tools/table.html", result=result, dice=dice, ways=ways_to_roll(table), rows=rows_of(table)
        )
