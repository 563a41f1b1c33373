"""What every game's setup gives: tasks to tick off, and a draw."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

from calculators.core.wording import isolated
from calculators.core.working import Outcome, Step, Working
from calculators.setup.lots import Lots
from calculators.setup.party import Party
from rules_kb.library import Library
from rules_kb.loading import library
from rules_kb.models import Frozen

MOST_AGREEMENTS = 5
SEATS = "seats"
"""The id of the task of taking seats, which a game that is not played in a circle does not have."""


class Stage(StrEnum):
    """The three steps of the Setup page, in order: who plays, what goes on the table, and the start of play."""

    PLAYERS = "players"
    TABLE = "table"
    START = "start"


class Task(Step):
    """`id` outlasts a change of reading. `drawn` means that another seed changes the task. `tool` is an op.

    A `printed` task is in the words of the user's own rulebook. A `brief` is what a beginner needs of a long `text`.
    """

    id: str
    stage: Stage = Stage.TABLE
    brief: str | None = None
    drawn: bool = False
    tool: str | None = None
    printed: bool = False


class Seat(Frozen):
    """Only what the whole table may know. `rolls` are the opening roll and any roll-offs."""

    name: str
    team: int | None = None
    colours: tuple[str, ...] = ()
    rolls: tuple[int, ...] = ()


class Call(Frozen):
    """One step of a script: what is said, what everyone then does, and when to go on."""

    say: str
    do: str
    until: str


class Setup(Outcome):
    """A checklist and its draw. `seats` are in turn order, so the first of them is `first`.

    The fields with defaults are keys of every game's reply, and each game fills in those that it has.
    """

    steps: tuple[Task, ...]
    game: str
    players: int
    mode: str | None
    seed: int
    agree: tuple[str, ...]
    counts: dict[str, int] = {}
    cards: dict[str, int] = {}
    seats: tuple[Seat, ...] = ()
    first: str | None = None
    clay_master: str | None = None
    red_players: dict[int, float] = {}
    ritual: tuple[Call, ...] = ()

    def result(self) -> dict[str, Any]:
        """Return the result without the ritual's wording, or the rolls, which matter only if they change who starts."""
        return {key: value for key, value in super().result().items() if key not in ("ritual", "seats")}


def agreements(game: str, players: int, mode: str | None, games: Library | None = None) -> list[str]:
    """Return the disputes most likely to decide this game at this count."""
    return [
        agreement.dispute
        for agreement in (games or library()).games[game].agree
        if (not agreement.players or players in agreement.players) and (not agreement.modes or mode in agreement.modes)
    ][:MOST_AGREEMENTS]


def bullets(lead: str, items: Iterable[str]) -> str:
    return "\n- ".join([lead, *items])


def starting_with(circle: Sequence[Seat], first: int) -> list[Seat]:
    return [*circle[first:], *circle[:first]]


class Checklist(Working):
    """A game's `set_up` adds its tasks to one of these. `mode` is the party's, or else the usual one.

    `printed` are the steps in a user's own rulebook, for a game that is known by that alone.
    """

    def __init__(self, party: Party, mode: str | None, games: Library, printed: Sequence[str] = ()) -> None:
        super().__init__(party)
        self.party = party
        self.mode = mode
        self.games = games
        self.printed = printed
        self.lots = Lots(party.seed)

    def task(self, task_id: str, text: str, *rules: str, **marks: Any) -> None:
        """Add a task. `marks` are its `stage`, `brief`, `ours`, `drawn`, `tool` and `printed`."""
        self._steps.append(Task(id=task_id, text=isolated(text), rules=rules, **marks))

    def seat_everyone(self, how: str, *rules: str, clockwise: bool = True) -> list[str]:
        """Add the task of taking seats, and return the circle clockwise.

        People without names are numbered where they sit.

        `clockwise` is the way that turns pass.
        """
        if not self.party.names:
            text = f"{how}, and number yourselves 1 to {self.party.players} clockwise from the host."
            self.task(SEATS, text, *rules, stage=Stage.PLAYERS, ours=True)
            return self.party.people
        is_drawn = not (self.party.in_order or self.party.keep_seats)
        circle = self.lots.shuffled(self.party.names) if is_drawn else list(self.party.names)
        if self.party.in_order and not clockwise:
            circle = [circle[0], *reversed(circle[1:])]
        text = f"{how}, clockwise{' in the order that we drew' if is_drawn else ''}: {', '.join(circle)}."
        self.task(SEATS, text, *rules, stage=Stage.PLAYERS, ours=is_drawn, drawn=True)
        return circle

    def from_the_first(self, circle: Sequence[Seat]) -> list[Seat]:
        """Return the circle from its first player, who is drawn unless the party has chosen its order."""
        return starting_with(circle, 0 if self.party.in_order else self.lots.below(len(circle)))

    @property
    def how_picked(self) -> str:
        return "as you chose" if self.party.in_order else "drawn at random"

    def finish(self, headline: str, seats: Sequence[Seat] = (), **figures: Any) -> Setup:
        party = self.party
        return self.outcome(
            Setup,
            f"{headline} {seats[0].name} goes first." if seats else headline,
            game=party.game,
            players=party.players,
            mode=self.mode,
            seed=party.seed,
            agree=agreements(party.game, party.players, self.mode, self.games),
            seats=seats,
            first=seats[0].name if seats else None,
            **figures,
        )
