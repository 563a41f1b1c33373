import pytest

pytestmark = pytest.mark.browser

SCORE = "/tools?game=rally&tool=score"
MOVE = "/tools?game=rally&tool=move"


def test_five_taps_score_a_round_and_the_dial_carries_over(phone, new_phone, server):
    phone.open(SCORE)
    for colour, hour in (("Red", "19"), ("Blue", "24"), ("Green", "07"), ("Purple", "15"), ("Yellow", "02")):
        phone.tap(f"Put {colour} on {hour}:00")
    assert phone.result() == "Blue ends the round. Points: Blue 10, Red 5, Green 5, Purple 1."
    assert phone.flaws() == []
    assert new_phone(server).open(phone.page.url).result() == phone.result()

    phone.tap("Midnight")
    assert phone.result().startswith("Red has 5 hours to go. Play a 5")
    phone.tap("Pick Green, on 07:00")
    assert phone.result().startswith("Green has 17 hours to go")
    assert phone.flaws() == []
    assert new_phone(server).open(phone.page.url).result() == phone.result()


def test_a_card_in_a_duel(phone, new_phone, server):
    phone.open("/tools?game=rally&tool=move").tap(phone.page.locator(".rally-seating summary"))
    for tap in ("Players: 2", "On Red's side: Green", "Pick Green, on 10:00", "Put Green on 24:00"):
        phone.tap(tap)
    for tap in ("Moves first: Red", "Moves second: Purple", "Hours, Red + Purple: 2+5"):
        phone.tap(tap)
    assert phone.result() == "Red to 23:00, Purple to 21:00."
    phone.tap("Booster, Time Jump and Déjà Vu").tap(
        phone.page.get_by_role("group", name="Booster on").get_by_text("Red")
    )
    assert phone.result() == "Red to 24:00, Purple stays on 16:00. Round won by Red + Green."
    assert "With Purple first: Purple to 21:00" in phone.text()
    assert phone.flaws() == []
    assert new_phone(server).open(phone.page.url).result() == phone.result()
    assert phone.tap("Score this round").result() == "Round won by Red + Green."


def test_moving_the_figures_is_one_move_that_can_be_undone(phone):
    before = phone.open(MOVE).result()
    button = phone.page.get_by_text("Move the figures there")
    button.scroll_into_view_if_needed()
    phone.double_tap(button.bounding_box())
    assert phone.result() == "The figures have moved. Choose the next card."
    assert (
        phone.page.get_by_label("Pick Red, on 23:00").count()
        == phone.page.get_by_label("Pick Blue, on 20:00").count()
        == 1
    )
    assert phone.reload().tap("Undo that move").result() == before


def test_a_number_typed_and_then_a_tap_both_count(phone):
    phone.open(f"{MOVE}&at=21,15,5,16,22&first=green&second=red&hours=3&boost=green")
    phone.page.get_by_label("Number on the Booster", exact=True).fill("4")
    assert phone.tap("Hours, Green + Red: 4+3").result().startswith("Green to 13:00")


def test_junk_in_the_link_gets_notices(phone):
    junk = (
        "players=2&mode=solo&wanderers=red,red&partner=yellow&at=31,x&pick=pink&first=red&second=red&hours=9&jumps=-1"
    )
    phone.open(SCORE)
    for tool in ("score", "move", "midnight", "sheet"):
        assert "which was ignored" in phone.visit(f"/tools?game=rally&tool={tool}&{junk}").text(".notice")
        assert phone.page.locator(".result:not(.refused)").count() == 1
        assert phone.flaws() == []
