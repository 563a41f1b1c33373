"""Loads what players will need just before they need it, on other threads, so that no page waits for it.

Every import here is late on purpose: doing those imports is most of the warming up.
"""

import sys
import threading

_SEARCH_AFTER_SECONDS = 3.0
_AFTER_FIRST_PAGE_SECONDS = 0.3
_FIRST_TEMPLATES = (
    "preview.html",
    "first_page.html",
    "first_question.html",
    "header.html",
    "ask_start.html",
)
_ANSWER_TEMPLATES = (
    "answer.html",
    "answer_entries.html",
    "entry.html",
    "entry_page.html",
    "ruling.html",
    "worked.html",
    "printed.html",
    "share.html",
)
pages_are_loaded = threading.Event()
_games_opened: set[str | None] = set()
_search_begun = threading.Lock()  # Taken once, and never given back.


def start() -> None:
    """Load the pages now, while the first browser is starting. Search follows, even if nobody comes.

    So do any books that an earlier version read.
    """
    threading.Thread(target=_load_pages, name="warm-up", daemon=True).start()
    _load_search_later(_SEARCH_AFTER_SECONDS, None)


def search(first: str | None) -> None:
    """Load search soon, with this game first, as a player has opened the Ask page and is about to type."""
    if first not in _games_opened:
        _games_opened.add(first)
        _load_search_later(_AFTER_FIRST_PAGE_SECONDS, first)


def _load_pages() -> None:
    from referee.shelf import libraries
    from referee.views import first_page  # noqa: F401

    if faults := libraries.faults():
        print("Some games of your own were left out:", *faults, sep="\n  ", file=sys.stderr, flush=True)
    if doubts := libraries.doubts():
        print("Some text in your own games seems cut short:", *doubts, sep="\n  ", file=sys.stderr, flush=True)
    _compile(_FIRST_TEMPLATES)
    pages_are_loaded.set()
    from referee.shelf import rereading

    rereading.every_shelf()


def _load_search_later(seconds: float, first: str | None) -> None:
    timer = threading.Timer(seconds, _load_search, [first])
    timer.daemon = True
    timer.start()


def _load_search(first: str | None) -> None:
    from referee.api.shared_referee import shared_referee

    referee = shared_referee()
    referee.loader.start(first)
    if not _search_begun.acquire(blocking=False):
        return
    _compile(_ANSWER_TEMPLATES)
    from referee.views import answer  # noqa: F401

    referee.loader.join()
    referee.rehearse()


def _compile(templates: tuple[str, ...]) -> None:
    from referee.render.environment import environment

    for name in templates:
        environment().get_template(name)
