"""What a section is for, going by the English words that rulebooks use in its heading."""

import re
from enum import StrEnum


class Topic(StrEnum):
    """A kind of section that does not hold the rules of ordinary play."""

    SETUP = "setup"
    VARIANT = "variant"
    EXAMPLE = "example"
    ADVICE = "advice"
    PIECES = "pieces"
    NO_RULES = "no rules"


_HEADED = {
    Topic.NO_RULES: r"table of contents|^index$|credits$|thanks|acknowledge?ments?|playtesters|design(?:er.?s)? notes",
    Topic.VARIANT: (
        r"variants?|variations?|optional|solo|solitaire|advanced|expert|expansions?|tournament|house rules"
        r"|(?:[1-3]|one|two|three)[ -]players?"
    ),
    Topic.EXAMPLE: r"examples?",
    Topic.ADVICE: r"tips|strategy|tactics|advice|hints",
    Topic.SETUP: r"set(?:ting)?[ -]?up|preparations?",
    Topic.PIECES: r"components|contents",
}
_ASKED = {
    Topic.VARIANT: (
        r"variants?|variations?|optional|solo|alone|advanced|expert|expansions?|tournament"
        r"|(?:[1-3]|one|two|three)[ -]?(?:p|players?|person|people|of us)"
    ),
    Topic.EXAMPLE: r"examples?",
    Topic.ADVICE: r"tips?|strategy|tactics?|advice|good|best",
    Topic.SETUP: (
        r"set(?:ting)?[ -]?up|prepar\w+|start\w*|begin\w*|opening|initial|deal[ts]?|dealing|(?:go|goes|going) first"
        r"|first player|players|of us"
    ),
    Topic.PIECES: r"components?|contents|box|missing",
}
_IN_A_HEADING = {topic: re.compile(rf"\b(?:{words})\b", re.IGNORECASE) for topic, words in _HEADED.items()}
_IN_A_QUESTION = {topic: re.compile(rf"\b(?:{words})\b", re.IGNORECASE) for topic, words in _ASKED.items()}


def topic_of(heading: str) -> Topic | None:
    """Return what a heading says its section is for. None stands for ordinary play."""
    return next((topic for topic, words in _IN_A_HEADING.items() if words.search(heading)), None)


def topics_asked(question: str) -> set[Topic]:
    """Return the topics that a question may be about, besides ordinary play."""
    return {topic for topic, words in _IN_A_QUESTION.items() if words.search(question)}
