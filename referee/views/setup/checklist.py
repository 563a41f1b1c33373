"""A game's setup in three steps: who plays, what to set out, and Start."""

from contextlib import suppress
from typing import Any

from calculators.core.refusals import RefusedError
from calculators.setting_up import modes_of, work_out
from calculators.setup.checklist import SEATS, Setup, Stage
from calculators.setup.fits import fit, takes
from calculators.setup.party import LONGEST_NAME_LIST, names_in
from referee.frame import phone, surface, url
from referee.table.drafts import MOST_PLAYERS, Draft
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.setup import count, from_book, plan
from referee.views.setup.actions import SetupActions, everyone
from referee.views.setup.additions import SetupAdditions
from referee.views.shared_readings import SharedReadings
from rules_kb.loading import library
from rules_kb.models import Game


def _about_players(game: Game, draft: Draft, setup: Setup, named: bool) -> dict[str, Any]:
    """Return what only the first step's template needs."""
    given = len(names_in(draft.names, draft.players))
    return {
        "details": fit(game, draft.players).details,
        "modes": modes_of(game.id, draft.players),
        "draft": draft,
        "longest": LONGEST_NAME_LIST,
        "has_seats": any(task.id == SEATS for task in setup.steps),
        "spare": max(given - draft.players, 0),
        "unnamed": max(draft.players - given, 0) if named else 0,
        "recount": given if given != draft.players and takes(game, given) else None,
    }


def show(game: Game, shown: plan.Shown, additions: SetupAdditions) -> None:
    draft, readings = shown.draft, SharedReadings(game.id)
    setup, names_refused = setup_of(game, draft, readings, additions)
    own = SetupActions(game, shown, setup)
    if additions.show_own_screen(setup, own.tick_off):
        return
    stage = Stage(url.choice("step", list(Stage), Stage.PLAYERS))
    readings.publish([*setup.readings, *setup.agree])
    wanted = url.number("wanted", draft.players, 1, MOST_PLAYERS)
    named = bool(names_in(draft.names, draft.players)) and not names_refused
    choice = count.Choice(game, draft.stamp)
    values = {
        "game": game,
        "setup": setup,
        "stage": stage,
        "tasks": [task for task in setup.steps if task.stage is stage],
        "done": draft.done,
        "href": url.href,
        "seen": draft.stamp,
        "choice": choice,
        "named": named,
        "names_refused": names_refused,
        "rival": shown.rival,
        "wanted": wanted if wanted != draft.players and takes(game, wanted) else None,
        "undoes": shown.before and _last_change(shown.before, draft),
        "under_tasks": additions.under_tasks,
        "buttons": additions.buttons(setup, named),
        "rulings": phone.rulings(),
        "in_force": readings.in_force,
        **additions.values(),
    }
    if stage is Stage.PLAYERS:
        values |= count.picker(game, draft.players, choice) | _about_players(game, draft, setup, named)
    elif stage is Stage.TABLE:
        values["excerpt"] = from_book.excerpt(game)
    else:
        values["running"] = count.is_running(game)
    actions = {**RULING_ACTIONS, **own.by_name, **count.ACTIONS, **additions.actions(own)}
    surface.show(f"setup-{stage}", f"setup/{stage}.html", actions, **values)


def setup_of(game: Game, draft: Draft, readings: SharedReadings, additions: SetupAdditions) -> tuple[Setup, str | None]:
    """Return a draft's setup. If its names are refused, return the setup without them, and the reason."""
    names = everyone(draft)
    mode = draft.mode if draft.mode in modes_of(game.id, draft.players) else None
    fields: dict[str, Any] = {"game": game.id, "players": draft.players, "seed": draft.seed, "mode": mode}
    fields |= {"in_order": draft.in_order, "keep_seats": draft.keep_seats, **additions.party_inputs()}
    fields["readings"] = readings.in_force if game.id in library().games else {}
    printed = excerpt.steps if (excerpt := from_book.excerpt(game)) else []

    def worked_out(**more: object) -> Setup:
        return work_out({**fields, **more}, phone.library(), printed).outcome

    if draft.colours:
        with suppress(RefusedError):  # Colours from a link or a file may not fit, and are then drawn.
            return worked_out(names=names, colours=draft.colours), None
    try:
        return worked_out(names=names), None
    except RefusedError as error:
        return worked_out(), error.faults[0].message


def _last_change(before: Draft, now: Draft) -> str:
    """Return the label of the button that undoes the last change."""
    if before.players != now.players:
        return f"Undo: back to {before.players} players"
    if before.seed != now.seed:
        return "Undo the new draw"
    if before.mode != now.mode:
        return "Undo the mode"
    if (before.names, before.in_order) != (now.names, now.in_order):
        return "Undo the names"
    return "Undo the colours" if before.keep_seats == now.keep_seats else "Undo the seats"
