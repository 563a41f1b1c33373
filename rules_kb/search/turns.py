"""Questions take turns. Any that overlap hand the interpreter back and forth at each array, which is far slower.

The model needs no interpreter, so it reads on another core while its question goes on with the rest. A question that
then has to wait for it gives up its turn meanwhile: on an older processor, the model takes longer than all the rest.
"""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

Value = TypeVar("Value")
TURN = threading.Condition()
_ASIDE = threading.Lock()  # Each further run of the model at one time would keep its own working memory.
_in_hand: set[object] = set()


@contextmanager
def taken() -> Iterator[None]:
    """A question's turn. It may be taken again within itself."""
    _in_hand.add(question := object())
    try:
        with TURN:
            yield
    finally:
        _in_hand.remove(question)


def is_lull() -> bool:
    """Whether no question has the turn, or is waiting for it or for the model."""
    return not _in_hand


def _wake_the_waiting() -> None:
    with TURN:
        TURN.notify_all()


def aside(work: Callable[[], Value]) -> Callable[[], Value]:
    """Start `work` on another thread. Calling what this returns waits for its result.

    The thread is new each time: one that was kept would have to wait for the interpreter, and would not survive a fork.
    """

    def alone() -> Value:
        with _ASIDE:
            return work()

    def result() -> Value:
        with TURN:
            TURN.wait_for(future.done)
        return future.result()

    thread = ThreadPoolExecutor(1, "aside")
    future = thread.submit(alone)
    future.add_done_callback(lambda _: _wake_the_waiting())
    thread.shutdown(wait=False)
    return result
