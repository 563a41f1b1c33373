"""Who acts, and whose a thing is. A person is written as they are shown: "You", "Ann" or "Your opponent"."""

import re

from referee.asking.positions.patterns import compiled
from referee.asking.positions.readers import ME, THEM
from referee.asking.positions.said import Said

YOU, OPPONENT = "You", "Your opponent"
_SOMEONE = r"some(?:one|body)(?: else)?|rivals?|enemies|opposing|(?:another|other) players?"
_NO_SUBJECTS = "my|mine|myself|him|his|her|hers|their|theirs|them"
_BEFORE_THE_VERB = (
    r"(?:,? (?:just|then|now|has|have|had|is|am|was|who|also|only|already|finally|wants? to|tries to|tried to|still|"
    r"going to|gonna|will|would|accidentally|wrongly|rightly|actually|really))*"
)


def anybody(said: Said) -> str:
    """Return a pattern for every word by which this message could speak of a person."""
    return f"{ME}|{said.any_name}|{THEM}|{_SOMEONE}"


def person_in(said: Said, found: re.Match[str], group: int = 1) -> str:
    """Return the person whom a match captured. A pronoun means the last name before it, or else the first of all."""
    word = found[group]
    if compiled(ME).fullmatch(word):
        return YOU
    if word in said.names:
        return said.called(word)
    before = compiled(said.any_name).findall(found.string[: found.start(group)])
    named = before[-1:] or said.names[:1]
    is_a_pronoun = not compiled(rf"{_SOMEONE}|opponents?|enemy").fullmatch(word)
    return said.called(named[0]) if named and is_a_pronoun else OPPONENT


def doers(said: Said, verbs: str, within: str | None = None) -> list[str]:
    """Return everyone who is the subject of these verbs, in order."""
    pattern = rf"(?!(?:{_NO_SUBJECTS})\b)({anybody(said)}){_BEFORE_THE_VERB},? (?:{verbs})"
    return list(dict.fromkeys(person_in(said, found) for found in said.find_all(pattern, within)))


def of_one_person(said: Said, deed: str, other_deed: str) -> None:
    """Doubt a deed if one person does it and another the other, where the result takes both to be one player's."""
    first, second = doers(said, deed), doers(said, other_deed)
    if first and second and set(first).isdisjoint(second):
        said.doubt(deed)


def whose(name: str) -> str:
    """Write a person as an owner: "Your", "Ann's"."""
    return "Your" if name == YOU else f"{name}'s"
