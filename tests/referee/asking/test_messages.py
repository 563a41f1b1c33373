"""Stories, several questions, follow-ups, names, pairs and the three verdicts."""

from itertools import combinations

import pytest

from calculators.registry import logic_of
from calculators.replay import replay
from calculators.tonight.events import started
from calculators.tonight.night import Night
from referee.asking.referee import Referee
from referee.asking.reply import reply_to
from referee.asking.table_state import TableState, Tonight
from referee.cli.answer_text import as_text
from referee.games.questions import QUESTIONS
from rules_kb.graph import pair_answer
from rules_kb.library import Library
from rules_kb.loading import library
from rules_kb.models import Kind
from rules_kb.search.engine import Search


def top(answer):
    """The id of the best entry for a message, or for one of its parts."""
    return getattr(answer, "first", answer).hits[0].entry.id


def playing(game, *names):
    """A table that has just started a game."""
    night = Night(replay([started("g", game, names)]), logic_of(game).tonight.note.read(None))
    return TableState(tonight=[Tonight(game, night, night.note)])


SMALL_TALK = "We had pizza, somebody used Teleport early on, and the dog ran off with a shoe. " * 20
DISPUTE = "My monster has now taken damage and is on exactly 0 hit points. He says it is dead. Who is right? "


@pytest.mark.parametrize("story", [SMALL_TALK + DISPUTE, DISPUTE + SMALL_TALK, (SMALL_TALK + DISPUTE).replace(".", "")])
def test_a_long_storys_point_beats_its_background_wherever_it_stands(with_meaning, story):
    assert len(story) > 1600
    assert top(with_meaning.ask(story, "claydonia")) == "claydonia.dispute.death"


def test_each_question_gets_its_own_answer_and_the_top_repeats_the_first(with_meaning):
    reply = reply_to(
        with_meaning.ask("what does Foam do? Also, can people dodge? what is the capital of Peru", "clockdown")
    ).model_dump()
    assert [part["verdict"] for part in reply["parts"]] == ["answer", "answer", "not-found"]
    assert [part["results"][0]["id"] for part in reply["parts"][:2]] == [
        "clockdown.foam",
        "clockdown.dispute.what-is-a-hit",
    ]
    assert reply["parts"][0].items() <= reply.items()


def test_a_list_of_names_gets_an_answer_each_and_too_many_questions_are_told_so(words_alone):
    listed = words_alone.ask("what do foam, chrono and tele do", "clockdown")
    assert [top(part) for part in listed.parts] == ["clockdown.foam", "clockdown.chrono", "clockdown.tele"]
    powers = ["Bite", "Toss", "Slam", "Poke", "Stomp", "Poison", "Flight", "Charge"]
    many = words_alone.ask(" ".join(f"What is {power}?" for power in powers), "claydonia")
    assert (many.parts[-1].question, "6 answers at most" in many.parts[-1].note) == (
        "What is Flight? What is Charge?",
        True,
    )


@pytest.mark.parametrize(
    ("after", "question", "entry", "follows"),
    [
        ("can I capture my neighbour", "and if he's broken?", "clockdown.broken", True),
        ("what does a Cadet do when trapped", "what about a scope", "clockdown.scope", True),
        ("can I capture my neighbour", "how many people can play", "clockdown.at-a-glance", False),
        ("can I capture my neighbour", "and if it is one of the ones on my own side", "clockdown.capture", True),
        ("can I capture my neighbour", "foam", "clockdown.foam", False),
    ],
)
def test_a_follow_up_is_read_with_the_question_before_and_a_new_subject_is_not(
    with_meaning, after, question, entry, follows
):
    answer = with_meaning.ask(question, "clockdown", after=after)
    assert (top(answer), answer.after) == (entry, after if follows else None)


def test_the_question_before_lends_no_answer_to_small_talk(with_meaning):
    assert not with_meaning.ask("and what about pizza tonight", "clockdown", after="what does Foam do").first.covered


@pytest.mark.parametrize(
    ("game", "typed", "entry"),
    [
        ("claydonia", "tele", "teleport"),
        ("claydonia", "vamp", "vampiric-regeneration"),
        ("singularity", "worm", "wormhole"),
        ("rally", "hour", "hour-card"),
        ("clockdown", "tele", "tele"),
        ("claydonia", "Part 2", "powers"),
        ("claydonia", "section three", "monster-checklist"),
        ("clockdown", "Breaking the Continuum", "broken"),
    ],
)
def test_part_words_and_sections_find_their_entry_with_nothing_else_suggested(referee, game, typed, entry):
    answer = referee.ask(typed, game).first
    assert (top(answer), answer.verdict, answer.choices) == (f"{game}.{entry}", "answer", [])


def test_a_players_name_changes_nothing(referee):
    named = [
        referee.ask(f"can i jail {name}", "redoubt", playing("chess", "Kofi", "Ann")).first
        for name in ("bob", "Ximena", "kofi", "someone")
    ]
    assert len({(answer.verdict, answer.hits[0].answer) for answer in named}) == 1
    assert top(named[0]) in ("redoubt.jailing", "redoubt.security")


