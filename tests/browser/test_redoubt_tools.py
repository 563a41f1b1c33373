import pytest

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(
    ("tool", "taps", "result"),
    [
        (
            "doubtful",
            ["Medical", "Final orbit", "Player had 1 card"],
            "The doubt succeeds: the action fails, and the player loses a card. Jail the player.",
        ),
        ("options", ["My turn"], "You may doubt or call the end."),
        ("call", ["Red called", "1"], "Blue wins: Red called the end, but 1 blue player is still free."),
        ("deck", ["7"], "With 7 players there are 1 to 4 invaders, most often 3 (53.4%)."),
    ],
)
def test_a_scenario_is_worked_by_taps_and_reopens_from_its_link(phone, new_phone, server, tool, taps, result):
    phone.open(f"/tools?game=redoubt&tool={tool}")
    for target in taps:
        phone.tap(target)
    assert phone.result() == result
    assert phone.flaws() == []
    assert new_phone(server).open(phone.page.url).result() == result
