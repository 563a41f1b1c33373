"""An answer as plain text, for the command line."""

import textwrap
from collections.abc import Sequence

from referee.asking.answer import Answer, Part, Verdict
from referee.asking.guess import Guess
from referee.asking.worked import Needs, Worked
from referee.shelf import libraries
from rules_kb.models import Entry
from rules_kb.search.index import Hit

_WIDTH = 100
# For each verdict on a book, the line that opens it and how many passages follow.
_OF_A_BOOK = {
    Verdict.ANSWER: ("The closest passage of your rulebook:", 1),
    Verdict.UNSURE: ("Unsure. The closest passages of your rulebook:", 3),
    Verdict.NOT_FOUND: ("We found nothing on that in your rulebook. Try the book's own words.", 0),
}


def as_text(answer: Answer) -> str:
    """Return a whole answer, wrapped for a terminal, with its questions numbered if there are several."""
    blocks = []
    if answer.named_game:
        blocks.append([f"In {answer.named_game.name}, as the question says."])
    for number, part in enumerate(answer.parts, 1):
        if len(answer.parts) > 1:
            blocks.append([f"{number}. {part.question}"])
        is_of_a_book = part.led_by_a_book or (part.quotes and answer.files)
        blocks.append(_passages(part) if is_of_a_book else _entries(answer, part))
    if answer.books_note:
        blocks.append([answer.books_note])
    if answer.llm_note:
        blocks.append([answer.llm_note])
    return "\n\n".join("\n".join(map(_wrapped, block)) for block in blocks)


def _wrapped(line: str) -> str:
    return textwrap.fill(line, _WIDTH, subsequent_indent="  " if line.startswith("- ") else "")


def _passages(part: Part) -> list[str]:
    opening, count = _OF_A_BOOK[part.verdict]
    lines = [opening]
    for quote in part.quotes[:count]:
        place = [quote.file.name, quote.headings, f"page {quote.page}" if quote.page else ""]
        lines += ["", *quote.words.splitlines(), f"({', '.join(filter(None, place))})"]
    return lines


def _entries(answer: Answer, part: Part) -> list[str]:
    lines = []
    if part.after:
        lines += [f"Read with: {answer.after_of(part)}", ""]
    if part.heard:
        lines += ["Heard " + ", ".join(f"“{each.typed}” as “{each.meant}”" for each in part.heard), ""]
    if part.worked:
        lines += [*_worked(part.worked), ""]
    if part.guess:
        lines += [answer.in_place_of_an_answer(part) or "", *_guess(part.guess), "", "The nearest rules:"]
    elif message := answer.in_place_of_an_answer(part):
        lines.append(message)
    elif part.hits:
        lines += _card(part.hits[0])
    if part.unsure:
        lines += [_choice(hit, with_game=answer.game is None) for hit in part.choices]
    else:
        lines += _other_entries(part)
    if part.needs and not part.guess:
        lines += ["", *_needs(part.needs)]
    if part.calculator:
        lines += ["", f"Calculator: {part.calculator.title} (batch op {part.calculator.op})"]
    if part.offers_lesson and answer.game and answer.game.lesson:
        lines += ["", "To learn the game in five minutes, start the app and open Learn, under Rules."]
    return lines


def _game_name(entry: Entry) -> str:
    return libraries.checked().games[entry.game].name


def _card(hit: Hit) -> list[str]:
    entry, lines = hit.entry, []
    if entry.is_open and entry.suggested and not hit.facts:
        lines.append(f"Play it this way (our suggestion, not a rule): {entry.suggested.ruling}")
    lines += [f"{hit.standing.label}: {hit.answer}", "", *entry.text.splitlines(), ""]
    if entry.table:
        lines.append(" | ".join(entry.table.columns.values()))
        lines += [" | ".join(str(row[key]) for key in entry.table.columns) for row in entry.table.rows]
        lines.append("")
    if entry.is_open:
        for reading in entry.readings:
            suggested = " (our suggestion)" if reading is entry.suggested else ""
            lines.append(f"- {reading.name}{suggested}: {reading.ruling}")
    else:
        lines += [f"- {variant.name} (house variant): {variant.ruling}" for variant in entry.variants]
    if entry.reason and (entry.is_open or not entry.readings):
        lines += [f"{'Why we suggest it' if entry.readings else 'Our advice'}: {entry.reason}", ""]
    return [*lines, f"{_game_name(entry)} rulebook, {entry.source} [{entry.id}]"]


def _choice(hit: Hit, *, with_game: bool) -> str:
    game = f"{_game_name(hit.entry)}, " if with_game else ""
    return f"- {game}{hit.entry.title}: {hit.answer} [{hit.entry.id}]"


def _other_entries(part: Part) -> list[str]:
    """List the entries to turn to next: the rest of a section, the two things asked about, or the next nearest."""
    heading = "See also:" if part.covered else "The nearest rules:"
    entries: Sequence[Entry] = part.both or [hit.entry for hit in part.choices]
    if part.section:
        title, entries = part.section
        heading = f"Under {title}:"
    if not entries:
        return []
    return ["", heading, *(f"- {entry.title} [{entry.id}]" for entry in entries)]


def _listing(label: str, items: Sequence[str]) -> list[str]:
    return [f"{label}: {'; '.join(items)}."] if items else []


def _worked(worked: Worked) -> list[str]:
    lines = [worked.answer, *_listing("Read", worked.read), *_listing("Assumed", worked.assumed)]
    for point in worked.open_points:
        whose = "your table's ruling" if point.is_ruled else "our suggestion"
        lines.append(f"This follows {whose} on an open point: {libraries.checked()[point.dispute].title}")
    return lines


def _guess(guess: Guess) -> list[str]:
    worked = guess.worked
    if guess.either:
        outcomes = [f"- {label}: {outcome}" for label, outcome in guess.either.outcomes.items()]
        return [
            *_listing("Read", guess.either.read),
            *_listing("Not read", guess.unread),
            guess.either.prompt,
            *outcomes,
        ]
    told = [*_listing("Read", worked.read), *_listing("Assumed", worked.assumed), *_listing("Not read", guess.unread)]
    return [*told, f"If so: {worked.answer}"]


def _needs(needs: Needs) -> list[str]:
    return [f"{needs.prompt} Add one of: {', '.join(needs.taps)}.", *_listing("Read", needs.read)]
