"""The monster builder, which is one player's private view."""

from collections.abc import Sequence

from calculators.claydonia.catalogue import ATTACK, DUEL, MONSTER
from calculators.claydonia.limbs import Size
from calculators.claydonia.monster import POISON, REGENERATE, VAMPIRIC, Flaw, Monster
from calculators.claydonia.tables import all_powers
from referee.games.claydonia.addresses import ADDRESSES
from referee.games.claydonia.tools import armoury, duel
from referee.render.addresses.address import address_of
from referee.views.tools.tool_page import ToolPage
from referee.views.tools.tool_secrets import link
from rules_kb.loading import library


def _onward_links(page: ToolPage, monster: Monster, powers: Sequence[str]) -> dict[str, str]:
    """Return the links to this monster's odds, in which an Endurance bonus that is still to be rolled is average."""
    hit_points = monster.hit_points + monster.hit_point_dice_to_roll * 7 // 2
    if hit_points <= 0:
        return {}
    limbs = [page.fields["limbs"][place] for place in monster.limbs_used] or [{"size": Size.WHOLE_BODY}]
    health = {"hp": hit_points, "missile_dice": min(monster.missile_dice, DUEL.field("first.missile_dice").span[-1])}
    armed = {"attacks": limbs, "poison": POISON in powers, "vampiric": VAMPIRIC in powers}
    attack = armed | {"attacker": health | {"starting_hp": hit_points}, "target_hp": DUEL.example["second"]["hp"]}
    fighter = health | armed | {"regenerate": REGENERATE in powers}
    to_a_duel = address_of(DUEL, ADDRESSES)
    onward = {
        "Its attack odds": link(address_of(ATTACK, ADDRESSES), attack),
        "Put it in a duel": link(to_a_duel, {"first": fighter, "second": DUEL.example["second"]}),
    }
    if waiting := duel.challenger():
        onward["Fight the duel's first monster"] = link(to_a_duel, {"first": waiting, "second": fighter})
    return onward


def _draw(page: ToolPage, monster: Monster, powers: Sequence[str]) -> None:
    waived = page.form["waived"]
    flaws = [
        (*flaw.warning, flaw in waived, page.href(waived=sorted({*waived} ^ {flaw}) or None))
        for flaw in Flaw
        if flaw in (*monster.warnings, *monster.waived)
    ]
    spans = "Spans in flight" if monster.flying_movement else "Spans on foot"
    figures = {
        "Hit points": monster.starts_on,
        spans: monster.flying_movement or monster.movement or "?",
        "Damage dice": f"{monster.damage_dice}d6",
    }
    page.figure(
        "claydonia/tools/monster.html",
        flaws=flaws,
        figures=figures,
        unrolled=monster.hit_point_dice_to_roll,
        onward=_onward_links(page, monster, powers),
    )


def _explain_powers(page: ToolPage, chosen: Sequence[str]) -> None:
    """Say in a line what the chosen powers do, and fold the same for all of them, each of which a tap chooses."""
    summary = library().games[MONSTER.game].summary
    lines = {line.entry: line for section in summary for line in section.lines if line.entry in all_powers()}
    hrefs = {power: page.href(power=power.partition(".")[2]) for power in lines}
    page.form.add("claydonia/tools/power_lines.html", lines=lines, chosen=chosen, hrefs=hrefs)


def show(page: ToolPage) -> None:
    monster, form = page.run(MONSTER), page.form
    powers = [power for power in (page.fields.get("power"), *page.fields["rolled_powers"]) if power]
    form.controls("legs", "power", *(key for key in form.query.controls if key.startswith("rolled")))
    _explain_powers(page, powers)
    form.controls("wings", "endured", "bonus")
    armoury.edit_limbs(page, poison=POISON in powers, sharpness=True)  # For all, or it would hint at Poison.
    armoury.edit_missiles(page, thrown=False)
    if monster:
        _draw(page, monster, powers)
