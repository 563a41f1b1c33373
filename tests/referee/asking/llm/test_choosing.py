"""From the LLM's choices to an answer in our own words."""

import json
import re

import pytest
from pydantic_core import to_jsonable_python

from calculators.registry import calculators_of
from referee.api import batch
from referee.asking.answer import Help, Verdict
from referee.asking.llm.tonight import TonightQuestions
from referee.asking.reply import reply_to
from referee.asking.table_state import TableState, Tonight
from referee.cli.answer_text import as_text
from referee.games.questions import QUESTIONS
from referee.table import rulings
from rules_kb.loading import library
from tests import making_books
from tests.calculators.tonight.evenings import Evening
from tests.referee.asking.tonight.test_answering import night_of
from tests.stand_in import choice

DUTCH = "Hoe vaak mag ik op iemand stampen in een spel?"
CIRCLE = "Im Kreis stehen ann, Bob, Cy, Dee, Eve und Flo. Bob ist kaputt. Wer steht neben Ann?"
ADJACENCY = {"circle": ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"], "broken": ["Bob"], "player": "Ann"}
INVENTED = "Banana"


def at_a_table(game, night):
    return TableState("the-tables-id", (), [Tonight(game, night, night.note)])


def test_a_question_in_dutch_gets_the_english_fact_that_was_chosen(ask, llm):
    fact = library()["claydonia.stomp"].facts[1].answer
    llm.chooses(choice("stomp/2", "charge"))
    reply = reply_to(ask(DUTCH))
    assert (reply.verdict, reply.llm, reply.results[0].answer) == ("answer", "chose", fact)
    assert [each.id for each in reply.results[:2]] == ["claydonia.stomp", "claydonia.charge"]
    assert f" /2 {fact}" in llm.sent[0].body["messages"][0]["content"]


def test_the_system_message_depends_only_on_the_game(ask, llm):
    llm.chooses(choice())
    ask(DUTCH)
    ask("my monster has 4 legs, how far does it walk", table=at_a_table("claydonia", night_of("claydonia")))
    first, second = (sent.body["messages"][0] for sent in llm.sent)
    assert first == second


def test_with_no_game_any_games_entry_may_be_chosen(ask, llm):
    llm.chooses(choice("claydonia.stomp"))
    assert ask(DUTCH, None).first.hits[0].entry.id == "claydonia.stomp"


@pytest.mark.parametrize(
    ("chosen", "verdict"),
    [
        (choice(), Verdict.NOT_FOUND),
        (choice(sure=False), Verdict.UNSURE),
        (choice("stomp", sure=False), Verdict.UNSURE),
        (choice("stomp/99", "stomp"), Verdict.UNSURE),
        (choice("stomp", op="claydonia.stomp", input={"landed": -4}), Verdict.UNSURE),
        (choice("stomp", op="claydonia.stomp", figure="style"), Verdict.UNSURE),
        (choice("stomp", op="sum", input={"terms": [2, "/", 0]}), Verdict.UNSURE),
        (choice("stomp", op="sum", input={"terms": [2, "**", 9]}), Verdict.UNSURE),
        (choice("stomp", op="sum", input={"terms": [7]}), Verdict.UNSURE),
    ],
)
def test_only_a_sure_choice_that_checks_out_is_an_answer(ask, llm, chosen, verdict):
    llm.chooses(chosen)
    part = ask(DUTCH).first
    assert (part.verdict, part.worked) == (verdict, None)


def test_an_exact_name_and_a_plain_question_on_tonight_need_no_model(ask, llm):
    assert ask("Stomp").first.covered
    assert ask("who is in jail", "redoubt", at_a_table("redoubt", night_of("redoubt"))).first.worked
    assert not llm.sent


def test_each_question_of_a_message_gets_a_part(ask, llm):
    llm.chooses(choice("stomp", quote="Wat is stampen"), choice("initiative", quote="wie begint er?"))
    parts = reply_to(ask("Wat is stampen en wie begint er?")).parts
    assert [(each.q, each.results[0].id) for each in parts] == [
        ("Wat is stampen", "claydonia.stomp"),
        ("wie begint er?", "claydonia.initiative"),
    ]


@pytest.mark.parametrize("sure", [True, False])
def test_a_position_that_was_read_offline_is_offered_and_is_a_guess_if_the_model_is_unsure(ask, llm, sure):
    llm.chooses(choice("w1", sure=sure))
    part = ask("my monster has 4 legs, how far does it walk").first
    worked = part.worked if sure else part.guess.worked
    assert "3 hand-spans" in worked.answer and worked.answer in llm.sent[0].user
    assert part.covered == sure


def test_a_calculator_runs_under_the_tables_reading_and_not_the_models(ask, llm):
    dispute = library()["clockdown.dispute.broken-gap"]
    llm.chooses(
        choice("adjacency", op="clockdown.adjacency", input=ADJACENCY | {"readings": {dispute.id: "leave-gap"}})
    )
    usual = reply_to(ask(CIRCLE, "clockdown")).worked
    ruled = reply_to(ask(CIRCLE, "clockdown", TableState("t", [rulings.adopted(dispute, "leave-gap")]))).worked
    for worked, adjacent in ((usual, ["Cy", "Flo"]), (ruled, ["Flo"])):
        again = batch.reply(json.dumps({"op": worked.op, **worked.input}).encode())
        assert (again["adjacent"], again["headline"]) == (adjacent, worked.answer)
    assert any("Ann, Bob, Cy, Dee, Eve, Flo" in each for each in usual.read)


def test_the_figure_that_was_asked_for_comes_first_and_made_up_inputs_are_marked(ask, llm):
    given = {"legs": 2, "missiles": [2, 2, 2]}
    llm.chooses(choice("missile-cost", op="claydonia.monster", input=given, figure="hit_points", assumed=["legs"]))
    worked = ask("Ik heb drie knikkers bewaard. Hoeveel levenspunten?").first.worked
    assert worked.answer.startswith("38 HP")
    assert worked.assumed == ("legs: 2",)
    llm.chooses(choice(op="redoubt.deck", input={"players": 5}, figure="undealt"))
    assert ask("Hoeveel kaarten blijven over met vijf?", "redoubt").first.worked.answer.startswith("Undealt: 9. ")


@pytest.mark.parametrize("game", QUESTIONS)
def test_every_calculators_example_can_be_chosen_with_each_of_its_figures(ask, llm, game):
    for calculator in calculators_of(game):
        given = to_jsonable_python(calculator.example)
        figures = calculator.work(given).outcome.model_dump(mode="json")
        numbers = {name: value for name, value in figures.items() if type(value) in (int, float)}
        for figure in ("", *list(numbers)[:3]):
            llm.chooses(choice(op=calculator.op, input=given, figure=figure))
            reply = reply_to(ask(f"Wat komt eruit bij {calculator.tool} {figure}?", game))
            assert reply.worked and reply.worked.answer.endswith(figures["headline"]), (calculator.op, figure)
            assert reply.worked.link and bool(reply.worked.read) == bool(given)
            if type(numbers.get(figure)) is int:
                assert re.search(r"\d+", reply.worked.answer)[0] == str(numbers[figure])


@pytest.mark.parametrize(
    ("terms", "total", "read"),
    [
        ([17, "-", 7], 10, "17 − 7"),
        ([17, "-", 1, "/", 2], 8, "(17 − 1) ÷ 2"),
        ([15, "/", 2, "+", 2], 9, "(15 ÷ 2, rounded down) + 2"),
        ([48, "+", 5, "at most", 50], 50, "48 + 5, but at most 50"),
    ],
)
def test_a_small_sum_leads_its_rule(ask, llm, terms, total, read):
    llm.chooses(choice("components", op="sum", input={"terms": terms, "unit": "cards"}))
    worked = ask("Hoeveel kaarten blijven er over?", "clockdown").first.worked
    assert worked.answer == f"That makes {total} cards. {library()['clockdown.components'].answer}"
    assert worked.read == (read,)


def test_a_sum_is_not_shown_on_a_rule_that_the_table_has_changed(ask, llm):
    ruling = rulings.adopted(library()["clockdown.dispute.broken-gap"], "leave-gap")
    llm.chooses(choice("dispute.broken-gap", op="sum", input={"terms": [7, "-", 2]}))
    part = ask(CIRCLE, "clockdown", TableState("t", [ruling])).first
    assert part.unsure and part.worked is None and ruling in part.rulings


@pytest.mark.parametrize(
    "chosen",
    [
        choice("adjacency", INVENTED, quote=INVENTED, answer=INVENTED),
        choice("adjacency", op="sum", input={"terms": [1, "+", 1], "unit": INVENTED}),
        choice("adjacency", op=INVENTED),
        choice("adjacency", op="clockdown.adjacency", input=ADJACENCY, figure=INVENTED, assumed=[INVENTED]),
        choice("adjacency", op="clockdown.adjacency", input=ADJACENCY | {INVENTED: 1}),
        choice("adjacency", op="clockdown.adjacency", input=ADJACENCY | {"circle": [*ADJACENCY["circle"], INVENTED]}),
        choice("adjacency", op="tonight", input={"ask": "t4", "with": [INVENTED]}),
    ],
)
def test_none_of_the_models_text_is_shown(ask, llm, chosen):
    llm.chooses(chosen, choice("turn"))
    answer = ask(CIRCLE, "clockdown", at_a_table("clockdown", night_of("clockdown")))
    assert answer.llm is Help.CHOSE
    assert INVENTED.lower() not in (reply_to(answer).model_dump_json() + as_text(answer)).lower()


@pytest.mark.parametrize("game", [*QUESTIONS, "a-book"])
def test_each_question_that_is_offered_on_tonight_has_an_answer(game):
    night = night_of(game) if game in QUESTIONS else Evening(game, 3).night(0)
    offered = TonightQuestions(night, QUESTIONS[game]() if game in QUESTIONS else None)
    unanswered = []
    for id, question in offered.by_id.items():
        names = iter(night.names)
        try:
            offered.worked(
                {"ask": id, "with": [next(names) if each == "@" else 2 for each in re.findall("[@#]", question)]}, {}
            )
        except ValueError:
            unanswered.append(question)
    assert unanswered == []


def test_tonight_is_answered_from_the_table_which_sends_only_names(ask, llm):
    night = night_of("claydonia")
    id = next(id for id, each in TonightQuestions(night, QUESTIONS["claydonia"]()).by_id.items() if "hp does @" in each)
    house_rule = rulings.house_rule("claydonia", "levenspunten", "Our own secret rule.")
    llm.chooses(choice(op="tonight", input={"ask": id, "with": ["Fang"]}))
    question = "Hoeveel levenspunten heeft Fang nog?"
    table = TableState("the-tables-id", [house_rule], [Tonight("claydonia", night, night.note)])
    assert "42" in ask(question, table=table).first.worked.answer
    assert not re.search("42|stomp", llm.sent[0].user, re.IGNORECASE)
    assert not re.search("the-tables-id|secret rule", str(llm.sent[0]))
    ask(question, table=TableState("another-table"))
    assert llm.sent[1].user == f'Message: "{question}"'


def choosing_the_sentence(words, **more):
    def reply(sent):
        found = re.search(rf"^(s\d+): .*{words}", sent.user, re.MULTILINE)
        return {"answers": [choice(found[1]) if found else choice()], **more}

    return reply


def test_a_books_chosen_sentence_is_shown_in_its_passage(ask, llm, add, by_words):
    game = add("bay.md", making_books.markdown()).game.id
    llm.reply = choosing_the_sentence("costs three coins")
    reply = reply_to(ask("who gets a lantern when there is fog", game))
    assert (reply.verdict, reply.results[0].deciding) == ("answer", "A lantern costs three coins at any lighthouse.")
    assert reply.results[0].answer == "\n".join(making_books.RULES[2][1])


def test_a_book_is_searched_once_more_in_its_own_words(ask, llm, add, by_words):
    filler = "\n\n".join(f"The old wagon number {number} is called Hoeveel, as it kost a lamp." for number in range(30))
    game = add("bay.md", f"{making_books.markdown()}\n\n## Wagons\n\n{filler}").game.id
    llm.reply = choosing_the_sentence("costs three coins", search="what does a lantern cost")
    part = ask("Hoeveel kost een lamp?", game).first
    assert part.covered and part.quotes[0].deciding.startswith("A lantern costs three coins")
    assert ["costs three coins" in sent.user for sent in llm.sent] == [False, True]
