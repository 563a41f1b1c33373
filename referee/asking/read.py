"""The first stage: find the game that a message is about, and part the message into questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from referee.asking.things import things_in
from referee.table.limits import QUESTION_LENGTH
from rules_kb.models import Game
from rules_kb.search.engine import Search
from rules_kb.text import message
from rules_kb.text.follow_up import cues, surely_follows
from rules_kb.text.numbers import numbers_in
from rules_kb.text.sentences import statements, telling
from rules_kb.text.words import plain_words, tokens

MOST_QUESTIONS = 6
_DEFINING = frozenset(["explain", "remind", "tell"])
_OPENS_A_LIST = _DEFINING | {"what", "whats", "wat"}
_NOT_A_LIST = frozenset(["with", "happens", "if", "about"])
_LONGEST_FOLLOW_UP = 10


@dataclass(frozen=True)
class Interpretation:
    """One way to take a message. `game` is None for all games, and `text` and `after` leave out a game's name."""

    game: Game | None
    text: str
    after: str | None = None


@dataclass(frozen=True)
class Message:
    """A message as it was `typed`, with the game that was `picked` and the question that it came `after`."""

    typed: str
    picked: Game | None
    after: str | None
    usual: Interpretation
    following: Interpretation | None = None
    """The message as a follow-up in the game that the question before it named, if that named one."""

    @property
    def games(self) -> list[str]:
        """The ids of the games that the message may be about. It is empty if no game was picked or named."""
        return [each.game.id for each in (self.usual, self.following) if each and each.game]


@dataclass(frozen=True)
class Question:
    """One question, which may lean on the one that it came `after`."""

    text: str
    after: str | None = None
    story: str | None = None
    """The question under what its message states elsewhere, if it states nothing itself."""
    is_later: bool = False
    """Whether another question comes before it in the same message."""


@dataclass(frozen=True)
class Parted:
    """The questions of a message, in order, and the text of any that are `left_over` past the limit."""

    questions: list[Question]
    left_over: str = ""


def check(question: str) -> None:
    """Raise `ValueError`, with what to do about it, if a question is too long or has no words."""
    if len(question) > QUESTION_LENGTH:
        raise ValueError(
            f"That question has {len(question):,} characters, and the limit is {QUESTION_LENGTH:,}. "
            "Keep the question and what led up to it."
        )
    if not question.strip():
        raise ValueError("The question is empty. Type a few words, such as the name of a rule.")
    if not plain_words(question):
        raise ValueError("That has no words to look up. Type a few, such as the name of a rule.")


def interpret(
    typed: str, picked: Game | None, after: str | None, search: Search, books: Sequence[Game] = ()
) -> Message:
    """Settle which game a message is about. A checked game or a book that it names wins over the one picked.

    A book that was picked yields only to another book, as it may have its own use for a word such as "rally".
    """
    check(typed)
    if after and plain_words(after):
        check(after)
    else:
        after = None

    games, picked_id = {**search.library.games, **{book.id: book for book in books}}, picked.id if picked else None
    named = search.named_game(typed, picked_id, books)
    names_another_book = named is not None and games[named.game].book and named.game != picked_id
    if picked and picked.book and named and not names_another_book:
        return Message(typed, picked, after, Interpretation(picked, typed, after))
    game, text = (games[named.game], named.rest) if named else (picked, typed)
    named_before = search.named_game(after, picked_id, books) if after else None
    if named_before is None or (picked and picked.book and not games[named_before.game].book):
        changes_game = named is not None and named.game != picked_id
        return Message(typed, picked, after, Interpretation(game, text, None if changes_game else after))

    following = None
    if text == typed or (named and named.game == named_before.game):
        following = Interpretation(games[named_before.game], text, named_before.rest)
    return Message(typed, picked, after, Interpretation(game, text), following)


def part(interpretation: Interpretation, search: Search) -> Parted:
    """Part a message into its questions, each with the one before it if it may lean on that."""
    game, text, after = interpretation.game, interpretation.text, interpretation.after
    pieces = message.questions(text)
    if game and game.book:
        return Parted(_for_a_book(pieces[:MOST_QUESTIONS], after), " ".join(pieces[MOST_QUESTIONS:]))
    if len(pieces) == 1:
        pieces = _one_for_each_thing(text, game, search)
    if len(pieces) < 2:
        return Parted([Question(text, after)])

    asked = pieces[:MOST_QUESTIONS]
    questions = [Question(asked[0], after, _story_of(0, asked))]
    for place, piece in enumerate(asked[1:], 1):
        last, story = questions[-1], _story_of(place, asked)
        before = last.after if place > 1 and _leans_on_the_one_before(last.text) else last.text
        if _leans_on_the_one_before(piece) and not statements(piece):
            questions.append(Question(piece, before, story, is_later=True))
        else:
            questions.append(Question(message.without_opening(piece), None, story, is_later=True))
    return Parted(questions, " ".join(pieces[MOST_QUESTIONS:]))


def _story_of(place: int, pieces: list[str]) -> str | None:
    """Return one of a message's questions under what the others state, unless it gives a position of its own."""
    piece = pieces[place]
    if statements(piece) or any(numbers_in(piece, tokens(piece))):
        return None
    stated = [each for each in map(statements, pieces[:place] or pieces[-1:]) if each]
    return f"{stated[-1]} {message.without_opening(piece)}" if stated else None


def _leans_on_the_one_before(piece: str) -> bool:
    has_a_cue = any(cues(plain_words(message.without_opening(piece))).values())
    return has_a_cue or len(telling(piece)) < 2


def _one_for_each_thing(question: str, game: Game | None, search: Search) -> list[str]:
    """Turn "what do Foam and Tele do" into the name of each. Any other kind of question gives an empty list."""
    typed = plain_words(question)
    if "and" not in typed or typed[0] not in _OPENS_A_LIST or _NOT_A_LIST.intersection(typed):
        return []
    for index in map(search.index, search.searched(game.id if game else None)):
        things = things_in(index.words(question), index)
        if len(things.entries) > 1 and things.rest <= _DEFINING:
            return [entry.title for entry in things.entries]
    return []


def _for_a_book(pieces: list[str], after: str | None) -> list[Question]:
    """Give each question the one before it only if it does follow on, as a book's search cannot judge that."""
    questions: list[Question] = []
    for before, piece in pairwise([after or "", *pieces]):
        words = plain_words(piece)
        sounds_like_a_follow_up = surely_follows(" ".join(words)) and len(words) <= _LONGEST_FOLLOW_UP
        is_a_new_subject = questions and len(telling(piece)) > 1
        follows = before and sounds_like_a_follow_up and not is_a_new_subject
        questions.append(Question(piece, before if follows else None))
    return questions
