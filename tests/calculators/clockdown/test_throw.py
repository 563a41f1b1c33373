import random

import pytest

from calculators.clockdown.catalogue import THROW
from calculators.clockdown.throw import Throw, what_if
from calculators.core.refusals import explain
from rules_kb.loading import library

KEYS = {"move": "left_of", "swap": "swap_with", "ticktock": "direction", "trap": "weakness"}
CW, ACW = "clockwise", "anticlockwise"


def scenario(face, choices, circle="ABCDEFGH", broken="", reading="", **more):
    """A throws. `reading` is such as "broken-gap:leave-gap"."""
    hits = [{"player": player, KEYS[face]: choice} for player, choice in choices.items()]
    readings = dict(f"clockdown.dispute.{pair}".split(":") for pair in reading.split())
    fields = {"circle": list(circle), "broken": list(broken), "thrower": "A", "hits": hits, "readings": readings}
    return Throw(face=face, **fields | more)


def throw(*args, **more):
    return what_if(scenario(*args, **more))


def from_a(circle):
    before, _, after = "".join(circle).partition("A")
    return f"A{after}{before}"


def random_throw(chance):
    circle = "ABCDEFGHIJKLMNOPQ"[: chance.randint(6, 17)]
    face = chance.choice(list(KEYS))
    fixed = {"ticktock": [CW, ACW], "trap": ["role", "cadet", "scope", "caster"]}.get(face)
    victims = chance.sample(circle[2:-1], chance.randint(1, 3))
    return face, {victim: chance.choice(fixed or circle.replace(victim, "")) for victim in victims}, circle


def act_out(face, choices, circle):
    """Shuffle a plain list, one player at a time. None if a Move leaves someone in place."""
    ring = list(circle)
    for victim, choice in choices.items():
        here = ring.index(victim)
        if face in ("swap", "ticktock"):
            there = ring.index(choice) if face == "swap" else (here + (1 if choice == CW else -1)) % len(ring)
            ring[here], ring[there] = ring[there], ring[here]
        elif face == "move" or choice == "role":
            was = from_a(ring)
            ring.remove(victim)
            ring.insert(ring.index(choice) + 1 if face == "move" else ring.index("A"), victim)
            if face == "move" and from_a(ring) == was:
                return None
    return from_a(ring)


@pytest.mark.parametrize("reading", ["thrower-chooses", "contact-order"])
def test_throws_match_acting_them_out(reading):
    chance = random.Random(1)
    for _ in range(600):
        face, choices, circle = random_throw(chance)
        order = chance.sample(list(choices), len(choices))
        found = throw(face, choices, circle, reading=f"multi-hit-order:{reading}", order=order)
        dealt = {victim: choices[victim] for victim in order} if reading == "thrower-chooses" else choices
        expected = act_out(face, dealt, circle)
        assert found.legal == (expected is not None)
        assert from_a(found.circle) == (expected or circle)
        assert found.next_player == (expected and expected[1])


def test_simultaneous_effects_lose_nobody_and_ignore_the_order():
    chance, reading = random.Random(2), "multi-hit-order:simultaneous"
    for _ in range(600):
        face, choices, circle = random_throw(chance)
        found = throw(face, choices, circle, reading=reading)
        backwards = throw(face, dict(reversed(choices.items())), circle, reading=reading)
        assert sorted(found.circle) == list(circle)
        assert (found.circle, found.shown, found.legal) == (backwards.circle, backwards.shown, backwards.legal)


def test_a_reading_that_changes_the_circle_or_the_turn_changes_the_headline():
    chance, changes = random.Random(3), 0
    for _ in range(300):
        face, choices, circle = random_throw(chance)
        asked = scenario(face, choices, circle, chance.sample(circle, 2))
        found = what_if(asked)
        for alternative in THROW.alternatives(asked, found):
            other = what_if(asked.model_copy(update={"readings": {alternative.dispute: alternative.reading}}))
            if any(getattr(other, key) != getattr(found, key) for key in ("circle", "shown", "broken", "next_player")):
                changes += 1
                assert other.headline != found.headline
        assert all(rule in library().entries for step in found.steps for rule in step.rules)
    assert changes > 100


