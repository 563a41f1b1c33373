"""Questions that name several things: how two interact, how they differ, or what each does."""

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from rules_kb.graph import pair_answer
from rules_kb.library import Library
from rules_kb.models import Entry, Fact, Kind, Standing
from rules_kb.search.index import Found, GameIndex, Hit
from rules_kb.search.names import THINGS
from rules_kb.text.english import FILLER
from rules_kb.text.sentences import telling
from rules_kb.text.words import plain_words

_KINDS = frozenset(plain_words("power powers card cards face faces space spaces role roles ability action"))
_TOGETHER = frozenset(
    plain_words(
        "vs v versus plus against together interact interacts interaction affect affects each other both combine"
        " combined combo stack stacks use used using meets meet between"
    )
)
_COMPARING = frozenset(plain_words("difference differences differ different compare compared"))
_DEFINING = frozenset(plain_words("explain remind tell"))
_JOINING = frozenset(plain_words("and with vs v versus against"))
_ASKING = frozenset(plain_words("who when where which why can do"))
_LONGEST, _ONLY_NAMES, _FEW_MORE = 25, 9, 4


class Things(NamedTuple):
    """The things that a question names, and its other telling words."""

    entries: list[Entry]
    rest: set[str]


class Paired(NamedTuple):
    """With a `note`, no ruling is recorded and the hits start with the two rules."""

    hits: list[Hit]
    both: tuple[Entry, ...]
    note: str | None = None


def _things(words: list[str], index: GameIndex, kinds: Container[Kind] = THINGS) -> Things:
    entries, rest = {}, list(words)
    for mention in index.corpus.names.mentions(words) if len(words) <= _LONGEST else ():
        entry = index.corpus.entries[mention.entry]
        if entry.kind in kinds:
            entries[entry.id] = entry
            rest[mention.start : mention.stop] = [""] * (mention.stop - mention.start)
    if len(entries) > 2:  # "The Foam power and the Paradox" does not name the Power face.
        entries = {key: entry for key, entry in entries.items() if entry.title.lower() not in _KINDS}
    return Things(list(entries.values()), set(telling(" ".join(rest))) - _KINDS)


def each_by_itself(question: str, index: GameIndex) -> list[str]:
    """ "What do Foam and Tele do" as a question for each. Empty for any other kind of question."""
    typed = plain_words(question)
    if "and" not in typed or "with" in typed or typed[0] not in ("what", "whats", "wat", *_DEFINING):
        return []
    things = _things(index.words(question), index)
    is_a_list = len(things.entries) > 1 and things.rest <= _DEFINING and not {"happens", "if", "about"} & set(typed)
    return [entry.title for entry in things.entries] if is_a_list else []


def _saying(entry: Entry, answer: str, standing: Standing | None, like: Hit) -> Hit:
    facts = () if answer == entry.answer else (Fact(answer=answer, asks=(entry.title,), standing=standing),)
    return Hit(entry, facts, like.score, max(like.confidence, 1.0))


def _leading(first: list[Hit], found: Found) -> list[Hit]:
    return [*first, *(hit for hit in found.hits if all(hit.entry is not each.entry for each in first))][
        : len(found.hits)
    ]


def _compared(found: Found, both: tuple[Entry, ...]) -> Paired:
    """A sentence that already sets the two side by side, or else each one's own."""
    best = found.hits[0]
    named = found.index.corpus.names.mentions(found.index.words(best.answer))
    if best.confidence > 0 and {each.id for each in both} <= {found.index.corpus.entries[m.entry].id for m in named}:
        return Paired(found.hits, both)
    first = next((hit.entry for hit in found.hits if hit.entry in both), both[0])
    answer = " ".join(f"{entry.title}: {entry.answer}" for entry in both)
    return Paired(_leading([_saying(first, answer, None, best)], found), both)


def paired(found: Found, library: Library) -> Paired | None:
    """The same sentence as Interact, if the question is about two things and search has nothing more exact."""
    words = found.query.words
    things = _things(words, found.index)
    if len(things.entries) < 2 and len(words) < _ONLY_NAMES and _JOINING.intersection(words):
        any_two = _things(words, found.index, tuple(Kind))  # Interact takes any two entries, such as Doubtful.
        is_recorded = len(any_two.entries) == 2 and pair_answer(library, *(each.id for each in any_two.entries)).entry
        is_a_pair = any_two.rest <= _TOGETHER and words[0] not in _ASKING
        things = any_two if is_a_pair and (is_recorded or found.hits[0].confidence <= 0) else things
    if len(things.entries) != 2 or found.exact:
        return None
    first, second = both = tuple(things.entries)
    best, more = found.hits[0], things.rest - _TOGETHER
    if more & _COMPARING and len(more - _COMPARING) <= _FEW_MORE:
        return _compared(found, both)
    is_bare = not more and bool(things.rest or _JOINING.intersection(words) or not FILLER.intersection(words))
    two_powers = first.kind is second.kind is Kind.POWER and len(more) <= _FEW_MORE and found.covered > 0.8
    if not is_bare and not (two_powers and (best.entry in both or best.confidence <= 0)):
        return None
    said = pair_answer(library, first.id, second.id)
    if said.entry:
        return Paired(_leading([_saying(said.entry, said.answer, said.standing, best)], found), both)
    if not is_bare:
        return None
    if things.rest & {"vs", "v", "versus"} and first.kind is second.kind and first.kind is not Kind.POWER:
        return _compared(found, both)
    rules = [replace(best, entry=entry, facts=(), confidence=min(best.confidence, 0)) for entry in both]
    return Paired(_leading(rules, found), both, said.answer)
