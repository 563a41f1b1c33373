"""What `referee add` and `referee books` do. They see the books that are for everyone, and no table's."""

import sys
from pathlib import Path

from calculators.core.inputs import quoted
from calculators.core.wording import counted
from referee.shelf import adding, catalogue, changes, copies, libraries
from referee.shelf.preview import preview
from rules_kb.books.models import BookError

_BAR = 24


def _draw_bar(share: float, doing: str) -> None:
    print(f"\r[{'#' * round(share * _BAR):<{_BAR}}] {doing:<44}", end="", file=sys.stderr, flush=True)


def add(path: Path, name: str | None, game: str | None) -> adding.Added:
    if not sys.stderr.isatty():
        return adding.add(path, name=name, game=game)
    try:
        return adding.add(path, name=name, game=game, progress=_draw_bar)
    finally:
        print(f"\r{'':<{_BAR + 47}}\r", end="", file=sys.stderr)


def replace_with(added: adding.Added) -> tuple[str, str]:
    """Put a file in the place of the one that it is a copy of, if any. Return its game's id, and what happened."""
    if not copies.offer(added.file):
        return added.game.id, added.message
    accepted = copies.accept(None, added.file.id)
    if accepted.replaced:  # The command has no way to bring a file back.
        changes.delete_removed(None, accepted.replaced.id)
    return accepted.game.id, accepted.outcome


def remarks(file_id: str, *, with_preview: bool) -> list[str]:
    """Return what the host should know about a file that was just added."""
    file = catalogue.file(None, file_id)
    said = adding.remarks(file)
    if with_preview and (read := preview(file)):
        said = [f"It opens: {read.opening}", read.outline, *said]
    if offered := copies.offer(file):
        what = "replace that" if offered.replaced else "use it for that game's printed words"
        said.append(f"{offered.message} To {what}, run the same command with --replace.")
    return said


def listing() -> str:
    if trouble := catalogue.trouble(None):
        raise BookError(trouble)
    lines = []
    for game in libraries.with_books(catalogue.games()).games.values():
        if files := catalogue.files(None, game.id):
            lines.append(f"{game.name} [{game.id}]")
        for file in files:
            pages = f"{counted(file.pages, 'page')}, " if file.pages else ""
            lines.append(f"  {file.name} ({pages}{file.size / 1e6:.1f} MB) [{file.id}]")
    return "\n".join(lines) or "No books yet. Add one with: referee add FILE"


def id_of(which: str) -> str:
    """Return the id of the file or game that has this id or name."""
    files, wanted = catalogue.files(), which.strip().casefold()
    names = {game.id: game.name.casefold() for game in catalogue.games()}
    games = {file.game for file in files if wanted in (file.game, names.get(file.game))}
    found = games or {file.id for file in files if wanted in (file.id, file.name.casefold())}
    if len(found) != 1:
        cause = "Several books are" if found else "No added game or file is"
        raise BookError(f"{cause} called {quoted(which)}. `referee books` lists them, each with its id.")
    return found.pop()
