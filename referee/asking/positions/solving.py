"""From a question to a worked result: try the game's sentences, and keep the first that accounts for every number."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from calculators.core.wording import isolated
from referee.asking.game_questions import GameQuestions
from referee.asking.positions import relevance
from referee.asking.positions.follow_up import joined
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import MissingError, Position, UnreadableError
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.asking.positions.tidying import capitalised, tidy
from referee.asking.read import Question
from referee.asking.worked import Needs, Worked, run
from rules_kb.loading import library
from rules_kb.text.sentences import asking_clauses

LONGEST_ANSWER = 300
# Calculators take these for players' names, and so give them a capital wherever they stand.
_STAND_IN_FOR_A_NAME = re.compile(r"(?<=[\w,;:] )(?:You|Their|Last(?= place)|The)\b")


def solve(question: Question, questions: GameQuestions[Any, Any], readings: Mapping[str, str]) -> Worked | Needs | None:
    """Work out the position in a question, with the help of its story or the question before if it needs them."""
    dialect = questions.dialect
    capitals = capitalised(question.story or question.text, dialect) | capitalised(question.after or "", dialect)
    solver = _Solver(questions, capitals, readings)
    text = tidy(question.text, dialect)
    asked = asking_clauses(text)

    found = None
    if question.story and question.story != question.text:
        found = solver.best(tidy(question.story, dialect), asked or text)
    if not isinstance(found, Worked):
        alone = solver.best(text, asked)
        if isinstance(alone, Worked) or found is None:
            found = alone
    if not question.after or (isinstance(found, Worked) and asked):
        return found

    followed = solver.as_a_follow_up(tidy(question.after, dialect), text)
    if isinstance(followed, Worked):
        return replace(followed, follows=True)
    return found or followed


@dataclass(frozen=True)
class _Solver:
    """Tries one game's sentences on one message. `capitals` has its names as they were typed.

    Its methods take a tidied `text`, and the part of it that is `asked`, which is empty for a bare statement.
    """

    questions: GameQuestions[Any, Any]
    capitals: Mapping[str, str]
    readings: Mapping[str, str]

    def best(self, text: str, asked: str) -> Worked | Needs | None:
        """Return the first result, or else the first request for an input."""
        fitting = [sentence for sentence in self.questions.sentences if compiled(sentence.about).search(text)]
        if not fitting or relevance.is_off_topic(text, asked):
            return None
        asked_for = [sentence for sentence in fitting if compiled(sentence.asks).search(asked or text)]
        needs = None
        for sentence in asked_for:
            found = self._when_asked_for(sentence, text, asked)
            if isinstance(found, Worked):
                return found
            needs = needs or found
        if needs or not relevance.asks_plainly(text, asked):
            return needs
        for sentence in fitting:
            if sentence.bare and sentence not in asked_for and (worked := self._when_implied(sentence, text, asked)):
                return worked
        return None

    def as_a_follow_up(self, earlier: str, text: str) -> Worked | Needs | None:
        """Work out a question written into the `earlier` one. One that changes nothing there was not understood."""
        ways = joined(earlier, text, self.questions.dialect, self.capitals)
        if not ways:
            return None
        before = self.best(earlier, asking_clauses(earlier))
        for whole, asked in ways:
            found = self.best(whole, asked)
            if found and not (before and _gist(before) == _gist(found)):
                return found
        return None

    def _when_asked_for(self, sentence: Sentence, text: str, asked: str) -> Worked | Needs | None:
        """Try a sentence whose own words the question has. It may ask for an input, or take a spare number for it."""
        said = self._said(text, asked)
        try:
            return self._worked(sentence, said)
        except MissingError as missing:
            if relevance.has_loose_number(said, sentence.ignoring):
                return self._with_spare_number(sentence, said, missing)
            return None if relevance.is_yes_or_no(asked) else self._needs(said, missing)

    def _when_implied(self, sentence: Sentence, text: str, asked: str) -> Worked | None:
        """Try a sentence that was not asked for in so many words. Its result must speak of what was asked."""
        said = self._said(text, asked)
        try:
            worked = self._worked(sentence, said)
        except MissingError:
            return None
        return worked if worked and relevance.is_answered(said, worked.answer) else None

    def _with_spare_number(self, sentence: Sentence, said: Said, missing: MissingError) -> Worked | None:
        """If one bare number is left over, take it for the missing input, and say that this was assumed."""
        label, phrase = next(iter(missing.taps.items()))
        spare = relevance.only_spare_number(said)
        if spare is None or not label.isdigit():
            return None
        supplied = phrase.replace(label, spare)
        text, asked = (" ".join(compiled(spare).sub("", each).split()) for each in (said.text, said.asked))
        try:
            worked = self._worked(sentence, self._said(f"{text}. {supplied}", asked))
        except MissingError:
            return None
        return worked and replace(worked, assumed=(*worked.assumed, f"the {spare} means “{supplied}”"))

    def _said(self, text: str, asked: str) -> Said:
        return Said(text, asked, self.capitals, self.questions.dialect, self.readings)

    def _worked(self, sentence: Sentence, said: Said) -> Worked | None:
        """Read a sentence's position and work it out. Raises `MissingError` if it lacks just one input."""
        if said.affirms(sentence.unless):
            return None
        try:
            as_read = sentence.read(said)
            if relevance.has_loose_number(said, sentence.ignoring) or self._is_overruled(as_read):
                return None
            position = replace(as_read, say=lambda outcome: self._in_sentence_case(as_read.say(outcome)))
            page = self.questions.page_of(position)
            outcome, answer = run(position, page, self.readings)
        except (UnreadableError, ValueError):
            return None
        if len(answer) > LONGEST_ANSWER:
            return None
        return Worked(
            self.questions.game,
            self._as_typed(said.text),
            position,
            page,
            self.readings,
            outcome,
            answer,
            read=tuple(map(self._in_sentence_case, said.read)),
            assumed=tuple(map(self._in_sentence_case, said.assumed)),
        )

    def _needs(self, said: Said, missing: MissingError) -> Needs:
        question = self._as_typed(said.text)
        if not question.endswith(("?", ".", "!")):
            question += "."
        taps = {label: f"{question} {words}" for label, words in missing.taps.items()}
        return Needs(self.questions.game, isolated(missing.prompt), taps, tuple(said.read))

    def _is_overruled(self, position: Position) -> bool:
        """Say whether the table ruled against a fact. With no calculator, it can follow only the suggested reading."""
        ruled = [rule for rule in position.rules if rule in self.readings]
        return position.op is None and any(self.readings[rule] != library()[rule].readings[0].id for rule in ruled)

    def _as_typed(self, text: str) -> str:
        return re.sub(r"\w+", lambda word: self.capitals.get(word[0], word[0]), text)

    def _in_sentence_case(self, text: str) -> str:
        def lowered(word: re.Match[str]) -> str:
            return word[0] if text.startswith(self.questions.titles, word.start()) else word[0].lower()

        return _STAND_IN_FOR_A_NAME.sub(lowered, text)


def _gist(found: Worked | Needs) -> tuple[tuple[str, ...], str]:
    return found.read, found.answer if isinstance(found, Worked) else found.prompt
