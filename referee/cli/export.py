"""`referee export`: choose what goes into the file, and write it whole or not at all."""

from pathlib import Path

from calculators.core.inputs import quoted
from calculators.core.wording import counted
from referee.api import ops
from referee.cli import whole_file
from referee.render import offline
from referee.shelf import backup, rereading
from referee.table.database import StoreError
from referee.table.keys import is_key
from referee.table.rulings import Ruling
from referee.table.store import Table


def _rulings(source: str) -> list[Ruling]:
    """Return a table's rulings, from a join link, a bare key, or an exported table file."""
    if is_key(key := source.strip("/ ").rpartition("/")[2]):
        try:
            if not Table(key).exists():
                raise ValueError("That table has saved nothing on this machine. Check the link and REFEREE_DATA.")
            return list(Table(key).rulings().values())
        except StoreError as error:
            raise ValueError(str(error)) from None
    try:
        with backup.opened(Path(source)) as opened:
            return list(opened.file.rulings)
    except OSError as error:
        raise ValueError(f"--table: {quoted(source)} is neither a join link nor a file ({error.strerror}).") from None


def write_export(output: Path, game: str | None, table: str | None, *, aid: bool) -> str:
    """Write the file, and return a line that says what it holds. Raises `ValueError` with the reason otherwise."""
    library = ops.public_library()
    games = list(library.games.values()) if game is None else [library.game(game)]
    if aid and game is None:
        raise ValueError("--aid takes one game.")
    if table and output.exists() and Path(table).resolve() == output.resolve():
        raise ValueError("--output would overwrite the table file; choose another name.")
    rulings = _rulings(table) if table else []
    if game is not None:
        rulings = [each for each in rulings if each.game == games[0].id]
    if aid:
        whole_file.write(output, [offline.player_aid(games[0], rulings).encode()])
        return f"Wrote the {games[0].name} player aid to {output}. Open it in a browser and print."
    rereading.public_books(None if game is None else games[0].id)
    whole_file.write(output, [offline.offline_file(games, rulings).encode()])
    included = counted(len(rulings), "table ruling") if table else "no table's rulings (add them with --table)"
    return f"Wrote {games[0].name if game else 'all games'} to {output}, with {included}."
