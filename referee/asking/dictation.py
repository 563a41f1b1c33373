"""A question with the game's terms written in, where it has other words that sound like them."""

from collections.abc import Sequence
from dataclasses import replace

from referee.asking.read import Question
from rules_kb.search.corpus import Corpus
from rules_kb.search.engine import Search
from rules_kb.text.hearing import Heard, with_terms
from rules_kb.text.words import plain_words


def as_heard(
    question: Question, game: str | None, search: Search, players: Sequence[str]
) -> tuple[Question, list[Heard]]:
    """Return a question as the later stages should read it, and the terms that were heard in its own text."""
    corpora = [search.index(each).corpus for each in search.searched(game)]

    def rewritten(text: str | None) -> str | None:
        return text and with_terms(text, _heard_in(text, corpora, players))

    heard = _heard_in(question.text, corpora, players)
    text = with_terms(question.text, heard)
    return replace(question, text=text, after=rewritten(question.after), story=rewritten(question.story)), heard


def _heard_in(text: str, corpora: Sequence[Corpus], players: Sequence[str]) -> list[Heard]:
    """Return what the first game to hear anything hears. Words that another game uses are left as they are."""
    for corpus in corpora:
        others = [other for other in corpora if other is not corpus]
        heard = [
            each
            for each in corpus.heard_in(text, players)
            if not any(all(map(other.knows, plain_words(each.typed))) for other in others)
        ]
        if heard:
            return heard
    return []
