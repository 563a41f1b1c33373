"""One message through Ask's stages: read it, find entries, work out what can be, and give a verdict."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from referee.asking.answers import ENGLISH_ONLY, NOT_NOTED, NOT_READY, WHICH_GAME, Answer
from referee.asking.beside_search import Offers, ReadRuling, rulings_for
from referee.asking.game_questions import Registry
from referee.asking.pairs import each_by_itself, paired
from referee.asking.worked import Worked, work_out
from referee.table.rulings import Ruling, readings_of
from rules_kb.models import Kind
from rules_kb.search.engine import Search
from rules_kb.search.index import HITS, WORTH_SHOWING, Found, Hit
from rules_kb.search.outside import names_another_game
from rules_kb.text import message
from rules_kb.text.english import FILLER
from rules_kb.text.follow_up import cues
from rules_kb.text.language import is_foreign
from rules_kb.text.sentences import sentences, telling
from rules_kb.text.words import plain_words

Tonight = Callable[[str, str | None], Worked | None]
"""Answers a question, in a game or in the one on the table, from the state of the game in progress."""

MOST_PARTS = 6
_FEW_WORDS, _STORY_WORDS = 9, 55
_ANOTHER_GAME_WITHIN, _FOR_A_POSITION = 1.0, 1.5  # In log odds.
_WANTS_A_LESSON = re.compile(
    r"\bhow (?:(?:do|does|can) (?:you|i|we|one|u) |to |2 )play(?: (?:this|it|the|game))*$"
    r"|\bwhat(?: are|s| r) the rules$|^(?:the )?(?:rules|tutorial|learn)$|\b(?:teach|never played)\b"
    r"|\bexplain (?:the|this) (?:game|rules)$|\bhow does (?:the|this) game work$"
)


@dataclass(frozen=True)
class Answering:
    """What holds for every question of one message. While the model is still `loading`, search gives no verdict."""

    search: Search
    registry: Registry
    offers: Offers
    game: str | None
    rulings: list[Ruling]
    read_rulings: list[ReadRuling]
    people: Collection[str]
    tonight: Tonight | None
    loading: bool

    def whole(self, text: str, after: str | None) -> Answer:
        pieces = self._pieces(text)
        if len(pieces) == 1 or (not message.is_announced(text) and self._result(text, after)):
            return self._answer(text, after)
        parts = list(self._answer_each(pieces[:MOST_PARTS], text, after))
        if len(pieces) > MOST_PARTS:
            too_many = f"One message gets {MOST_PARTS} answers at most. Please ask the rest again."
            parts.append(Answer(False, [], [], None, None, " ".join(pieces[MOST_PARTS:]), note=too_many))
        if len({_gist(part) for part in parts}) == 1:
            return replace(parts[0], question=text)
        return replace(parts[0], further=tuple(parts[1:]))

    def _pieces(self, text: str) -> list[str]:
        pieces = message.questions(text)
        for game in self.search.searched(self.game) if len(pieces) == 1 else ():
            if each := each_by_itself(text, self.search.index(game)):
                return each
        return pieces

    def _answer_each(self, pieces: list[str], text: str, after: str | None) -> Iterator[Answer]:
        """A later question may lean on the one before it, and may take its numbers from the rest of the message."""
        yield self._answer(pieces[0], after, text)
        for before, piece in pairwise(pieces):
            leans = any(cues(plain_words(message.without_opening(piece))).values()) or len(telling(piece)) < 2
            yield self._answer(piece if leans else message.without_opening(piece), before if leans else None, text)

    def _worked(self, question: str, after: str | None, story: str | None = None) -> Worked | None:
        if self.tonight and (of_tonight := self.tonight(question, self.game)):
            return of_tonight
        if names_another_game(plain_words(sentences(question)[-1])):
            return None
        readings = readings_of(self.rulings, self.search.library)
        return work_out(question, self.game, self.registry, after=after, readings=readings, story=story)

    def _result(self, question: str, after: str | None) -> bool:
        worked = self._worked(question, after)
        return worked is not None and not worked.missing

    def _answer(self, question: str, after: str | None, story: str | None = None) -> Answer:
        indexes = map(self.search.index, self.search.searched(self.game))
        searched = [index.find(question, after, self.people) for index in indexes]
        worked = self._worked(question, after, story)
        answer = self._verdict(question, searched)
        if not answer.exact and is_foreign(question):
            return replace(answer, covered=False, unsure=False, note=ENGLISH_ONLY, rulings=[], calculator=None)
        if self.loading and not answer.exact:
            answer = replace(answer, covered=False, unsure=True, note=NOT_READY, provisional=True)
        if any(found.follows and found.hits[0] in answer.hits[:1] for found in searched):
            answer = replace(answer, after=after)
        if worked:
            if not worked.rules and self.tonight and self.tonight(question, self.game):  # No rule bears on it.
                return Answer(False, [], [], None, None, question, game=answer.game, worked=worked)
            return self._with(answer, worked, after, story)
        if answer.covered and not answer.exact and self._is_about_a_player(question, searched[0]):
            return replace(answer, covered=False, unsure=True, note=NOT_NOTED)
        if answer.covered and _is_a_position(question) and answer.hits[0].confidence < _FOR_A_POSITION:
            return replace(answer, covered=False, unsure=True)
        return answer

    def _is_about_a_player(self, question: str, found: Found) -> bool:
        """A few words on one of tonight's players ask how things stand, which no rule says. "Can I" asks a rule."""
        words = plain_words(question)
        if len(words) > _FEW_WORDS or words[:2] in (["can", "i"], ["may", "i"]):
            return False
        names = {word for person in self.people for word in plain_words(person) if word.isalpha()}
        names = {name for name in names if not found.index.corpus.knows(name) and name not in FILLER}
        return any(word in names or word.removesuffix("s") in names for word in words)

    def _verdict(self, question: str, searched: list[Found]) -> Answer:
        library = self.search.library
        searched.sort(key=lambda found: -found.hits[0].confidence)
        hits = sorted((hit for found in searched for hit in found.hits), key=lambda hit: -hit.confidence)[:HITS]
        best, others = next(iter(searched), None), searched[1:]
        pair = paired(best, library) if best else None
        if best and (pair or not others):
            hits = pair.hits if pair else best.hits
        # With no game chosen, "who goes first" has an answer in each.
        is_torn = not pair and any(
            found.hits[0].confidence > max(hits[0].confidence - _ANOTHER_GAME_WITHIN, 0) for found in others
        )
        covered = bool(hits) and hits[0].confidence > 0 and not is_torn
        return Answer(
            covered=covered,
            hits=hits,
            rulings=rulings_for(searched, hits, self.read_rulings),
            calculator=self.offers.best(searched),
            words_only_because=None if all(f.index.encoder for f in searched) else self.search.words_only_because,
            question=question,
            unsure=not covered and (bool(pair) or any(found.covered > WORTH_SHOWING for found in searched)),
            exact=bool(best and best.exact and covered),
            game=library.games[self.game] if self.game else None,
            both=pair.both if pair else (),
            section=best.section if best and covered else None,
            offers_lesson=bool(_WANTS_A_LESSON.search(" ".join(plain_words(question)))),
            note=pair.note if pair else WHICH_GAME if is_torn else None,
            searched=library,
        )

    def _with(self, answer: Answer, worked: Worked, after: str | None, story: str | None) -> Answer:
        """A result is the Answer, above a rule that it rests on.

        The numbers in a story, or in another part of the message, may only be background to a different question.
        """
        library, hits = self.search.library, answer.hits
        best = hits[0].entry if answer.covered else None
        is_on_it = best is not None and bool({best.id, *best.rests_on} & set(worked.rules))
        is_story = len(answer.question.split()) > _STORY_WORDS
        is_borrowed = story is not None and not any(map(str.isdigit, answer.question))
        if (is_story or is_borrowed) and best and not is_on_it and (worked.rules or worked.missing):
            return answer
        if worked.missing:
            return replace(answer, worked=worked, calculator=None)
        is_aside = best is not None and best.kind is Kind.DISPUTE and best.id not in worked.rules and not is_story
        if (is_aside or not is_on_it) and not answer.exact:
            rules = [Hit(library[rule], (), 1.0, 1.0) for rule in worked.rules[:1] if rule in library.entries]
            hits = [*rules, *(hit for hit in hits if hit.entry.id not in worked.rules[:1])][:HITS]
        after = after if worked.follows else answer.after
        return replace(
            answer,
            covered=True,
            unsure=False,
            provisional=False,
            hits=hits,
            worked=worked,
            calculator=None,
            after=after,
            note=None,
            both=(),
            section=None,
        )


def _is_a_position(question: str) -> bool:
    """Figures that no calculator could read also mislead search, so it must be surer than usual."""
    words = plain_words(question)
    return len(words) <= _STORY_WORDS and sum(word.isdigit() for word in words) > 2


def _gist(answer: Answer) -> str:
    return answer.worked.answer if answer.worked else answer.hits[0].answer if answer.covered else answer.question
