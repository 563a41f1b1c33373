"""The title and description that a chat shows for a shared link. They hold nothing of any table's."""

from collections.abc import Mapping
from textwrap import shorten
from typing import NamedTuple

from rules_kb.library import Library
from rules_kb.models import Entry

APP_NAME = "Table Referee"
_PURPOSE = "Settles rules questions in mid-game."
_LONGEST_QUESTION = 120


class Preview(NamedTuple):
    title: str = APP_NAME
    description: str = _PURPOSE


def _answer_with_standing(entry: Entry) -> str:
    """Return an entry's answer after what it stands on, so that no suggestion passes for a rule."""
    label = entry.standing.label
    return entry.answer if entry.answer.startswith(label) else f"{label}: {entry.answer}"


def preview_of(query: Mapping[str, str], library: Library) -> Preview:
    """Return the preview of the entry, the question or the game that a link's query names."""
    if entry := library.entries.get(query.get("entry", "")):
        return Preview(f"{entry.title} · {library.games[entry.game].name}", _answer_with_standing(entry))
    game = library.games.get(query.get("game", ""))
    if question := shorten(query.get("q", ""), _LONGEST_QUESTION, placeholder="…"):
        return Preview(question, f"See what the rules{f' of {game.name}' if game else ''} say.")
    if game:
        return Preview(f"{game.name} · {APP_NAME}", game.blurb or _PURPOSE)
    return Preview()
