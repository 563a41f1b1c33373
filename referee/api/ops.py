"""The jobs that other programs can ask for. Batch, the HTTP API and the Python API all run these."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from pydantic import BaseModel

from calculators.core.fields import about
from calculators.core.inputs import Input, quoted
from calculators.core.refusals import RefusedError
from calculators.core.working import AnyCalculator, Calculation
from calculators.registry import calculators_of
from referee.shelf import catalogue, excerpts, libraries, printed, rereading
from referee.shelf.catalogue import BookFile
from referee.table.limits import QUESTION_LENGTH
from rules_kb.books.essentials import Essential
from rules_kb.library import Library, UnknownGameError, edges_from
from rules_kb.loading import library
from rules_kb.models import Entry, Frozen, Game

if TYPE_CHECKING:
    from calculators.setup.checklist import Setup
    from calculators.setup.party import Party
    from referee.asking.answer import Answer

Json = dict[str, Any]
_GAME = about("Game", "A game's id or name.")


class Entries(Input):
    game: Annotated[str | None, _GAME] = None


class Lesson(Input):
    game: Annotated[str, _GAME]


class Ask(Input):
    q: Annotated[str, about("Question", f"One or more questions, in up to {QUESTION_LENGTH:,} characters.")]
    game: Annotated[str | None, _GAME] = None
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
    run: Callable[[Mapping[str, Any]], Json]
    calculator: AnyCalculator | None = None


def public_library() -> Library:
    """Return the checked games, and the books that were added by the command. No table's books are among them."""
    return libraries.with_books(catalogue.games())


@contextmanager
def _fault_in(field: str) -> Iterator[None]:
    """Put an input's key before the message of a `ValueError`, which is how a refusal learns whose fault it is."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{field}: {error}") from None


def _game(name: str) -> Game:
    with _fault_in("game"):
        return public_library().game(name)


def _described(entry: Entry, copies: Sequence[BookFile]) -> Json:
    left_out = {"asks", "facts", "links", "meets", "names", "numbers"}
    proof = next(iter(printed.proof(copies, entry)), None)
    return entry.model_dump(mode="json", exclude=left_out, exclude_none=True) | {
        "rules": list(entry.rests_on),
        "links": [{"to": edge.target, "type": edge.type.value, "why": edge.why} for edge in edges_from(entry)],
        "printed": proof and {"text": proof.text, "page": proof.page},
    }


def _entries(fields: Mapping[str, Any]) -> Json:
    game = Entries.model_validate(fields).game
    entries = public_library().entries.values() if game is None else public_library().of_game(_game(game).id)
    for each in {entry.game for entry in entries}:
        rereading.public_books(each)
    copies = printed.copies_for(None)
    return {"entries": [_described(entry, copies) for entry in entries]}


def _cards_of_book(game: Game) -> list[BookCard]:
    rereading.public_books(game.id)
    return [
        BookCard(
            title=essential.label, text="\n".join(found.paragraphs), heading=found.first.title, page=found.first.page
        )
        for essential in Essential
        if (found := excerpts.excerpt(None, game.id, essential))
    ]


def _lesson(fields: Mapping[str, Any]) -> Json:
    game = _game(Lesson.model_validate(fields).game)
    cards = _cards_of_book(game) if game.book else game.lesson
    if not cards:
        cause = ": its rulebook has no heading on the goal, setup, a turn or the end" if game.book else ""
        raise ValueError(f"game: {game.name} has no lesson{cause}")
    return {"cards": [card.model_dump(mode="json") for card in cards]}


def set_up(fields: Mapping[str, Any]) -> "Calculation[Party, Setup]":
    """Work out the setup of any game that is for everyone. A book's begins with its own section on that."""
    from calculators.setting_up import work_out  # Late, so that the other ops do not wait for it.

    printed: list[str] = []
    with suppress(UnknownGameError):  # The refusal comes below, with any others.
        if isinstance(name := fields.get("game"), str) and (game := public_library().game(name)).book:
            rereading.public_books(game.id)
            found = excerpts.excerpt(None, game.id, Essential.SETUP)
            printed = found.steps if found else []
    return work_out(fields, public_library(), printed)


@cache
def _warn_once(note: str) -> None:
    print(note, file=sys.stderr)


def answer(question: str, game: str | None, after: str | None = None) -> "Answer":
    """Answer a message for no table. This waits for the model, so that a question always gets the same answer."""
    from referee.api.shared_referee import shared_referee  # Late, so that the other ops do not wait for search.

    rereading.public_books(None if game is None else public_library().game(game).id)
    found = shared_referee().ask(question, game, after=after, wait=True)
    if found.search_note:
        _warn_once(found.search_note)
    return found


def _ask(fields: Mapping[str, Any]) -> Json:
    from referee.asking import read, reply  # Late, so that the other ops do not wait for search.

    asked = Ask.model_validate(fields)
    game = None if asked.game is None else _game(asked.game).id
    after = (asked.after or "").strip() or None
    with _fault_in("q"):
        read.check(asked.q)
    if after:
        with _fault_in("after"):
            read.check(after)
    return reply.reply_to(answer(asked.q, game, after)).model_dump(mode="json")


_GENERAL = {
    "entries": Op("Every entry of one game, or of all", Entries, _entries),
    "ask": Op("Answer a question", Ask, _ask),
    "lesson": Op("The cards that teach a game", Lesson, _lesson),
}


def _of_calculator(calculator: AnyCalculator) -> Op:
    return Op(calculator.title, calculator.scenario, lambda fields: calculator.work(fields).as_json(), calculator)


def names() -> list[str]:
    """Return the name of every op."""
    return [*_GENERAL, "setup", *(calculator.op for game in library().games for calculator in calculators_of(game))]


def find(name: object) -> Op:
    """Return the op of this name, or raise `ValueError`. A game's code is imported only for one of its own ops."""
    if name == "setup":
        from calculators.setting_up import SETUP

        return _of_calculator(SETUP)._replace(run=lambda fields: set_up(fields).as_json())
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


def run(name: object, fields: Mapping[str, Any]) -> Json:
    """Run an op and return its reply. Bad input raises `RefusedError`, whose faults name their fields."""
    op = None
    try:
        op = find(name)
        return op.run(fields)
    except ValueError as error:
        raise RefusedError.of(error, op.input if op else _OnlyTheOp) from None
