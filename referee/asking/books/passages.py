"""A question about an added game, answered with passages of its own files."""

import re
from collections.abc import Iterable
from functools import lru_cache

from referee.asking.books.answers import BookAnswer, Part, Quote
from referee.asking.referee import Verdict, checked
from referee.shelf import catalogue
from referee.shelf.opened import Opened, by_language
from referee.table.rulings import Ruling
from rules_kb.books.language import ENGLISH, OTHER_LANGUAGE
from rules_kb.books.models import BookError
from rules_kb.books.ranking import Model
from rules_kb.books.wording import Wording
from rules_kb.models import Game
from rules_kb.search.model import Encoder, Vectors
from rules_kb.text import message
from rules_kb.text.follow_up import surely_follows
from rules_kb.text.sentences import point_of, sentences, telling
from rules_kb.text.words import plain_words

# How likely the first passage must be to be right, for an Answer and for Unsure.
_WITH_MODEL, _BY_WORDS = (0.8, 0.2), (0.85, 0.1)
_RULINGS_SHOWN, _PARTS = 3, 4
_STORY_WORDS, _POINT_WORDS = 45, 6
_PERMISSION = re.compile(r"\b(?:may|must|allowed|happens)\b", re.IGNORECASE)
_LONGEST_FOLLOW_UP = 10


def _point_of(story: str) -> str:
    """A long story's last question, with as many of the sentences before it as it takes to say what it is about."""
    if len(plain_words(story)) <= _STORY_WORDS:
        return story
    said = sentences(story)
    return " ".join(said[place] for place in sorted(point_of(said, _POINT_WORDS)))


def _without_name(question: str, game: Game) -> str:
    """ "In Catan, …" would only draw out the passages that name the game."""
    name = r"\W*".join(map(re.escape, re.findall(r"\w+", game.name)))
    shorter = re.sub(rf"\b(?:in|of|for|win|play(?:ing)?)\s+(?:a game of )?{name}\b", _verb_alone, question, flags=re.I)
    return shorter.strip(" ,") if plain_words(shorter) else question


def _verb_alone(named: re.Match[str]) -> str:
    return "" if (first := named[0].split()[0].lower()) in ("in", "of", "for") else first


@lru_cache(maxsize=2048)
def _vector(encoder: Encoder, text: str) -> Vectors:
    return encoder.one(text).whole


def _rulings_for(question: str, rulings: list[Ruling], language: str, model: Model | None) -> list[Ruling]:
    """The house rules that have most of the question's words, or whose own question means much the same."""
    if not rulings:
        return []
    matches = Wording((f"{each.question} {each.text}" for each in rulings), language).matches(
        _PERMISSION.sub("", question), 48
    )
    fits = (matches.sum(axis=0) / max(1, len(matches))).tolist()
    if model:
        asked = _vector(model.encoder, question)
        fits = [
            max(fit, float(asked @ _vector(model.encoder, each.question)))
            for fit, each in zip(fits, rulings, strict=True)
        ]
    best_first = sorted(zip(fits, rulings, strict=True), key=lambda each: -each[0])
    return [ruling for fit, ruling in best_first[:_RULINGS_SHOWN] if fit >= 0.6]


def _part(question: str, read_as: str, books: dict[Opened, Model | None], rulings: list[Ruling]) -> Part:
    rankings = {book: book.rank(read_as, model) for book, model in books.items()}
    book = max(rankings, key=lambda each: (rankings[each].evidence["known"] > 0, rankings[each].confidence))
    passages, confidence, evidence = rankings[book]
    sure, least = _WITH_MODEL if books[book] else _BY_WORDS
    verdict = Verdict.ANSWER if confidence >= sure else Verdict.UNSURE
    if confidence < least or not (books[book] or evidence["known"]):
        verdict = Verdict.NOT_FOUND
    quotes = [Quote(*book.place(each)) for each in passages]
    return Part(question, verdict, quotes, _rulings_for(read_as, rulings, book.language, books[book]))


def ask(
    question: str,
    game: Game,
    owner: str | None = None,
    *,
    after: str | None = None,
    rulings: Iterable[Ruling] = (),
    wait: bool = True,
) -> BookAnswer:
    """Without `wait`, a model that has yet to be downloaded is done without. Raises `ValueError`."""
    checked(question)
    if not (files := catalogue.files(owner, game.id)):
        raise BookError(f"{game.name} is no longer on the shelf.")
    books: dict[Opened, Model | None] = {}
    notes = []
    for book in by_language(files):
        model = book.model(wait=wait) if book.language == ENGLISH else None
        books[book] = model if isinstance(model, Model) else None
        if not books[book]:
            notes.append(f"Searching by words alone: {model}." if model else OTHER_LANGUAGE)
    own = [ruling for ruling in rulings if ruling.game == game.id]
    parts: list[Part] = []
    for each in message.questions(question)[:_PARTS]:
        follows = after and surely_follows(" ".join(plain_words(each))) and len(plain_words(each)) <= _LONGEST_FOLLOW_UP
        follows = follows and not (parts and len(telling(each)) > 1)
        read_as = _without_name(_point_of(f"{after} {each}" if follows else each), game)
        parts.append(_part(each, read_as, books, own)._replace(after=after if follows else None))
        after = each
    return BookAnswer(parts, " ".join(notes) or None, len(files) > 1)