@pytest.mark.parametrize(
    ("face", "choices", "more", "reading", "circle", "next_player"),
    [
        ("swap", {"E": "A"}, {}, "", "AFGHEBCD", "F"),
        ("swap", {"C": "E"}, {"broken": "B"}, "broken-gap:close-up", "ABCDEFGH", "B"),
        ("swap", {"C": "E"}, {"broken": "B"}, "broken-gap:leave-gap", "ABEDCFGH", "B"),
        ("swap", {"B": "E"}, {"broken": "B"}, "", "AECDBFGH", "E"),
        ("swap", {"B": "E"}, {"broken": "A"}, "", "ABCDEFGH", "B"),
        ("swap", {"B": "C", "D": "E"}, {}, "adjacent-ricochet:ignore-neighbour", "ABCEDFGH", "B"),
        ("swap", {"B": "C", "D": "E"}, {}, "adjacent-ricochet:void-throw", "ABCDEFGH", "B"),
        ("swap", {"C": "D", "F": "G"}, {"caught": True}, "what-is-a-hit:any-contact", "ABDCEGFH", "B"),
        ("swap", {"C": "D", "F": "G"}, {"caught": True}, "what-is-a-hit:dodge-or-catch", "ABDCEFGH", "B"),
        ("swap", {"F": "G", "C": "D"}, {}, "what-is-a-hit:first-contact", "ABCDEGFH", "B"),
        ("swap", {"F": "G", "C": "D"}, {"together": 2}, "what-is-a-hit:first-contact", "ABDCEGFH", "B"),
        ("swap", {}, {}, "miss-or-cocked:miss-spent", "ABCDEFGH", "B"),
        ("swap", {}, {}, "miss-or-cocked:always-spent", "ABCDEFGH", "B"),
        ("swap", {}, {}, "miss-or-cocked:throw-again", "ABCDEFGH", "A"),
        ("swap", {"C": "D"}, {"tilted": True}, "miss-or-cocked:miss-spent", "ABDCEFGH", "B"),
        ("swap", {"C": "D"}, {"tilted": True}, "miss-or-cocked:always-spent", "ABCDEFGH", "B"),
        ("swap", {"C": "D"}, {"tilted": True}, "miss-or-cocked:throw-again", "ABCDEFGH", "A"),
        ("swap", {"C": "D"}, {"declined": True}, "face-optional:compulsory", "ABDCEFGH", "B"),
        ("swap", {"C": "D"}, {"declined": True}, "face-optional:optional", "ABCDEFGH", "B"),
        ("swap", {"C": "F", "F": "C"}, {}, "multi-hit-order:simultaneous", "ABFDECGH", "B"),
        ("swap", {"C": "G", "E": "G"}, {}, "multi-hit-order:simultaneous", "ABCDEFGH", None),
        ("ticktock", {"C": CW, "D": CW}, {}, "multi-hit-order:simultaneous", "ABECDFGH", "B"),
        ("ticktock", {"C": CW}, {"broken": "D"}, "ticktock-step:next-body", "ABDCEFGH", "B"),
        ("ticktock", {"C": CW}, {"broken": "D"}, "ticktock-step:next-unbroken", "ABEDCFGH", "B"),
        ("move", {"C": "E", "E": "G"}, {}, "multi-hit-order:simultaneous", "ABDCFGEH", "B"),
        ("move", {"D": "C"}, {}, "", "ABCDEFGH", None),
        ("ticktock", {"E": ACW}, {"circle": "ABCDEFG", "out": "D"}, "paradox-out:leaves-circle", "ABECFG", "B"),
        ("ticktock", {"E": ACW}, {"circle": "ABCDEFG", "out": "D"}, "paradox-out:stays-obstacle", "ABEDCFG", "B"),
        ("swap", {"C": "D"}, {"circle": "ABCDEFG", "out": "B"}, "paradox-out:stays-obstacle", "ABDCEFG", "D"),
    ],
)
def test_each_reading(face, choices, more, reading, circle, next_player):
    found = throw(face, choices, reading=reading, **more)
    assert (from_a(found.circle), found.next_player) == (circle, next_player)


@pytest.mark.parametrize(
    ("reading", "viewers"), [("thrower-chooses", "DF"), ("contact-order", "CF"), ("simultaneous", "DF")]
)
def test_the_order_decides_who_sees_a_scope_card(reading, viewers):
    choices = {"D": "cadet", "E": "scope", "G": "caster"}
    found = throw("trap", choices, reading=f"multi-hit-order:{reading}", order=["E"])
    assert (found.shown, found.broken) == ({"E": tuple(viewers), "G": ("A",)}, ("D",))


def test_a_broken_scope_shows_nobody():
    assert throw("trap", {"E": "scope"}, broken="E").shown == {"E": ()}


@pytest.mark.parametrize(
    ("reading", "left_of", "circle", "legal", "may_choose"),
    [
        ("directly-right", "F", "ABDEFGHC", True, ()),
        ("anywhere-right", "F", "ABDEFCGH", True, ()),
        ("anywhere-right", "E", "ABCDEFGH", False, ()),
        ("anywhere-right", None, "ABDEFGHC", True, ("C",)),
    ],
)
def test_how_far_to_the_right(reading, left_of, circle, legal, may_choose):
    found = throw("trap", {}, reading=f"weakness-position:{reading}", hits=[{"player": "C", "left_of": left_of}])
    assert (from_a(found.circle), found.legal, found.may_choose) == (circle, legal, may_choose)


def test_players_who_did_not_move_keep_their_place_in_the_list():
    assert "".join(throw("swap", {"E": "A"}).circle) == "EBCDAFGH"


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"hits": [{"player": "A", "swap_with": "C"}]}, "hits: 'A' threw"),
        ({"hits": [{"player": "C", "swap_with": "D"}] * 2}, "hits: 'C' is there twice"),
        ({"hits": [{"player": "C"}]}, "hits.0.swap_with: is missing"),
        ({"hits": [{"player": "C", "swap_with": "C"}]}, "hits.0.swap_with: must be a player other"),
        ({"hits": [{"player": "C", "swap_with": "Z"}]}, "hits.0.swap_with: 'Z' must be one of"),
        ({"hits": [{"player": "C", "swap_with": "D", "direction": CW}]}, "hits.0.direction: the Swap face has no use"),
        ({"order": ["C"]}, "order: 'C' must be"),
        ({"together": 2}, "together: must be"),
        ({"caught": True}, "caught: list"),
    ],
)
def test_refusals_name_the_field(more, message):
    with pytest.raises(ValueError) as refusal:
        throw("swap", {}, **more)
    assert message in explain(refusal.value)
