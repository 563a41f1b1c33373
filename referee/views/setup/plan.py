"""The setup on this screen. It is the table's, and the URL mirrors it, so that the link shows the same draw anywhere.

Opening a link saves nothing. What `t` holds tells three kinds of URL apart:

- This table's tag: a mirror of the table's draft.
- That tag and a suffix: a draft that is not saved yet. The first tap saves it, unless the table has got one meanwhile.
- Anything else: a link. With a seed it is shown as it is. Without one, a draft from this evening comes first.

When the store cannot be used, the URL alone holds the setup.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from calculators.registry import logic_of
from calculators.setting_up import modes_of
from calculators.setup.fits import takes
from calculators.setup.party import MOST_COLOURS
from referee.frame import phone, url
from referee.table import drafts, people
from referee.table.database import StaleError, StoreError
from referee.table.drafts import Draft, Stored
from rules_kb.models import Game

_MIRRORED = ("players", "names", "seed", "mode", "order", "stay", "colours", "done", "t")
NOT_THE_DRAW = dict.fromkeys((*_MIRRORED, "wanted", "step"))
_SEEDS = 1_000_000
_OVERTAKEN = "Nothing was changed, because another phone has just set this game up. Look first."


class Shown(NamedTuple):
    """`before` is what Undo would bring back. `rival` is the table's own draft, when a link's is shown instead."""

    draft: Draft
    before: Draft | None = None
    rival: Draft | None = None


def _since_last_game(game: Game) -> str:
    """Return a digest that all of a table's phones share, until this game is next started."""
    keys = []
    with suppress(StoreError):
        keys = [key for key, of in phone.table().games.played_here() if of == game.id]
    return hashlib.sha256(ascii((phone.table_tag(), game.id, keys[-1:])).encode()).hexdigest()


def _unsaved_tag(game: Game) -> str:
    return f"{phone.table_tag()}-{_since_last_game(game)[:4]}"


def is_mirror(game: Game) -> bool:
    """Say whether the URL only follows the table. An unsaved draft's does too, once the game has been started."""
    return url.text("t").partition("-")[0] == phone.table_tag() and url.text("t") != _unsaved_tag(game)


def held(game: Game) -> Stored | None:
    """Return the table's draft, unless the game's range of players has since changed and left its count out."""
    with suppress(StoreError):  # The header says why.
        stored = drafts.of(phone.table(), game.id)
        return stored if stored and takes(game, stored.draft.players) else None
    return None


def last_people() -> tuple[str, ...]:
    with suppress(StoreError):
        return people.latest(phone.table())
    return ()


def stored_mode(game: Game, players: int, mode: str) -> str | None:
    """Return a mode as a draft has it, where the usual one for this many is None."""
    return None if mode == next(iter(modes_of(game.id, players)), mode) else mode


def _wish(game: Game, players: int) -> dict[str, Any]:
    """Return the fields of a draft that the URL asks for. With a seed that is all of them, and else only some."""
    wish: dict[str, Any] = {"players": players}
    if url.text("seed") and (seed := url.number("seed", -1, 0, drafts.LARGEST_SEED)) >= 0:
        wish |= {"seed": seed, "names": "", "mode": None, "in_order": url.flag("order")}
        wish["keep_seats"] = url.flag("stay")
        colours = url.text("colours").split(",")[:MOST_COLOURS]
        wish["colours"] = tuple(colour for colour in colours if colour in logic_of(game.id).setup.colours)
    if url.text("names"):
        wish["names"] = url.text("names")[: drafts.LONGEST_NAMES]
    if url.text("done"):
        wish["done"] = tuple(task for task in url.text("done").split(",")[:200] if 0 < len(task) <= 120)
    if (modes := modes_of(game.id, players)) and url.text("mode"):
        wish["mode"] = stored_mode(game, players, url.choice("mode", modes, next(iter(modes))))
    elif url.text("mode"):
        url.complain("mode", f"left out, as {game.name} has no modes")
    return wish


def granted(wish: dict[str, Any], old: Draft | None, known: tuple[str, ...], seed: int) -> Draft:
    """Return the draft that a wish makes of the table's. With none, it has the `known` people and this `seed`."""
    if old and all(getattr(old, key) == value for key, value in wish.items()):
        return old
    if old:
        return Draft.model_validate(old.model_dump(include={"seed", "names", "in_order", "keep_seats"}) | wish)
    names = ", ".join(known) if people.are_named(known) else ""
    return Draft.model_validate({"seed": seed, "names": names, "keep_seats": True, **wish})


def settle(game: Game, players: int | None) -> Shown | None:
    """Return the setup to show, if there is one. `players` is the URL's count."""
    now = held(game)
    if players and not is_mirror(game):
        # Two phones that open one link see one draw, although nothing is saved.
        seed = (int(_since_last_game(game), 16) + date.today().toordinal()) % _SEEDS
        wish, is_link = _wish(game, players), url.text("t") != _unsaved_tag(game)
        wished = granted(wish, now.draft if now else None, last_people(), seed)
        if not (now and now.is_recent):
            _mirror(wished, _unsaved_tag(game))
            return Shown(wished)
        if is_link and "seed" in wish and wished.draw != now.draft.draw:
            _mirror(wished, None)
            return Shown(wished, rival=now.draft)
        if is_link and players != now.draft.players:
            url.put(wanted=players)
    if now is None:
        return None
    _mirror(now.draft, phone.table_tag())
    return Shown(now.draft, now.before)


def _mirror(draft: Draft, tag: str | None) -> None:
    url.put(
        players=draft.players,
        names=draft.names or None,
        seed=draft.seed,
        mode=draft.mode,
        order=draft.in_order or None,
        stay=draft.keep_seats or None,
        colours=draft.colours or None,
        done=draft.done or None,
        t=tag,
    )


def keep(game: Game, shown: Shown) -> None:
    """Make what this phone shows the table's setup, if it is not that yet. It replaces only the rival that it saw."""
    if not is_mirror(game):

        def may_replace(now: Draft) -> bool:
            return now == shown.rival or not takes(game, now.players)

        if not drafts.begin(phone.table(), game.id, lambda _: shown.draft, may_replace):
            raise StaleError(_OVERTAKEN)
        url.put(t=phone.table_tag())


def keep_if_possible(game: Game, shown: Shown) -> None:
    """Do as `keep` does, unless the setup has a rival or the store cannot be written."""
    if not shown.rival:
        try:
            keep(game, shown)
        except StaleError:
            raise
        except StoreError:
            pass  # The header says why, or else Start will.


def change(game: Game, shown: Shown, how: Callable[[Draft], Draft], once: str | None) -> None:
    """Change the table's setup. One that cannot be saved, or that has a rival, changes in the URL alone."""

    def of_the_table(now: Draft | None) -> Draft:
        if now is None:
            raise ValueError("Another phone has just started this game.")
        return how(now)

    keep_if_possible(game, shown)
    if is_mirror(game):
        drafts.revise(phone.table(), game.id, of_the_table, once=once)
    else:
        _mirror(how(shown.draft), url.text("t") or None)
