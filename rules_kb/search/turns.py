"""Questions take turns. Any that overlap hand the interpreter back and forth at each array, which is far slower.

The model needs no interpreter, so while it reads one question on another core, the next can have the turn.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_TURN = threading.Lock()
_ASIDE = threading.Lock()  # Each further run of the model at one time would keep its own working memory.
_has_the_turn = ContextVar("has_the_turn", default=False)


@contextmanager
def taken() -> Iterator[None]:
    with _TURN:
        mark = _has_the_turn.set(True)
        try:
            yield
        finally:
            _has_the_turn.reset(mark)


@contextmanager
def lent() -> Iterator[None]:
    """Outside a turn, as when a book is being added, this does nothing."""
    if not _has_the_turn.get():
        yield
        return
    _TURN.release()
    try:
        with _ASIDE:
            yield
    finally:
        _TURN.acquire()
