"""Numbers as players write them: "12", "twelve", "twenty-one", "a dozen"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from text_to_num.lang import LANG
from text_to_num.transforms import text2num

from rules_kb.text.words import Phrases, Token, word_set

NUMBER_WORDS: dict[str, int] = {"zero": 0} | {
    word: value for word, value in LANG["en"].NUMBERS.items() if word.isalpha() and not word.endswith("s")
}
"""Each word that is a number by itself, with its value."""

ORDINALS = {"first": "1st", "second": "2nd", "third": "3rd", "fourth": "4th", "fifth": "5th"}
"""These stay words, as "who goes first" counts nothing."""

FIGURE = re.compile(r"(?<![\w.])\d+(?:[.:]\d+)?(?:d\d+|h)?(?!\w)")
"""A number in digits, which may be a decimal, a time or some dice: "7", "2.5", "22:00", "22h", "2d6"."""

_DOZEN = 12
_AMOUNTS = Phrases(
    {"a single": 1, "half a dozen": 6, "a dozen": _DOZEN}
    | {f"{one} {two}{of}": 2 for one in ("a", "one", "1") for two in ("couple", "pair") for of in ("", " of")}
)
_WITHIN_A_NUMBER = ("", " ", "-")

# "One" is a pronoun in "the red one is on 20", and a number in "red one, blue four".
_BEFORE_A_PRONOUN = word_set(
    """the this that which other another each last any every next first second same wrong right new neutral big small
    medium large giant huge red blue green purple yellow only dead spare normal ordinary"""
)
_AFTER_A_PRONOUN = re.compile(
    r" (?:that|who|which|is|was|has|had|i|we|of|on|at|in|with|to|do|does|gets?|got|needs?|left|still|standing|nobody|"
    r"wins|goes|for|and|too|all|both|hits?|instead|called|doubted|else|alive)\b|\s*[.,?!;]|\s*$",
    re.IGNORECASE,
)
_NEGATIONS, _HAVING = word_set("dont didnt doesnt not never"), word_set("have had got hold")


class Number(NamedTuple):
    """A whole number that was found at `words[start:stop]`."""

    value: int
    start: int
    stop: int


def _is_a_pronoun(text: str, words: Sequence[Token], at: int) -> bool:
    """Say whether the "one" at this place stands for a thing, and counts nothing."""
    if at == 0 or text[words[at - 1].stop : words[at].start] not in _WITHIN_A_NUMBER:
        return False
    before = words[at - 1].plain
    if before == "no":
        return True
    if before in _HAVING and at > 1 and words[at - 2].plain in _NEGATIONS:
        return not text.startswith(" card", words[at].stop)
    return before in _BEFORE_A_PRONOUN and _AFTER_A_PRONOUN.match(text, words[at].stop) is not None


def _spelt_out(text: str, words: Sequence[Token], start: int) -> Number:
    """Return the longest number that is written in words from here on. "Two three" is two numbers."""
    number = Number(NUMBER_WORDS[words[start].plain], start, start + 1)
    said = [words[start].plain]
    for at in range(start + 1, len(words)):
        word = words[at].plain
        if number.value == 0 or text[words[at - 1].stop : words[at].start] not in _WITHIN_A_NUMBER:
            break
        if word == "dozen":
            return Number(number.value * _DOZEN, start, at + 1)
        if word == "and" and said[-1] == "hundred":
            continue
        said.append(word)
        if word in NUMBER_WORDS:
            with suppress(ValueError):
                number = Number(text2num(" ".join(said), "en"), start, at + 1)
        if number.stop <= at:
            break
    return number


def numbers_in(text: str, words: Sequence[Token]) -> Iterator[Number]:
    """Yield the whole numbers among a text's words, in order."""
    plain, free_from = [word.plain for word in words], 0
    for at, word in enumerate(plain):
        if at < free_from:
            continue
        if amount := _AMOUNTS.at(plain, at):
            number = Number(*amount)
        elif word.isdecimal():
            number = Number(int(word), at, at + 1)
        elif word in NUMBER_WORDS and not (word == "one" and _is_a_pronoun(text, words, at)):
            number = _spelt_out(text, words, at)
        else:
            continue
        yield number
        free_from = number.stop
