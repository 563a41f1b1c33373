"""Questions that name two things, and ask how they interact or how they differ."""

from dataclasses import replace
from typing import NamedTuple

from referee.asking.things import Things, things_in
from rules_kb.graph import pair_answer
from rules_kb.library import Library
from rules_kb.models import Entry, Fact, Kind, Standing
from rules_kb.search.index import Found, Hit
from rules_kb.text.english import FILLER
from rules_kb.text.words import plain_words

_VERSUS = frozenset(["vs", "v", "versus"])
_JOINING = _VERSUS | {"and", "with", "against"}
_TOGETHER = _VERSUS | frozenset(
    plain_words(
        "plus against together interact interacts interaction affect affects each other both combine"
        " combined combo stack stacks use used using meets meet between"
    )
)
_COMPARING = frozenset(plain_words("difference differences differ different compare compared"))
_ASKING = frozenset(plain_words("who when where which why can do"))
_ONLY_NAMES, _FEW_MORE = 9, 4  # In words.
_SURELY_COVERED = 0.8


class Pair(NamedTuple):
    """The hits for a question on `both` things. With a `note`, nothing is recorded of them, so their rules lead."""

    hits: list[Hit]
    both: tuple[Entry, ...]
    note: str | None = None


def pair_in(found: Found, library: Library) -> Pair | None:
    """Give the same sentence as Interact, under Graph, if the question is about two things and search has no better."""
    things = _things_named(found, library)
    if len(things.entries) != 2 or found.exact:
        return None
    first, second = both = tuple(things.entries)
    best, words = found.hits[0], found.query.words
    more_words = things.rest - _TOGETHER
    if more_words & _COMPARING and len(more_words - _COMPARING) <= _FEW_MORE:
        return _compared(found, both)

    reads_as_a_pair = things.rest or _JOINING.intersection(words) or not FILLER.intersection(words)
    is_only_the_pair = reads_as_a_pair and not more_words
    is_about_two_powers = (
        first.kind is second.kind is Kind.POWER
        and len(more_words) <= _FEW_MORE
        and found.covered > _SURELY_COVERED
        and (best.entry in both or best.confidence <= 0)
    )
    if not (is_only_the_pair or is_about_two_powers):
        return None
    recorded = pair_answer(library, first.id, second.id)
    if recorded.entry:
        return Pair(_led_by([_hit_saying(recorded.entry, recorded.answer, recorded.standing, best)], found), both)
    if not is_only_the_pair:
        return None
    if things.rest & _VERSUS and first.kind is second.kind and first.kind is not Kind.POWER:
        return _compared(found, both)
    rules = [replace(best, entry=entry, facts=(), confidence=min(best.confidence, 0)) for entry in both]
    return Pair(_led_by(rules, found), both, recorded.answer)


def _things_named(found: Found, library: Library) -> Things:
    """Return the things that the question names. Two names and little else may be entries of any kind."""
    words = found.query.words
    things = things_in(words, found.index)
    if len(things.entries) >= 2 or len(words) >= _ONLY_NAMES or not _JOINING.intersection(words):
        return things
    of_any_kind = things_in(words, found.index, tuple(Kind))
    if not of_any_kind.rest <= _TOGETHER or words[0] in _ASKING:
        return things
    ids = [entry.id for entry in of_any_kind.entries]
    is_recorded = len(ids) == 2 and pair_answer(library, *ids).entry is not None
    return of_any_kind if is_recorded or found.hits[0].confidence <= 0 else things


def _compared(found: Found, both: tuple[Entry, ...]) -> Pair:
    """Lead with a sentence that already sets the two side by side, or else with each one's own."""
    best, corpus = found.hits[0], found.index.corpus
    in_its_answer = {corpus.entries[each.entry].id for each in corpus.names.mentions(found.index.words(best.answer))}
    if best.confidence > 0 and all(entry.id in in_its_answer for entry in both):
        return Pair(found.hits, both)
    first = next((hit.entry for hit in found.hits if hit.entry in both), both[0])
    answer = " ".join(f"{entry.title}: {entry.answer}" for entry in both)
    return Pair(_led_by([_hit_saying(first, answer, None, best)], found), both)


def _hit_saying(entry: Entry, answer: str, standing: Standing | None, best: Hit) -> Hit:
    """Make a sure hit on an entry that leads with this sentence, to take the place of the `best` one."""
    facts = () if answer == entry.answer else (Fact(answer=answer, asks=(entry.title,), standing=standing),)
    return Hit(entry, facts, best.score, max(best.confidence, 1.0))


def _led_by(first: list[Hit], found: Found) -> list[Hit]:
    others = [hit for hit in found.hits if all(hit.entry is not each.entry for each in first)]
    return [*first, *others][: len(found.hits)]
