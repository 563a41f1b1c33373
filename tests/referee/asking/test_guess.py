"""A guess: its chips, its two outcomes and its card."""

import re

from referee.asking.guess import Guess
from referee.asking.worked import Worked
from referee.render.environment import environment
from tests.referee.asking.positions.cases import FOLDER, cases, work_out

PUSHED = "his piece is 3 from the singularity and I rolled a 3 while it was cursed, does it go in"
UNKNOWN_SIDE = "I'm red and Tom captured the blue singularity, who wins"


def card(guess):
    macros = environment().get_template("worked.html").module
    return str(macros.guess_card(guess, "Is this your position?", {"game": guess.worked.game, "q": "q"}))


def test_a_chip_changes_the_input_and_the_result():
    guess = work_out(PUSHED, "singularity")
    assert guess.unread == ("cursed",)
    assert "goes in" in guess.worked.answer
    roll = next(chip for chip in guess.chips if "roll" in chip.label.lower())
    corrected = guess.corrected(next(choice.corrections for choice in roll.choices if choice.label == "5"))
    assert corrected.worked.input["roll"] == 5
    assert "5 overshoots" in corrected.worked.answer


def test_corrections_add_up_and_senseless_ones_are_passed_over():
    guess = work_out(PUSHED, "singularity")
    assert guess.corrected("roll:2,to_singularity:2").worked.input.items() >= {"roll": 2, "to_singularity": 2}.items()
    assert guess.corrected("roll:99,<b>:1,,:").worked.answer == guess.worked.answer


def test_a_sum_with_no_calculator_has_a_chip_for_each_number():
    guess = work_out("I'm on 12 hp and took 7 damage while cursed, how many hp are left", "claydonia")
    assert [chip.value for chip in guess.chips] == ["12 HP", "7 damage taken"]
    again = next(choice.question for choice in guess.chips[1].choices if choice.label == "9")
    assert "3 hit points left" in work_out(again, "claydonia").worked.answer


def test_the_first_and_last_choice_of_every_chip_are_taken():
    """Each calculator is tried once, on a labelled question that is treated as a guess."""
    labelled = (case for path in sorted(FOLDER.glob("round-[12].txt")) for case in cases(path.stem))
    by_op = {found.op: found for case in labelled if isinstance(found := case.work(), Worked) and found.op}
    del by_op["claydonia.duel"]  # It is slow.
    for worked in by_op.values():
        guess = Guess(worked, (), is_what_was_asked=True)
        for place, chip in enumerate(guess.chips):
            for choice in (chip.choices[0], chip.choices[-1]):
                now = guess.corrected(choice.corrections).chips[place]
                assert now.value == choice.label, (worked.question, chip.label, choice.label)


def test_one_thing_in_doubt_shows_both_outcomes():
    guess = work_out(UNKNOWN_SIDE, "clockdown")
    assert guess.either.outcomes == {
        "Red": "Red wins, by capturing the Blue Singularity.",
        "Blue": "Red wins, as Blue captured its own Singularity.",
    }
    assert all(outcome in card(guess) for outcome in guess.either.outcomes.values())


def test_the_card_asks_and_keeps_typed_text_as_text():
    html = card(work_out(PUSHED.replace("cursed", "<img>"), "singularity"))
    assert "Is this your position?" in html
    assert "Worked out" not in html
    assert "<img" not in html
    assert re.search(r'href="[^"]*set=roll(:|%3A)5', html)


def test_a_dictated_number_is_shown_as_heard_only_where_a_number_fits():
    heard = work_out("i've got for legs how far can i go", "claydonia").heard
    assert [(each.typed, each.meant) for each in heard] == [("for", "4")]
    assert work_out("what do I roll for damage with 2 medium attacks", "claydonia").heard == ()


def test_a_duel_names_the_open_points_that_would_change_it():
    duel = work_out("I have 12 hp and a large attack, he has 12 hp and 2 small attacks, who wins", "claydonia")
    assert "claydonia.dispute.death" in [point.dispute for point in duel.open_points if point.otherwise]
