"""24/7 Rally: figures, Wanderers, piles and the way to win, in every mode."""

from enum import StrEnum
from itertools import groupby

from calculators.core import facts
from calculators.core.wording import counted, listed
from calculators.rally.modes import Colour, Mode, modes_for
from calculators.rally.rewards import FiveBoosters, GhostCount
from calculators.rally.seating import FourTeamFinish, SixTeamFinish
from calculators.setup.checklist import Checklist, Seat, Setup, Stage, bullets
from calculators.setup.logic import SetupLogic
from rules_kb.loading import library
from rules_kb.models import Frozen

_COUNT_RULES = {
    2: "rally.two-players",
    3: "rally.three-players",
    4: "rally.four-players",
    5: "rally.five-players",
    6: "rally.six-players",
}


class FirstPlayer(StrEnum):
    ROTATE = "rotate"
    LOSER_STARTS = "loser-starts"


class RoundReset(StrEnum):
    KEEP_SPECIALS = "keep-specials"
    KEEP_HANDS = "keep-hands"
    LAST_KEEPS = "last-keeps"


class Component(Frozen):
    key: str
    count: int


_FIVE_PLAYER_PILES = {
    FiveBoosters.NO_BOOSTERS: ("no Boosters", "With no Wanderer, the Boosters stay in the box."),
    FiveBoosters.REPLACE_SPECIALS: (
        "Boosters in place of Special Actions",
        "The Special Actions stay in the box, and passing midnight earns a Booster.",
    ),
    FiveBoosters.CHOOSE_PILE: ("a choice of piles", "Whoever's figure passes midnight draws from either pile."),
}


def set_up(checklist: Checklist) -> Setup:
    players, mode = checklist.party.players, Mode(str(checklist.mode))
    checklist.task("clock", f"Make a clock face from all {_in_box('time-of-day')} Time of Day cards.", "rally.setup")
    seats = _take_figures(checklist, mode)
    wanderers = [colour for colour in Colour if not any(colour in seat.colours for seat in seats)]
    ghosts = _take_ghosts(checklist, mode, len(Colour) - len(wanderers))
    _place_figures(checklist, wanderers)
    piles, variant = _side_piles(checklist, bool(wanderers))
    hand = facts.number("rally.setup", "hand")
    draw_pile = _in_box("hour") - hand * players
    checklist.task(
        "deal",
        f"Shuffle the {_in_box('hour')} Hour cards and deal {hand} each. The other {draw_pile} go face down inside "
        "the clock, as the draw pile.",
        "rally.setup",
    )
    seats = _first_player(checklist, seats)
    _how_to_win(checklist, mode)
    _between_rounds(checklist)
    headline = f"{mode.label}, with {variant or counted(len(wanderers), 'Wanderer')}"
    return checklist.finish(
        f"{headline}{f' and {ghosts} Ghost cards' if ghosts != players else ''}.",
        seats,
        counts={"wanderers": len(wanderers), "draw_pile": draw_pile},
        cards={"Time of Day": _in_box("time-of-day"), "Hour": _in_box("hour"), "Ghost": ghosts, **piles},
    )


def _in_box(key: str) -> int:
    return next(row.count for row in facts.rows("rally.components", Component) if row.key == key)


