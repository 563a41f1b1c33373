"""From a question to a worked result: try the game's sentences, and keep the first that accounts for every number."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from calculators.catalogue import calculators_of
from calculators.core.working import Outcome
from referee.asking.game_questions import GameQuestions
from referee.asking.positions import relevance
from referee.asking.positions.follow_up import joined
from referee.asking.positions.patterns import compiled
from referee.asking.positions.said import MissingError, Said, UnreadableError
from referee.asking.positions.sentence import Position, Sentence
from referee.asking.positions.tidying import Dialect, capitalised, tidy
from rules_kb.loading import library
from rules_kb.text.sentences import asking_clauses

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
    return re.sub(
        r"(?<=[\w,;:] )(?:You|Their|Last(?= place)|The(?! (?:Bowl|Drop)))\b", lambda word: word[0].lower(), text
    )


def _overruled(position: Position, readings: Mapping[str, str]) -> bool:
    disputes = (library()[rule] for rule in position.rules if rule in readings)
    return position.op is None and any(readings[each.id] != each.readings[0].id for each in disputes)


@dataclass(frozen=True)
class _Reading:
    """What stays the same over every attempt at one message."""

    game: str
    dialect: Dialect
    sentences: tuple[Sentence, ...]
    capitals: Mapping[str, str]
    readings: Mapping[str, str]

    def best(self, text: str, asked: str) -> Solved | None:
        """The first result, or else the first request for an input."""
        fitting = [sentence for sentence in self.sentences if compiled(sentence.about).search(text)]
        if not fitting or relevance.is_off_topic(text, asked):
            return None
        outright = [sentence for sentence in fitting if compiled(sentence.asks).search(asked or text)]
        asking = None
        for sentence in outright:
            if (found := self._attempt(sentence, text, asked, outright=True)) and not found.missing:
                return found
            asking = asking or found
        if asking or not relevance.asks_plainly(text, asked):
            return asking
        implied = (
            self._attempt(each, text, asked, outright=False) for each in fitting if each.bare and each not in outright
        )
        return next(filter(None, implied), None)

    def _attempt(self, sentence: Sentence, text: str, asked: str, *, outright: bool, guess: str = "") -> Solved | None:
        said = Said(text, asked, self.capitals, self.dialect, self.readings)
        if said.affirms(sentence.unless):
            return None
        try:
            position = sentence.read(said)
            if relevance.has_loose_number(said, sentence.ignoring) or _overruled(position, self.readings):
                return None
            outcome = run(position, self.readings)
            answer = _in_sentence_case(position.say(outcome))
        except MissingError as missing:
            return self._lacking(sentence, said, missing) if outright and not guess else None
        except (UnreadableError, ValueError):
            return None
        if len(answer) > LONGEST_ANSWER or not (outright or relevance.is_answered(said, answer)):
            return None
        read, assumed = (
            tuple(map(_in_sentence_case, notes)) for notes in (said.read, said.assumed + [guess] * bool(guess))
        )
        return Solved(self.game, self._as_typed(text), read, assumed, answer, position, outcome)

    def _lacking(self, sentence: Sentence, said: Said, missing: MissingError) -> Solved | None:
        """Asks for the input. If one bare number is left over, that is taken for it instead, and said to be."""
        if not relevance.has_loose_number(said, sentence.ignoring):
            asking = Solved(
                self.game, self._as_typed(said.text), tuple(said.read), (), missing.question, missing=missing
            )
            return None if relevance.is_yes_or_no(said.asked) else asking
        label, phrase = next(iter(missing.taps.items()))
        spare = relevance.only_spare_number(said)
        if spare is None or not label.isdigit():
            return None
        supplied = phrase.replace(label, spare)
        text = compiled(spare).sub("", said.text)
        asked = " ".join(compiled(spare).sub("", said.asked).split())
        return self._attempt(
            sentence,
            f"{' '.join(text.split())}. {supplied}",
            asked,
            outright=True,
            guess=f"the {spare} means “{supplied}”",
        )

    def _as_typed(self, text: str) -> str:
        return re.sub(r"\w+", lambda word: self.capitals.get(word[0], word[0]), text)


def solve(
    question: str,
    questions: GameQuestions[Any, Any],
    readings: Mapping[str, str],
    after: str | None = None,
    story: str | None = None,
) -> Solved | None:
    """`story` is the whole message that `question` is part of, and `after` the question before."""
    dialect = questions.dialect
    text, capitals = (
        tidy(question, dialect),
        capitalised(story or question, dialect) | capitalised(after or "", dialect),
    )

    attempt = _Reading(questions.game, dialect, questions.sentences, capitals, readings).best
    asked = asking_clauses(text)
    found = attempt(tidy(story, dialect), asked or text) if story and story != question else None
    if found is None or found.missing:
        alone = attempt(text, asked)
        found = alone if alone and not alone.missing else found or alone
    if not after or (found and not found.missing and asked):
        return found
    earlier = tidy(after, dialect)
    if not (ways := joined(earlier, text, dialect, capitals)):
        return found
    before = attempt(earlier, asking_clauses(earlier))
    for whole, part in ways:
        both = attempt(whole, part)
        # A follow-up that changes nothing was not understood.
        if both and not (before and (before.read, before.answer) == (both.read, both.answer)):
            return found if found and both.missing else replace(both, follows=True)
    return found
