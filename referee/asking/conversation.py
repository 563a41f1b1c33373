"""The question before, on one phone. The box answers as it is typed in, so this tells a new question from an edit."""

from typing import NamedTuple, Self

from rapidfuzz.distance import Postfix, Prefix

from referee.table.limits import QUESTION_LENGTH
from rules_kb.text.words import plain_words

FORGETS_AFTER_SECONDS = 300
_LONGEST_CHAIN = 8


def chained(before: str, follow_up: str) -> str:
    """Return a position and the follow-ups that changed it, as they were typed, with a line for each.

    A chain that would grow too long starts again from its first question.
    """
    chain = [*before.splitlines(), " ".join(follow_up.split())]
    if len(chain) > _LONGEST_CHAIN or len("\n".join(chain)) > QUESTION_LENGTH:
        chain = [chain[0], chain[-1]]
    return "\n".join(chain)[:QUESTION_LENGTH]


def links_of(before: str) -> list[str]:
    """Return the questions of what may be a chain, in order."""
    lines = [line for line in before.splitlines() if plain_words(line)]
    return lines if len(lines) <= _LONGEST_CHAIN else [before]


class Conversation(NamedTuple):
    """What one phone has asked lately.

    `before` is the question that the box's text is read with, and `last` is the box's latest text before any deleting.
    `subject` is what `last` leaves for a follow-up, once it has been answered. `at` is the time of the last typing.
    """

    game: str | None = None
    before: str | None = None
    last: str = ""
    subject: str | None = None
    at: float = 0.0

    def typed(self, text: str, game: str | None, now: float) -> Self:
        """Note the box's new text. Only one question is ever kept, for a few minutes, and only within a game."""
        if game != self.game or now - self.at > FORGETS_AFTER_SECONDS:
            return type(self)(game, None, text, None, now)
        if not text.strip():
            return self._replace(before=self.subject or self.before, last="", subject=None, at=now)
        if self.last.startswith(text):
            return self._replace(at=now)
        alike = Prefix.similarity(text, self.last) + Postfix.similarity(text, self.last)
        is_an_edit = 2 * alike >= len(self.last)
        return self._replace(before=self.before if is_an_edit else self.subject, last=text, subject=None, at=now)

    def answered(self, text: str, subject: str | None) -> Self:
        """Note the `subject` of this text's answer, unless the box has moved on since."""
        return self._replace(subject=subject) if text == self.last else self
