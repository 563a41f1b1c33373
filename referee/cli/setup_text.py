"""`referee setup`: a checklist for a terminal."""

import json
import textwrap

from calculators.core.wording import listed
from calculators.registry import logic_of
from calculators.setting_up import modes_of
from calculators.setup.checklist import Seat, Setup, Task
from calculators.setup.fits import fit
from referee.api import ops
from referee.shelf import libraries
from referee.table.drafts import fresh_seed

_WIDTH = 100


def describe(
    game: str, players: int, *, names: str = "", seed: int | None = None, mode: str | None = None, as_json: bool = False
) -> str:
    """Return the setup as text. Without a seed it draws one, and says which. Raises `ValueError` for bad input."""
    fields = {"game": game, "players": players, "names": names, "seed": fresh_seed() if seed is None else seed}
    worked = ops.set_up({**fields, "mode": mode})
    if as_json:
        return json.dumps(worked.as_json())
    setup = worked.outcome
    tasks = [_task(number, task) for number, task in enumerate(setup.steps, 1)]
    sections = [_heading(setup), tasks, _turn_order(setup), _ritual(setup), _agreements(setup), _footer(setup)]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _wrapped(text: str, lead: str = "") -> str:
    indent = " " * len(lead)
    return "\n".join(
        textwrap.fill(
            line, _WIDTH, initial_indent=indent if at else lead, subsequent_indent=indent, break_on_hyphens=False
        )
        for at, line in enumerate(text.splitlines())
    )


def _heading(setup: Setup) -> list[str]:
    game = ops.public_library().games[setup.game]
    title, details = f"{game.name} for {setup.players}", ", ".join(fit(game, setup.players).details)
    return [f"{title}: {details}" if details else title, _wrapped(setup.headline)]


def _task(number: int, task: Task) -> str:
    source = "your rulebook" if task.printed else ", ".join(task.rules)
    if task.ours:
        source = f"our choice; see {source}" if source else "our choice"
    return _wrapped(f"{task.text}\n[{source}]", f"{number:2}. ")


def _seat(seat: Seat) -> str:
    notes = []
    if seat.team:
        notes.append(f"team {seat.team}")
    if seat.colours:
        notes.append(listed(seat.colours))
    if seat.rolls:
        notes.append(f"rolled {', then '.join(map(str, seat.rolls))}")
    return f"{seat.name} ({'; '.join(notes)})" if notes else seat.name


def _turn_order(setup: Setup) -> list[str]:
    seats = [f"{number:2}. {_seat(seat)}" for number, seat in enumerate(setup.seats, 1)]
    return ["Turn order", *seats] if seats else []


def _ritual(setup: Setup) -> list[str]:
    calls = [_wrapped(f'"{call.say}." {call.do}\n{call.until}…', " - ") for call in setup.ritual]
    return [logic_of(setup.game).setup.ritual_title, *calls] if calls else []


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
