"""The Ask page before there is a question."""

from referee.asking.llm import settings as llm_settings
from referee.frame import surface
from referee.views import game_list
from rules_kb.models import Game


def placeholder(game: Game | None) -> str:
    return f"Ask about {game.name if game else 'any of the games'}"


def show(game: Game | None) -> None:
    """Draw a game's examples and ways in, or else the games' cards."""
    surface.show("answer", "ask_start.html", game=game, games=game_list.offered(), llm=llm_settings.in_force())
