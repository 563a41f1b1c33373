import pytest

pytestmark = pytest.mark.browser


def test_a_move_is_worked_by_taps_and_reopens_from_its_link(phone, new_phone, server):
    phone.open("/tools?game=singularity").tap("Pulsar")
    assert phone.result() == "No move, barring cards: a Pulsar needs an even roll. It can move on a 2, 4 or 6 (50%)."
    phone.tap("Roll 4, works").tap("Where it lands: cards and extra moves")
    phone.tap("A piece of mine is on the first landing")
    assert "move 8 forwards" in phone.result()
    assert phone.flaws() == []
    assert new_phone(server).open(phone.page.url).result() == phone.result()
    assert "move 2 forwards" in phone.tap("Roll 2, works").result()


def test_a_score_is_counted_by_taps_and_names_stay_text(phone, new_phone, server):
    phone.open("/tools?game=singularity&tool=score").tap("Names").type(
        "Names or colours, with commas between", "A, <i>B"
    )
    assert phone.result() == "<i>B wins with 3 pieces."
    assert "3 players have only 6 pieces" in phone.tap("One more for <i>B").result()
    assert phone.tap("One fewer for A").result() == "<i>B wins with 4 pieces."
    assert phone.flaws() == []
    assert new_phone(server).open(phone.page.url).result() == phone.result()


def test_junk_in_a_link_gets_a_notice(phone):
    phone.open("/tools?game=singularity&space=moon&roll=9&centre=x&land1=start&own=7")
    assert phone.text().count("was ignored") == 5
    assert phone.result().startswith("Legal")