@pytest.mark.parametrize(
    ("game", "question", "covered"),
    [
        ("claydonia", "Ann hits Bob for 3 and 4", False),
        ("clockdown", "who has broken Bob", False),
        ("singularity", "has Bob captured Ann's pieces", False),
        ("redoubt", "will a jailed player get a turn", True),
        ("clockdown", "Ann is broken and Bob wants to hit her with the die, is that allowed", True),
    ],
)
def test_a_few_words_on_one_of_tonights_players_get_no_rule_as_their_answer(with_meaning, game, question, covered):
    assert with_meaning.ask(question, game).first.covered
    answer = with_meaning.ask(question, game, playing("chess", "Ann", "Bob", "Will", "Player 4")).first
    assert (answer.covered, answer.unsure) == (covered, not covered)


def test_a_reply_from_tonights_notes_brings_no_rule_when_it_rests_on_none(with_meaning):
    answer = with_meaning.ask("who is playing", "claydonia", playing("claydonia", "Ann", "Bob"))
    assert "Ann" in answer.first.worked.answer and not answer.first.hits
    assert (answer.first.verdict, answer.subject) == ("answer", None)


def test_a_named_game_wins_says_so_and_holds_for_a_follow_up(with_meaning):
    answer = with_meaning.ask("in rally who goes first", "claydonia")
    assert (top(answer), reply_to(answer).named_game) == ("rally.dispute.first-player", "rally")
    assert as_text(answer).startswith("In 24/7 Rally")
    assert (
        top(with_meaning.ask("how do I get one", "claydonia", after="in rally what is a booster"))
        == "rally.gaining-boosters"
    )
    assert top(with_meaning.ask("stomp", "claydonia", after="in rally what is a booster")) == "claydonia.stomp"


@pytest.mark.parametrize("game", library().games)
def test_the_general_questions_have_an_answer_in_every_game(referee, game):
    asked = ["what are the rules", "how do you play", "how do you win", "how long does it take", "who goes after me"]
    answers = [referee.ask(question, game).first for question in asked]
    assert [answer.verdict for answer in answers] == ["answer"] * 5
    assert [answer.offers_lesson for answer in answers] == [True, True, False, False, False]


def test_a_question_that_several_games_answer_is_unsure_until_one_is_chosen(referee):
    answer = referee.ask("who goes first").first
    assert (answer.verdict, len({hit.entry.game for hit in answer.choices})) == ("unsure", 3)


@pytest.mark.parametrize(
    ("game", "question", "covered"),
    [
        ("rally", "can I trade cards with another player", True),
        ("rally", "which card is the best one to trade", False),
        ("singularity", "can I take back my move", True),
        ("claydonia", "can I trade clay", False),
        ("singularity", "i cant move anything", True),
        ("redoubt", "engine fully repaired", True),
        ("redoubt", "can I jail someone without the security card", True),
    ],
)
def test_only_what_the_rules_decide_gets_an_answer(with_meaning, game, question, covered):
    assert with_meaning.ask(question, game).first.covered is covered


def test_not_found_speaks_of_our_search_and_no_calculator_hides_it(with_meaning):
    answer = with_meaning.ask("average price of pizza", "claydonia")
    assert (answer.first.verdict, answer.first.calculator) == ("not-found", None)
    assert as_text(answer).startswith("We found nothing on that in the Claydonia rules.")
    assert "Only English" in with_meaning.ask("Wie viele Karten bekommt ein Spieler?", "rally").first.note


@pytest.mark.parametrize(("game", "kinds"), [("claydonia", [Kind.POWER]), ("redoubt", [Kind.CARD])])
def test_two_things_by_name_get_the_same_sentence_as_interact(words_alone, game, kinds):
    things = [entry for entry in library().of_game(game) if entry.kind in kinds]
    differing = []
    for first, second in combinations(things, 2):
        answer = words_alone.ask(f"{first.title} with {second.title}", game).first
        if (answer.note or answer.hits[0].answer) != pair_answer(library(), first.id, second.id).answer:
            differing.append((first.title, second.title))
    assert differing == []


def test_any_two_entries_can_be_asked_about_and_two_can_be_compared(referee):
    said = pair_answer(library(), "redoubt.doubtful", "redoubt.science").answer
    assert referee.ask("doubtful with science", "redoubt").first.hits[0].answer == said
    compared = referee.ask("difference between bowl and poke", "claydonia").first.hits[0].answer
    assert all(library()[f"claydonia.{power}"].answer in compared for power in ("bowl", "poke"))


def test_a_referee_searches_its_own_library_and_a_game_may_be_empty_or_tiny(monkeypatch):
    monkeypatch.setenv("REFEREE_SEARCH", "words")
    games = [
        library().games["rally"].model_copy(update={"id": name, "name": name, "names": ()}) for name in ("dice", "bare")
    ]
    only = library()["rally.recycle"].model_copy(update={"id": "dice.recycle", "links": ()})
    referee = Referee(Search(Library(games, [only])), QUESTIONS)
    referee.loader.load(["dice", "bare"])
    assert top(referee.ask("what does recycle do")) == "dice.recycle"
    assert as_text(referee.ask("recycle", "bare")) == "We found nothing on that in the bare rules."


def test_one_parts_numbers_are_not_worked_into_another_parts_answer(with_meaning):
    scored, other = with_meaning.ask("red 24 blue 20 green 3 score. also what does recycle do", "rally").parts
    assert (scored.worked.op, top(scored)) == ("rally.score", "rally.scoring")
    assert (other.worked, top(other)) == (None, "rally.recycle")
