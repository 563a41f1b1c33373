"""Search within one game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rules_kb.models import Entry, Fact, Standing
from rules_kb.search import details, judging
from rules_kb.search.corpus import Corpus
from rules_kb.search.evidence import Evidence, EvidenceGatherer
from rules_kb.search.focus import Focus, asked_again, focus_of, following, short
from rules_kb.search.judging import Judgement, log_odds
from rules_kb.search.meaning import Progress
from rules_kb.search.model import Encoder
from rules_kb.search.phrasebook import Phrasebook, Query, vectors_of
from rules_kb.search.terms import TermIndex, terms_of
from rules_kb.text.follow_up import cues, has_a_pronoun
from rules_kb.text.sentences import telling
from rules_kb.text.words import plain_words

HITS = 5
# The least chance of being right for an Answer, with the model and without; and of being covered, for Unsure.
SURE, SURE_BY_WORDS, WORTH_SHOWING = 0.85, 0.8, 0.2
_NAMED = 20.0  # The confidence in an entry that was asked for by name.
_STANDS_ALONE = 0.85  # A question that is answered this surely by itself follows on only if it says so.
_DOUBTED = 0.7  # The most chance of being right that an entry has if it passes over a detail.
_SAME_MESSAGE = 2.0  # In log odds: how much likelier a pronoun is to point back to a question that was typed with it.
_LONGEST_NAME, _LONGEST_FOLLOW_UP = 12, 11  # In words.


@dataclass(frozen=True)
class Hit:
    """An entry that may answer the question. `confidence` compares across games, and above 0 means that it fits."""

    entry: Entry
    facts: tuple[Fact, ...]
    score: float
    confidence: float

    @property
    def answer(self) -> str:
        return " ".join(fact.answer for fact in self.facts) or self.entry.answer

    @property
    def standing(self) -> Standing:
        return (self.facts[0].standing if self.facts else None) or self.entry.standing


@dataclass(frozen=True)
class Found:
    """`nearest` is the question's blended likeness to the closest phrasing of any entry.

    `covered` is the chance that the rules answer it at all. It is `exact` if it is only the name of an entry or of a
    `section`. `follows` means that it was read with the question before.
    """

    index: "GameIndex"
    query: Query
    hits: list[Hit]
    nearest: float
    covered: float = 1.0
    exact: bool = False
    follows: bool = False
    section: tuple[str, list[Entry]] | None = None


def _has_phrase(text: str, words: list[str]) -> bool:
    return f" {' '.join(words)} " in f" {' '.join(plain_words(text))} "


def _facts_named(entry: Entry, words: list[str]) -> tuple[Fact, ...]:
    """Return the fact on one of a family, such as Foam Caster, that a name asks for. Most names get none."""
    is_one_of_a_family = len(entry.names) > 5 and len(words) > 1 and not _has_phrase(entry.answer, words)
    about = tuple(fact for fact in entry.facts if _has_phrase(fact.answer, words))
    return about if is_one_of_a_family and len(about) == 1 else ()


def _might_follow(words: list[str]) -> bool:
    """Say whether a question is worth trying with the one before. A long one is only if it opens that way."""
    return len(words) <= _LONGEST_FOLLOW_UP or bool(cues(words)["leads on"])


class GameIndex:
    """Finds the entries of one game that answer a question. With no encoder, this is word search alone."""

    def __init__(self, corpus: Corpus, encoder: Encoder | None, progress: Progress | None = None) -> None:
        self.corpus, self.encoder, self.game = corpus, encoder, corpus.game
        self.gatherer = EvidenceGatherer(corpus, encoder, progress)

    def words(self, text: str) -> list[str]:
        """Return a text's words as search compares them."""
        return self.corpus.words(text)

    def focus(self, question: str, people: Collection[str] = ()) -> Focus:
        """Return what to attend to in a question. `people` are the players' names."""
        return focus_of(self.corpus.without_people(question, list(people)), self.corpus)

    def phrasebook(self, texts: Sequence[str], keep_as: str | None = None) -> Phrasebook:
        """Prepare other texts to hold a question against, such as house rules. They stay out of the index."""
        worded = [self.words(text) for text in texts]
        vectors = vectors_of([" ".join(words) for words in worded], self.encoder, keep_as) if self.encoder else None
        return Phrasebook(TermIndex([self.corpus.rarity.weighted(terms_of(words)) for words in worded]), vectors)

    def find(
        self, question: str, after: str | None = None, people: Collection[str] = (), *, typed_together: bool = False
    ) -> Found:
        """Find the entries that answer a question, the best first.

        `after` is the question before, which counts only if this one follows on. That is likelier if the two were
        `typed_together`. `people` are the players' names.
        """
        focus = self.focus(question, people)
        words = focus.words()
        before = self.focus(after, people) if after and focus.is_brief else None
        if before and (again := asked_again(before.gist(), words, self.corpus)):
            return replace(self._found(*self._judged(self.gatherer.evidence(short(again))), again), follows=True)
        evidence, alone = self._judged(self.gatherer.evidence(focus))
        asked = words if focus.is_brief else focus.words(focus.asked)
        if before and cues(words)["points back"]:  # "It" may stand for a thing that the question before named.
            asked = before.gist() + words
        found = self._found(evidence, alone, asked)
        if len(words) <= _LONGEST_NAME and (exact := self._by_name(question, found)):
            return exact
        sequel = following(before, words) if before and _might_follow(words) else None
        if sequel and (any(cues(words).values()) or alone.covered * alone.right <= _STANDS_ALONE):
            head_start = _SAME_MESSAGE if typed_together and has_a_pronoun(words) else 0
            return self._alone_or_following(words, asked, evidence, alone, self.gatherer.evidence(sequel), head_start)
        return found

    def _alone_or_following(
        self,
        words: list[str],
        asked: list[str],
        evidence: Evidence,
        alone: Judgement,
        together: Evidence,
        head_start: float,
    ) -> Found:
        """Read a question by itself or with the one before, whichever makes more sense.

        If it is read by itself and the other way finds another entry, it is only as sure as that choice was.
        """
        _, joined = self._judged(together)
        if joined.covered <= WORTH_SHOWING:
            return self._found(evidence, alone, asked)
        measures = judging.following_measures(self.leaning(words, evidence, alone, together), alone, joined)
        follows = judging.chance(judging.fitted(bool(self.encoder))["follows"], measures, head_start)
        if follows > 0.5:
            return replace(self._found(together, joined, words), follows=True)
        if evidence.candidates[alone.order[0]] != together.candidates[joined.order[0]]:
            alone = alone._replace(right=alone.right * (1 - follows))
        return self._found(evidence, alone, asked)

    def leaning(self, words: list[str], evidence: Evidence, alone: Judgement, together: Evidence) -> dict[str, float]:
        """Return a question's `cues`, and how well its own best entry also fits the question before."""
        shared = together.of_entries["near: like many"][together.candidates == evidence.candidates[alone.order[0]]]
        return cues(words) | {
            "same subject": float(shared.sum()),
            "names": min(len(self.corpus.names.mentions(words)), 2),
        }

    def _judged(self, evidence: Evidence) -> tuple[Evidence, Judgement]:
        return evidence, judging.judge(judging.fitted(bool(self.encoder)), evidence)

    def _found(self, evidence: Evidence, judgement: Judgement, asked: list[str]) -> Found:
        """Turn a judgement into hits. `asked` are the words whose details the first must speak to."""
        numbers = evidence.candidates[judgement.order[:HITS]].tolist()
        ranked = [
            (self.corpus.entries[number], evidence.ranking.facts(number), share)
            for number, share in zip(numbers, judgement.shares, strict=False)
        ]
        chance = judgement.covered * judgement.right
        if chance > _DOUBTED and not judgement.is_word_for_word and self._passes_over_a_detail(asked, ranked):
            chance = _DOUBTED
        sure = log_odds(SURE if self.encoder else SURE_BY_WORDS)
        hits = [
            Hit(entry, facts, share, log_odds(chance * share / judgement.shares[0]) - sure)
            for entry, facts, share in ranked
        ]
        return Found(self, evidence.query, hits, evidence.nearest, judgement.covered)

    def _passes_over_a_detail(self, asked: list[str], ranked: list[tuple[Entry, tuple[Fact, ...], float]]) -> bool:
        (entry, facts, _), *others = ranked
        return (
            details.may_displace_its_rule(entry, ((other, share) for other, _, share in others))
            or details.passes_over_a_negation(asked, entry, facts, self.corpus)
            or details.passes_over_a_thing(asked, entry, facts, self.corpus)
        )

    def _by_name(self, question: str, found: Found) -> Found | None:
        """Find what was named, if the question is only an entry's name, the start of one, or a section's."""
        typed, entries, names = plain_words(question), self.corpus.entries, self.corpus.names
        spelt = self.corpus.mended(question)
        words = self.corpus.in_game_terms(spelt)
        named, section = names.entry(typed), names.section(typed)
        if named is not None:
            numbers = [named]
        elif section:
            numbers = section.entries[:HITS]
        elif len(typed) == 1 and telling(question) and (begun := names.begun(typed)):
            numbers = begun[:HITS]
        elif (mended := names.entry(spelt, words)) is not None:
            numbers = [mended]
        else:
            return None
        hits = [Hit(entries[number], _facts_named(entries[number], words), 1.0, _NAMED) for number in numbers]
        hits += [hit for hit in found.hits if all(hit.entry is not entries[number] for number in numbers)]
        under = (section.title, [entries[number] for number in section.entries]) if section else None
        return replace(found, hits=hits[:HITS], covered=1.0, exact=True, section=under)
