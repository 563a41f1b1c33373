"""From a question to a worked result: try the game's sentences, and keep the first that accounts for every number."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from calculators.catalogue import calculators_of
from calculators.reading.english import known_words
from calculators.reading.follow_up import joined
from calculators.reading.patterns import compiled
from calculators.reading.readers import PLAYERS_STATED
from calculators.reading.said import NUMBER, MissingError, Said, UnreadableError, questions_in
from calculators.reading.sentence import Position, Sentence
from calculators.reading.tidying import Dialect, capitalised, tidy
from calculators.working import Outcome
from rules_kb.loading import library

LONGEST_ANSWER = 300
_SENTENCE_END = re.compile(r"(?<=[.?!])\s")
_SHORT_MESSAGE = 60
_ABOUT_THE_RULE = (
    r"have to|has to|must|instead|1st(?! roll)|before|after \w+|rules?|again|twice|also|too|still|choose|refuse|stop|rather|"
    r"wants? to|whose|turn|draw|reshuffle|keep|undo|take (?:it )?back|or (?!not|no)\w+"
)
_OPEN = re.compile(r"(?:what|where|how much)|\w+(?: \w+){0,2}\W*$")
_YES_OR_NO = re.compile(r"(?:do|does|did|is|are|am|must)\b")
_OPINION = (
    r"should (?:i|we) (?!be|have|get|expect|roll|use|deal|add|put|score|start)\w+|better|best(?! card)|smart(?:er)?|worth it|strategy|"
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
    r"1 of (?:us|them|my|our|the|his|her|their|those|these)|1 (?:(?:more|quick|last|other) )?(?:thing|question|side|half|way|go|sec)",
    r"(?:in|with|per|on|for) (?:just |only )?1 (?:go|roll|move|turn|round|throw|hit|swing|shot|card|hand)",
    # The asker's own guess at the result.
    r"(?:is (?:that|it)|so thats|(?:do|does) \w+ (?:get|draw|score|roll|take|have|(?:land|end up) on))(?: only| just)?(?: a)? "
    r"\d\w*(?: \w+)?(?: or (?:a |just |only )?\d\w*(?: \w+)?)?(?=\?|$| then| right)",
    r"(?:thinks?|reckons?|insists?|i say|(?:he|she) says)(?: \w+){0,4} \d\w*",
    r"(?:the other|all|both|us|you|those|these|which) #(?=$|[,.?!;]| (?:are|were|have|of)\b)",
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
    for number in sorted(said.taken):
        said.take_all(rf"(?:the|that|those|these|2nd|as|full|all|same|whole) {re.escape(number)}")
    said.take_all(*sentence.ignoring, *said.dialect.background, *_BACKGROUND)
    for part, holds_position in zip(_SENTENCE_END.split(said.rest), was_read, strict=True):
        for number in NUMBER.finditer(part):
            # Things that no rule knows of, counted in a sentence of their own, are part of the story.
            things = re.match(r" ([a-z]{3,})s\b", part[number.end() :])
            if not things or holds_position or {things[1], things[0].strip()} & known_words():
                return True
    return False


def _asks_plainly(text: str, asked: str) -> bool:
    """Whether a short message seems to ask only for whatever its position comes to."""
    return len(text.split()) <= _SHORT_MESSAGE and not compiled(_ABOUT_THE_RULE).search(asked or text)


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
    if not fitting or compiled(_OPINION).search(asked or text) or compiled(_ELSEWHERE).search(text):
        return
    outright = [sentence for sentence in fitting if compiled(sentence.asks).search(asked or text)]
    implied = [each for each in fitting if each.bare and each not in outright and _asks_plainly(text, asked)]
    for sentence in (*outright, *implied):
        said = Said(text, asked, capitals, dialect, readings)
        if said.affirms(sentence.unless):
            continue
        try:
            position = sentence.read(said)
            # A question that the sentence does not know must come with a fuller position.
            thin = sentence in implied and asked and len(said.read) + bool(said.taken and _OPEN.match(asked)) < 2
            if thin or _has_loose_number(said, sentence) or _overruled(position, readings):
                continue
            outcome = run(position, readings)
            answer = _in_sentence_case(position.say(outcome))
        except MissingError as missing:
            if sentence in outright and not _YES_OR_NO.match(asked) and not _has_loose_number(said, sentence):
                yield Solved(game, question, tuple(said.read), (), missing.question, missing=missing)
        except (UnreadableError, ValueError):
            continue
        else:
            if len(answer) <= LONGEST_ANSWER:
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
    if not (ways := joined(earlier, text, dialect)):
        return found
    before = attempt(earlier, questions_in(earlier))
    for whole, part in ways:
        both = attempt(whole, part)
        # A follow-up that changes nothing was not understood.
        if both and not (before and (before.read, before.answer) == (both.read, both.answer)):
            return found if found and both.missing else replace(both, follows=True)
    return found
