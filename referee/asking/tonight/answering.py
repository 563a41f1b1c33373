"""From a question to a result about the game in progress: try each topic, and keep the first that answers."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from calculators.core.wording import isolated
from calculators.tonight.night import AnyNight
from calculators.tonight.score_sheet import ScoreSheet
from referee.asking.game_questions import GameQuestions
from referee.asking.positions.position import Position, fact
from referee.asking.table_state import Tonight
from referee.asking.tonight import score_sheet
from referee.asking.tonight.asked import Asked, Topic
from referee.asking.tonight.marking import ways_to_read
from referee.asking.tonight.topics import ABSENT, COMMON, absence, result_due
from referee.asking.worked import Needs, Worked, run

LONGEST_QUESTION = 200
_HOW_TO = r"how (?:do|does|can|to)|what is an?"
_OF_ANYONE = "can|need|if|get|when|start"
_OF_PLAYING_ON = "can|goes|turns?|next|after|before|options|if|safe|the die"
_MY = re.compile(r"\b(?:my|mine)\b", re.IGNORECASE)
_ME = re.compile(
    r"\b(?<!tell )(?<!show )(?<!give )(?<!remind )(?:i['’]?(?:m|ve)|i(?! forgot)|me|myself)\b", re.IGNORECASE
)


def answer(
    question: str, tonight: Tonight, questions: GameQuestions[Any, Any] | None, readings: Mapping[str, str]
) -> Worked | Needs | None:
    """Answer a question that is plainly about the game on the table, or about the table's own components.

    A topic takes a question only if it accounts for every word, so that questions about the rules are left to search.
    A game with no `questions` of its own has the common topics, and those of the plain score sheet.
    """
    if len(question) > LONGEST_QUESTION:
        return None
    night, note = tonight.night, tonight.note
    topics = (*questions.topics, *COMMON) if questions else COMMON
    if night and isinstance(night.state, ScoreSheet):
        topics = (*score_sheet.TOPICS, *topics)
    topics = (ABSENT, *topics)
    others = questions.named(night, note) if questions else {}
    try:
        for asked in ways_to_read(question, topics, others, note, readings, night):
            for topic in topics:
                if not _takes(topic, asked):
                    continue
                if night and None in asked.things and not topic.of_note:
                    # The phone has not said whose it is. Its "can I" is then about the rules.
                    is_about_anyone = not asked.by_name and asked.has(_OF_ANYONE)
                    return None if is_about_anyone else _which_are_you(question, night)
                if position := _position(topic, asked):
                    return _worked(question, tonight.game, position, questions, readings)
    except ValueError:  # A calculator cannot take this position, so the rule is the best answer.
        return None
    return None


def _position(topic: Topic[Any, Any], asked: Asked[Any, Any]) -> Position | None:
    """Return a topic's answer, allowing for those who are out of the game.

    That a named player is out is the whole answer about how the game stands, and comes first in one about its past.
    """
    if asked.playing is None or topic.of_note:
        return topic.answer(asked)
    named = [seat for seat in asked.night.state.gone if seat in asked.things]
    if named and not topic.of_past:
        return fact(" ".join(absence(asked, seat) for seat in named))
    position = topic.answer(asked)
    if topic is not ABSENT and not asked.things and asked.has("out"):
        named = sorted(asked.night.state.gone)
    if position is None or not named:
        return position
    opening = " ".join(absence(asked, seat) for seat in named)
    return replace(position, say=lambda outcome: f"{opening} {position.say(outcome)}")


def _takes(topic: Topic[Any, Any], asked: Asked[Any, Any]) -> bool:
    """Say whether a topic fits. One about play takes no "how do I", nor "what next" once the game has been won."""
    if not topic.fits(asked):
        return False
    if topic.of_note:
        return True
    if asked.has(_HOW_TO) and not (topic.how_to and asked.has(topic.how_to)):
        return False
    return topic.once_over or not (asked.has(_OF_PLAYING_ON) and result_due(asked.night))


def _worked(
    question: str,
    game: str,
    position: Position,
    questions: GameQuestions[Any, Any] | None,
    readings: Mapping[str, str],
) -> Worked:
    page = questions.page_of(position) if questions else None
    outcome, said = run(position, page, readings)
    read = (position.read,) if position.read else ()
    return Worked(game, question, position, page, readings, outcome, said, read, from_tonight=True)


def _which_are_you(question: str, night: AnyNight) -> Needs:
    """Ask who "I" is, with a tap for each player that asks the same question by their name."""

    def by_name(name: str) -> str:
        owned = _MY.sub(lambda _: f"{name}'s", question)
        return _ME.sub(lambda _: name, owned)

    prompt = "Which player are you? To be known next time, say so under Names on Tonight."
    return Needs(night.match.game, prompt, {isolated(name): by_name(name) for name in night.names}, from_tonight=True)
