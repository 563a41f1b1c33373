import pytest

pytestmark = pytest.mark.browser

TOOLS = "/tools?game=claydonia"


def assert_reopens(phone, other):
    assert phone.flaws() == []
    assert other.open(phone.page.url).result() == phone.result()


def test_attack_odds(phone, new_phone, server):
    phone.open(TOOLS).tap("Start empty").tap("Add Small").tap("Add Large").tap("Poison")
    assert phone.result() == "Still needed: target's hit points."
    phone.tap("Blunt: change limb 1").type("Target's hit points", 15)
    assert phone.result() == "13.7% chance to kill a target on 15 HP. Average damage 7.0."
    assert "15+: 13.7%" in phone.text(".spread")
    phone.tap("Exactly")
    assert "30.1%" in phone.text(".spread .axis")
    phone.tap("Add Marble")
    assert "Average damage 14.0" in phone.result()
    phone.tap("Hit: change missile 1").tap("Vampiric").tap("Critical hits")
    assert "healing 4.0" in phone.result()
    assert_reopens(phone, new_phone(server))


def test_a_built_monster_goes_on_to_the_odds_and_a_duel(phone, new_phone, server):
    phone.open(f"{TOOLS}&tool=monster&power=poison").tap("Add Giant").tap("Add Giant").tap("Add Fifth of a can")
    assert "leaves your power out" in phone.text()
    assert phone.result() == "34 HP, moves 3 spans, 5 attacks for 17d6 (average 19.4). Warning: too many dice."
    assert "Warning" not in phone.tap("Waive").result()
    other = new_phone(server)
    assert phone.flaws() == []
    assert other.open(phone.page.url).result() == "34 HP, moves 3 spans, 5 attacks for 15d6 (average 16.5). 1 waived."
    assert "A power was left out" in other.text()
    assert "Average damage 19.4" in phone.tap("Its attack odds").result()
    phone.page.go_back()
    phone.idle().tap("Put it in a duel")
    assert "34 HP, Poison" in phone.text(".fighters a")
    phone.tap("Swap turns").tap("Regenerate")
    assert "50 HP, Regenerate" in phone.text(".fighters a")
    assert "34 HP, Poison" in phone.text(".fighters a + a")
    assert "34 HP\n" in other.open(phone.page.url).text(".fighters a + a")


def test_two_built_monsters_meet_in_one_duel(phone):
    phone.open(f"{TOOLS}&tool=monster&limbs=giant&missiles=&power=regenerate").tap("Put it in a duel")
    phone.tap("Monster").tap("Start empty").type("Legs", 2).tap("Add Small").tap("Add Marble")
    phone.tap("Fight the duel's first monster")
    assert "50 HP, Regenerate\nGiant" in phone.text(".fighters a")
    assert "46 HP\nSmall" in phone.text(".fighters a + a")


def test_random_tables(phone, new_phone, server):
    phone.open(f"{TOOLS}&tool=table").tap("Critical hit").tap("6", within=".totals")
    assert phone.result() == "6 on 2d6 gives The Drop (chance 13.9%)."
    phone.tap("Victory").tap("Roll 3d10")
    faces = phone.page.locator(".face").all_inner_texts()
    assert phone.result().startswith(f"{sum(map(int, faces))} on 3d10 gives")
    assert_reopens(phone, new_phone(server))


def test_junk_in_a_link_gets_a_notice(phone):
    phone.open(TOOLS)
    for query in (
        "tool=attack&limbs=<b>&with=vampiric&hp=x&missiles=2,2,2,2&chart-damage=pie",
        "tool=monster&limbs=small:99&power=mutation&rolled1=mutation&waived=all",
        "tool=table&roll=31&seed=-1",
        "tool=duel&first-hp=0&second-limbs=tail&second-paid=x&edit=third",
    ):
        assert "was ignored" in phone.visit(f"{TOOLS}&{query}").text()
        assert phone.page.locator(".result:not(.refused)").count() == 1
