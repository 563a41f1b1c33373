"""Which tabs a game has. One that would have nothing in it is not shown."""

from referee.frame import phone
from referee.render import game_folders
from referee.shelf import catalogue
from rules_kb.models import Game

RULES_TABS = {
    "learn": "Learn",
    "all": "All rules",
    "summary": "Summary",
    "disputes": "Disputes",
    "graph": "Graph",
}
RULES_VIEWS = {**{view: view for view in RULES_TABS}, "pair": "graph"}
"""The tab that each view of Rules is under."""


def under_rules(game: Game) -> dict[str, str]:
    """Return the label of each tab of Rules that this game has."""
    if game.book:
        if catalogue.files(phone.table_id(), game.id):
            return {"learn": RULES_TABS["learn"], "all": "Rulebook"}
        return {"all": "Rulebook"}
    library = phone.library()
    entries = library.of_game(game.id)
    is_linked = any(library.edges(entry.id) or entry.meets for entry in entries)
    is_filled = {
        "learn": bool(game.lesson),
        "all": bool(entries),
        "summary": bool(game.summary),
        "disputes": any(entry.is_point for entry in entries),
        "graph": is_linked or bool(game.topics),
    }
    return {view: label for view, label in RULES_TABS.items() if is_filled[view]}


def has_page(game: Game | None, page: str) -> bool:
    """Say whether a page has anything for this game. With no game, each page offers those that it has something for."""
    if game and page == "tools":
        return game.id in game_folders.with_calculators()
    if game and page == "rules":
        return game.book or bool(phone.library().of_game(game.id))
    return True
