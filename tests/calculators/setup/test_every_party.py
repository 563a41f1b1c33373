"""What must hold for every game, mode and count, whatever the seed, names and readings."""

from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.registry import calculators_of
from calculators.setting_up import SETUP
from rules_kb.loading import library

RALLY_WANDERERS = {
    (2, "duel"): 1,
    (3, "free-for-all"): 2,
    (4, "free-for-all"): 1,
    (4, "teams-of-two"): 1,
    (5, "free-for-all"): 0,
    (6, "teams-of-two"): 2,
    (6, "teams-of-three"): 1,
}
RANGES = {"clockdown": range(6, 18), "singularity": range(2, 7), "redoubt": range(5, 8), "claydonia": range(2, 31)}
PARTIES = [(game, players, None) for game, counts in RANGES.items() for players in counts]
PARTIES += [("rally", players, mode) for players, mode in RALLY_WANDERERS]
every_party = pytest.mark.parametrize(("game", "players", "mode"), PARTIES)


def set_up(game, players, **fields):
    return SETUP.run(SETUP.scenario(game=game, players=players, **fields))


@cache
def any_readings(game):
    disputes = [dispute for dispute in library().disputes(game) if dispute.readings]
    return st.fixed_dictionaries({each.id: st.sampled_from([one.id for one in each.readings]) for each in disputes})


def check_clockdown(setup):
    counts = setup.counts
    assert counts["red"] == counts["blue"] and counts["paradox"] in (0, 1)
    assert sum(counts.values()) == sum(setup.cards.values()) == setup.players
    for team in ("Red", "Blue"):
        assert sum(count for card, count in setup.cards.items() if team in card) == counts["red"]
        assert setup.cards[f"{team} Singularity"] == setup.cards[f"{team} Plurality"] == 1
    assert setup.cards.get("Neutral Paradox", 0) == counts["paradox"]
    assert not any(seat.team or seat.colours for seat in setup.seats)


def check_redoubt(setup):
    assert setup.counts == {"dealt": 3 * setup.players, "undealt": 24 - 3 * setup.players}
    assert sum(setup.cards.values()) == 24
    assert sum(setup.red_players.values()) == pytest.approx(1)
    admiral = next(step.text for step in setup.steps if step.id == "admiral")
    assert ("counts as red" in admiral) == (setup.players == 7)
    assert not any(seat.team or seat.colours for seat in setup.seats)


def check_singularity(setup):
    assert setup.counts == {"pieces": 2 * setup.players}
    winner, *others = setup.seats
    last = len(winner.rolls) - 1
    assert all(len(seat.rolls) <= last or seat.rolls[last] < winner.rolls[last] for seat in others)
    for throw in range(last):
        rolled = sorted(seat.rolls[throw] for seat in setup.seats if len(seat.rolls) > throw)
        assert rolled[-1] == rolled[-2]
        everyone = setup.readings["singularity.dispute.opening-tie"] == "all-reroll"
        for seat in setup.seats:
            assert (len(seat.rolls) > throw + 1) == (everyone or seat.rolls[throw : throw + 1] == (rolled[-1],))


def check_claydonia(setup):
    rolls = [seat.rolls for seat in setup.seats]
    assert rolls == sorted(set(rolls))
    assert all(2 <= roll <= 12 for own in rolls for roll in own)
    for own in rolls:
        assert sum(other[: len(own)] == own for other in rolls) == 1, "a tie was left standing"
        assert sum(other[: len(own) - 1] == own[:-1] for other in rolls) > 1, "rolled again without a tie"


def check_rally(setup):
    wanderers = RALLY_WANDERERS[setup.players, setup.mode]
    assert setup.counts == {"wanderers": wanderers, "draw_pile": 60 - 5 * setup.players}
    assert len({colour for seat in setup.seats for colour in seat.colours}) == 5 - wanderers
    assert {len(seat.colours) for seat in setup.seats} == {2 if setup.mode in ("duel", "teams-of-three") else 1}
    size = {"teams-of-two": 2, "teams-of-three": 3}.get(setup.mode)
    teams = [seat.team for seat in setup.seats]
    if size is None:
        assert set(teams) == {None}
        return
    assert set(Counter(teams).values()) == {size}
    assert all(team != teams[at - 1] for at, team in enumerate(teams))
    assert len({(seat.team, seat.colours) for seat in setup.seats}) == (4 if setup.players == 4 else 6 // size)


CHECKS = {
    "clockdown": check_clockdown,
    "redoubt": check_redoubt,
    "singularity": check_singularity,
    "claydonia": check_claydonia,
    "rally": check_rally,
}


def test_the_parties_here_are_all_that_the_games_take():
    taken = {
        (game.id, players)
        for game in library().games.values()
        for players in range(game.players.least, game.players.most + 1)
        if game.id in CHECKS
    }
    assert taken == {(game, players) for game, players, _ in PARTIES}


@every_party
@settings(max_examples=12)
@given(seed=st.integers(0, 2**64 - 1), named=st.booleans(), data=st.data())
def test_a_setup_keeps_to_its_rulebook(game, players, mode, seed, named, data):
    names = [f"Zoë {number}" for number in range(players)] if named else []
    fields = {"mode": mode, "seed": seed, "names": names, "readings": data.draw(any_readings(game))}
    setup = set_up(game, players, **fields)

    CHECKS[game](setup)
    assert setup == set_up(game, players, **fields)
    seated = [seat.name for seat in setup.seats]
    assert len(seated) == len(set(seated)) == players and set(names) <= set(seated)
    assert setup.first == seated[0] and f"{setup.first} goes first" in setup.headline
    assert len({step.id for step in setup.steps}) == len(setup.steps)
    cited = {rule for step in setup.steps for rule in step.rules}
    assert all(step.rules for step in setup.steps) and {library()[rule].game for rule in cited} == {game}
    assert set(setup.readings) <= cited
    assert {step.tool for step in setup.steps} <= {None, *(each.op for each in calculators_of(game))}
    assert 3 <= len(set(setup.agree)) == len(setup.agree) <= 5


@every_party
def test_only_tasks_marked_as_drawn_lose_their_sense_in_a_new_draw(game, players, mode):
    names = [f"Name{number:02}" for number in range(players)]
    setups = [set_up(game, players, mode=mode, names=names, seed=seed) for seed in range(6)]
    assert len({setup.seats for setup in setups}) > 1
    assert len({tuple(step.text for step in setup.steps if not step.drawn) for setup in setups}) == 1


@every_party
def test_every_reading_of_a_switch_changes_what_is_said(game, players, mode):
    for dispute in set_up(game, players, mode=mode).readings:
        setups = [set_up(game, players, mode=mode, readings={dispute: one.id}) for one in library()[dispute].readings]
        assert len({(setup.steps, setup.ritual) for setup in setups}) == len(setups), dispute


@pytest.mark.parametrize(("game", "players"), [("clockdown", 6), ("rally", 3), ("singularity", 4), ("claydonia", 4)])
def test_everyone_is_as_likely_to_go_first(game, players):
    names = list("ABCDEF"[:players])
    firsts = Counter(set_up(game, players, names=names, seed=seed).first for seed in range(300 * players))
    assert sorted(firsts) == names
    assert all(240 < count < 360 for count in firsts.values())


@every_party
def test_a_party_that_has_its_order_keeps_it(game, players, mode):
    names = [f"Name{number:02}" for number in range(players)]
    setup = set_up(game, players, mode=mode, names=names, seed=players, in_order=True)
    assert [seat.name for seat in setup.seats] == names
    assert not any(seat.rolls for seat in setup.seats) and "at random" not in setup.model_dump_json()
