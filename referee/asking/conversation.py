"""The question before, on one phone. The box answers as it is typed in, so this tells a new question from an edit."""

from typing import NamedTuple, Self

from rapidfuzz.distance import Postfix, Prefix

FORGETS_AFTER_SECONDS = 300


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
