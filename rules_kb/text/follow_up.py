"""Whether a question leans on the one before it, and what it changes there: "and with 7?", "what about Stomp?".

The texts here are in lower case with their slips mended, as each caller has them.
"""

import re
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from rules_kb.text.numbers import FIGURE, numbers_in
from rules_kb.text.words import tokens, word_set

_LEAD_IN = r"(?:(?:ok|okay|oh|hm+|wait|right|yes|yeah|no|sorry|actually|now|so|then|same|also|and|but|or),? )*"
_JOINS_ON = r"and|but|or|(?:what|how) about(?: if)?|what if(?= (?:he|she|it|they)\b)|(?=even\b)"
_MAY_JOIN_ON = (
    r"(?:what|how) if|if|suppose|say|make (?:it|that)|i meant?|now|ok|okay|same|actually|sorry|then|so|also"
    # These change the meaning of what follows, so they are left in it.
    r"|(?=(?:with|without|for|from|on|at|against|like|including|only|unless|except)\b)"
)
_OPENING = re.compile(rf"{_LEAD_IN}(?:{_JOINS_ON}|{_MAY_JOIN_ON})\b")
_SURE_OPENING = re.compile(rf"{_LEAD_IN}(?:{_JOINS_ON})\b")
_POINTS_BACK = word_set("it its that thats they them theyre those there one ones")
_SOMEBODY = word_set("he hes him his she shes her their theirs")
ADDING = word_set("too then though again instead well also still after either anyway")
"""Words that end a question which adds to another: "Stomp too?"."""

_SLIGHT = word_set("a the is was its it were im i hes only just instead had")
_NEED_NO_MATCH = word_set("player people of then now")
_BEFORE_A_BARE_CHANGE = word_set("a the my for with")
_NONE = re.compile(r"\b(?:no|none)\b")
_END_OF_A_CLAUSE = re.compile(r"[,.?!;]|\d\w*")
_WORDS_COMPARED, _LETTERS_COMPARED = 4, 4


def without_opening(question: str) -> str | None:
    """Return a question without its "and" or "what about", or None if it does not open as a follow-up might."""
    opening = _OPENING.match(question)
    return question[opening.end() :].strip(" ,?") if opening else None


def surely_follows(question: str) -> bool:
    """Say whether a question opens as only a follow-up does. "And if" does, but "if" may open any question."""
    return _SURE_OPENING.match(question) is not None


def has_a_pronoun(words: Sequence[str]) -> bool:
    """Say whether a question has a word such as "it" or "she", which may stand for something in the one before."""
    return not (_POINTS_BACK.isdisjoint(words) and _SOMEBODY.isdisjoint(words))


def cues(words: Sequence[str]) -> dict[str, float]:
    """Return the signs that a question leans on the one before, by name."""
    return {
        "leads on": without_opening(" ".join(words)) is not None,
        "points back": not _POINTS_BACK.isdisjoint(words),
        "somebody": not _SOMEBODY.isdisjoint(words),
        "adds": not ADDING.isdisjoint(words[-2:]),
    }


class Thing(NamedTuple):
    """Something named at `text[start:stop]`, which a follow-up may swap for another of its `kind`."""

    kind: Hashable
    start: int
    stop: int


class Swapped(NamedTuple):
    """The earlier `question` with a follow-up's things and numbers written in, and the `rest` of the follow-up."""

    question: str
    rest: str


class _Count(NamedTuple):
    """A number at `text[start:stop]`. `before` has the words that lead up to it, and `after` is what it counts."""

    written: str
    start: int
    stop: int
    before: list[str]
    after: str

    @property
    def form(self) -> str:
        """What marks it as dice or as a time, such as "d6" or "h". A plain number has nothing."""
        return self.written.lstrip("0123456789.") if self.written[0].isdigit() else ""


