"""The one referee that a process shares between its pages, its commands and its ops."""

import threading
from functools import cache

from referee.asking.referee import Referee
from referee.games.questions import QUESTIONS
from referee.shelf import libraries
from rules_kb.search.engine import Search
from rules_kb.search.model import shared_encoder

_first_call = threading.Lock()


@cache
def _made() -> Referee:
    return Referee(Search(libraries.checked(), shared_encoder), QUESTIONS)


def shared_referee() -> Referee:
    """Return the referee of this server's checked games, which is made by the first call."""
    with _first_call:
        return _made()
