"""From a question to a result: try the game's sentences, and keep the first that reads it all, or else the nearest."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from calculators.core.wording import isolated
from referee.asking.game_questions import GameQuestions
from referee.asking.guess import Guess, Result
from referee.asking.positions import harmless, relevance
from referee.asking.positions.follow_up import joined
from referee.asking.positions.hearing import with_numbers_heard
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import MissingError, Position, UnreadableError
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.asking.positions.tidying import capitalised, tidy
from referee.asking.read import Question
from referee.asking.worked import Needs, Worked, run
from rules_kb.loading import library
from rules_kb.text.numbers import FIGURE
from rules_kb.text.sentences import asking_clauses, sentences

LONGEST_ANSWER = 300
_HUGE = re.compile(r"\d{5}")  # No game has such a number, and a reader might count up to it.
_YES_OR_NO = re.compile(r"(?:do|does|did|is|are|am|must)\b")
# Calculators take these for players' names, and so give them a capital wherever they stand.
_STAND_IN_FOR_A_NAME = re.compile(
    r"(?<=[\w,;:] )(?:You|Your|Their|Last(?= place)|The|Another|An?)\b(?![,.;]| and| or)|(?<=[\w,;:] )You\b"
)


def solve(question: Question, questions: GameQuestions[Any, Any], readings: Mapping[str, str]) -> Result | None:
    """Work out the position in a question, with the help of its story or the question before if it needs them."""
    dialect = questions.dialect
    capitals = capitalised(question.story or question.text, dialect) | capitalised(question.after or "", dialect)
    solver = _Solver(questions, capitals, readings)
    text = tidy(question.text, dialect)
    asked = asking_clauses(text)

    found = None
    if question.story and question.story != question.text:
        found = solver.best(_without_other_questions(tidy(question.story, dialect), text), asked or text)
    if not isinstance(found, Worked):
        found = _surest(found, solver.best(text, asked))
    if not question.after or (isinstance(found, Worked) and asked):
        return found

    followed = solver.as_a_follow_up(tidy(question.after, dialect), text)
    if isinstance(followed, Worked):
        return replace(followed, follows=True)
    if isinstance(followed, Guess):
        followed = replace(followed, worked=replace(followed.worked, follows=True))
    return found or followed


def _without_other_questions(story: str, question: str) -> str:
    """Return a story with only this one of its questions. The others are answered on their own."""
    for sentence in sentences(story):
        asked = asking_clauses(sentence)
        if asked and asked.strip("?") not in question and question.strip("?") not in asked:
            story = story.replace(asked, ".")
    return story


def _surest(*results: Result | None) -> Result | None:
    """Return a result that was understood, or else a request for an input, or else the guess with least unread."""

    def doubt(result: Result) -> tuple[int, int]:
        if isinstance(result, Guess):
            return (2, len(result.unread)) if result.unread else (1, 0)
        return (0 if isinstance(result, Worked) else 1), 0

    return min(filter(None, results), key=doubt, default=None)


@dataclass(frozen=True)
class _Solver:
    """Tries one game's sentences on one message. `capitals` has its names as they were typed.

    Its methods take a tidied `text`, and the part of it that is `asked`, which is empty for a bare statement.
    """

    questions: GameQuestions[Any, Any]
    capitals: Mapping[str, str]
    readings: Mapping[str, str]

    def best(self, text: str, asked: str) -> Result | None:
        """Return the surest result, with dictated numbers heard if that makes more of the question."""
        if _HUGE.search(text):
            return None
        as_heard, heard = with_numbers_heard(text, self.questions.dialect)
        found = None
        if heard:
            as_heard = tidy(as_heard, self.questions.dialect)
            found = self._as_written(as_heard, asked if asked in as_heard else asking_clauses(as_heard))
            if isinstance(found, Worked):
                return replace(found, heard=heard)
            if isinstance(found, Guess):
                found = replace(found, worked=replace(found.worked, heard=heard))
        return _surest(self._as_written(text, asked), found)

    def as_a_follow_up(self, earlier: str, text: str) -> Result | None:
        """Work out a question written into the `earlier` one. One that changes nothing there was not understood."""
        ways = joined(earlier, text, self.questions.dialect, self.capitals)
        if not ways:
            return None
        before = self.best(earlier, asking_clauses(earlier))
        results = (self.best(whole, asked) for whole, asked in ways)
        return _surest(*(found for found in results if found and not (before and _adds_nothing(found, before))))

    def _as_written(self, text: str, asked: str) -> Result | None:
        nearest = None
        for found in self._attempts(text, asked):
            if isinstance(found, Worked):
                return found
            nearest = _surest(nearest, found)
        return nearest

    def _attempts(self, text: str, asked: str) -> Iterator[Result | None]:
        """Try the sentences whose own words the question has, and then any other that can read its figures."""
        fitting = [sentence for sentence in self.questions.sentences if compiled(sentence.about).search(text)]
        asked_for = [sentence for sentence in fitting if compiled(sentence.asks).search(asked or text)]
        for sentence in asked_for:
            said = self._said(text, asked)
            try:
                yield self._read(sentence, said)
            except MissingError as missing:
                yield self._lacking_an_input(sentence, said, missing)
        for sentence in fitting:
            if sentence not in asked_for and (sentence.bare or (asked and FIGURE.search(text))):
                yield self._read_if_whole(sentence, text, asked)

    def _lacking_an_input(self, sentence: Sentence, said: Said, missing: MissingError) -> Result | None:
        """Take a spare number for the input, or give both outcomes if it has two values, or else ask for it."""
        if loose := relevance.loose_numbers(said, sentence):
            return self._with_spare_number(sentence, said, missing, loose)
        needs = self._needs(said, missing)
        if len(missing.taps) == 2:
            tried = [
                self._read_if_whole(sentence, f"{said.text}. {words}", said.asked) for words in missing.taps.values()
            ]
            first, second = (each.worked if isinstance(each, Guess) else each for each in tried)
            if first and second and first.answer != second.answer:
                outcomes = dict(zip(missing.taps, (first.answer, second.answer), strict=True))
                unread = tried[0].unread if isinstance(tried[0], Guess) else ()
                is_what_was_asked = not unread and (missing.is_decisive or bool(said.taken))
                return Guess(first, unread, is_what_was_asked, replace(needs, outcomes=outcomes))
        return None if _YES_OR_NO.match(said.asked) and not missing.is_decisive else needs

    def _with_spare_number(
        self, sentence: Sentence, said: Said, missing: MissingError, loose: list[str]
    ) -> Worked | Guess | None:
        """If one bare number is left over, take it for the missing input, and say that this was assumed."""
        label, phrase = next(iter(missing.taps.items()))
        if not label.isdigit() or not _is_one_bare_number(said, loose):
            return None
        supplied = phrase.replace(label, loose[0])
        text, asked = (" ".join(compiled(loose[0]).sub("", each).split()) for each in (said.text, said.asked))
        return self._read_if_whole(sentence, f"{text}. {supplied}", asked, f"the {loose[0]} means “{supplied}”")

    def _said(self, text: str, asked: str) -> Said:
        return Said(text, asked, self.capitals, self.questions.dialect, self.readings)

    def _read_if_whole(self, sentence: Sentence, text: str, asked: str, *assumed: str) -> Worked | Guess | None:
        said = self._said(text, asked)
        said.assumed += assumed
        try:
            return self._read(sentence, said)
        except MissingError:
            return None

    def _read(self, sentence: Sentence, said: Said) -> Worked | Guess | None:
        """Read a sentence's position and work it out. Raises `MissingError` if it lacks just one input."""
        if said.affirms(sentence.unless):
            return None
        said.has(sentence.about)
        was_asked_for = said.asks(sentence.asks)
        try:
            position = self._in_sentence_case(sentence.read(said))
            page = self.questions.page_of(position)
            outcome, answer = run(position, page, self.readings)
        except (UnreadableError, ValueError):
            return None
        if len(answer) > LONGEST_ANSWER or self._is_overruled(position):
            return None
        read, assumed = (tuple(map(self._lowered, notes)) for notes in (said.read, said.assumed))
        game, question = self.questions.game, self._as_typed(said.text)
        worked = Worked(game, question, position, page, self.readings, outcome, answer, read, assumed)
        has_figures = any(FIGURE.search(each) for each in read)
        if not (was_asked_for or sentence.bare or (has_figures and relevance.speaks_of(answer, said))):
            return None
        unread = relevance.unread(said, sentence, answer, game, was_asked_for=was_asked_for)
        if not unread:
            return worked
        in_the_question = set(unread) & set(re.findall(r"\w+", said.asked))
        if len(in_the_question) > 1 + was_asked_for or len(unread) > 2 * (len(said.read) + len(said.taken)):
            return None  # So little was read that a guess would only be noise.
        may_ask_for_a_rule = any(relevance.is_a_term(word, said, game) for word in in_the_question)
        is_what_was_asked = was_asked_for and has_figures and not may_ask_for_a_rule
        return Guess(worked, tuple(map(self._as_typed, unread)), is_what_was_asked)

    def _needs(self, said: Said, missing: MissingError) -> Needs:
        question = self._as_typed(said.text)
        if not question.endswith(("?", ".", "!")):
            question += "."
        taps = {label: f"{question} {words}" for label, words in missing.taps.items()}
        return Needs(self.questions.game, isolated(missing.prompt), taps, tuple(map(self._lowered, said.read)))

    def _is_overruled(self, position: Position) -> bool:
        """Say whether the table ruled against a fact. With no calculator, it can follow only the suggested reading."""
        ruled = [rule for rule in position.rules if rule in self.readings]
        return position.op is None and any(self.readings[rule] != library()[rule].readings[0].id for rule in ruled)

    def _as_typed(self, text: str) -> str:
        return re.sub(r"\w+", lambda word: self.capitals.get(word[0], word[0]), text)

    def _in_sentence_case(self, position: Position) -> Position:
        again = position.again
        return replace(
            position,
            say=lambda outcome: self._lowered(position.say(outcome)),
            again=(lambda fields: self._in_sentence_case(again(fields))) if again else None,
        )

    def _lowered(self, text: str) -> str:
        def lowered(word: re.Match[str]) -> str:
            return word[0] if text.startswith(self.questions.titles, word.start()) else word[0].lower()

        return _STAND_IN_FOR_A_NAME.sub(lowered, text)


def _is_one_bare_number(said: Said, loose: list[str]) -> bool:
    """Say whether just one number is unread, which is said once and counts no named thing."""
    if len(loose) != 1 or not loose[0].isdigit() or loose[0] == "1" or FIGURE.findall(said.text).count(loose[0]) > 1:
        return False
    after = re.search(rf"\b{loose[0]} ([a-z]+)", said.rest)
    return after is None or (after[1] in harmless.GRAMMAR | {"play", "tonight", "today"} and after[1] != "of")


def _adds_nothing(found: Result, before: Result) -> bool:
    """Say whether a follow-up's result is the earlier one, or a guess that read no more and missed what was asked."""
    if isinstance(found, Guess) and found.unread and not found.is_what_was_asked:
        return _gist(found)[0] == _gist(before)[0]
    return _gist(found) == _gist(before)


def _gist(found: Result) -> tuple[tuple[str, ...], str]:
    if isinstance(found, Guess):
        return _gist(found.worked)
    return found.read, found.answer if isinstance(found, Worked) else found.prompt
