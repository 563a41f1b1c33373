"""`referee new`: the folder with which a checked game of the user's own begins."""

import re
import shutil
import string
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from referee.shelf import adding, catalogue, child_process, incoming, libraries
from rules_kb.books import essentials
from rules_kb.books.essentials import Essential
from rules_kb.books.formats import kind_of
from rules_kb.books.models import BookError, Text
from rules_kb.loading import library

Fields = dict[str, Any]

_ANSWER_CHARACTERS = 300
_WORD_OF_AN_ID = re.compile(r"[a-z0-9]+")
_UNWRITTEN = "This rule has not been written down yet."
_ABOUT_GAME = """\
# Every key of these files is in the manual, under "Writing entries".
# Add a summary, a lesson and disputes when the rules are in. Put any text that has a # or a colon in quotes.
"""
_ABOUT_BLANK_RULES = "# Write each answer as one sentence that stands alone, and each text as the whole rule.\n"
_ABOUT_QUOTED_RULES = """\
# These are the rulebook's own words as they were read, and nobody has checked them yet. Each answer is only the start
# of its section: rewrite it as one sentence that stands alone, and add more ways of asking.
"""
_ABOUT_DRAFTS = (
    "# The rulebook's other sections. This folder is not loaded: check an entry, then move it to rules.yaml.\n"
)


class Rulebook(NamedTuple):
    text: Text
    players: list[int] | None


class _Dumper(yaml.SafeDumper):
    """Writes a text of several paragraphs as a block, which is how a person would."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _as_yaml(comment: str, *parts: object) -> str:
    dumped = (yaml.dump(part, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110) for part in parts)
    return "\n".join([comment, *dumped])


def _slug(words: str) -> str:
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode().lower()
    return "-".join(_WORD_OF_AN_ID.findall(plain.replace("'", "")))


def _read(path: Path) -> Rulebook:
    if not path.is_file():
        raise BookError(f"There is no file {path}.")
    with incoming.arriving() as folder:
        try:
            shutil.copyfile(path, folder.original)
        except OSError as error:
            raise BookError(f"{path} cannot be opened ({error.strerror}).") from None
        found = child_process.run("read", folder, kind_of(folder.original, path.name))
        return Rulebook(folder.text(), found["players"])


def _entry(game: str, essential: Essential) -> Fields:
    return {
        "id": f"{game}.{essential}",
        "kind": "setup" if essential is Essential.SETUP else "rule",
        "title": essential.label,
        "answer": _UNWRITTEN,
        "text": _UNWRITTEN,
        "source": essential.label,
        "asks": [essential.question],
    }


def _quoted(text: Text, numbers: range) -> Fields:
    """Return the fields of an entry that some sections can fill."""
    first, stop = text.sections[numbers[0]], text.sections[numbers[-1]].stop
    end = first.start + 1
    while end < stop and len(text.quote(first.start, end + 1)) <= _ANSWER_CHARACTERS:
        end += 1
    return {
        "answer": " ".join(text.quote(first.start, end).split()),
        "text": "\n\n".join(text.paragraphs_under(numbers)),
        "source": first.title or "The start",
    }


def _rules_from(game: str, text: Text) -> dict[str, str]:
    """Return the files of entries: the essentials that were found, and every other section as a draft."""
    rules, used = [], set[int]()
    for essential in Essential:
        if (first := essentials.find(text, essential)) is not None and first not in used:
            numbers = essentials.extent(text, first, essential)
            rules.append(_entry(game, essential) | _quoted(text, numbers))
            used.update(numbers)
    drafts, ids = [], {essential.value for essential in Essential}
    for number, section in enumerate(text.sections):
        if number not in used and section.stop > section.start:
            title, name = section.title or "The start", _slug(essentials.plain_heading(section.title)) or "section"
            ids.add(name := f"{name}-{number}" if name in ids else name)
            quoted = _quoted(text, range(number, number + 1))
            drafts.append({"id": f"{game}.{name}", "kind": "rule", "title": title, **quoted, "asks": [title.lower()]})
    return {
        "rules.yaml": _as_yaml(_ABOUT_QUOTED_RULES, *([rule] for rule in rules)),
        "drafts/rules.yaml": _as_yaml(_ABOUT_DRAFTS, *([draft] for draft in drafts)),
    }


def _files(game: str, name: str, book: Rulebook | None) -> dict[str, str]:
    players: Fields = {"least": 1, "most": 20, "stated": False}
    if book and book.players:
        players = {"least": book.players[0], "most": book.players[1]}
    about = {
        "id": game,
        "name": name,
        "mark": "🎲",
        "colour": "#4a4f9a",
        "blurb": "A game of your own.",
        "designer": None,
        "players": players,
    }
    if book:
        rules = _rules_from(game, book.text)
    else:
        rules = {"rules.yaml": _as_yaml(_ABOUT_BLANK_RULES, *([_entry(game, each)] for each in Essential))}
    return {"game.yaml": _as_yaml(_ABOUT_GAME, about), **rules}


def write(name: str, rulebook: Path | None = None) -> Path:
    """Write a new game's folder among the user's own, whole or not at all, and return it. Raises `ValueError`."""
    name = catalogue.checked_name(name)
    if not (game := _slug(name)):
        raise ValueError(
            "A game's id is made of its name, which needs a Latin letter or a digit. Rename it afterwards."
        )
    if name == game:  # An id was given.
        name = string.capwords(game.replace("-", " "))
    shipped = {known.casefold() for each in library().games.values() for known in (each.id, each.name, *each.names)}
    if {game, name.casefold()} & {*adding.RESERVED_IDS, *shipped}:
        raise ValueError(f"The name {name} is taken. Give the game another.")
    folder = libraries.games_folder() / game
    if folder.exists():
        raise ValueError(f"{folder} is there already, and was left as it is.")
    files = _files(game, name, _read(rulebook) if rulebook else None)
    unfinished = folder.with_name(f".{game}")  # No hidden folder is loaded.
    try:
        shutil.rmtree(unfinished, ignore_errors=True)
        for file, content in files.items():
            (unfinished / file).parent.mkdir(parents=True, exist_ok=True)
            (unfinished / file).write_text(content, encoding="utf-8")
        unfinished.rename(folder)
    except OSError as error:
        raise ValueError(f"{folder} could not be written ({error.strerror}).") from None
    return folder
