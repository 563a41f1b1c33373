"""A calculator's URL follows tonight's game, but for what the player has changed."""

from random import Random

import pytest

from calculators.claydonia.tables import all_powers
from calculators.claydonia.tonight import state as clay
from calculators.claydonia.tonight import tools as arena
from calculators.claydonia.tonight.meetings import MEETINGS
from calculators.clockdown.tonight import state as clock
from calculators.rally.tonight.state import Moved
from calculators.redoubt.tonight import state as redoubt
from calculators.registry import calculators_of, logic_of
from calculators.singularity.tonight.state import Collected
from calculators.tonight.events import Renamed
from calculators.tonight.night import GoneError
from referee.render.addresses.following import agrees, catching_up
from tests.addresses import address_of
from tests.calculators.tonight.evenings import Evening

CHOSEN = {"who": "0", "whom": "1"}
BLOB = clay.Body(name="Blob", hp=46, legs=4, attacks=[{"size": "large"}], missiles=[2])
FANG = clay.Body(name="Fang", hp=50, attacks=[{"size": "small", "sharp": True}])
POWERS = ["poison", "vampiric-regeneration", "regenerate", "flight", "missile-mastery", "stomp", "charge"]
EVENTS = {
    "claydonia": [
        *(clay.Damage(fighter=place, amount=7) for place in (0, 1)),
        *(clay.Revealed(fighter=place, power=f"claydonia.{power}") for place in (0, 1) for power in POWERS),
        *(arena.entering(0, BLOB), arena.entering(1, FANG), clay.Divided(fighter=0), clay.Traded(fighter=0, other=1)),
    ],
    "clockdown": [
        *(clock.Broke(seat=2, broken=True), clock.Swapped(seat=1, other=4), clock.Passed(to=3)),
        *(clock.Failed(seat=4, side="red"), clock.Failed(seat=6, side="paradox")),
    ],
    "rally": [Moved(figures={"red": 9}), Moved(figures={"blue": 20, "green": 11})],
    "redoubt": [redoubt.Captaincy(seat=0), redoubt.Holds(seat=1, cards=1), redoubt.Jailed(seat=0, jailed=True)],
    "singularity": [Collected(by=1, owner=0, pieces=2), Collected(by=1, owner=2, pieces=2)],
}
PLAYERS = {"claydonia": 2, "clockdown": 7, "rally": 3, "redoubt": 5, "singularity": 3}
NAMED = {"player": "Ann", "thrower": "Ann", "hits": [], "captor": "red", "target": "other"}
OPS = [
    each.op
    for game in EVENTS
    for each in calculators_of(game)
    if game != "claydonia" or each.op in MEETINGS
    if each.op != "rally.sheet"
]


def facts(op, evening, params):
    return logic_of(evening.match.game).tonight.facts(op, evening.night(), CHOSEN, address_of(op).read(params).fields)


def opened(op, evening):
    """The keys of a page that is opened now, on the first two players."""
    address = address_of(op)
    given = {**address.read(address.empty).fields, **(NAMED if op.startswith("clockdown") else {})}
    return address.write({**given, **logic_of(evening.match.game).tonight.facts(op, evening.night(), CHOSEN, given)})


def followed(op, evening, params, change):
    """The keys once the game has changed."""
    then = facts(op, evening, params)
    change()
    changes = catching_up(address_of(op), address_of(op).read(params).fields, then, facts(op, evening, params))
    return {key: value for key, value in {**params, **(changes or {})}.items() if value is not None}


@pytest.mark.parametrize("op", OPS)
def test_a_page_that_has_followed_the_game_holds_what_one_opened_now_would(op):
    game, address, random = op.partition(".")[0], address_of(op), Random(op)
    evening = Evening(game, PLAYERS[game])
    params = opened(op, evening)
    events = random.sample(EVENTS[game], len(EVENTS[game]))
    changes = [lambda event=event: evening.play(event) for event in events]
    changes += [lambda place=place: evening.undo(place) for place in range(len(events), 0, -1)]
    for change in [*changes, lambda: evening.play(Renamed(names={"1": "Bobby"}))]:
        params = followed(op, evening, params, change)
        assert address.read(params).fields == address.read(opened(op, evening)).fields
        assert agrees(address, address.read(params).fields, facts(op, evening, params))


def test_what_the_player_has_changed_stays_and_only_a_contradiction_differs():
    op, evening = "claydonia.attack", Evening("claydonia", 2)
    address, typed = address_of(op), {"target": "50", "limbs": "giant", "with": "poison"}
    events = clay.Damage(fighter=1, amount=35), clay.Revealed(fighter=0, power=arena.VAMPIRIC)
    params = followed(op, evening, typed, lambda: evening.play(*events))
    assert (params["target"], params["limbs"], params["with"]) == ("15", "giant", "poison,vampiric")
    assert agrees(address, address.read(params).fields, facts(op, evening, params))
    params = followed(op, evening, params | {"target": "9"}, lambda: evening.play(clay.Damage(fighter=1, amount=1)))
    assert params["target"] == "9" and not agrees(address, address.read(params).fields, facts(op, evening, params))


def test_a_throw_stays_with_the_player_who_was_hit_when_seats_change():
    op, evening = "clockdown.break", Evening("clockdown", 6)
    params = opened(op, evening) | {"hit": "4", "guess4": "wrong"}
    params = followed(op, evening, params, lambda: evening.play(clock.Swapped(seat=3, other=1)))
    assert address_of(op).read(params).fields["hits"] == [{"player": "Dee", "guess": "wrong"}]


@pytest.mark.parametrize(
    ("op", "event", "said"),
    [
        ("claydonia.duel", clay.Damage(fighter=1, amount=50), "Bob's monster is dead."),
        ("clockdown.adjacency", clock.Failed(seat=0, side="paradox"), "Ann is out of the game."),
    ],
)
def test_there_is_no_result_for_one_who_has_left_the_game(op, event, said):
    evening = Evening(op.partition(".")[0], 7)
    with pytest.raises(GoneError, match=said):
        followed(op, evening, opened(op, evening), lambda: evening.play(event))


@pytest.mark.parametrize("power", all_powers())
def test_what_the_builder_shows_of_a_design_is_the_same_for_every_power(power):
    address, plain = address_of("claydonia.monster"), {"legs": 2, "limbs": [{"size": "large"}]}
    design = {**plain, "power": power, "flying_limbs": 2, "endurance_roll": 30, "waived": ["no-wings"]}
    design["rolled_powers"] = ["claydonia.flight", "claydonia.endurance"] if power == "claydonia.mutation" else []
    shown = {key: value for key, value in address.write(design).items() if not address.reveals(key, value)}
    assert shown == address.write(plain)
