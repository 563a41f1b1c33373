"""Puts a message that has been answered offline to the LLM, and builds the answer anew from what it chooses."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from referee.asking import verdict
from referee.asking.answer import Answer, Help, Part, Verdict
from referee.asking.find.passages import Quote
from referee.asking.game_questions import Registry
from referee.asking.guess import Guess
from referee.asking.llm import menu, settings
from referee.asking.llm.choices import NONSENSE, Choice, Choices
from referee.asking.llm.client import Client, client_for
from referee.asking.llm.menu import Menu
from referee.asking.llm.settings import LlmError
from referee.asking.llm.tonight import TonightQuestions
from referee.asking.llm.working import Workbench
from referee.asking.positions.position import UnreadableError
from referee.asking.read import Question
from referee.asking.table_state import TableState
from referee.asking.worked import Worked
from referee.table.limits import QUESTION_LENGTH
from referee.table.rulings import readings_of
from rules_kb.library import Library
from rules_kb.loading import library as shipped
from rules_kb.search.index import HITS, Hit
from rules_kb.text.words import plain_words

_ASKING = "Asking the language model at {server}, for up to {seconds:g} seconds…"
_HELPED = "A language model helped to choose this. It wrote none of it."
_WITHOUT = "Answered without the language model, as {why}."
_SHOWN = 3
Kind = TypeVar("Kind", Hit, Quote)


class _NotAskedYetError(Exception):
    """The LLM has not had this request, and the caller will not wait for it."""


def is_needed(offline: Answer) -> bool:
    """Say whether the LLM could better an answer. An exact name needs none, nor a plain question on tonight's game."""
    if offline.game and offline.game.book and not offline.files:
        return False
    return not all(part.exact or (part.worked and part.worked.from_tonight) for part in offline.parts)


