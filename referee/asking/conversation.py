"""The question before, on one phone. The box answers as it is typed in, so this tells a new question from an edit."""

from typing import NamedTuple, Self

from rapidfuzz.distance import Postfix, Prefix

FORGETS_AFTER_SECONDS = 300


class Conversation(NamedTuple):
    """`last` is the box's latest text before any deleting. `leaves` is what a follow-up would be read with."""

    game: str | None = None
    before: str | None = None
    last: str = ""
    leaves: str | None = None
    at: float = 0.0

    def typed(self, text: str, game: str | None, now: float) -> Self:
        """Only one question is ever kept, for a few minutes, and only within a game."""
        if game != self.game or now - self.at > FORGETS_AFTER_SECONDS:
            return type(self)(game, None, text, None, now)
        if not text.strip():
            return self._replace(before=self.leaves or self.before, last="", leaves=None, at=now)
        if self.last.startswith(text):
            return self._replace(at=now)
        alike = Prefix.similarity(text, self.last) + Postfix.similarity(text, self.last)
        is_an_edit = 2 * alike >= len(self.last)
        return self._replace(before=self.before if is_an_edit else self.leaves, last=text, leaves=None, at=now)

    def answered(self, text: str, subject: str | None) -> Self:
        """`subject` is the question that was answered, or the one that it followed. None if nothing was."""
        return self._replace(leaves=subject) if text == self.last else self
