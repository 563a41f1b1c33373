"""What the LLM may choose from for one message, and the request that lists it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from calculators.registry import calculators_of
from referee.asking.answer import Answer, Part
from referee.asking.find.passages import Quote
from referee.asking.guess import Guess
from referee.asking.llm import instructions, signatures
from referee.asking.llm.choices import Request
from referee.asking.llm.tonight import TonightQuestions
from referee.asking.worked import Worked
from rules_kb.library import Library
from rules_kb.models import Entry, Standing
from rules_kb.search.index import Hit

_MOST_LISTED_WHOLE = 400  # A game with more entries is listed by its titles.

Option = Hit | Worked | Quote


@dataclass(frozen=True)
class Menu:
    """The `options` by id, and the texts that list them: the game's in `system`, and this message's in `listed`."""

    system: str
    listed: Sequence[str]
    options: Mapping[str, Option] = field(repr=False)
    tonight: TonightQuestions | None = None

    def request(self, typed: str, after: str | None) -> Request:
        """Return the request for a message. What a player typed is quoted as JSON, so it cannot pass for our lines."""
        lines = [*self.listed]
        if after:
            lines.append(f"Question before: {_quoted(after)}")
        return Request(self.system, "\n".join([*lines, f"Message: {_quoted(typed)}"]))


def _quoted(text: str) -> str:
    return json.dumps(" ".join(text.split()), ensure_ascii=False)


def of_entries(offline: Answer, library: Library, tonight: TonightQuestions | None) -> Menu:
    """Offer every entry and fact of a checked game, and what the offline stages found and worked out."""
    game = offline.game.id if offline.game else None
    system, of_the_game, is_whole = _of_a_game(library, game)
    options: dict[str, Option] = dict(of_the_game)
    listed = []
    if not is_whole:
        listed.append("The entries that search found nearest:")
        for entry in {hit.entry.id: hit.entry for part in offline.parts for hit in part.hits}.values():
            listed += _lines_of(entry, _name(entry, game))
    for number, quote in enumerate((quote for part in offline.parts for quote in part.quotes), 1):
        options[f"s{number}"] = quote
        listed.append(f"Passage s{number}, of {_quoted(quote.file.name)}: {_quoted(quote.words)}")
    for number, worked in enumerate(filter(None, map(_worked_offline, offline.parts)), 1):
        options[f"w{number}"] = worked
        notes = {"says": worked.answer, "read": worked.read, "assumed": worked.assumed}
        listed.append(f"Worked result w{number}: {json.dumps(notes, ensure_ascii=False)}")
    return Menu(system, [*listed, *(tonight.lines if tonight else ())], options, tonight)


@lru_cache(maxsize=16)
def _of_a_game(library: Library, game: str | None) -> tuple[str, dict[str, Hit], bool]:
    """Return a game's system message, its options, and whether it has every answer and fact, or only the titles."""
    entries = list(library.of_game(game) if game else library.entries.values())
    is_whole = game is not None and len(entries) <= _MOST_LISTED_WHOLE
    options: dict[str, Hit] = {}
    lines = []
    for entry in entries:
        name = _name(entry, game)
        options[name] = Hit(entry, (), 1.0, 1.0)
        options |= {f"{name}/{number}": Hit(entry, (fact,), 1.0, 1.0) for number, fact in enumerate(entry.facts, 1)}
        lines += _lines_of(entry, name) if is_whole else [f"{name}: {entry.title}"]
    if game:
        heading = f"The game is {library.games[game].name}. Its entries:"
    else:
        heading = "No game was picked, so be sure only if the message shows which is meant. The games' entries:"
    blocks = [instructions.FOR_ENTRIES, "\n".join([heading, *lines])]
    if game and (calculators := calculators_of(game)):
        blocks.append(f"Calculators (? marks an input that may be left out):\n{signatures.described(calculators)}")
    return "\n\n".join(blocks), options, is_whole


def _name(entry: Entry, game: str | None) -> str:
    return entry.id.removeprefix(f"{game}.") if game else entry.id


def _lines_of(entry: Entry, name: str) -> list[str]:
    standing = "" if entry.standing is Standing.RULEBOOK else f" [{entry.standing.value}]"
    facts = (f" /{number} {fact.answer}" for number, fact in enumerate(entry.facts, 1))
    return [f"{name}{standing}: {entry.answer}", *facts]


def _worked_offline(part: Part) -> Worked | None:
    """Return the result of a position that was understood or guessed. One that lacks an input has none."""
    result = part.result
    if isinstance(result, Guess):
        return None if result.either else result.worked
    return result if isinstance(result, Worked) and not result.from_tonight else None


def of_a_book(title: str, likeliest: Iterable[Quote], tonight: TonightQuestions | None) -> Menu:
    """Offer a book's likeliest sentences. Each option is the passage around one."""
    by_place = {(quote.file.id, quote.passage.deciding): quote for quote in likeliest}
    options = {f"s{number}": by_place[place] for number, place in enumerate(sorted(by_place), 1)}
    listed = [f"Rulebook: {_quoted(title)}"]
    for headings, under_them in groupby(options.items(), lambda each: each[1].headings):
        listed.append(f"# {_quoted(headings)}")
        listed += [f"{id}: {_quoted(_lead_of(quote))}" for id, quote in under_them]
    return Menu(instructions.FOR_A_BOOK, [*listed, *(tonight.lines if tonight else ())], options, tonight)


def _lead_of(quote: Quote) -> str:
    """Return the deciding sentence, with any that it cannot be read without."""
    return " ".join(quote.text.sentences[place].text for place in quote.lead)
