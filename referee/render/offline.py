"""Files that need no server: the whole reference in one page, and a player aid to print."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from referee.render.environment import TEMPLATES, environment, stylesheet
from referee.render.game_folders import picture_styles
from referee.shelf import catalogue, libraries, printed
from referee.table.rulings import Ruling
from rules_kb.library import Library
from rules_kb.models import Entry, Game
from rules_kb.text.english import FILLER
from rules_kb.text.words import plain_words


class _Chapter(NamedTuple):
    """What stands under one heading of a book."""

    id: str
    title: str
    file: str
    page: int | None
    paragraphs: list[str]


class _Term(NamedTuple):
    """A line of the A to Z."""

    name: str
    id: str
    under: str | None

    @property
    def key(self) -> list[str]:
        words = plain_words(self.name)
        return words[1:] if len(words) > 1 and words[0] in ("a", "an", "the") else words

    @property
    def letter(self) -> str:
        return self.key[0][0].upper() if self.key and self.key[0][0].isalpha() else "#"


def _chapters(game: Game, owner: str | None) -> Iterator[_Chapter]:
    for file in catalogue.files(owner, game.id) if game.book else ():
        text = catalogue.sentences_of(file)
        for number, section in enumerate(text.sections):
            if paragraphs := text.quote(section.start, section.stop).splitlines():
                title = section.title or file.name
                yield _Chapter(f"{game.id}.{file.id}.{number}", title, file.name, section.page, paragraphs)


def _a_to_z(entries: list[Entry], chapters: list[_Chapter]) -> list[tuple[str, list[_Term]]]:
    titled: list[Entry | _Chapter] = [*entries, *chapters]
    terms = [_Term(each.title, each.id, None) for each in titled]
    terms += [_Term(name, entry.id, entry.title) for entry in entries if not entry.is_point for name in entry.names]
    terms = [
        term for term in terms if not (term.under and " ".join(plain_words(term.under)).startswith(" ".join(term.key)))
    ]
    terms.sort(key=lambda term: (term.letter, term.key))
    return [(letter, list(under)) for letter, under in groupby(terms, lambda term: term.letter)]


def _searched(entry: Entry) -> dict[str, object]:
    """Return an entry's phrasings in groups, each with the sentence that answers it and what that stands on."""
    claims = [(entry.answer, entry.standing, entry.asks)]
    claims += [(fact.answer, fact.standing or entry.standing, fact.asks) for fact in entry.facts]
    groups = [{"answer": answer, "standing": standing.label, "asks": asks} for answer, standing, asks in claims]
    return {"names": [entry.title, *entry.names], "claims": groups, "point": entry.is_point}


def _library(owner: str | None) -> Library:
    return libraries.with_books(catalogue.games(owner))


def offline_file(games: Sequence[Game], rulings: Iterable[Ruling], owner: str | None = None) -> str:
    """Return the reference as one page.

    `owner` is the table whose books are meant. A file of every game also holds rulings on games that are gone.
    """
    library, ids = _library(owner), {game.id for game in games}
    kept = {ruling.id: ruling for ruling in rulings if ruling.game in ids or ids >= set(libraries.checked().games)}
    chapters = {game.id: list(_chapters(game, owner)) for game in games}
    searched = {entry.id: _searched(entry) for game in games for entry in library.of_game(game.id)}
    searched |= {each.id: {"names": [each.title], "claims": []} for every in chapters.values() for each in every}
    data = {"filler": sorted(FILLER), "slang": {game.id: game.slang for game in games}, "entries": searched}
    script = (TEMPLATES / "offline" / "search.js").read_text(encoding="utf-8")
    return (
        environment(offline=True, library=library, copies=printed.copies_for(owner))
        .get_template("offline/reference.html")
        .render(
            games=games,
            rulings=kept,
            chapters=chapters,
            a_to_z={game.id: _a_to_z(library.of_game(game.id), chapters[game.id]) for game in games},
            data=data,
            css=Markup(stylesheet("base", "cards", "lesson", "printed", "../offline/reference") + picture_styles()),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def player_aid(game: Game, rulings: Iterable[Ruling] = ()) -> str:
    if game.book:
        raise ValueError(f"A player aid needs a checked game, and {game.name} is only a rulebook.")
    css, own = Markup(stylesheet("../offline/aid")), {each.id: each for each in rulings if each.game == game.id}
    return environment(offline=True).get_template("offline/aid.html").render(game=game, rulings=own, css=css)