def _take_figures(checklist: Checklist, mode: Mode) -> list[Seat]:
    """Seat everyone and hand out the figures.

    Teams sit alternately. Six share their team's colours, and fewer have their own.
    """
    players = checklist.party.players
    rule = _COUNT_RULES[players]
    teams = {Mode.TEAMS_OF_TWO: players // 2, Mode.TEAMS_OF_THREE: players // 3}.get(mode, 0)
    owners = teams if players > len(Colour) else players
    each = 2 if mode in (Mode.DUEL, Mode.TEAMS_OF_THREE) else 1
    circle = checklist.seat_everyone("Sit round the clock", rule, *(["rally.dispute.team-talk"] if teams else []))
    colours, chosen = [colour.value for colour in checklist.lots.shuffled(Colour)], checklist.party.colours
    slots = [circle.index(name) % owners * each + nth for name in checklist.party.people for nth in range(each)]
    for slot, colour in zip(slots, chosen, strict=False):
        colours[colours.index(colour)], colours[slot] = colours[slot], colour
    seats = [
        Seat(name=name, team=at % teams + 1 if teams else None, colours=tuple(colours[at % owners * each :][:each]))
        for at, name in enumerate(circle)
    ]
    sides = [seats[side :: teams or players] for side in range(teams or players)]
    lead = f"{'Each team shares' if owners < players else 'Everyone takes'} {counted(each, 'figure')}"
    text = bullets(f"{lead}. {'You chose' if chosen else 'We drew'} these:", map(_side, sides))
    checklist.task("figures", text, rule, ours=not chosen, drawn=True)
    return seats


def _side(seats: list[Seat]) -> str:
    team = f"Team {seats[0].team}: " if seats[0].team else ""
    holders = groupby(seats, key=lambda seat: listed(Colour(colour).label for colour in seat.colours))
    return team + listed(f"{listed(seat.name for seat in sharing)} ({colours})" for colours, sharing in holders)


def _take_ghosts(checklist: Checklist, mode: Mode, owned_figures: int) -> int:
    players, dispute = checklist.party.players, "rally.dispute.ghost-count"
    if owned_figures == players:
        checklist.task("ghosts", "Everyone takes 1 Ghost card of their colour, ability side up.", "rally.ghost-card")
        return players
    per_figure = checklist.reading(dispute, GhostCount) is GhostCount.PER_FIGURE
    if per_figure:
        ghosts, holder, colour = owned_figures, "owned figure", "its colour"
    else:
        ghosts, holder = players, "person"
        colour = "a colour of their own" if mode is Mode.DUEL else "a colour of their team"
    text = f"Take {ghosts} Ghost cards, ability side up: 1 for each {holder}, in {colour}."
    checklist.task("ghosts", text, "rally.ghost-card", dispute, ours=True)
    return ghosts


def _place_figures(checklist: Checklist, wanderers: list[Colour]) -> None:
    spare = listed(colour.label for colour in wanderers)
    owners = {0: "There is no Wanderer", 1: f"{spare} is the Wanderer, which nobody owns"}
    checklist.task(
        "start",
        f"Put all {_in_box('figure')} figures on {facts.number('rally.setup', 'start_hour'):02}:00, in the morning. "
        f"{owners.get(len(wanderers), f'{spare} are the Wanderers, which nobody owns')}.",
        "rally.setup",
        "rally.wanderer",
        drawn=bool(wanderers),
    )


def _side_piles(checklist: Checklist, has_wanderer: bool) -> tuple[dict[str, int], str | None]:
    """Return the cards in each pile, and the five-player variant in a few words."""
    piles = {"Special Action": _in_box("special-action"), "Booster": _in_box("booster")}
    specials = f"the {piles['Special Action']} Special Actions face down above 01:00"
    boosters = f"the {piles['Booster']} Boosters face down above midnight"
    if has_wanderer:
        checklist.task("piles", f"Put {specials}, and {boosters}.", "rally.setup")
        return piles, None
    dispute = "rally.dispute.five-boosters"
    reading = checklist.reading(dispute, FiveBoosters)
    placed, unused = {
        FiveBoosters.NO_BOOSTERS: (specials, {"Booster": 0}),
        FiveBoosters.REPLACE_SPECIALS: (boosters, {"Special Action": 0}),
        FiveBoosters.CHOOSE_PILE: (f"{specials}, and {boosters}", {}),
    }[reading]
    variant, note = _FIVE_PLAYER_PILES[reading]
    checklist.task("piles", f"Put {placed}. {note}", "rally.five-player-boosters", dispute)
    return piles | unused, variant


def _first_player(checklist: Checklist, circle: list[Seat]) -> list[Seat]:
    dispute = "rally.dispute.first-player"
    seats = checklist.from_the_first(circle)
    later = f"{seats[1].name} starts round 2, and so on round the table"
    if checklist.reading(dispute, FirstPlayer) is FirstPlayer.LOSER_STARTS:
        later = "Whoever is furthest behind starts each later round"
    text = f"{seats[0].name} goes first, {checklist.how_picked}, and play passes clockwise. {later}."
    checklist.task("first", text, "rally.turn", dispute, stage=Stage.START, ours=True, drawn=True)
    return seats


def _how_to_win(checklist: Checklist, mode: Mode) -> None:
    points = facts.number("rally.free-for-all-victory", "points_to_win")
    both = _rounds("both your figures", "rally.duel-victory")
    one = _rounds("a figure of your team", "rally.team-victory")
    scored = "A player's figure landing exactly on midnight ends the round, which is then scored."
    dispute = None
    if mode is Mode.DUEL:
        text, rule = both
    elif mode is Mode.FREE_FOR_ALL:
        text, rule = f"{scored} The first to {points} points wins.", "rally.free-for-all-victory"
    elif mode is Mode.TEAMS_OF_THREE:
        dispute = "rally.dispute.six-team-finish"
        text, rule = one if checklist.reading(dispute, SixTeamFinish) is SixTeamFinish.ONE_FIGURE else both
    elif checklist.party.players > len(Colour):
        text, rule = one
    else:
        dispute = "rally.dispute.four-team-finish"
        added = f"{scored} Partners add their points, and the first team to {points} wins."
        text, rule = {
            FourTeamFinish.DUEL_RULES: both,
            FourTeamFinish.ONE_FIGURE: one,
            FourTeamFinish.POINTS: (added, "rally.free-for-all-victory"),
        }[checklist.reading(dispute, FourTeamFinish)]
    rules = (rule, dispute) if dispute else (rule,)
    checklist.task(
        "goal", f"Tell everyone how to win. {text}", *rules, stage=Stage.START, ours=bool(dispute), tool="rally.sheet"
    )


def _rounds(figures: str, rule: str) -> tuple[str, str]:
    rounds = facts.number(rule, "rounds_to_win")
    return f"Land {figures} exactly on midnight to take a round. The first to {rounds} rounds wins.", rule


def _between_rounds(checklist: Checklist) -> None:
    dispute = "rally.dispute.round-reset"
    reset = checklist.reading(dispute, RoundReset)
    ruling = next(reading.ruling for reading in library()[dispute].readings if reading.id == reset)
    text = f"Explain what happens between rounds. {ruling} The lowest score then draws a bonus card."
    brief = "Between rounds, the lowest score draws a bonus card. The rulebook does not say what you keep."
    checklist.task("rounds", text, "rally.lowest-score-bonus", dispute, stage=Stage.START, brief=brief, ours=True)


def _modes(players: int) -> dict[str, str]:
    return {mode.value: mode.label for mode in modes_for(players)}


SETUP = SetupLogic(set_up, modes=_modes, colours=tuple(colour.value for colour in Colour))
