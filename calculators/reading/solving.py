"""From a question to a worked result: try the game's sentences, and keep the first that accounts for every number."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from calculators.catalogue import calculators_of
from calculators.reading import relevance
from calculators.reading.follow_up import joined
from calculators.reading.patterns import compiled
from calculators.reading.said import MissingError, Said, UnreadableError, questions_in
from calculators.reading.sentence import Position, Sentence
from calculators.reading.tidying import Dialect, capitalised, tidy
from calculators.working import Outcome
from rules_kb.loading import library

LONGEST_ANSWER = 300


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


def _in_sentence_case(text: str) -> str:
    return re.sub(r"(?<=[\w,;:] )(?:You|Their|Last(?= place)|The(?! (?:Bowl|Drop)))\b", lambda word: word[0].lower(), text)


def _overruled(position: Position, readings: Mapping[str, str]) -> bool:
    disputes = (library()[rule] for rule in position.rules if rule in readings)
    return position.op is None and any(readings[each.id] != each.readings[0].id for each in disputes)


def _attempts(
    game: str, text: str, asked: str, capitals: Mapping[str, str], readings: Mapping[str, str]
) -> Iterator[Solved]:
    dialect, sentences = sentences_of(game) or (Dialect(""), ())
    question = re.sub(r"\w+", lambda word: capitals.get(word[0], word[0]), text)
    fitting = [sentence for sentence in sentences if compiled(sentence.about).search(text)]
    if not fitting or relevance.is_off_topic(text, asked):
        return
    outright = [sentence for sentence in fitting if compiled(sentence.asks).search(asked or text)]
    implied = [each for each in fitting if each.bare and each not in outright and relevance.asks_plainly(text, asked)]
    for sentence in (*outright, *implied):
        said = Said(text, asked, capitals, dialect, readings)
        if said.affirms(sentence.unless):
            continue
        try:
            position = sentence.read(said)
            if relevance.has_loose_number(said, sentence.ignoring) or _overruled(position, readings):
                continue
            outcome = run(position, readings)
            answer = _in_sentence_case(position.say(outcome))
        except MissingError as missing:
            if sentence in outright and not relevance.is_yes_or_no(asked) and not relevance.has_loose_number(said, sentence.ignoring):
                yield Solved(game, question, tuple(said.read), (), missing.question, missing=missing)
        except (UnreadableError, ValueError):
            continue
        else:
            if len(answer) <= LONGEST_ANSWER and (sentence in outright or relevance.is_answered(said, answer)):
                read, assumed = (tuple(map(_in_sentence_case, notes)) for notes in (said.read, said.assumed))
                yield Solved(game, question, read, assumed, answer, position, outcome)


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
    if not (ways := joined(earlier, text, dialect, capitals)):
        return found
    before = attempt(earlier, questions_in(earlier))
    for whole, part in ways:
        both = attempt(whole, part)
        # A follow-up that changes nothing was not understood.
        if both and not (before and (before.read, before.answer) == (both.read, both.answer)):
            return found if found and both.missing else replace(both, follows=True)
    return found
