"""Renaming, removing and bringing back what is on a shelf. `which` is always the id of a file or of a game."""

import shutil

from referee.shelf import catalogue, libraries, limits
from referee.shelf.catalogue import BookFile, Shelf
from rules_kb.books.models import BookError

_GONE = "That is no longer on the shelf."


def _named(files: list[BookFile], which: str) -> list[BookFile]:
    return [file for file in files if which in (file.id, file.game)]


def _check_is_own(own: Shelf, owner: str | None, which: str) -> None:
    public = catalogue.own_shelf(None)
    is_public_game = which in public.games and not public.games[which].removed
    if owner and (is_public_game or _named(public.files, which)):
        raise BookError("That was added for everyone, so only the host can change it, with `referee books`.")
    if not (which in own.games or _named([*own.files, *own.removed], which)):
        raise BookError(_GONE)


def rename(owner: str | None, which: str, name: str) -> None:
    """Rename a file or a game. A game keeps its id, so its links and house rules hold."""
    name = catalogue.checked_name(name)
    if which in libraries.checked().games:
        raise BookError("Only a game that was added from a rulebook can be renamed.")
    with catalogue.changing(owner) as own:
        _check_is_own(own, owner, which)
        if which not in own.games:
            own.files = [file.model_copy(update={"name": name}) if file.id == which else file for file in own.files]
        elif name.casefold() in catalogue.names_taken(owner, but=which):
            raise BookError("Another game already has that name.")
        else:
            own.change_game(which, name=name)


def remove(owner: str | None, which: str) -> None:
    """Take a file, or a game with its files, off the shelf. `bring_back` undoes it."""
    with catalogue.changing(owner) as own:
        _check_is_own(own, owner, which)
        going = _named(own.files, which)
        own.files = [file for file in own.files if file not in going]
        own.removed += going
        if which in own.games and not own.games[which].removed:
            own.change_game(which, removed=True, removed_with=tuple(file.id for file in going))


def bring_back(owner: str | None, which: str) -> None:
    """Put a removed file back, or a removed game with the files that went with it."""
    with catalogue.changing(owner) as own:
        _check_is_own(own, owner, which)
        wanted = own.games[which].removed_with if which in own.games else (which,)
        files = [file for file in own.removed if file.id in wanted]
        own.removed = [file for file in own.removed if file not in files]
        own.files += files
        for game_id in {which, *(file.game for file in files)} & own.games.keys():
            name = catalogue.free_name(owner, own.games[game_id].name, but=game_id)
            own.change_game(game_id, name=name, removed=False, removed_with=())


def _delete_files(own: Shelf, files: list[BookFile]) -> None:
    """Delete files. Their folders go before the list is written, so that this works on a full disk."""
    for file in files:
        shutil.rmtree(catalogue.folder_of(file).path, ignore_errors=True)
    own.files = [file for file in own.files if file not in files]
    own.removed = [file for file in own.removed if file not in files]


def delete_removed(owner: str | None, which: str) -> None:
    """Delete a removed file for good, or forget a removed game."""
    with catalogue.changing(owner) as own:
        _check_is_own(own, owner, which)
        _delete_files(own, _named(own.removed, which))
        if which in own.games and own.games[which].removed:
            del own.games[which]


def delete_public(which: str) -> None:
    """Delete files that the command added, at once. A game goes with its last file, but its id is remembered."""
    with catalogue.changing(None) as own:
        _check_is_own(own, None, which)
        _delete_files(own, _named(own.files, which))
        for game_id in own.games.keys() - {file.game for file in own.files}:
            own.change_game(game_id, removed=True)


def delete_shelf(table: str) -> None:
    """Delete all of a table's books, and its list."""
    if (home := catalogue.home_of(table)).exists():
        with catalogue.locked():
            shutil.rmtree(home)


def _fit(files: list[BookFile], size: int, most_files: int, most_bytes: int) -> bool:
    return len(files) < most_files and sum(file.size for file in files) + size <= most_bytes


def _quotas(owner: str | None) -> list[tuple[str, list[str | None], int, int]]:
    """Return each quota that bears on an owner: whose it is, the shelves that count, and its files and bytes."""
    quotas = [("The server", catalogue.owners(), limits.SERVER_FILES, limits.SERVER_BYTES)]
    if owner:
        quotas.insert(0, ("A table", [owner], limits.TABLE_FILES, limits.TABLE_BYTES))
    return quotas


def check_room(owner: str | None, size: int) -> None:
    """Raise `BookError` if one more file of this size would pass a quota. Removed files do not count."""
    for whose, owners, most_files, most_bytes in _quotas(owner):
        kept = [file for each in owners for file in catalogue.own_shelf(each).files]
        if len(kept) >= most_files:
            raise BookError(f"{whose} may keep {most_files:,} files, and has that many. Remove one first.")
        if not _fit(kept, size, most_files, most_bytes):
            raise BookError(
                f"{whose} may keep {most_bytes / 1e6:,.0f} MB of books, and this would pass that. Remove one first."
            )


def make_room(owner: str | None, size: int) -> None:
    """Delete files that were removed earlier, as far as the quotas need for one more of this size."""
    for _, owners, most_files, most_bytes in _quotas(owner):
        shelves = [catalogue.own_shelf(each) for each in owners]
        kept = [file for each in shelves for file in each.files]
        removed = [file for each in shelves for file in each.removed]
        while removed and not _fit(kept + removed, size, most_files, most_bytes):
            oldest = removed.pop(0)
            with catalogue.changing(oldest.owner) as own:
                _delete_files(own, _named(own.removed, oldest.id))
