"""The jobs that other programs can ask for. Batch, the HTTP API and the Python API all run these."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from pydantic import BaseModel

from calculators.catalogue import AnyCalculator, calculators_of
from calculators.core.inputs import Input, about, quoted
from calculators.core.refusals import RefusedError
from referee.shelf import catalogue, libraries, printed
from referee.shelf.catalogue import BookFile
from referee.table.limits import QUESTION_LENGTH
from rules_kb.library import Library, UnknownGameError, edges_from
from rules_kb.loading import library
from rules_kb.models import Entry, Game

if TYPE_CHECKING:
    from referee.asking.referee import Answer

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


class Op(NamedTuple):
    summary: str
    input: type[BaseModel]
    run: Callable[[Mapping[str, Any]], Json]
    calculator: AnyCalculator | None = None


def public_library() -> Library:
    """The checked games, and the books that were added by the command. No table's books are among them."""
    return libraries.with_books(catalogue.games())


def _game(name: str) -> Game:
    try:
        return public_library().game(name)
    except UnknownGameError as error:
        raise UnknownGameError(f"game: {error}") from None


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
    copies = printed.copies_for(None)
    return {"entries": [_described(entry, copies) for entry in entries]}


def _lesson(fields: Mapping[str, Any]) -> Json:
    game = _game(Lesson.model_validate(fields).game)
    if not game.lesson:
        raise ValueError(f"game: {game.name} has no lesson")
    return {"cards": [card.model_dump(mode="json") for card in game.lesson]}


@cache
def _warn_once(reason: str) -> None:
    print(f"Using word search alone: {reason}.", file=sys.stderr)


def answer(question: str, game: str | None, after: str | None = None) -> "Answer":
    """Unlike the app, this waits for the model, so that the same question always gets the same answer."""
    from referee.api.shared_referee import shared_referee
    from referee.asking.referee import checked

    checked(question)
    shared_referee().load(libraries.checked().games if game is None else [libraries.checked().game(game).id])
    found = shared_referee().ask(question, game, after=after)
    if found.words_only_because:
        _warn_once(found.words_only_because)
    return found


def _ask(fields: Mapping[str, Any]) -> Json:
    from referee.asking.books import passages
    from referee.asking.referee import checked
    from referee.cli.answer_text import as_json

    asked = Ask.model_validate(fields)
    game, after = None if asked.game is None else _game(asked.game), (asked.after or "").strip() or None
    for name, text in (("q", asked.q), ("after", after)):
        try:
            checked("nothing" if text is None else text)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
    if game and game.book:
        return passages.ask(asked.q, game, after=after).as_json()
    return as_json(answer(asked.q, game.id if game else None, after))


_GENERAL = {
    "entries": Op("Every entry of one game, or of all", Entries, _entries),
    "ask": Op("Answer a question", Ask, _ask),
    "lesson": Op("The cards that teach a game", Lesson, _lesson),
}


def _of_calculator(calculator: AnyCalculator) -> Op:
    return Op(calculator.title, calculator.scenario, lambda fields: calculator.work(fields).as_json(), calculator)


def names() -> list[str]:
    return [*_GENERAL, "setup", *(calculator.op for game in library().games for calculator in calculators_of(game))]


def find(name: object) -> Op:
    """A game's code is imported only for one of its own ops."""
    if name == "setup":
        from calculators.setup import SETUP

        return _of_calculator(SETUP)
    if isinstance(name, str):
        if name in _GENERAL:
            return _GENERAL[name]
        for calculator in calculators_of(name.partition(".")[0]):
            if calculator.op == name:
                return _of_calculator(calculator)
    problem = "is missing" if name is None else f"{quoted(name)} is unknown"
    raise ValueError(f"op: {problem}; the ops are {', '.join(names())}")


class _Named(BaseModel):
    op: str


def run(name: object, fields: Mapping[str, Any]) -> Json:
    """Raises `RefusedError`, whose faults name their fields."""
    op = None
    try:
        return (op := find(name)).run(fields)
    except ValueError as error:
        raise RefusedError.of(error, op.input if op else _Named) from None
