import pytest

from referee.joining import COOKIE
from referee.table.records import RecordKind
from referee.table.store import Table

pytestmark = pytest.mark.browser

SCORE = "/tools?game=rally&tool=score"
SHEET = "/tools?game=rally&tool=sheet"


def same_table(phone, new_phone, server):
    other = new_phone(server)
    other.context.add_cookies(phone.context.cookies())
    return other


def correct(phone, number, colour, points):
    line = phone.page.locator(".rally-sheet details").nth(number - 1)
    phone.tap(line.locator("summary"))
    line.get_by_label(colour, exact=True).fill(str(points))
    phone.tap(f"Save round {number}")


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
    phone.tap("Booster, Time Jump and Déjà Vu").tap(phone.page.get_by_label("Booster on").get_by_text("Red"))
    assert phone.result() == "Red to 24:00, Purple stays on 16:00. Round won by Red + Green."
    assert "With Purple first: Purple to 21:00" in phone.text()
    assert phone.flaws() == []
    assert new_phone(server).open(phone.page.url).result() == phone.result()

    phone.tap("Score this round").tap("Add as round 1").tap("See the totals")
    assert phone.result() == "Rounds won: Red + Green 1, Blue + Purple 0. Catch-up card for Blue + Purple."
    phone.tap("Type in round 2").page.locator("form[data-act=add] select").select_option(label="Red + Green")
    assert phone.tap("Add round 2").result().startswith("Game won by Red + Green.")


def test_two_phones_keep_one_sheet(phone, new_phone, server):
    phone.open(SCORE)
    other = same_table(phone, new_phone, server).open(f"{SCORE}&at=15,24,20,13,22")
    phone.page.get_by_text("Add as round 1").dblclick()
    phone.idle()
    other.tap("Add as round 1")
    assert phone.open(SHEET).result() == "Points: Blue 14, Red 10, Green 7, Purple 4. Catch-up card for Purple."

    other.open(SHEET)
    correct(phone, 1, "Purple", 9)
    correct(other, 1, "Red", 22)
    assert other.result() == "Game won by Red. Points: Red 24, Blue 14, Purple 9, Green 7."
    assert other.tap(other.page.locator(".rally-sheet summary")).flaws() == []

    phone.tap("Undo, or start a new game").tap("Start a new game")
    assert "has just changed" in phone.text(".tr-toast")
    phone.tap("Undo, or start a new game").tap("Undo the last change")
    assert phone.result() == "Points: Blue 14, Red 10, Purple 9, Green 7. Catch-up card for Green."


def test_the_sheet_opens_on_an_example_and_takes_names_as_typed(phone):
    assert "An example" in phone.open(SHEET).tap("Names").text()
    for colour, name in {"Red": "<b>Zoë</b> *x*", "Blue": "<B>zoë</B> *x*"}.items():
        phone.page.get_by_label(f"Who plays {colour}").fill(name)
    assert "is there twice" in phone.tap("Save names").text(".tr-toast")
    phone.page.get_by_label("Who plays Blue").fill("W" * 40)
    phone.tap("Save names").open(SCORE).tap("Add as round 1").open(SHEET)
    assert "<b>Zoë</b> *x* 8" in phone.result()
    assert "<b>Zoë</b> *x*" in phone.text(".rally-line.head")
    assert "An example" not in phone.text()
    assert phone.tap("Names").flaws() == []


def test_a_malformed_sheet_gets_a_message_and_a_way_out(phone, server):
    key = next(cookie["value"] for cookie in phone.open(SCORE).context.cookies() if cookie["name"] == COOKIE)
    table = Table(key, server.log.parent / "data" / "tables.sqlite3")
    table.revise(RecordKind.SCORE_SHEET, "rally", lambda _: {"rounds": "<b>lots</b>", "venue": "pub"})
    assert "cannot be read" in phone.open(SHEET).result()
    assert phone.tap("Start a new game").result().startswith("No rounds yet.")
    assert table.document(RecordKind.SCORE_SHEET, "rally") == {"rounds": [], "venue": "pub"}


@pytest.mark.parametrize("tool", ["score", "move", "midnight", "sheet"])
def test_junk_in_the_link_gets_notices(phone, tool):
    junk = (
        "players=2&mode=solo&wanderers=red,red&partner=yellow&at=31,x&pick=pink&first=red&second=red&hours=9&jumps=-1"
    )
    phone.open(f"/tools?game=rally&tool={tool}&{junk}")
    assert "which was ignored" in phone.text(".notice")
    assert phone.page.locator(".result:not(.refused)").count() == 1
    assert phone.flaws() == []
