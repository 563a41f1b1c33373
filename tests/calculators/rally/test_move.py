from random import Random

import pytest

from calculators.core.refusals import explain
from calculators.rally.catalogue import MOVE
from tests.calculators.rally.playing import COLOURS, any_dial, at, goal_of, ruled, run, sides_of


def any_play(random):
    colours, hours = random.sample(COLOURS, 2), random.randint(1, 6)
    booster = {"colour": random.choice(colours), "value": random.choice([*range(1, 25), *range(1, 7)])}
    return any_dial(random) | {
        "card": [[colours[0], hours], [colours[1], 7 - hours]],
        "booster": random.choice([None, booster]),
        "time_jump": random.choice([None, None, *colours]),
        "deja_vu": random.random() < 0.5,
    }


def hour_by_hour(play):
    """Push the figures round one hour at a time, as at the table."""
    rule = {dispute.rpartition(".")[2]: reading for dispute, reading in play["readings"].items()}
    hours, both = dict(play["figures"]), goal_of(play) == "both-figures"
    home = {colour for side in sides_of(play) for colour in side if hours[colour] == 24}
    got = {"boosters_gained": 0, "mover_special_actions": 0, "mover_ghost_refreshed": False}
    got |= {"special_actions": [], "owner_boosters": [], "pile_choices": [], "ghosts_refreshed": []}
    pile = {"replace-specials": "owner_boosters", "choose-pile": "pile_choices"}.get(rule["five-boosters"])
    arrived, wanderer_home = [], False

    def finishers():
        return [c for c in arrived if not both or any(c in side and set(side) <= home for side in sides_of(play))]

    for colour, number in play["card"]:
        if play["time_jump"]:
            number += 1 if play["time_jump"] == colour else -1
        boost = play["booster"]["value"] if play["booster"] and play["booster"]["colour"] == colour else 0
        steps = -number if play["deja_vu"] else number
        steps += -boost if play["deja_vu"] and rule["modifier-order"] == "boost-then-reverse" else boost
        stopped = (finishers() or wanderer_home) and rule["second-move"] == "stop"
        if stopped or not steps or (both and colour in home and rule["duel-parking"] == "safe"):
            continue
        home.discard(colour)
        wanders, pays = colour in play["wanderers"], steps > 0 or rule["backward-rewards"] == "either-way"
        for _ in range(abs(steps)):
            hours[colour] = {0: 24, 25: 1}.get(stepped := hours[colour] + (1 if steps > 0 else -1), stepped)
            got["boosters_gained"] += pays and wanders and hours[colour] == 24
            if pays and hours[colour] == 1 and wanders:
                got["mover_special_actions"] += rule["wanderer-rewards"] == "mover"
            elif pays and hours[colour] == 1:
                got[pile if pile and not play["wanderers"] else "special_actions"].append(colour)
        if hours[colour] in (5, 6, 7, 17, 18, 19):
            if rule["wanderer-rewards" if wanders else "refresh-who"] == "mover":
                got["mover_ghost_refreshed"] = True
            elif not wanders:
                got["ghosts_refreshed"].append(colour)
        if hours[colour] == 24 and (steps > 0 or rule["backward-midnight"] == "counts"):
            if wanders:
                wanderer_home |= play["mode"] == "free-for-all" and rule["wanderer-midnight"] == "ends-round"
            else:
                home.add(colour)
                arrived.append(colour)
    return got | {"figures": hours, "finishers": finishers(), "round_over": bool(finishers()) or wanderer_home}


def test_both_orders_match_moving_hour_by_hour():
    for play in map(any_play, [Random(1)] * 800):
        moved, expected = run(MOVE, **play), hour_by_hour(play)
        assert {key: moved[key] for key in expected} == expected
        other = hour_by_hour(play | {"card": play["card"][::-1]})
        if moved["other_order"]:
            assert {key: moved["other_order"][key] for key in other} == other != expected
        else:
            assert (other["figures"], set(other["finishers"])) == (expected["figures"], set(expected["finishers"]))


def test_another_reading_is_offered_only_with_another_headline():
    for play in map(any_play, [Random(1)] * 200):
        scenario = MOVE.scenario.model_validate(play)
        outcome = MOVE.run(scenario)
        assert outcome.headline not in [other.headline for other in MOVE.alternatives(scenario, outcome)]


@pytest.mark.parametrize(("reading", "finishers"), [("stop", ["red"]), ("finish-card", ["red", "blue"])])
def test_when_both_could_finish_the_first_is_the_winner(reading, finishers):
    card = [["red", 3], ["blue", 4]]
    moved = run(MOVE, figures=at(21, 20, 9, 9, 9), card=card, readings=ruled(second_move=reading))
    assert (moved["round_winner"], moved["finishers"]) == ("red", finishers)