def _counts(text: str) -> list[_Count]:
    """Return a text's numbers, with "no" and "none" among them."""
    words = tokens(text)
    spelt = [each for each in numbers_in(text, words) if words[each.start].plain.isalpha()]
    spans = [(words[each.start].start, words[each.stop - 1].stop) for each in spelt]
    spans += [found.span() for pattern in (FIGURE, _NONE) for found in pattern.finditer(text)]
    counts = []
    for start, stop in sorted(spans):
        before = _END_OF_A_CLAUSE.split(text[:start])[-1].split()[-_WORDS_COMPARED:]
        after = text[stop:].split(" ")[1].rstrip(",.?!;:") if text.startswith(" ", stop) else ""
        counted = after.removesuffix("s") if after.isalpha() and after not in _SLIGHT else ""
        counts.append(_Count(text[start:stop], start, stop, before, counted))
    return counts


def _fit(new: _Count, old: _Count, *, is_bare: bool) -> float | None:
    """Return how well a follow-up's number fits the place of an earlier one, or None if it cannot go there."""
    if new.form != old.form and {new.form, old.form} != {"", "h"}:
        return None
    earlier = {word[:_LETTERS_COMPARED] for word in old.before}
    shared = sum(0.5 if word in _SLIGHT else 2 for word in new.before if word[:_LETTERS_COMPARED] in earlier)
    if new.after and new.after == old.after:
        return 4 + shared
    if "no" in (new.written, old.written) or "none" in (new.written, old.written):
        return -1 if is_bare else None  # It seldom counts anything, so any true number fits better.
    if new.after and shared < 2 and new.after not in _NEED_NO_MATCH:
        return None
    return shared + 1 if new.form and new.form == old.form else shared


def _place_for(new: _Count, earlier: str, *, is_bare: bool) -> _Count | None:
    """Return the earlier number that a new one replaces. Where two fit as well, we cannot tell."""
    fits = [(fit, old) for old in _counts(earlier) if (fit := _fit(new, old, is_bare=is_bare)) is not None]
    best = [old for fit, old in fits if fit == max(fit for fit, _ in fits)]
    return best[0] if len(best) == 1 else None


def _places_for(new: Thing, earlier: str, things: Sequence[Thing], asked_from: int | None) -> list[Thing]:
    """Return the earlier things that a new one replaces: the only one of its kind, or else the last asked about."""
    alike = [thing for thing in things if thing.kind == new.kind]
    if len({earlier[thing.start : thing.stop] for thing in alike}) == 1:
        return alike
    return [] if asked_from is None else [thing for thing in alike if thing.start >= asked_from][-1:]


def is_only(text: str, start: int, stop: int) -> bool:
    """Say whether a follow-up says nothing but this part of itself."""
    return word_set(f"{text[:start]} {text[stop:]}") <= _BEFORE_A_BARE_CHANGE | ADDING


def _replaced(text: str, start: int, stop: int, new: str) -> str:
    return f"{text[:start]}{new}{text[stop:]}"


def _without(text: str, spans: Sequence[tuple[int, int]]) -> str:
    for start, stop in reversed(spans):
        text = _replaced(text, start, stop, "")
    return " ".join(text.split())


def with_things_swapped(
    earlier: str, old_things: Sequence[Thing], new: str, new_things: Sequence[Thing], asked_from: int = 0
) -> Swapped:
    """Write a follow-up's things into the question before, each in place of one of its kind.

    `new` is the follow-up without its opening. `asked_from` is where the earlier question stops telling and asks.
    """
    changes, used = [], []
    for thing in new_things:
        if sum(other.kind == thing.kind for other in new_things) > 1:
            continue
        is_bare = is_only(new, thing.start, thing.stop)
        if places := _places_for(thing, earlier, old_things, asked_from if is_bare else None):
            changes += [(place.start, place.stop, new[thing.start : thing.stop]) for place in places]
            used.append((thing.start, thing.stop))
    for change in sorted(changes, reverse=True):
        earlier = _replaced(earlier, *change)
    return Swapped(earlier, _without(new, sorted(used)))


def with_numbers_swapped(earlier: str, new: str) -> Swapped:
    """Write a follow-up's numbers into the question before, each in place of the one that counts the same thing."""
    used = []
    for count in _counts(new):
        if old := _place_for(count, earlier, is_bare=is_only(new, count.start, count.stop)):
            earlier = _replaced(earlier, old.start, old.stop, "no" if count.written == "none" else count.written)
            used.append((count.start, count.stop))
    return Swapped(earlier, _without(new, used))
