"""The jobs that other programs can ask for. Batch, the HTTP API and the Python API all run these."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from pydantic import BaseModel

from calculators.core.fields import about
from calculators.core.inputs import Input, quoted
from calculators.core.refusals import RefusedError
from calculators.core.working import AnyCalculator, Calculation
from calculators.registry import calculators_of
from referee.api import entries
from referee.api.caller import NO_KEY, Caller
from referee.api.fields import GAME, Json
from referee.api.games import Games, game_list
from referee.shelf import rereading
from referee.table.limits import QUESTION_LENGTH
from referee.table.shown_rulings import shown
from rules_kb.books.essentials import Essential
from rules_kb.library import Library, UnknownGameError
from rules_kb.loading import library
from rules_kb.models import Frozen, Game

if TYPE_CHECKING:
    from calculators.setup.checklist import Setup
    from calculators.setup.party import Party
    from referee.asking.answer import Answer


class Lesson(Input):
    game: Annotated[str, GAME]


class Ask(Input):
    q: Annotated[str, about("Question", f"One or more questions, in up to {QUESTION_LENGTH:,} characters.")]
    game: Annotated[str | None, GAME] = None
    after: Annotated[str | None, about("Question before", "What was asked before, for a follow-up.")] = None


class BookCard(Frozen):
    """A card of a book's lesson, which is the book's own words under a `heading`, and rests on no entry."""

    title: str
    text: str
    heading: str
    page: int | None
    rules: tuple[str, ...] = ()
    picture: None = None


class Op(NamedTuple):
    """One job: the model of its `input`, the function that gives its reply, and its calculator if it is one."""

    summary: str
    input: type[BaseModel]
    run: Callable[[Mapping[str, Any], Caller], Json]
    calculator: AnyCalculator | None = None


def public_library() -> Library:
    """Return the checked games, and the books that were added by the command. No table's books are among them."""
    return NO_KEY.library()


@contextmanager
def _fault_in(field: str) -> Iterator[None]:
    """Put an input's key before the message of a `ValueError`, which is how a refusal learns whose fault it is."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{field}: {error}") from None


def _games(fields: Mapping[str, Any], caller: Caller) -> Json:
    Games.model_validate(fields)
    return game_list(caller).model_dump(mode="json")


def _cards_of_book(game: Game, caller: Caller) -> list[BookCard]:
    return [
        BookCard(
            title=essential.label, text="\n".join(found.paragraphs), heading=found.first.title, page=found.first.page
        )
        for essential in Essential
        if (found := caller.excerpt(game, essential))
    ]


def _lesson(fields: Mapping[str, Any], caller: Caller) -> Json:
    game = caller.game(Lesson.model_validate(fields).game)
    cards = _cards_of_book(game, caller) if game.book else game.lesson
    if not cards:
        cause = ": its rulebook has no heading on the goal, setup, a turn or the end" if game.book else ""
        raise ValueError(f"game: {game.name} has no lesson{cause}")
    return {"cards": [card.model_dump(mode="json") for card in cards]}


def set_up(fields: Mapping[str, Any], caller: Caller = NO_KEY) -> "Calculation[Party, Setup]":
    """Work out the setup of any game that the caller can see. A book's begins with its own section on that."""
    from calculators.setting_up import work_out  # Late, so that the other ops do not wait for it.

    printed: list[str] = []
    with suppress(UnknownGameError):  # The refusal comes below, with any others.
        if isinstance(name := fields.get("game"), str) and (game := caller.library().game(name)).book:
            found = caller.excerpt(game, Essential.SETUP)
            printed = found.steps if found else []
    return work_out(fields, caller.library(), printed)


@cache
def _warn_once(note: str) -> None:
    print(note, file=sys.stderr)


def answer(question: str, game: str | None, after: str | None = None, caller: Caller = NO_KEY) -> "Answer":
    """Answer a message. This waits for the model, so that a question always gets the same answer."""
    from referee.api.shared_referee import shared_referee  # Late, so that the other ops do not wait for search.

    picked = None if game is None else caller.library().game(game)
    rereading.public_books(picked.id if picked else None)
    message = shared_referee().read(question, picked, after, caller.table_id)
    table = caller.table_state(message.games)
    found = shared_referee().answer(message, table, wait=True)
    if caller.may_use_the_llm:
        found = shared_referee().with_the_llm(found, table, wait=True)
    if found.search_note:
        _warn_once(found.search_note)
    return found


