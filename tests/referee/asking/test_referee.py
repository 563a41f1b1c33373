import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.asking.table_state import TableState
from referee.table import rulings
from rules_kb.loading import library

GAP = library()["clockdown.dispute.broken-gap"]


def first(referee, question, game):
    """By words alone, it is enough that the entry is offered first."""
    answer = referee.ask(question, game)
    assert answer.first.covered or (answer.first.unsure and answer.search_note), question
    return answer.first.hits[0]


def test_the_fact_that_was_asked_about_leads(referee):
    hit = first(referee, "can i still hit someone whos sat down", "clockdown")
    assert hit.entry.id == "clockdown.broken"
    assert re.search("can (still )?be hit", hit.answer)
    assert "cannot be captured" in hit.answer
    assert first(referee, "how long am i broken for", "clockdown").answer.startswith("You stop being broken")
    assert first(referee, "how far does a monster with no legs move", "claydonia").answer.endswith("moves 1 hand-span.")


def test_every_name_typed_alone_puts_its_entry_first(referee):
    missed = [
        (name, entry.id)
        for entry in library().entries.values()
        for name in (entry.title, *entry.names)
        if first(referee, name.upper(), entry.game).entry is not entry
    ]
    assert missed == []


@pytest.mark.parametrize(
    ("game", "ways"),
    [
        ("rally", ["Déjà Vu", "deja vu", "DEJA-VU", "De\u0301ja\u0300 vu", "dejavu"]),
        ("rally", ["how do I get a Booster card", "how do i get an energy card", "how do i get a boostr crad"]),
        ("rally", ["which figure moves first", "which pawn moves first"]),
        ("claydonia", ["stomp", "stmop", "stom", "Clay-O-Rama stomp", "**stomp**", "stomp 🥾"]),
    ],
)
def test_accents_case_slang_and_typos_do_not_matter(referee, game, ways):
    assert len({first(referee, way, game).entry.id for way in ways}) == 1


@pytest.mark.parametrize(
    ("question", "game"),
    [("stomp", "claydonia"), ("what does a wormhole do", "singularity"), ("how do you win in 24/7 Rally", "rally")],
)
def test_with_no_game_chosen_all_are_searched(referee, question, game):
    assert first(referee, question, None).entry.game == game


def test_one_of_a_family_of_names_leads_with_its_own_fact(referee):
    assert "as a Foam Caster" in first(referee, "foam caster", "clockdown").answer
    assert first(referee, "stomp", "claydonia").answer == library()["claydonia.stomp"].answer


def test_an_open_point_leads_with_its_standing(referee):
    hit = first(referee, "Does the circle close up when someone is broken?", "clockdown")
    assert (hit.entry, hit.standing.label) == (GAP, "The rulebook is unclear")


def test_what_is_not_covered_still_gets_the_nearest_rules(referee):
    answer = referee.ask("best marinade for grilled aubergine", "rally").first
    assert (answer.covered, len(answer.hits), answer.calculator) == (False, 5, None)


def test_asking_for_odds_gets_them_or_the_calculator_and_asking_for_a_rule_does_not(referee):
    assert referee.ask("odds to hit with a large attack", "claydonia").first.worked.op == "claydonia.attack"
    assert referee.ask("calculate my attack damage", "claydonia").first.calculator.op == "claydonia.attack"
    assert referee.ask("who places their monster first", "claydonia").first.calculator is None


@pytest.mark.parametrize(
    ("question", "game", "message"),
    [
        ("", None, "empty"),
        (" \n", None, "empty"),
        ("🎲🎲", None, "no words"),
        ("a" * 100_000, None, "100,000 characters, and the limit is 2,000"),
        ("stomp", "chess", "The games are claydonia"),
    ],
    ids=["empty", "blank", "emoji", "huge", "game"],
)
def test_bad_questions_are_refused_with_the_cause(words_alone, question, game, message):
    with pytest.raises(ValueError, match=message):
        words_alone.ask(question, game)


@settings(max_examples=60)
@given(st.text(st.characters(), min_size=1, max_size=2000))
def test_any_text_gets_an_answer_or_a_refusal(referee, question):
    try:
        assert referee.ask(question, "redoubt").first.hits
    except ValueError as error:
        assert "Type a few" in str(error)


def test_a_ruling_is_found_by_asking_and_only_when_it_is_asked_about(referee):
    pizza = rulings.house_rule("clockdown", "Who pays for the pizza?", "The losing team buys the pizza.")
    sofa = rulings.house_rule("clockdown", "What if the die rolls under the sofa?", "Fetch it and throw again.")
    elsewhere = rulings.house_rule("rally", "Who pays for the pizza?", "The winner does.")
    gap = rulings.adopted(GAP, "leave-gap")

    def found(question):
        return referee.ask(question, "clockdown", TableState(rulings=[pizza, sofa, elsewhere, gap])).first.rulings

    assert found("who is buying pizza") == [pizza]
    assert found("the dice went under the sofa") == [sofa]
    assert found("can I capture the person past my broken neighbour") == [gap]
    assert found("what does the Paradox need to win") == found("what does the die face Swap do") == []
    assert not referee.ask("who is buying pizza", "clockdown").first.covered


def test_questions_that_overlap_get_the_answers_that_they_get_alone(with_meaning):
    entries = list(library().entries.values())[::6]

    def answered(entry):
        answer = with_meaning.ask(f"{entry.answer} Is that so?", entry.game, after="who goes first").first
        return answer.verdict, [(hit.entry.id, hit.confidence) for hit in answer.hits]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(answered, entries)) == list(map(answered, entries))
