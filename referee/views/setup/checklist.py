"""A game's draw, its checklist and the points to agree."""

from typing import Any

from calculators.inputs import explain
from calculators.setup import SETUP
from calculators.setup.checklist import Setup
from calculators.setup.fits import fit, takes
from calculators.setup.party import LONGEST_NAME_LIST, modes_of, names_in
from referee.setup_text import fresh_seed
from referee.views import phone, surface, url
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.setup import count, recent, ritual
from referee.views.setup.owned_roles import ROLE_ACTIONS, Box
from referee.views.setup.ticks import Ticks
from referee.views.setup.tool_links import tool_link
from referee.views.shared_readings import SharedReadings
from referee.views.surface import Fields
from rules_kb.models import Game

_LARGEST_SEED = 10**18 - 1


def show(game: Game, players: int) -> None:
    readings = SharedReadings(game.id)
    box = Box() if game.id == "clockdown" else None
    setup, names_refused = _work_out(game, players, readings=readings.in_force, roles=box and box.roles)
    ticks = Ticks(setup.steps)
    if ritual.is_open(setup):
        ritual.show(setup, ticks)
        return
    count.show_picker(game, players)
    readings.publish([*setup.readings, *setup.agree])
    named = bool(names_in(url.text("names"), players)) and not names_refused
    recent.remember(setup, ticks, named)
    shared = {"setup": setup, "ticks": ticks, "href": url.href}
    _show_draw(game, players, named=named, names_refused=names_refused, **shared)
    surface.show(
        "checklist",
        "setup/checklist.html",
        RULING_ACTIONS | ROLE_ACTIONS,
        **shared,
        box=box and box.values(),
        tools={task.id: tool_link(task.tool, setup, named) for task in setup.steps if task.tool},
        rulings=phone.rulings(),
        in_force=readings.in_force,
    )


def _work_out(game: Game, players: int, **more: Any) -> tuple[Setup, str | None]:
    """Names that are refused leave a checklist without names, and the reason."""
    fields = {"game": game.id, "players": players, "seed": _seed(), "mode": _mode(game, players), **more}
    try:
        party, refusal = SETUP.scenario.model_validate({**fields, "names": url.text("names")}), None
    except ValueError as error:
        party, refusal = SETUP.scenario.model_validate(fields), explain(error).removeprefix("names: ")
    return SETUP.run(party), refusal


def _seed() -> int:
    seed = url.number("seed", fresh_seed(), 0, _LARGEST_SEED)
    url.put(seed=seed)
    return seed


def _mode(game: Game, players: int) -> str | None:
    if modes := modes_of(game.id, players):
        return url.choice("mode", modes, next(iter(modes)))
    if url.text("mode"):
        url.complain("mode", f"left out, as {game.name} has no modes")
    return None


def _show_draw(game: Game, players: int, **values: Any) -> None:
    given = len(names_in(url.text("names"), players))
    surface.show(
        "draw",
        "setup/draw.html",
        {"draw": _draw_again, "names": _take_names},
        **values,
        details=fit(game, players).details,
        modes=modes_of(game.id, players),
        typed=url.text("names")[:LONGEST_NAME_LIST],
        longest=LONGEST_NAME_LIST,
        recount=(given, count.href(given)) if given != players and takes(game, given) else None,
    )


def _draw_again(fields: Fields) -> str:
    url.put(seed=fresh_seed(), done=fields.get("done") or None)
    return ""


def _take_names(fields: Fields) -> str:
    url.put(names=fields.get("names", "").strip() or None, done=fields.get("done") or None)
    return ""
