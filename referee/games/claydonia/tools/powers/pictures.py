"""Pictures that several powers' pages share."""

from collections.abc import Mapping
from typing import NamedTuple

from calculators.claydonia.powers.bodies import out_of
from calculators.claydonia.powers.harm import Harm
from calculators.core.dice import Spread, hit_chance
from calculators.core.wording import percent
from referee.games.claydonia.tools.chart import chart
from referee.views.tools.tool_page import ToolPage

_TOTALS = range(2, 13)


class Bar(NamedTuple):
    name: str
    hp: int
    maximum: int

    @property
    def words(self) -> str:
        return out_of(self.hp, self.maximum)


def figures(page: ToolPage, shown: Mapping[str, object]) -> None:
    page.figure("tools/figures.html", figures=shown)


def roll(page: ToolPage, chance: float) -> None:
    """Draw the totals of two dice, and mark those that give this chance. Nothing is drawn if no roll is needed."""
    if to_hit := next((total for total in _TOTALS[1:] if float(hit_chance(total)) == chance), None):
        totals = {total: float(hit_chance(total) - hit_chance(total + 1)) for total in _TOTALS}
        page.figure("claydonia/tools/powers/roll.html", totals=totals, to_hit=to_hit, chance=chance)


def spread(page: ToolPage, totals: Spread, noun: str, mark: int | None = None) -> None:
    if len(totals.exactly) > 2:
        chart(page, totals, noun, mark)


def damage(page: ToolPage, harm: Harm, hit: float | None = None) -> None:
    if not harm.mean_damage:
        return
    shown = {} if hit is None else {"To hit": percent(hit)}
    if hit is not None and hit < 1:
        shown["Average if hit"] = f"{harm.mean_damage / hit:.1f}"
    shown["Average per try"] = f"{harm.mean_damage:.1f}"
    if len(shown) < 3:
        shown["No damage"] = percent(harm.damage.exactly.get(0, 0))
    figures(page, shown)
    spread(page, harm.damage, "damage", harm.lethal_damage)


def health(page: ToolPage, *bars: Bar) -> None:
    scale = max(max(bar.hp, bar.maximum, 1) for bar in bars)
    page.figure("claydonia/tools/powers/health.html", bars=bars, scale=scale)
