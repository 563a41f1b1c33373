"""Numbers that dictation wrote as other words: "for legs", "ate of us". Each is heard only where a number fits."""

import re

from referee.asking.positions.patterns import compiled
from referee.asking.positions.tidying import Dialect
from rules_kb.text.hearing import Heard

# Words that are seldom anything else in a position, and words that usually are.
_RARE = {"ate": 8, "sicks": 6, "sex": 6, "fore": 4, "tree": 3, "nein": 9, "tin": 10, "fife": 5}
_COMMON = {"for": 4, "to": 2, "too": 2, "won": 1, "free": 3}
_TEENS = {"for": 14, "fore": 14, "4": 14, "sicks": 16, "6": 16, "7": 17, "ate": 18, "8": 18, "9": 19}
_SOUND_ALIKE = re.compile(rf"\b(?:{'|'.join([*_RARE, *_COMMON, 'teen'])})\b")
_PEOPLE = r"players?|people|of (?:us|them|my|his|her)|playing|kids|friends"
_BEFORE_A_NUMBER = re.compile(
    r"(?:^|[,.] |\b(?:a|am|and|are|collected|captured|did|dealt|got|had|has|have|hit|hold|holding|holds|im|is|its|ive|"
    r"just|kept|landed|lost|made|moved?|moves|my|of|on|only|plays?|played|pushed|rolled|rolls?|saved|scored|the|theres|"
    r"threw|took|used|was|were|with|him|her|it|me|charged?|bowl|all|red|blue|green|yellow|purple) )$"
)
_GIVES_A_NUMBER = re.compile(r"\b(?:a|(?:im|is|am|was|its|hes|shes) (?:on|at)|rolled|moved|scored|collected) $")
_ENDS_A_PHRASE = r"$|[,.?]| (?:and|so|but|does|do|did|can|is|how|what|whats|where|who|which|with|on|for)\b"


def with_numbers_heard(text: str, dialect: Dialect) -> tuple[str, tuple[Heard, ...]]:
    """Return a tidied question with such words as digits, and a note of each. With none, it is as it was."""
    if not _SOUND_ALIKE.search(text):
        return text, ()
    heard: dict[str, Heard] = {}

    def as_number(typed: re.Match[str], number: int) -> str:
        heard.setdefault(typed[0], Heard(typed[0], str(number), *typed.span()))
        return str(number)

    def where_it_fits(word: re.Match[str]) -> str:
        before = word.string[: word.start()]
        counts = compiled(rf"(?:more |different )?(?:{_PEOPLE}|{dialect.counted}|turns?|oclock|pm)").match(
            word.string, word.end() + 1
        )
        stands_alone = _GIVES_A_NUMBER.search(before) and re.match(_ENDS_A_PHRASE, word.string[word.end() :])
        fits = stands_alone or (counts and (word[0] in _RARE or word[0] == "too" or _BEFORE_A_NUMBER.search(before)))
        return as_number(word, (_RARE | _COMMON)[word[0]]) if fits else word[0]

    text = compiled(rf"({'|'.join(_TEENS)}) teen").sub(lambda teen: as_number(teen, _TEENS[teen[1]]), text)
    text = compiled("|".join([*_RARE, *_COMMON])).sub(where_it_fits, text)
    return text, tuple(heard.values())