def test_a_duel_is_won_with_the_partner_that_is_named():
    play = {"mode": "duel", "wanderers": ["yellow"], "figures": at(21, 9, 24, 9, 9), "card": [["red", 3], ["blue", 4]]}
    assert not run(MOVE, **play)["round_over"]
    assert run(MOVE, **play, team=["purple", "blue"])["headline"].endswith("Round won by Red + Green.")


@pytest.mark.parametrize(
    ("mode", "wanderers", "per_person", "per_figure"),
    [
        ("duel", ["yellow"], 1, 2),
        ("teams-of-two", ["yellow"], 2, 2),
        ("teams-of-two", ["purple", "yellow"], 4, 2),
        ("teams-of-three", ["yellow"], 3, 2),
    ],
)
def test_ghost_cards_when_red_and_blue_both_land_on_a_refresh_hour(mode, wanderers, per_person, per_figure):
    play = {"mode": mode, "wanderers": wanderers, "figures": at(14, 14, 9, 9, 9), "card": [["red", 3], ["blue", 4]]}
    assert run(MOVE, **play)["ghost_cards"] == per_person
    assert run(MOVE, **play, readings=ruled(ghost_count="per-figure"))["ghost_cards"] == per_figure


def test_time_jumps_stop_at_zero_and_zero_is_no_landing():
    moved = run(MOVE, figures=at(9, 7, 9, 9, 9), card=[["red", 5], ["blue", 2]], time_jump="red", time_jumps=3)
    assert (moved["figures"], moved["ghosts_refreshed"]) == (at(16, 7, 9, 9, 9), [])


def test_a_figure_that_starts_on_midnight_is_pointed_out():
    moved = run(MOVE, figures=at(24, 9, 9, 9, 9), card=[["green", 5], ["blue", 2]])
    assert (moved["already_over"], moved["round_winner"]) == (True, None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"figures": at(31, 7, 7, 7, 7)}, "figures.red: must be a whole number from 1 to 24"),
        ({"figures": {"red": 7}}, "figures: must have exactly 5"),
        ({"card": [["red", 4], ["blue", 4]]}, "card: its two numbers must add up to 7"),
        ({"card": [["red", 4], ["red", 3]]}, "card: red is there twice"),
        ({"card": [["red"], ["blue", 3]]}, "card.0: must be a colour and its hours"),
        ({"time_jump": "green"}, "time_jump: must be a colour on the card"),
        ({"time_jumps": 2}, "time_jumps: say which colour"),
        ({"booster": {"colour": "green", "value": 1}}, "booster.colour: must be a colour on the card"),
        ({"booster": {"colour": "red", "value": 10**9}}, "booster.value: must be a whole number from 1 to 24"),
        ({"wanderers": ["red", "blue", "green"]}, "must have 0, 1 or 2, not 3"),
        ({"wanderers": ["red", "red"]}, "wanderers: red is there twice"),
        ({"mode": "duel", "wanderers": []}, "wanderers: this duel game must have 1"),
        ({"players": 6}, "players: Free-for-all takes 3, 4 or 5"),
        ({"team": ["red", "blue"]}, "team: leave it out"),
        ({"mode": "duel", "team": ["red", "yellow"]}, "team: yellow is a Wanderer"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(ValueError) as refused:
        run(MOVE, **{**MOVE.example, **change})
    assert message in explain(refused.value)


@pytest.mark.parametrize(
    ("wanderer_on", "boosted", "to_refill"), [(9, False, 1), (22, False, 0), (9, True, 2), (22, True, 1)]
)
def test_boosters_played_and_gained_change_the_draw(wanderer_on, boosted, to_refill):
    play = {
        "figures": at(9, 9, 9, 9, wanderer_on),
        "wanderers": ["yellow"],
        "card": [["yellow", 4], ["red", 3]],
        "booster": {"colour": "red", "value": 1} if boosted else None,
    }
    for reading, cards in {"refill": to_refill, "draw-one": 1, "hour-cards-only": 1}.items():
        moved = run(MOVE, **play, readings=ruled(booster_hand=reading))
        assert (moved["cards_to_draw"], "Draw" in moved["headline"]) == (cards, cards != 1)


def test_nothing_is_drawn_once_the_round_is_over():
    moved = run(MOVE, figures=at(21, 9, 9, 9, 22), wanderers=["yellow"], card=[["yellow", 4], ["red", 3]])
    assert (moved["cards_to_draw"], "Draw" in moved["headline"]) == (0, False)
