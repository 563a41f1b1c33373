"""Throwing an opponent, and throwing yourself."""

from calculators.claydonia.powers import attacking
from calculators.claydonia.powers.throws import Collision
from calculators.core.wording import percent
from referee.games.claydonia.tools.armoury import edit_limbs
from referee.games.claydonia.tools.powers import pictures
from referee.views.tools.tool_page import ToolPage


def _draw(page: ToolPage, collision: Collision, thrown: str, **more: str) -> None:
    means = {"Average to the target": collision.mean_damage, f"Average to {thrown}": collision.thrown_damage.mean}
    if shown := {label: f"{mean:.1f}" for label, mean in means.items() if collision.allowed} | more:
        pictures.figures(page, shown)
    pictures.spread(page, collision.damage, "damage to the target", collision.lethal_damage)


def throw_opponent(page: ToolPage) -> None:
    if throw := page.run(attacking.THROW_OPPONENT):
        chance = throw.enough_hits_chance
        _draw(page, throw, "the thrown", **({} if chance is None else {"Enough hits": percent(chance)}))
    form = page.form
    form.controls("hits", "aim")
    with form.fold("Damage by appearance"):
        form.controls("looks", "own")
    with form.fold():
        form.controls("with", "drops", "target")
    with form.fold("Odds of enough hits"):
        edit_limbs(page)


def throw_self(page: ToolPage) -> None:
    if throw := page.run(attacking.THROW_SELF):
        _draw(page, throw, "you")
    form = page.form
    form.controls("hp", "aim")
    with form.fold("Damage by appearance"):
        form.controls("looks", "own")
    with form.fold():
        form.controls("with", "aim2", "aim3", "target")
