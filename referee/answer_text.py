"""An answer for the command line, as text and as JSON."""

import textwrap
from typing import Any

from referee import links, shelf
from referee.asking import Answer
from rules_kb.library import Library
from rules_kb.search.index import Hit

NOT_COVERED = "The rulebook does not seem to cover that."


def as_json(answer: Answer) -> dict[str, Any]:
    """The top-level keys repeat the first of `parts`."""
    parts = [_part_as_json(part) for part in answer.parts]
    return {**parts[0], "parts": parts, "search": "words" if answer.words_only_because else "meaning"}


def _part_as_json(answer: Answer) -> dict[str, Any]:
    return {
        "q": answer.question,
        "verdict": answer.verdict.value,
        "worked": None,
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
    if entry.table:
        lines.append(" | ".join(entry.table.columns.values()))
        lines += [" | ".join(str(row[key]) for key in entry.table.columns) for row in entry.table.rows]
        lines.append("")
    for reading in entry.readings:
        lines.append(f"- {reading.name}{' (our suggestion)' if reading is entry.suggested else ''}: {reading.ruling}")
    if entry.reason:
        lines += [f"{'Why we suggest it' if entry.readings else 'Our advice'}: {entry.reason}", ""]
    return [*lines, f"{library.games[entry.game].name} rulebook, {entry.source} [{entry.id}]"]


def as_text(answer: Answer) -> str:
    best, *others = answer.hits
    lines = (
        [*_card(best, answer.library or shelf.checked()), "", "See also:"]
        if answer.covered
        else [NOT_COVERED, "", "The nearest rules:"]
    )
    lines += [f"- {hit.entry.title} [{hit.entry.id}]" for hit in (others if answer.covered else answer.hits)[:3]]
    if answer.calculator:
        lines += ["", f"Calculator: {answer.calculator.title} (batch op {answer.calculator.op})"]
    return "\n".join(textwrap.fill(line, 100, subsequent_indent="  " if line[:2] == "- " else "") for line in lines)
