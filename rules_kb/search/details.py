"""The details of a question that the sentence found for it passes over. Any one of them keeps it from being an Answer.

Likeness finds a question's topic, and to it "isn't broken" is nearly "is broken". These cases are too few for the
fitted weights to learn, so each is a rule.
"""

from collections.abc import Iterable, Sequence

from rules_kb.models import Entry, Fact
from rules_kb.search.corpus import Corpus
from rules_kb.search.names import THINGS
from rules_kb.text.english import SMALL_WORDS
from rules_kb.text.words import plain_words, stems, word_set

_NEGATIONS = word_set(
    """not no never nobody none nothing neither without outside isnt arent wasnt werent hasnt havent hadnt dont doesnt
    didnt aint"""
)
_REACH = 3  # In words: "not in the jail".
_STILL_IN_THE_RUNNING = 0.08


def denied(words: Sequence[str]) -> set[str]:
    """Return the stem of the first telling word after each negation."""
    found: list[str] = []
    for place, word in enumerate(words):
        if word in _NEGATIONS:
            found += [each for each in words[place + 1 : place + 1 + _REACH] if each not in SMALL_WORDS][:1]
    return set(stems(found))


def _worded(texts: Iterable[str], corpus: Corpus) -> Iterable[list[str]]:
    return (corpus.in_game_terms(plain_words(text)) for text in texts)


def _phrasings(entry: Entry, facts: Sequence[Fact]) -> list[str]:
    """Return the sentences that lead the answer, and the ways in which they are asked for."""
    leading: Sequence[Entry | Fact] = facts or [entry]
    return [text for each in leading for text in (each.answer, *each.asks)]


def passes_over_a_negation(words: list[str], entry: Entry, facts: Sequence[Fact], corpus: Corpus) -> bool:
    """Say whether a question denies the very thing that a rule is about, and the sentence is not for that case."""
    unanswered = denied(words)
    if entry.is_point or not unanswered:
        return False
    unanswered &= {stem for name in _worded((entry.title, *entry.names), corpus) for stem in stems(name)}
    return bool(unanswered) and not any(unanswered & denied(each) for each in _worded(_phrasings(entry, facts), corpus))


def _things_named(words: list[str], corpus: Corpus) -> set[str]:
    named = (corpus.entries[mention.entry] for mention in corpus.names.mentions(words))
    return {entry.id for entry in named if entry.kind in THINGS}


def passes_over_a_thing(words: list[str], entry: Entry, facts: Sequence[Fact], corpus: Corpus) -> bool:
    """Say whether a question names a role, power or the like that a rule's sentence and its text never speak of."""
    if entry.is_point or entry.rules:
        return False
    unanswered = _things_named(words, corpus) - {entry.id}
    for each in _worded([*_phrasings(entry, facts), entry.text], corpus):
        if not unanswered:
            break
        unanswered -= _things_named(each, corpus)
    return bool(unanswered)


def may_displace_its_rule(entry: Entry, others: Iterable[tuple[Entry, float]]) -> bool:
    """Say whether an open point leads while a clear rule that it rests on still has a share of the chance."""
    return entry.is_open and any(other.id in entry.rules and share > _STILL_IN_THE_RUNNING for other, share in others)
