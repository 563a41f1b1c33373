"""From a question to a worked result: try the game's sentences, and keep the first that accounts for every number."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from calculators.catalogue import calculators_of
from calculators.reading.follow_up import joined
from calculators.reading.patterns import compiled
from calculators.reading.readers import PLAYERS_STATED
from calculators.reading.said import NUMBER, MissingError, Said, UnreadableError, questions_in
from calculators.reading.sentence import Position, Sentence
from calculators.reading.tidying import Dialect, capitalised, known_words, tidy
from calculators.working import Outcome
from rules_kb.loading import library

LONGEST_ANSWER = 300
_SENTENCE_END = re.compile(r"(?<=[.?!])\s")
_OPINION = (
    r"should (?:i|we) (?!be|have|get|roll|use|deal|add|put|score|start)\w+|better|best|smart(?:er)?|worth it|strategy|"
    r"tactically|good idea|wise|why|fair|balanced|recommend|fun|house rule|variant"
)
_ELSEWHERE = (
    r"expansion|edition|kickstarter|sleeves?|dollars?|euros?|quid|price|buy|shipping|monopoly|uno|chess|catan|poker|"
    r"yahtzee|warhammer|pokemon|dnd|d and d|5 e|pathfinder|werewolf|coup|avalon|blackjack|craps|backgammon|lottery|"
    r"snakes and ladders|ludo"
)
_BACKGROUND = (
    PLAYERS_STATED,
    r"(?:round|turn|game|page|day|week|table|since|aged?|until|till) #(?:h)?(?! (?:hp|span|points?|cards?)\b)",
    r"#(?:\.\d+)? (?:\w+ )?(?:minutes?|mins?|seconds|secs|years?|yrs?|weeks?|days?|months?|times|nights?|games?|beers?|"
    r"pizzas?|drinks?|pints?|kids|children|friends|cats?|dogs?|bottles?|glasses|cups?|slices?|phones?|adults)",
    r"# (?:hours?|rounds?|turns?) (?:ago|in|into|now|already|earlier|back|running|straight)",
    r"(?:been (?:\w+ ){1,3}|after |argu\w+ (?:\w+ ){0,3})(?:for )?(?:about |like |over |nearly )?# hours?",
    r"1 of (?:us|them|my|our|the|his|her|their|those|these)|1 (?:more|quick|last|other) (?:thing|question)",
    r"(?:the other|all|both|us|you|those|these) #(?=$|[,.?!;]| (?:are|were|have|of)\b)",
)


@dataclass(frozen=True)
class Solved:
    """A position with its result, or else the one input that is `missing`. `question` is the text that was read."""

    game: str
    question: str
    read: tuple[str, ...]
    assumed: tuple[str, ...]
    answer: str
    position: Position | None = None
    outcome: Outcome | None = None
    missing: MissingError | None = None
    follows: bool = False


@cache
def sentences_of(game: str) -> tuple[Dialect, tuple[Sentence, ...]] | None:
    """None for a game that declares no sentences."""
    if game not in library().games or find_spec(f"calculators.{game}.sentences") is None:
        return None
    module = import_module(f"calculators.{game}.sentences")
    return module.DIALECT, module.SENTENCES


def run(position: Position, readings: Mapping[str, str]) -> Outcome | None:
    """None for a position that needs no calculator. Raises `ValueError` for one that cannot happen."""
    if position.op is None:
        return None
    given: dict[str, Any] = {**position.input, "readings": dict(readings)}
    if position.op == "setup":
        from calculators.setup.generate import set_up
        from calculators.setup.party import Party

        return set_up(Party.model_validate(given))
    calculator = next(each for each in calculators_of(position.op.partition(".")[0]) if each.op == position.op)
    outcome: Outcome = calculator.work(given).outcome
    return outcome


def _has_loose_number(said: Said, sentence: Sentence) -> bool:
    """Whether a number that was not read could change the result."""
    if not NUMBER.search(said.rest):
        return False
    was_read = ["_" in part for part in _SENTENCE_END.split(said.rest)]
    said.take_all(*sentence.ignoring, *said.dialect.background, *_BACKGROUND)
    for part, holds_position in zip(_SENTENCE_END.split(said.rest), was_read, strict=True):
        for number in NUMBER.finditer(part):
            # Things that no rule knows of, counted in a sentence of their own, are part of the story.
            things = re.match(r" ([a-z]{3,})s\b", part[number.end() :])
            if not things or holds_position or {things[1], things[0].strip()} & known_words():
                return True
    return False


def _overruled(position: Position, readings: Mapping[str, str]) -> bool:
    disputes = (library()[rule] for rule in position.rules if rule in readings)
    return position.op is None and any(readings[each.id] != each.readings[0].id for each in disputes)


def _attempts(
    game: str, text: str, asked: str, capitals: Mapping[str, str], readings: Mapping[str, str]
) -> Iterator[Solved]:
    dialect, sentences = sentences_of(game) or (Dialect(""), ())
    question = re.sub(r"\w+", lambda word: capitals.get(word[0], word[0]), text)
    for sentence in sentences:
        if not compiled(sentence.about).search(text):
            continue
        said = Said(text, asked, capitals, dialect)
        if not (said.asks(sentence.asks) or sentence.bare and not asked) or said.affirms(sentence.unless):
            continue
        if said.asks(_OPINION) or said.has(_ELSEWHERE):
            return
        try:
            position = sentence.read(said)
            if _has_loose_number(said, sentence) or _overruled(position, readings):
                continue
            outcome = run(position, readings)
            answer = position.say(outcome)
        except MissingError as missing:
            if not _has_loose_number(said, sentence):
                yield Solved(game, question, tuple(said.read), (), missing.question, missing=missing)
        except (UnreadableError, ValueError):
            continue
        else:
            if len(answer) <= LONGEST_ANSWER:
                yield Solved(game, question, tuple(said.read), tuple(said.assumed), answer, position, outcome)


def _best(attempts: Iterator[Solved]) -> Solved | None:
    """The first result, or else the first request for an input."""
    asking = None
    for attempt in attempts:
        if not attempt.missing:
            return attempt
        asking = asking or attempt
    return asking


def solve(
    question: str, game: str, readings: Mapping[str, str], after: str | None = None, story: str | None = None
) -> Solved | None:
    """`story` is the whole message that `question` is part of, and `after` the question before."""
    if (declared := sentences_of(game)) is None:
        return None
    dialect = declared[0]
    text, capitals = tidy(question, dialect), capitalised(f"{story or question}. {after or ''}", dialect)

    def attempt(whole: str, asked: str) -> Solved | None:
        return _best(_attempts(game, whole, asked, capitals, readings))

    asked = questions_in(text)
    found = attempt(tidy(story, dialect), asked or text) if story and story != question else None
    if found is None or found.missing:
        alone = attempt(text, asked)
        found = alone if alone and not alone.missing else found or alone
    if not after or (found and not found.missing and asked):
        return found
    earlier = tidy(after, dialect)
    if not (ways := joined(earlier, text, dialect)):
        return found
    before = attempt(earlier, questions_in(earlier))
    for whole, part in ways:
        both = attempt(whole, part)
        # A follow-up that changes nothing was not understood.
        if both and not (before and (before.read, before.answer) == (both.read, both.answer)):
            return found if found and both.missing else replace(both, follows=True)
    return found
