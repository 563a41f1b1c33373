"""Load what players will need just before they need it, without holding up a page."""

import sys
import threading
from importlib import import_module

_SEARCH_AFTER_SECONDS = 3.0
_AFTER_FIRST_PAGE_SECONDS = 0.3
_search_asked_for = threading.Event()


def _load_pages() -> None:
    import_module("referee.views.header")
    import_module("referee.views.ruling_actions")
    if faults := import_module("referee.shelf.libraries").faults():
        print("Some games of your own were left out:", *faults, sep="\n  ", file=sys.stderr, flush=True)
    templates = import_module("referee.render.environment").environment()
    for name in ("header.html", "ask_start.html"):
        templates.get_template(name)


def _load_search(first: str | None) -> None:
    import_module("referee.api.shared_referee").shared_referee().load_in_background(first)
    for name in ("answer.html", "entry.html", "ruling.html", "worked.html", "printed.html", "share.html"):
        import_module("referee.render.environment").environment().get_template(name)
    import_module("referee.views.answer")
    notes = import_module("calculators.tonight.notes")
    for game in notes.NOTES:
        notes.read(game, None)


def _later(seconds: float, first: str | None) -> None:
    timer = threading.Timer(seconds, _load_search, [first])
    timer.daemon = True
    timer.start()


def start() -> None:
    """The pages now, while the first browser is starting. Search follows, even if nobody comes."""
    threading.Thread(target=_load_pages, name="warm-up", daemon=True).start()
    _later(_SEARCH_AFTER_SECONDS, None)


def search(first: str | None) -> None:
    """A player has the Ask page, so get this game ready while they type."""
    if not _search_asked_for.is_set():
        _search_asked_for.set()
        _later(_AFTER_FIRST_PAGE_SECONDS, first)
