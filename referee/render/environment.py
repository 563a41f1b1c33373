"""Templates to HTML. Everything is escaped, so users' text stays text."""

from collections.abc import MutableMapping
from functools import cache, lru_cache, partial
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup

from calculators.core import wording
from calculators.registry import serving
from referee.render import book_links, drawing, game_folders, links
from referee.shelf import libraries, printed
from referee.shelf.catalogue import BookFile
from referee.table import limits
from rules_kb.library import Library
from rules_kb.models import Kind

TEMPLATES = Path(__file__).parent / "templates"
Copies = tuple[BookFile, ...]


def prose(text: str) -> Markup:
    """Return an entry's plain text as paragraphs and lists."""
    html = Markup()
    for block in text.split("\n\n"):
        lead, *items = f"\n{block.strip()}".split("\n- ")
        if lead.strip():
            html += Markup("<p>{}</p>").format(lead.strip())
        if items:
            html += Markup("<ul>{}</ul>").format(Markup().join(Markup("<li>{}</li>").format(item) for item in items))
    return html


class _Compiled(BytecodeCache):
    """Each library has its own environment, and they all share the templates' compiled code."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


_COMPILED = _Compiled()


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Return the globals as one dict. Ours never change, and Jinja's chain is slow to copy for each render."""
        return {**self.globals, **(d or {})}


def environment(*, offline: bool = False, library: Library | None = None, copies: Copies = ()) -> Environment:
    """Return the templates for the app, or for the offline file, whose links lead within the page.

    Templates look entries and games up in `library`, which is the server's checked games unless given. They take
    the printed words from `copies`.
    """
    return _environment(offline, library or libraries.checked(), copies)


@lru_cache(maxsize=32)
def _environment(offline: bool, library: Library, copies: Copies) -> Environment:
    of_games = {game: FileSystemLoader(folder) for game, folder in game_folders.template_folders().items()}
    templates = _Environment(
        loader=ChoiceLoader([FileSystemLoader(TEMPLATES), PrefixLoader(of_games)]),
        bytecode_cache=_COMPILED,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {
        "prose": prose,
        "percent": wording.percent,
        "counted": wording.counted,
        "isolated": wording.isolated,
    }
    templates.globals |= {
        "library": library,
        "offline": offline,
        "link": "#{}".format if offline else links.entry,
        "links": links,
        "book_links": book_links,
        "drawing": drawing,
        "emblems": game_folders.emblems(),
        "game_pictures": game_folders.pictures(),
        "Kind": Kind,
        "limits": limits,
        "serving": serving,
        "proof": partial(printed.proof, copies),
        "copied": {file.game for file in copies},
        "is_marked": printed.is_marked,
    }
    return templates


def render(template: str, library: Library | None = None, copies: Copies = (), **values: object) -> str:
    return environment(library=library, copies=copies).get_template(template).render(values)


@cache
def stylesheet(*names: str) -> str:
    """Return the named sheets under `templates/css` as one."""
    return "\n".join((TEMPLATES / "css" / f"{name}.css").read_text(encoding="utf-8") for name in names)