@dataclass(frozen=True)
class Chooser:
    """One message's turn with the LLM. `likeliest` finds the sentences of a book that may answer a question."""

    offline: Answer
    table: TableState
    library: Library
    registry: Registry
    likeliest: Callable[[Question], Sequence[Quote]]

    def answer(self, *, wait: bool) -> Answer:
        """Return the answer as the LLM chose it, or else the offline one with the reason.

        Unless told to `wait`, nothing is sent: a request that has had no reply yet gives the closest rules alone.
        """
        try:
            client = client_for(settings.read())
            if wait:
                client.prepare()
            chosen = self._chosen(client, time.monotonic() + client.settings.seconds if wait else None)
        except _NotAskedYetError:
            closest = replace(self.offline, parts=[_with_no_verdict(part) for part in self.offline.parts])
            return closest.helped(
                Help.THINKING, _ASKING.format(server=client.settings.server, seconds=client.settings.seconds)
            )
        except LlmError as error:
            return self.offline.helped(Help.FAILED, _WITHOUT.format(why=error))
        except Exception:  # A fault on this path must not cost the player the offline answer.
            logging.getLogger(__name__).exception("A language model's choice could not be used")
            return self.offline.helped(Help.FAILED, _WITHOUT.format(why=NONSENSE))
        return chosen.helped(Help.CHOSE, _HELPED)

    def _chosen(self, client: Client, deadline: float | None) -> Answer:
        game, tonight = self.offline.game, self._tonight()
        if not (game and game.book):
            offered = menu.of_entries(self.offline, self.library, tonight)
            return self._built(offered, self._reply(client, offered, deadline))

        questions = [Question(part.question, part.after) for part in self.offline.parts]
        offered = menu.of_a_book(game.name, [quote for each in questions for quote in self.likeliest(each)], tonight)
        reply = self._reply(client, offered, deadline)
        if not plain_words(reply.search):
            return self._built(offered, reply)
        picked = [quote for choice in reply.answers for quote in _looked_up(choice, offered, Quote)]
        again = menu.of_a_book(game.name, [*picked, *self.likeliest(Question(reply.search[:QUESTION_LENGTH]))], tonight)
        try:
            return self._built(again, self._reply(client, again, deadline))
        except LlmError:
            if not picked:
                raise
            return self._built(offered, reply)

    def _tonight(self) -> TonightQuestions | None:
        tonight = self.table.tonight_in(self.offline.game.id if self.offline.game else None)
        if tonight is None or tonight.night is None:
            return None
        return TonightQuestions(tonight.night, self.registry[tonight.game]() if tonight.game in self.registry else None)

    def _reply(self, client: Client, offered: Menu, deadline: float | None) -> Choices:
        """Return the choices. A question that stands alone is paid for once, whatever was asked before it."""
        message = self.offline.message
        alone, request = offered.request(message.typed, None), offered.request(message.typed, message.after)
        if reply := client.known(request):
            return reply
        if (reply := client.known(alone)) and _stands_alone(reply) and not self.offline.after:
            return reply
        if deadline is None:
            raise _NotAskedYetError
        reply = client.send(request, self.table.id, deadline - time.monotonic())
        if _stands_alone(reply):
            client.keep(alone, reply)
        return reply

    def _built(self, offered: Menu, reply: Choices) -> Answer:
        after = self.offline.message.after if reply.follows else None
        parts = [self._part(offered, choice, after) for choice in reply.answers]
        left_over = [part for part in self.offline.parts if part.note == verdict.TOO_MANY]
        return replace(self.offline, parts=[*verdict.parts_to_show(parts, ""), *left_over])

    def _part(self, offered: Menu, choice: Choice, after: str | None) -> Part:
        """Build one question's answer. It is an Answer only if the LLM is sure, and all that leads it checks out."""
        question = _quoted_from(self.offline.message.typed, choice.quote)
        words = set(plain_words(question))
        offline = max(self.offline.parts, key=lambda part: len(words.intersection(plain_words(part.question))))
        hits, quotes = _looked_up(choice, offered, Hit), _looked_up(choice, offered, Quote)
        worked = self._worked(offered, choice, hits)
        if (choice.ids or choice.op) and not (hits or quotes or worked):
            raise LlmError(NONSENSE)

        checks_out = worked is not None if choice.op else all(id in offered.options for id in choice.ids[:1])
        if not (choice.sure and checks_out):
            given = Verdict.UNSURE
        else:
            given = Verdict.ANSWER if hits or quotes or worked else Verdict.NOT_FOUND
        part = Part(question, given, after=after, rulings=offline.rulings, offers_lesson=offline.offers_lesson)
        if worked and worked.from_tonight:
            return replace(part, verdict=Verdict.ANSWER, hits=self._rule_behind(worked), worked=worked)
        if self.offline.game and self.offline.game.book:
            shown = _apart([*quotes, *offline.quotes])
            return replace(part, quotes=shown, verdict=given if shown else Verdict.NOT_FOUND)
        if quotes and not worked and isinstance(offered.options.get(choice.ids[0]), Quote):
            return replace(part, hits=offline.hits, quotes=_apart([*quotes, *offline.quotes]), led_by_a_book=True)
        return self._on_entries(part, offline, hits or self._rule_behind(worked), worked)

    def _worked(self, offered: Menu, choice: Choice, hits: Sequence[Hit]) -> Worked | None:
        """Return the result that was chosen, or None if there is none or its input is refused."""
        if not choice.op:
            first = offered.options.get(choice.ids[0]) if choice.ids else None
            return first if isinstance(first, Worked) else None
        message, game, rule = self.offline.message, self.offline.game, hits[0] if hits else None
        bench = Workbench(f"{message.after or ''} {message.typed}".strip(), readings_of(self.table.rulings, shipped()))
        with suppress(ValueError, UnreadableError):
            if choice.op == "tonight" and offered.tonight:
                return offered.tonight.worked(choice.input, bench.readings)
            if choice.op == "sum" and rule and rule.entry.id in shipped().entries:
                return bench.summed(choice, rule)
            if game and game.id in self.registry:
                return bench.calculated(choice, rule, self.registry[game.id]())
        return None

    def _rule_behind(self, worked: Worked | None) -> list[Hit]:
        return [Hit(self.library[rule], (), 1.0, 1.0) for rule in worked.rules[:1]] if worked else []

    def _on_entries(self, part: Part, offline: Part, chosen: Sequence[Hit], worked: Worked | None) -> Part:
        """Lead with the entries that were chosen, and the table's ruling on the first. Search's own come after."""
        by_entry: dict[str, Hit] = {}
        for hit in (*chosen, *offline.hits):
            by_entry.setdefault(hit.entry.id, hit)
        hits = list(by_entry.values())[:HITS]
        first = chosen[0].entry.id if chosen else None
        ruled = [each for each in self.table.rulings if first and each.dispute == first and each not in part.rulings]
        part = replace(part, hits=hits, choices=hits[:_SHOWN], rulings=[*ruled, *part.rulings])
        if worked and part.covered:
            return replace(part, worked=worked, choices=())
        if worked:
            return replace(part, guess=Guess(worked, (), is_what_was_asked=True), note=verdict.IS_THIS_IT)
        if part.covered:
            part = replace(part, choices=hits[1:_SHOWN])
        if offline.covered and offline.hits and offline.hits[0].entry.id == first:
            return replace(part, needs=offline.needs, calculator=offline.calculator)
        return part


def _looked_up(choice: Choice, offered: Menu, kind: type[Kind]) -> list[Kind]:
    """Return the options of one kind that a choice names. An id that was not offered is passed over."""
    return [option for id in choice.ids[:_SHOWN] if isinstance(option := offered.options.get(id), kind)]


def _stands_alone(reply: Choices) -> bool:
    return not reply.follows and all(choice.sure and (choice.ids or choice.op) for choice in reply.answers)


def _quoted_from(typed: str, quote: str) -> str:
    """Return the words of a message that the LLM quoted, or else all of it."""
    return quote if plain_words(quote) and quote in " ".join(typed.split()) else typed


def _apart(quotes: Sequence[Quote]) -> list[Quote]:
    """Return the first few passages, but for any whose deciding sentence an earlier one shows."""
    kept: list[Quote] = []
    for quote in quotes:
        sentence = quote.passage.deciding
        if not any(each.file == quote.file and each.passage.start <= sentence < each.passage.stop for each in kept):
            kept.append(quote)
    return kept[:_SHOWN]


def _with_no_verdict(part: Part) -> Part:
    if not (part.hits or part.quotes):
        return part
    closest = part.hits[:_SHOWN]
    note = "Meanwhile, the closest rules:"
    found = Part(part.question, Verdict.UNSURE, part.hits, part.quotes, led_by_a_book=part.led_by_a_book)
    return replace(found, choices=closest, note=note, after=part.after)
