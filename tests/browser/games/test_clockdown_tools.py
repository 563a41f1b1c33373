import pytest

from referee.games.clockdown.addresses import numbered
from tests.addresses import link

pytestmark = pytest.mark.browser

TOOLS = "/tools?game=clockdown"


def seats_after(phone):
    return phone.page.get_by_label("The circle after the throw").locator(".seat b").all_inner_texts()


def test_the_circle_carries_over_to_a_throw_and_reopens(phone, new_phone, server):
    phone.open(TOOLS).tap("Names").type("Names, clockwise", "Ann, Bo\nCy; Dee, Eve, Fay")
    phone.tap("Cy").tap("Choose the player").tap("Bo")
    assert phone.result().startswith("Bo is adjacent to Ann and Dee")
    phone.tap("Throw", within=".tabs")
    assert phone.result() == "Still needed: face rolled and players hit."
    phone.tap("Cy, broken").tap("Fay").tap("TickTock")
    assert seats_after(phone) == ["Fay", "Bo", "Dee", "Cy", "Eve", "Ann"]
    assert phone.result().endswith("Dee goes next.")
    assert phone.flaws() == []

    other = new_phone(server).open(phone.page.url)
    assert (other.result(), seats_after(other)) == (phone.result(), seats_after(phone))
    other.tap("Go on to Dee's turn")
    assert other.result().startswith("Dee is adjacent to Bo and Eve")


@pytest.mark.parametrize("width", [320, 390])
def test_each_of_seventeen_seats_is_a_thumb_wide(new_phone, server, width):
    phone = new_phone(server, width=width).open(f"{TOOLS}&players=16").tap("One player more").tap("P17")
    assert phone.result().startswith("P1 is adjacent to P2 and P16")
    assert phone.flaws() == []


def test_a_capture_follows_the_reading_adopted(phone, new_phone, server):
    phone.open(f"{TOOLS}&tool=capture").tap("A Blue player").tap("This player")
    assert "Blue has not lost" in phone.result()
    phone.tap("Adopt “Any second failure”")
    assert phone.result().startswith("Red wins")
    assert phone.flaws() == []
    assert new_phone(server).open(phone.page.url).result() == phone.result()


def test_a_break_call_reopens(phone, new_phone, server):
    phone.open(f"{TOOLS}&tool=break&players=6").tap("P3").tap("Either one wrong")
    assert phone.result() == "P3 breaks. P2 goes next."
    assert phone.flaws() == []
    assert new_phone(server).open(phone.page.url).result() == phone.result()


def test_names_stay_text(phone):
    phone.open(f"{TOOLS}&tool=throw&names=<b>A</b>,B,C,**D**,E,F")
    assert phone.result().startswith("**D** and <b>A</b> trade places.")
    assert "**D** swaps with" in phone.text()


def test_junk_in_the_link_gets_a_notice(phone):
    phone.open(TOOLS)
    for junk in (
        "players=99&player=x&broken=0&tap=x",
        "players=7&out=9&hit=1&order=8&face=x",
        "names=Al,al&out=2&with5=5",
    ):
        phone.visit(f"{TOOLS}&tool=throw&{junk}")
        assert phone.page.locator(".notice").count() >= 3
        assert "goes next" in phone.result()


def seats(phone):
    return [
        seat.get_attribute("aria-label")
        for seat in phone.page.get_by_label("The circle, clockwise").locator(".seat").all()
    ]


def test_names_and_a_new_player_keep_who_is_broken(phone):
    phone.open(TOOLS).tap("P5").tap("Names").type("Names, clockwise", "1.Ann\n2.Bo\n3.Cy")
    assert [seat for seat in seats(phone) if "broken" in seat] == ["Cy, broken", "P5, broken"]
    assert len(seats(phone)) == 8
    phone.tap("One player more").type("Names, clockwise", "Cy, Ann, Bo")
    assert [seat for seat in seats(phone) if "broken" in seat] == ["Cy, broken", "P5, broken"]
    assert (len(seats(phone)), phone.result()[:15]) == (9, "Ann is adjacent")


@pytest.mark.parametrize("tool", ["throw", "break"])
def test_real_names_drop_the_examples_victim(phone, tool):
    phone.open(f"{TOOLS}&tool={tool}").tap("Names").type("Names, clockwise", "Ann, Bo, Cy, Dee, Eve, Fay")
    assert seats(phone) == ["Ann, throws", "Bo", "Cy", "Dee", "Eve", "Fay"]
    assert phone.result() == "Still needed: players hit."
    assert phone.tap("The die hit nobody").result().startswith("The die hit nobody")


@pytest.mark.parametrize("players", [6, 17])
def test_long_names_are_whole_and_keep_their_commas(phone, players):
    names = ["Wolfeschlegelstein", "Mary Ann Featherstone", "Smith, Jr."]
    phone.open(link("clockdown.adjacency", {"circle": names + numbered(players)[3:], "player": names[0]}))
    assert phone.cut_words() == phone.flaws() == []
    phone.tap("One player fewer" if players == 17 else "One player more").tap(names[1])
    assert phone.result().startswith("Wolfeschlegelstein is adjacent to Smith, Jr. and P")


def test_long_and_right_to_left_names_stay_in_their_place(phone):
    phone.open(f"{TOOLS}&names={'W' * 40},דנה,{'M' * 40},\u202eDee,Eve,רון")
    assert phone.flaws() == []
    first, second = phone.page.evaluate(
        """names => names.map(name => {
            const text = document.querySelector('.result p').firstChild, at = text.data.indexOf(name);
            const range = new Range();
            range.setStart(text, at), range.setEnd(text, at + name.length);
            const {top, left} = range.getBoundingClientRect();
            return [top, left];
        })""",
        ["דנה", "רון"],
    )
    assert first < second
    assert "\u202e" not in phone.text()
