"""`referee setup`: a checklist for a terminal."""

import json
import secrets
import textwrap
from collections.abc import Mapping
from typing import Any

from calculators.core.refusals import RefusedError
from calculators.core.wording import listed
from calculators.core.working import Calculation
from calculators.setup import SETUP
from calculators.setup.checklist import Seat, Setup, Task
from calculators.setup.fits import fit
from calculators.setup.generate import set_up
from calculators.setup.party import Party, modes_of
from referee.shelf import catalogue, libraries
from rules_kb.library import Library

_WIDTH = 100


def fresh_seed() -> int:
    """Short enough to read out."""
    return secrets.randbelow(1_000_000)


def work_out(fields: Mapping[str, Any], games: Library) -> Calculation[Party, Setup]:
    """Like `SETUP.work`, for any game of a library."""
    try:
        party = Party.model_validate(fields, context=games)
    except ValueError as error:
        raise RefusedError.of(error, Party) from error
    return Calculation(SETUP, party, set_up(party, games))


def describe(
    game: str, players: int, *, names: str = "", seed: int | None = None, mode: str | None = None, as_json: bool = False
) -> str:
    """Without a seed it draws one, and says which. Bad input is a `ValueError` in plain words."""
    fields = {"game": game, "players": players, "names": names, "seed": fresh_seed() if seed is None else seed}
    games = libraries.with_books(catalogue.games())
    worked = work_out({**fields, "mode": mode}, games)
    if as_json:
        return json.dumps(worked.as_json())
    setup = worked.outcome
    tasks = [_task(number, task) for number, task in enumerate(setup.steps, 1)]
    sections = [_heading(setup, games), tasks, _turn_order(setup), _ritual(setup), _agreements(setup), _footer(setup)]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _wrapped(text: str, lead: str = "") -> str:
    indent = " " * len(lead)
    return "\n".join(
        textwrap.fill(
            line, _WIDTH, initial_indent=indent if at else lead, subsequent_indent=indent, break_on_hyphens=False
        )
        for at, line in enumerate(text.splitlines())
    )


def _heading(setup: Setup, games: Library) -> list[str]:
    game = games.games[setup.game]
    return [f"{game.name} for {setup.players}: {', '.join(fit(game, setup.players).details)}", _wrapped(setup.headline)]


def _task(number: int, task: Task) -> str:
    notes = ["our choice"] * task.ours + [f"{'see ' * task.ours}{', '.join(task.rules)}"] * bool(task.rules)
    return _wrapped(f"{task.text}\n[{'; '.join(notes)}]", f"{number:2}. ")


def _seat(seat: Seat) -> str:
    team = [f"team {seat.team}"] if seat.team else []
    rolled = [f"rolled {', then '.join(map(str, seat.rolls))}"] if seat.rolls else []
    notes = "; ".join(filter(None, [*team, listed(seat.colours, empty=""), *rolled]))
    return f"{seat.name} ({notes})" if notes else seat.name


def _turn_order(setup: Setup) -> list[str]:
    seats = [f"{number:2}. {_seat(seat)}" for number, seat in enumerate(setup.seats, 1)]
    return ["Turn order", *seats] if seats else []


def _ritual(setup: Setup) -> list[str]:
    calls = [_wrapped(f'"{call.say}." {call.do}\n{call.until}…', " - ") for call in setup.ritual]
    return ["The eyes-closed ritual", *calls] if calls else []


def _agreements(setup: Setup) -> list[str]:
    points = []
    for dispute in (libraries.checked()[dispute] for dispute in setup.agree):
        advice = dispute.suggested.ruling if dispute.suggested else dispute.reason
        points.append(
            _wrapped(dispute.answer + (f"\nWe suggest: {advice}" if advice else "") + f"\n[{dispute.id}]", " - ")
        )
    return ["Agree before you start", *points] if points else []


def _footer(setup: Setup) -> list[str]:
    others = [mode for mode in modes_of(setup.game, setup.players) if mode != setup.mode]
    lines = [f"{setup.players} players may also use the mode {listed(others, 'or')}."] if others else []
    return [*lines, f"Seed {setup.seed} gives this draw again."] if setup.seats else lines
