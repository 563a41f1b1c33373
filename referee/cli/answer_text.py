"""An answer for the command line, as text and as JSON."""

import textwrap
from typing import Any

from referee.asking.answers import Answer
from referee.render import links
from rules_kb.library import Library
from rules_kb.search.index import Hit

NOT_COVERED = "We found nothing on that."


def as_json(answer: Answer) -> dict[str, Any]:
    """The top-level keys repeat the first of `parts`."""
    parts = [_part_as_json(part) for part in answer.parts]
    return {
        **parts[0],
        "parts": parts,
        "named_game": answer.game.id if answer.game and answer.game_was_named else None,
        "search": "words" if answer.words_only_because else "meaning",
    }


def _part_as_json(answer: Answer) -> dict[str, Any]:
    return {
        "q": answer.question,
        "verdict": answer.verdict.value,
        "message": answer.message,
        "after": answer.after,
        "worked": answer.worked and answer.worked.as_json(),
        "needs": answer.worked and answer.worked.needs(),
        "covered": answer.covered,
        "results": [
            {
                "id": hit.entry.id,
                "answer": hit.answer,
                "rules": list(hit.entry.rests_on),
                "game": hit.entry.game,
                "title": hit.entry.title,
                "standing": hit.standing.value,
                "source": hit.entry.source,
                "readings": [reading.model_dump() for reading in hit.entry.readings],
                "link": links.entry(hit.entry.id),
            }
            for hit in answer.hits
        ],
        "calculator": answer.calculator and answer.calculator.op,
    }


def _card(hit: Hit, library: Library) -> list[str]:
    entry = hit.entry
    lines = [f"{hit.standing.label}: {hit.answer}", "", *entry.text.splitlines(), ""]
    if entry.is_open and entry.suggested and not hit.facts:
        lines.insert(0, f"Play it this way (our suggestion, not a rule): {entry.suggested.ruling}")
    if entry.table:
        lines.append(" | ".join(entry.table.columns.values()))
        lines += [" | ".join(str(row[key]) for key in entry.table.columns) for row in entry.table.rows]
        lines.append("")
    for reading in entry.readings if entry.is_open else entry.variants:
        note = " (house variant)" if not entry.is_open else " (our suggestion)" if reading is entry.suggested else ""
        lines.append(f"- {reading.name}{note}: {reading.ruling}")
    if entry.reason and (entry.is_open or not entry.readings):
        lines += [f"{'Why we suggest it' if entry.readings else 'Our advice'}: {entry.reason}", ""]
    return [*lines, f"{library.games[entry.game].name} rulebook, {entry.source} [{entry.id}]"]


def _part_as_text(answer: Answer) -> list[str]:
    lines = [f"Read with: {answer.after}", ""] if answer.after else []
    if answer.result:
        lines += [*answer.result.as_text().splitlines(), ""]
    if answer.covered and answer.hits:
        lines += _card(answer.hits[0], answer.library)
    elif answer.message:
        lines.append(answer.message)
    if answer.unsure:
        for hit in answer.choices:
            game = "" if answer.game else f"{answer.library.games[hit.entry.game].name}, "
            lines.append(f"- {game}{hit.entry.title}: {hit.answer} [{hit.entry.id}]")
    else:
        heading, entries = answer.section or ("", answer.both or [hit.entry for hit in answer.choices])
        heading = f"Under {heading}:" if heading else "See also:" if answer.covered else "The nearest rules:"
        lines += ["", heading, *(f"- {entry.title} [{entry.id}]" for entry in entries)] if entries else []
    if answer.worked and answer.worked.missing:
        lines += ["", *answer.worked.as_text().splitlines()]
    if answer.calculator:
        lines += ["", f"Calculator: {answer.calculator.title} (batch op {answer.calculator.op})"]
    if answer.offers_lesson and answer.game and answer.game.lesson:
        lines += ["", "To learn the game in five minutes, start the app and open Learn, under Rules."]
    return lines


def as_text(answer: Answer) -> str:
    lines = [f"In {answer.game.name}, as the question says.", ""] if answer.game and answer.game_was_named else []
    for number, part in enumerate(answer.parts, 1):
        if answer.further:
            lines += [*[""] * (number > 1), f"{number}. {part.question}", ""]
        lines += _part_as_text(part)
    return "\n".join(textwrap.fill(line, 100, subsequent_indent="  " if line[:2] == "- " else "") for line in lines)
