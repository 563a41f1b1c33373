"""Setting up for a number of players, what is in the box, and what an hour gives."""

from calculators.core import facts
from calculators.core.wording import counted
from calculators.rally.dial import MIDNIGHT, clock
from calculators.rally.modes import Colour, Mode, modes_for
from calculators.rally.rewards import refresh_hours
from calculators.setup.checklist import Setup
from referee.asking.positions.party import SETTING_UP, enough_players
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import Choice, players_in
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from rules_kb.models import Frozen

_PLAYERS = players_in(range(2, 7))
_BY_COUNT = {count: f"rally.{word}-players" for count, word in enumerate(("two", "three", "four", "five", "six"), 2)}
_PILE = r"draw pile|draw deck|deck|pile|left over|(?:cards )?(?:are |should be )?left|remain\w*|middle|cent(?:re|er)"
_COMPONENT = Choice(
    {
        "time-of-day": ("Time of Day cards", r"how many (?:time of day|clock) cards"),
        "hour": ("Hour cards", r"how many (?:hour|movement) cards"),
        "ghost": ("Ghost cards", r"how many ghosts?"),
        "special-action": ("Special Action cards", r"how many specials?"),
        "booster": ("Booster cards", r"how many boosters?"),
    }
)


class _Component(Frozen):
    key: str
    name: str
    count: int


def _setup(said: Said) -> Position:
    said.take_all(
        r"# (?:cards )?each|(?:dealt|deal|draws?|gets?) 5(?: cards)?|60(?: hour)?(?: cards)?|"
        r"(?:only |the |all )5 figures"
    )
    threes = said.take(r"teams of 3|2 teams|3 vs 3")
    twos = said.take(r"teams of 2|3 teams|2 vs 2") or said.affirms(r"teams?|teamplay|pairs")
    players = 2 if said.has(r"duel") and not said.has(r"\d+") else said.need(_PLAYERS)
    said.note(counted(players, "player"))
    modes = modes_for(players) or said.decline()
    mode = Mode.TEAMS_OF_THREE if threes else Mode.TEAMS_OF_TWO if twos else modes[0]
    if len(modes) > 1:
        (said.note if threes or twos or said.has("free for all") else said.assume)(mode.label.lower())
    hand = facts.number("rally.setup", "hand")

    def say(setup: Setup) -> str:
        pile, wanderers = setup.counts["draw_pile"], setup.counts["wanderers"]
        dealt = f"{players * hand} cards are dealt, {hand} to each of {players} players"
        if said.asks(_PILE) and not said.asks(r"wanderers?|figures?"):
            return f"{pile} cards are left in the draw pile, after {dealt}."
        if said.asks(r"cards") and not said.asks(r"wanderers?|figures?"):
            return f"{dealt}, leaving {pile} in the draw pile."
        side = "player" if mode in (Mode.DUEL, Mode.FREE_FOR_ALL) or players == 4 else "team"
        each = 2 if mode in (Mode.DUEL, Mode.TEAMS_OF_THREE) else 1
        spare = (
            f"there {'is' if wanderers == 1 else 'are'} "
            f"{counted(wanderers, 'Wanderer') if wanderers else 'no Wanderers'}"
        )
        return (
            f"With {players} players ({mode.label.lower()}) {spare}: each {side} has {counted(each, 'figure')} "
            f"of the {len(Colour)}, and the draw pile starts with {pile} cards."
        )

    rules = (
        ("rally.setup", "rally.components")
        if said.asks(rf"cards|{_PILE}")
        else (_BY_COUNT[players], "rally.player-count", "rally.wanderer")
    )
    return Position("setup", {"game": "rally", "players": players, "mode": mode.value}, say, rules)


def _in_the_box(said: Said) -> Position:
    key = said.need(_COMPONENT)
    row = next(row for row in facts.rows("rally.components", _Component) if row.key == key)
    return fact(f"There are {row.count} {row.name} in the box.", "rally.components")


def _hand(said: Said) -> Position:
    boosters = said.number(r"# boosters?") or said.decline()
    hand = facts.number("rally.setup", "hand")
    said.take_all(rf"(?:limit|hand|up to|back to)(?: of| is)? {hand}", r"# specials?")
    said.note(counted(boosters, "Booster"))
    if boosters > hand:
        said.decline()
    answer = (
        f"You hold {counted(hand - boosters, 'Hour card')}, as Boosters count towards the hand of {hand} and Special "
        "Actions do not."
    )
    return fact(answer, "rally.booster-hand-limit", "rally.dispute.booster-hand")


def _hour_gives(said: Said) -> Position:
    found = said.take(r"(?:land\w*|stop\w*|end\w* up)(?: exactly| right)? (?:on|at) (\d+)h?") or said.decline()
    hour = int(found[1])
    said.note(f"landing on {clock(hour)}")
    if hour in refresh_hours():
        return fact(
            f"Landing exactly on {clock(hour)} refreshes the ghost of that figure's owner.", "rally.ghost-refresh"
        )
    if hour == facts.number("rally.gaining-special-actions", "hour") and not said.asks("ghost|refresh"):
        return fact(
            f"Landing on {clock(hour)} earns that figure's owner a Special Action card.",
            "rally.gaining-special-actions",
        )
    if not (said.asks("ghost|refresh") and 1 <= hour < MIDNIGHT):
        said.decline()
    hours = ", ".join(map(clock, sorted(refresh_hours())))
    return fact(
        f"Landing on {clock(hour)} does not refresh the ghost; only these hours do: {hours}.", "rally.ghost-refresh"
    )


SENTENCES = (
    enough_players("rally", "rally.player-count"),
    Sentence(
        _hand, about=r"\d+ boosters?", asks=r"how many (?:hour |normal |regular )?cards ~~ (?:hold|have|hand|keep)"
    ),
    Sentence(
        _setup,
        about=r"\d+|duel|how many wanderers",
        asks=rf"how (?:many|big|thick)\b.*\b(?:{_PILE}|dealt?)|size ~ (?:{_PILE})|"
        r"how many (?:wanderers?|figures|colou?rs)|"
        rf"(?:any|a|is there a) wanderers?(?=$|\?| with| in)|{SETTING_UP}",
        unless=r"boosters?|specials?|ghosts?|turns?|discard\w*|played|empty",
    ),
    Sentence(
        _in_the_box,
        about="how many",
        asks=r"how many (?:\w+ ){1,4}(?:are there(?: in (?:total|all|the (?:box|game|deck)))?|exist|"
        r"(?:are |come |should be )?in (?:total|the (?:box|game|deck))|should there be|total)(?=$|[?.,])",
        unless="different|kinds?|types?",
    ),
    Sentence(
        _hour_gives,
        about=r"(?:land\w*|stop\w*|end\w* up)(?: exactly| right)? (?:on|at) \d+h?",
        asks=r"what (?:do|does) \w+ (?:get|give)|what happens|anything|ghost|refresh",
        unless=r"wanderers?|dejavu|back\w*ds?|already|twice|whose|who",
    ),
)
