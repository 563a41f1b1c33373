"""What a game's folder under `referee/games/` may hold besides code. Its screens' stylesheets are the server's job."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

_GAMES = Path(__file__).parents[1] / "games"


@cache
def template_folders() -> dict[str, Path]:
    """Return each game's `templates` folder by its id, which is the first part of those templates' names."""
    return {folder.parent.name: folder for folder in _GAMES.glob("*/templates")}


@cache
def with_calculators() -> frozenset[str]:
    """Return the games whose calculators have addresses. The first page would wait if it asked their registry."""
    return frozenset(path.parent.name for path in _GAMES.glob("*/addresses.py"))


@cache
def emblems() -> dict[str, Markup]:
    """Return each game's `emblem.svg` by its id."""
    return {path.parent.name: Markup(path.read_text(encoding="utf-8").strip()) for path in _GAMES.glob("*/emblem.svg")}


@cache
def pictures() -> dict[str, str]:
    """Return the template of each kind of lesson picture that a game draws, by that kind's key in the YAML."""
    paths = _GAMES.glob("*/templates/pictures/*.html")
    return {path.stem: f"{path.parents[2].name}/pictures/{path.name}" for path in paths}


@cache
def picture_styles() -> str:
    """Return the games' `pictures.css` as one sheet."""
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(_GAMES.glob("*/pictures.css")))
