import pytest

from calculators.claydonia.catalogue import DUEL
from calculators.clockdown.catalogue import ADJACENCY
from calculators.core.inputs import distinct, split_names
from calculators.core.refusals import RefusedError, tell
from calculators.core.wording import isolated
from calculators.redoubt.catalogue import DECK
from calculators.singularity.catalogue import MOVE, SCORE
from calculators.tonight.events import Renamed
from referee.table.rulings import house_rule

FIGHTER = {"hp": 20, "attacks": [{"size": "small"}]}
PLAN = {"space": "plain", "piece": "opponent", "direction": "forward", "roll": 2}


@pytest.mark.parametrize(
    ("calculator", "fields", "field", "text"),
    [
        (DUEL, {"first": FIGHTER | {"hp": 0}, "second": FIGHTER}, "first.hp", "First monster, hit points: must be"),
        (
            DUEL,
            {"first": FIGHTER | {"regenerate": True}, "second": FIGHTER | {"hp": 151}},
            "second.hp",
            "Second monster, hit points: must be from 1 to 150",
        ),
        (
            MOVE,
            PLAN | {"to_horizon": 4, "to_singularity": 3},
            "to_horizon",
            "Spaces to the Event Horizon: must be less",
        ),
        (
            MOVE,
            PLAN | {"landings": [{"space": "start"}]},
            "landings.0.space",
            "Landings, no. 1, space: cannot be START",
        ),
        (DECK, {"players": "5"}, "players", "not '5' (the quotes make it text"),
        (DECK, {"players": 5, "player": 1}, "", "unknown key 'player'"),
    ],
)
def test_a_refusal_has_a_label_for_players_and_a_path_for_programs(calculator, fields, field, text):
    with pytest.raises(RefusedError) as refusal:
        calculator.work(fields)
    assert [fault.field for fault in refusal.value.faults] == [field]
    assert text in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("1.Ann\n2.Bo\n10)Cy", ["Ann", "Bo", "Cy"]),
        ("1. Ann\n2 - Bo\n(3) Cy\n4:Dee\n5.", ["Ann", "Bo", "Cy", "Dee"]),
        ("- Ann\n•Bo\n* Cy", ["Ann", "Bo", "Cy"]),
        ("2.0, 50 Cent, *Star*, 007", ["2.0", "50 Cent", "*Star*", "007"]),
        ("\u202aAnn\u202c, \u202eBo", ["Ann", "Bo"]),
    ],
)
def test_pasted_lists_lose_their_marks_and_keep_their_names(typed, names):
    assert split_names(typed) == names


def test_each_right_to_left_name_is_isolated_once():
    sentence = isolated("דן כהן 12, سارة 21. רון goes next.")
    assert sentence == "\u2068דן כהן\u2069 12, \u2068سارة\u2069 21. \u2068רון\u2069 goes next."
    assert isolated(sentence) == sentence


@pytest.mark.parametrize(
    ("calculator", "fields"),
    [
        (ADJACENCY, {"circle": ["Ann", "דן", "C", "D", "E", "\u202eFay"], "player": "Ann"}),
        (SCORE, {"collected": {"דן": 2, "\u202eFay": 0}, "survivor": "\u202eFay", "pieces_left": 1}),
        (DUEL, {"first": FIGHTER | {"name": "דן"}, "second": FIGHTER | {"name": "\u202eFay"}}),
    ],
)
def test_no_name_can_reorder_a_sentence(calculator, fields):
    outcome = calculator.work(fields).outcome
    text = " ".join([outcome.headline, *(step.text for step in outcome.steps)])
    assert text.count("דן") == text.count("\u2068דן\u2069") > 0
    assert "Fay" in text
    assert "\u202e" not in text


@pytest.mark.parametrize(
    "refused, said",
    [
        (lambda: house_rule("rally", " ", "Ours"), "The question is empty; write a few words."),
        (lambda: Renamed(names={"2": ""}), "Name 3: a name must have 1 to 40 characters, not 0."),
        (lambda: DECK.work({"players": 9}), "Players must be a whole number from 5 to 7, not 9."),
        (lambda: distinct(["Al", "AL"], "names", "add an initial"), "The names: 'AL' is there twice; add an initial."),
    ],
)
def test_a_player_is_told_of_a_refusal_in_a_sentence(refused, said):
    with pytest.raises(ValueError) as caught:
        refused()
    assert tell(caught.value) == said
