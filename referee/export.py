"""Files that need no server: the whole reference in one page, and a player aid to print."""

import base64
import hashlib
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from referee.rendering import TEMPLATES, environment, stylesheet
from referee.table.rulings import Ruling
from rules_kb.loading import library
from rules_kb.models import Entry, Game
from rules_kb.search.words import FILLER


def _asks(entry: Entry) -> list[list[str]]:
    """An entry's phrasings in groups, each led by the sentence that answers it."""
    return [[entry.answer, *entry.asks], *([fact.answer, *fact.asks] for fact in entry.facts)]


def offline_file(games: Sequence[Game], rulings: Iterable[Ruling]) -> str:
    """A file of every game also holds any rulings on games that this version does not have."""
    ids = {game.id for game in games}
    kept = {ruling.id: ruling for ruling in rulings if ruling.game in ids or ids == set(library().games)}
    entries = [entry for game in games for entry in library().of_game(game.id)]
    data = {
        "filler": sorted(FILLER),
        "slang": {game.id: game.slang for game in games},
        "unstated": [fact.answer for entry in entries for fact in entry.facts if fact.standing],
        "entries": {
            entry.id: {"names": [entry.title, *entry.names], "asks": _asks(entry), "point": entry.is_point}
            for entry in entries
        },
    }
    script = (TEMPLATES / "offline" / "search.js").read_text(encoding="utf-8")
    return (
        environment(offline=True)
        .get_template("offline/reference.html")
        .render(
            games=games,
            rulings=kept,
            data=data,
            css=Markup(stylesheet("base", "cards", "../offline/reference")),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def player_aid(game: Game) -> str:
    css = Markup(stylesheet("../offline/aid"))
    return environment(offline=True).get_template("offline/aid.html").render(game=game, css=css)
