"""`referee llm`: puts a few questions with known answers to the host's LLM, and says whether it is fit to use."""

import time
from collections.abc import Callable
from enum import StrEnum

from referee.api.shared_referee import shared_referee
from referee.asking.answer import Answer, Help
from referee.asking.llm import settings
from referee.asking.llm.settings import LlmError
from referee.asking.table_state import NO_TABLE
from referee.games.llm_trial import GAME, TRIALS, Trial

_MOST_LEFT_OPEN = 2
_FAILURES_IN_A_ROW = 2  # The first request alone may be slow, as the server loads the model and reads the rules.


class Mark(StrEnum):
    RIGHT = "right"
    UNSURE = "unsure"
    WRONG = "WRONG"
    FAILED = "failed"


def run(say: Callable[[str], None]) -> bool:
    """Try the LLM, `say` how each question went, and return whether it will do. Bad settings raise `ValueError`."""
    if not settings.is_on():
        raise ValueError(
            f"No language model is set. Set {settings.URL} to its server, such as {settings.EXAMPLE_URL}, "
            f"and {settings.MODEL} to its name there."
        )
    try:
        chosen = settings.read()
    except LlmError as error:
        raise ValueError(f"{error}.") from None
    say(f"Trying {chosen.model} at {chosen.server} on {len(TRIALS)} questions, for up to {chosen.seconds:g} s each.")
    referee = shared_referee()
    marks: list[Mark] = []
    for trial in TRIALS:
        offline = referee.ask(trial.question, GAME, wait=True)
        started = time.monotonic()
        answer = referee.with_the_llm(offline, NO_TABLE, wait=True)
        marks.append(_mark(trial, answer))
        say(f"{marks[-1]:<6} {time.monotonic() - started:5.1f} s  {trial.question}")
        if marks[-1] is Mark.FAILED:
            say(f"       {answer.llm_note}")
        if marks[-_FAILURES_IN_A_ROW:] == [Mark.FAILED] * _FAILURES_IN_A_ROW:
            say("Not usable: it failed twice running, for the reason above.")
            return False
    right, wrong = marks.count(Mark.RIGHT), marks.count(Mark.WRONG)
    is_good = not wrong and right >= len(TRIALS) - _MOST_LEFT_OPEN
    say(f"{right} of {len(TRIALS)} right, and {wrong} wrong but sure.")
    say(
        "Good enough to use."
        if is_good
        else f"Not good enough. Try a larger model, or unset {settings.URL} and {settings.MODEL}."
    )
    return is_good


def _mark(trial: Trial, answer: Answer) -> Mark:
    part = answer.first
    if answer.llm is not Help.CHOSE:
        return Mark.FAILED
    if part.unsure:
        return Mark.UNSURE
    if not part.covered:
        return Mark.UNSURE if trial.rules else Mark.RIGHT
    if part.worked and trial.figure:
        return Mark.RIGHT if trial.figure in part.worked.answer else Mark.WRONG
    entry = part.hits[0].entry
    if not {entry.id, *entry.rests_on}.intersection(trial.rules):
        return Mark.WRONG
    return Mark.RIGHT if trial.figure in part.hits[0].answer else Mark.UNSURE