def _answer_at_the_table(question: str, game: str | None, after: str | None, caller: Caller) -> "Answer":
    """With no game given, answer for the one that the table is playing, unless search finds nothing in that.

    Once the LLM has been asked, that answer stands, so that a question costs one call and one wait.
    """
    match = caller.match_in_play() if game is None else None
    if match and match.game in caller.library().games:
        found = answer(question, match.game, after, caller)
        if found.llm or any(part.covered or part.unsure or part.rulings for part in found.parts):
            return found
    return answer(question, game, after, caller)


def _ask(fields: Mapping[str, Any], caller: Caller) -> Json:
    from referee.asking import read, reply  # Late, so that the other ops do not wait for search.

    asked = Ask.model_validate(fields)
    game = None if asked.game is None else caller.game(asked.game).id
    after = (asked.after or "").strip() or None
    with _fault_in("q"):
        read.check(asked.q)
    if after:
        with _fault_in("after"):
            read.check(after)
    return reply.reply_to(_answer_at_the_table(asked.q, game, after, caller), caller.rulings).model_dump(mode="json")


_GENERAL = {
    "games": Op("The games, their calculators, and what the table is playing", Games, _games),
    "entries": Op("Every entry of one game, or of all", entries.Entries, entries.entries),
    "entry": Op("One entry, by its id", entries.OneEntry, entries.entry),
    "ask": Op("Answer a question", Ask, _ask),
    "lesson": Op("The cards that teach a game", Lesson, _lesson),
}


def _under_rulings(fields: Mapping[str, Any], caller: Caller) -> Mapping[str, Any]:
    """Return a calculator's input with the table's readings, for each dispute on which it gives none of its own."""
    own = fields.get("readings", {})
    if not isinstance(own, Mapping):
        return fields  # The calculator refuses it.
    return {**fields, "readings": {**caller.readings(), **own}}


def _of_calculator(
    calculator: AnyCalculator, work: Callable[[Mapping[str, Any], Caller], Calculation[Any, Any]] | None = None
) -> Op:
    """Return a calculator's op. `work` takes the place of the calculator's own, if that must know the caller."""

    def run(fields: Mapping[str, Any], caller: Caller) -> Json:
        ruled = _under_rulings(fields, caller)
        calculation = work(ruled, caller) if work else calculator.work(ruled)
        if caller.table is None:
            return calculation.as_json()
        met = (*calculation.outcome.readings, *calculation.outcome.assumed)
        rulings = [shown(caller.rulings[dispute]).model_dump() for dispute in met if dispute in caller.rulings]
        return calculation.as_json() | {"rulings": rulings}

    return Op(calculator.title, calculator.scenario, run, calculator)


def names() -> list[str]:
    """Return the name of every op."""
    return [*_GENERAL, "setup", *(calculator.op for game in library().games for calculator in calculators_of(game))]


def find(name: object) -> Op:
    """Return the op of this name, or raise `ValueError`. A game's code is imported only for one of its own ops."""
    if name == "setup":
        from calculators.setting_up import SETUP

        return _of_calculator(SETUP, set_up)
    if isinstance(name, str):
        if name in _GENERAL:
            return _GENERAL[name]
        for calculator in calculators_of(name.partition(".")[0]):
            if calculator.op == name:
                return _of_calculator(calculator)
    problem = "is missing" if name is None else f"{quoted(name)} is unknown"
    raise ValueError(f"op: {problem}; the ops are {', '.join(names())}")


class _OnlyTheOp(BaseModel):
    """The input against which a refusal is worded while the op itself is unknown."""

    op: str


def run(name: object, fields: Mapping[str, Any], caller: Caller = NO_KEY) -> Json:
    """Run an op and return its reply. Bad input raises `RefusedError`, whose faults name their fields."""
    op = None
    try:
        op = find(name)
        return op.run(fields, caller)
    except ValueError as error:
        raise RefusedError.of(error, op.input if op else _OnlyTheOp) from None
