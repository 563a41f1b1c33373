"""An answer as a few lines of plain text, ready to post in a chat. Each line opens with what it stands on."""

import re
from collections.abc import Mapping, Sequence

from referee.asking.answer import Answer, Part
from referee.asking.find.passages import Quote
from referee.asking.guess import Guess
from referee.asking.worked import Needs, Worked
from referee.shelf import catalogue, libraries
from referee.table.rulings import Ruling
from rules_kb.models import Kind
from rules_kb.search.index import Hit

Rulings = Mapping[str, Ruling]
_CHOICES_SHOWN = 3
_SPACE_OR_CONTROL = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_START_OF_A_MENTION = re.compile(r"@(?=\S)|<(?=[!#])")  # As in @everyone, and Slack's <!channel>.
_ZERO_WIDTH_SPACE = "\u200b"


def as_chat_text(answer: Answer, rulings: Rulings) -> str:
    """Return a whole answer, with its questions numbered if there are several. `rulings` are all of the table's."""
    blocks = []
    for number, part in enumerate(answer.parts, 1):
        heading = [f"{number}. “{part.question}”"] if len(answer.parts) > 1 else []
        blocks.append("\n".join(map(_inert, [*heading, *_lines(answer, part, rulings)])))
    if answer.llm_note:
        blocks.append(answer.llm_note)
    return "\n\n".join(blocks)


def rulings_on(part: Part, rulings: Rulings) -> list[Ruling]:
    """Return the table's rulings that bear on a part: those that answer it, and then those on the rule that does."""
    found = _answering(part, rulings)
    if worked := part.guess.worked if part.guess else part.worked:
        found += [rulings[each.dispute] for each in worked.open_points if each.dispute in rulings]
    elif hit := _answering_hit(part):
        points = libraries.checked().points_on(hit.entry.id, Kind.DISPUTE)
        found += [rulings[point.id] for point in points if point.id in rulings]
    return list({ruling.id: ruling for ruling in found}.values())


def _answering_hit(part: Part) -> Hit | None:
    """Return the entry that is the Answer. There is none if we are unsure, or if a book's passage is."""
    return part.hits[0] if part.covered and part.hits and not part.led_by_a_book else None


def _answering(part: Part, rulings: Rulings) -> list[Ruling]:
    found = list(part.rulings)
    if (hit := _answering_hit(part)) and (own := rulings.get(hit.entry.id)) and own not in found:
        found.insert(0, own)
    return found


def _inert(line: str) -> str:
    """Return a line in which users' text can neither start a line of its own, to pass for ours, nor call anybody."""
    one_line = _SPACE_OR_CONTROL.sub(" ", line).strip()
    return _START_OF_A_MENTION.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", one_line)


def _lines(answer: Answer, part: Part, rulings: Rulings) -> list[str]:
    leading = _answering(part, rulings)
    lines = [_ruling(each) for each in leading]
    if part.worked:
        lines += _worked(part.worked, rulings)
    elif part.guess:
        lines += _guess(part.guess, rulings)
    elif hit := _answering_hit(part):
        lines += _entry(hit, rulings)
    elif part.covered:
        lines.append(f"The closest passage of the rulebook: {_passage(part.quotes[0])}")
    elif part.unsure and not part.needs:
        lines.append(answer.in_place_of_an_answer(part) or "")
        lines += _choices(part, rulings, with_game=answer.game is None)
    elif not (part.needs or leading):
        lines.append(answer.in_place_of_an_answer(part) or "")
    if part.needs and not part.guess:
        lines.append(_needs(part.needs))
    lines += [_ruling(each) for each in rulings_on(part, rulings) if each not in leading]
    if part.heard:
        lines.append("Heard " + ", ".join(f"“{each.typed}” as “{each.meant}”" for each in part.heard) + ".")
    return lines


def _ruling(ruling: Ruling) -> str:
    lasting = ", for this game only" if ruling.this_game_only else ""
    return f"Your table's ruling on “{ruling.question}”{lasting}: “{ruling.text}”"


def _standing(hit: Hit) -> str:
    label = hit.standing.label
    return hit.answer if hit.answer.startswith(label) else f"{label}: {hit.answer}"


def _game_name(game: str) -> str:
    return libraries.checked().games[game].name


def _entry(hit: Hit, rulings: Rulings) -> list[str]:
    entry, lines = hit.entry, [_standing(hit)]
    advice = entry.suggested.ruling if entry.suggested else entry.reason
    if entry.is_open and advice and entry.id not in rulings:
        lines.append(f"Our suggestion, not a rule: {advice}")
    return [*lines, f"({_game_name(entry.game)} rulebook, under “{entry.source}”)"]


def _choices(part: Part, rulings: Rulings, *, with_game: bool) -> list[str]:
    entries = [_choice(hit, rulings, with_game=with_game) for hit in part.choices]
    passages = [f"- {_passage(quote)}" for quote in part.quotes]
    return (passages if part.led_by_a_book or not entries else entries)[:_CHOICES_SHOWN]


def _choice(hit: Hit, rulings: Rulings, *, with_game: bool) -> str:
    game = f"{_game_name(hit.entry.game)}: " if with_game else ""
    if ruling := rulings.get(hit.entry.id):
        return f"- {game}{_ruling(ruling)}"
    return f"- {game}{_standing(hit)} ({hit.entry.title})"


def _passage(quote: Quote) -> str:
    game = libraries.with_books(catalogue.games(quote.file.owner)).games.get(quote.file.game)
    place = [game.name if game else "", quote.file.name, quote.headings, f"page {quote.page}" if quote.page else ""]
    return f"“{quote.words}” ({', '.join(filter(None, place))})"


def _listing(label: str, items: Sequence[str]) -> list[str]:
    return [f"{label}: {'; '.join(items)}."] if items else []


def _worked(worked: Worked, rulings: Rulings) -> list[str]:
    origin = "From your table's notes" if worked.from_tonight else "Worked out"
    told = [*_listing("Read", worked.read), *_listing("Assumed", worked.assumed)]
    return [f"{origin}: {worked.answer}", *told, *_suggestions_followed(worked, rulings)]


def _guess(guess: Guess, rulings: Rulings) -> list[str]:
    worked, either = guess.worked, guess.either
    lines = ["Only a guess, as we did not understand all of that.", *_listing("Read", (either or worked).read)]
    lines += _listing("Not read", guess.unread)
    if either:
        return [*lines, either.prompt, *(f"- {label}: {outcome}" for label, outcome in either.outcomes.items())]
    lines += [*_listing("Assumed", worked.assumed), f"If so: {worked.answer}"]
    return [*lines, *_suggestions_followed(worked, rulings)]


def _suggestions_followed(worked: Worked, rulings: Rulings) -> list[str]:
    lines = []
    for point in worked.open_points:
        if not point.is_ruled:
            dispute = libraries.checked()[point.dispute]
            unheeded = ", as a calculator cannot follow a table's own words" if dispute.id in rulings else ""
            lines.append(
                f"{dispute.standing.label} on “{dispute.title}”. "
                f"This follows our suggestion, not a rule{unheeded}: {dispute.readings[0].ruling}"
            )
    return lines


def _needs(needs: Needs) -> str:
    return f"{needs.prompt} Ask again with one of: {', '.join(needs.taps)}."
