"""Questions in which one detail decides, several questions at once, and dictation, each from end to end."""

import pytest

from rules_kb.loading import library


def lead(part):
    assert part.covered
    return part.worked.answer if part.worked else part.hits[0].answer


@pytest.mark.parametrize(
    ("game", "question", "says"),
    [
        ("claydonia", "my drop knocked him off the table, does he take damage", "no damage"),
        ("clockdown", "can I capture a broken player", "cannot be captured"),
        ("clockdown", "our team already failed one capture and now I captured the plurality", "team loses"),
        ("clockdown", "what happens when the singularity gets trapped", "thrower's right"),
        ("redoubt", "all 2 reds are jailed and the engine is on the last space, who wins", "Red wins"),
        ("claydonia", "vamp regen", "for each successful die"),
        ("clockdown", "can we lynch him", '"Capture"'),
        ("redoubt", "lynch", "jails a suspect"),
        ("claydonia", "what is my armor class", "7 to 10 by size"),
        ("claydonia", "for legs how far do I move", "With 4 legs"),
        ("clockdown", "ate people how many reds", "With 8 players"),
        ("rally", "deja view", "Déjà Vu"),
        ("singularity", "worm whole", "Wormhole"),
        ("clockdown", "when do I say brake", '"Break"'),
    ],
)
def test_the_first_sentence_speaks_to_the_detail(with_meaning, game, question, says):
    assert says in lead(with_meaning.ask(question, game).first).partition(". ")[0]


def test_a_follow_up_gets_the_other_side_of_the_rule(with_meaning):
    answer = with_meaning.ask("can I hit them", "clockdown", after="can I capture a broken player")
    assert lead(answer.first).startswith("A broken player can be hit")


@pytest.mark.parametrize(
    ("game", "question", "point"),
    [
        ("claydonia", "can I skip my turn", "skipping-a-turn"),
        ("claydonia", "can I heal another monster", "healing-another"),
        ("claydonia", "can I dodge a missile", "dodging"),
        ("singularity", "can I jump over other pieces", "passing-pieces"),
        *((game, "can someone join late", "joining-late") for game in library().games),
        *((game, "I have to leave early", "leaving-early") for game in library().games),
        *((game, "can I take back my move", "taking-back") for game in library().games),
    ],
)
def test_what_tables_try_gets_the_point_that_the_rulebook_leaves_open(with_meaning, game, question, point):
    part = with_meaning.ask(question, game).first
    assert (part.covered, part.hits[0].entry.id, part.hits[0].entry.is_open) == (True, f"{game}.dispute.{point}", True)


@pytest.mark.parametrize(
    ("game", "message", "each_says"),
    [
        ("claydonia", "I have 3 legs, how far do I go? and who goes first?", ["moves 3 hand-spans", "lowest roll"]),
        (
            "claydonia",
            "I rolled a 9 with a large attack, do I hit? and what happens on double six?",
            ["9 hits", "double 6"],
        ),
        ("clockdown", "what does the paradox do, and how does it win?", ["neutral player", "Paradox wins alone"]),
        ("singularity", "what does the magnetar do? how do I get off?", ["Magnetar", "Magnetar"]),
    ],
)
def test_each_question_gets_a_card_and_keeps_its_subject(with_meaning, game, message, each_says):
    parts = with_meaning.ask(message, game).parts
    assert [says in lead(part) for says, part in zip(each_says, parts, strict=True)] == [True, True]


@pytest.mark.parametrize(
    "message", ["what counts as in reach? i.e. how close must I be?", "can I skip my attack and do a long rest?"]
)
def test_one_question_is_not_parted(words_alone, message):
    assert len(words_alone.ask(message, "claydonia").parts) == 1


def test_a_chain_of_follow_ups_quotes_only_what_was_typed(words_alone):
    chain, after = ["I have 3 legs how far do I go", "and with four?", "what about 6"], None
    for question in chain:
        answer = words_alone.ask(question, "claydonia", after=after)
        after = answer.subject
    assert answer.after.splitlines() == chain[:2]
    assert "With 6 legs" in lead(answer.first)
