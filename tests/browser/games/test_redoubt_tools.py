import pytest

pytestmark = pytest.mark.browser


TAPPED = [
    (
        "doubtful",
        ["Medical", "Final orbit", "Who acted had 1 card"],
        "The doubt succeeds. Medical is cancelled. The player who acted loses a card and goes to jail.",
    ),
    ("options", ["Captain", "In jail"], "You may doubt, pass or call the end. Or discard to escape or free someone."),
    ("call", ["Red called", "1"], "Blue wins: Red called the end, but 1 blue player is still free."),
    ("deck", ["7"], "With 7 players there are 1 to 4 invaders, most often 3 (53.4%)."),
]


def test_a_scenario_is_worked_by_taps_and_reopens_from_its_link(phone, new_phone, server):
    assert "tool=deck" in phone.open("/tools?game=redoubt").page.url
    other = new_phone(server).open("/")
    for tool, taps, result in TAPPED:
        phone.visit(f"/tools?game=redoubt&tool={tool}")
        for target in taps:
            phone.tap(target)
        assert phone.result() == result
        assert phone.flaws() == []
        assert other.visit(phone.page.url.removeprefix(server.url)).result() == result


def test_a_hand_changes_the_odds_on_that_phone_alone(phone, new_phone, server):
    public = phone.open("/tools?game=redoubt&tool=deck&players=5").result()
    link = phone.page.url
    phone.tap("Use my own hand").tap("Red Engineer").tap("Blue Medical").tap("Blue Tactical")
    assert phone.result().startswith("Given your hand, 0 to 2 of the other 4 players are red")
    assert phone.flaws() == []
    assert (phone.page.url, phone.page.locator(".result .share").count()) == (link, 0)
    same_table = new_phone(server)
    same_table.context.add_cookies(phone.context.cookies())
    assert same_table.open(link).result() == phone.tap("Forget my hand").result() == public
