"""The setup on this screen. It is the table's, and the URL mirrors it, so that the link shows the same draw anywhere.

A URL with this table's tag in `t` is only that mirror. Any other is a wish: its count, names or draw become the
table's, one Undo away from what the table had. When the store cannot be used, the URL alone holds the setup.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from calculators.rally.modes import Colour
from calculators.setup.party import modes_of
from referee.setup_text import fresh_seed
from referee.table import drafts, people
from referee.table.database import StoreError
from referee.table.drafts import Draft, Held
from referee.views import phone, url
from rules_kb.models import Game

_MIRRORED = ("players", "names", "seed", "mode", "order", "colours", "done", "t")
NOT_THE_DRAW = dict.fromkeys((*_MIRRORED, "ritual", "aloud"))


def is_mirror() -> bool:
    return url.text("t") == phone.table_tag()


def held(game: Game) -> Held | None:
    with suppress(StoreError):  # The header says why.
        return drafts.of(phone.table(), game.id)
    return None


def last_people() -> tuple[str, ...]:
    with suppress(StoreError):
        return people.latest(phone.table())
    return ()


def _wish(game: Game, players: int) -> dict[str, Any]:
    """A link with a seed is a whole setup. One without leaves the rest as the table has it."""
    wish: dict[str, Any] = {"players": players}
    if url.text("seed") and (seed := url.number("seed", -1, 0, drafts.LARGEST_SEED)) >= 0:
        wish |= {"seed": seed, "names": "", "mode": None, "in_order": url.flag("order")}
        wish["colours"] = tuple(each for each in url.text("colours").split(",")[:12] if each in set(Colour))
    if url.text("names"):
        wish["names"] = url.text("names")[: drafts.LONGEST_NAMES]
    if (modes := modes_of(game.id, players)) and url.text("mode"):
        wish["mode"] = mode if (mode := url.choice("mode", modes, next(iter(modes)))) != next(iter(modes)) else None
    elif url.text("mode"):
        url.complain("mode", f"left out, as {game.name} has no modes")
    return wish


def _granted(wish: dict[str, Any], old: Draft | None, known: tuple[str, ...]) -> Draft:
    if old and all(getattr(old, key) == value for key, value in wish.items()):
        return old
    names = old.names if old else ", ".join(known) if people.are_named(known) else ""
    done = [task for task in url.text("done").split(",")[:200] if 0 < len(task) <= 120]
    kept = {"seed": old.seed, "in_order": old.in_order} if old else {"seed": fresh_seed()}
    return Draft.model_validate({**kept, "names": names, "done": done, **wish})


def settle(game: Game, players: int | None) -> Held | None:
    """The setup to show, if there is one. `players` is the URL's count."""
    now = held(game)
    if players and not is_mirror():
        wish, known = _wish(game, players), () if now else last_people()
        if not now or _granted(wish, now.draft, known) is not now.draft:
            try:
                drafts.revise(phone.table(), game.id, lambda old: _granted(wish, old, known))
            except StoreError:
                _mirror(draft := _granted(wish, None, known), saved=False)
                return Held(draft, None)
            now = held(game)
    if now:
        _mirror(now.draft, saved=True)
    return now


def _mirror(draft: Draft, *, saved: bool) -> None:
    url.put(
        players=draft.players,
        names=draft.names or None,
        seed=draft.seed,
        mode=draft.mode,
        order=draft.in_order or None,
        colours=draft.colours or None,
        done=draft.done or None,
        t=phone.table_tag() if saved else None,
    )


def change(game: Game, shown: Draft, how: Callable[[Draft], Draft], once: str | None) -> None:
    """`shown` is the setup that this phone last drew."""

    def of_the_table(now: Draft | None) -> Draft:
        if now is None:
            raise ValueError("Another phone has just started this game.")
        return how(now)

    if is_mirror():
        drafts.revise(phone.table(), game.id, of_the_table, once=once)
    else:
        _mirror(how(shown), saved=False)
