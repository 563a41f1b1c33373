"""Setting up for a number of players, what is in the box, and what an hour gives."""

from calculators.core import facts
from calculators.core.wording import counted, listed
from calculators.rally.dial import MIDNIGHT, clock
from calculators.rally.modes import Mode, modes_for, wanderer_counts
from calculators.rally.rewards import refresh_hours
from calculators.setup.checklist import Setup
from referee.asking.positions.head_count import PLAYERS, players_in
from referee.asking.positions.party import HOW_MANY_PLAY, SETTING_UP, about_the_table, setting_up
from referee.asking.positions.position import Position, fact
from referee.asking.positions.printed import Stock, stock_taking
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from rules_kb.models import Frozen

_PLAYERS = players_in(range(2, 7))
_BY_COUNT = {count: f"rally.{word}-players" for count, word in enumerate(("two", "three", "four", "five", "six"), 2)}
_PILE = r"draw pile|draw deck|deck|pile|left over|(?:cards )?(?:are |should be )?left|remain\w*|middle|cent(?:re|er)"
_COMPONENTS = {
    "time-of-day": r"(?:time of day|clock) cards?",
    "hour": r"(?:hour|movement) cards?",
    "ghost": r"ghosts?(?: cards?)?",
    "special-action": r"specials?",
    "booster": r"boosters?",
    "figure": r"figures?",
}


class _Component(Frozen):
    key: str
    name: str
    count: int


def _wanderers(setup: Setup) -> str:
    mode, wanderers = Mode(setup.mode or ""), setup.counts["wanderers"]
    side = "player" if mode in (Mode.DUEL, Mode.FREE_FOR_ALL) or setup.players == 4 else "team"
    each = 2 if mode in (Mode.DUEL, Mode.TEAMS_OF_THREE) else 1
    spare = f"{'is' if wanderers == 1 else 'are'} {counted(wanderers, 'Wanderer') if wanderers else 'no Wanderers'}"
    return (
        f"With {setup.players} players ({mode.label.lower()}) there {spare}, and each {side} has "
        f"{counted(each, 'figure')}"
    )


def _setup(said: Said) -> Position:
    said.take_all(
        r"5 (?:cards )?each|(?:dealt|deal|draws?|gets?) 5(?: cards)?|60(?: hour)?(?: cards)?|"
        r"(?:only |the |all )5 figures"
    )
    threes = said.take(r"teams of 3|2 teams|3 vs 3")
    twos = said.take(r"teams of 2|3 teams|2 vs 2") or said.affirms(r"teams?|teamplay|pairs")
    turns = said.number(r"# (?:turns|cards (?:have been |were )?played)", r"played # (?:cards|turns)") or 0
    is_a_duel = said.has(r"duel|head to head") and not said.peek(r"\d+")
    players = 2 if is_a_duel else said.need(_PLAYERS)
    said.note(counted(players, "player"))
    modes = modes_for(players) or said.decline()
    mode = Mode.TEAMS_OF_THREE if threes else Mode.TEAMS_OF_TWO if twos else modes[0]
    if len(modes) > 1:
        (said.note if threes or twos or said.has("free for all") else said.assume)(mode.label.lower())
    hand, of_figures = facts.number("rally.setup", "hand"), said.asks(r"wanderers?|figures?|colou?rs?")
    wants_only_figures = of_figures and not said.asks("pile|deck|cards")
    wants_the_pile, wants_cards = said.asks(_PILE) and not of_figures, said.asks("cards") and not of_figures
    if turns:
        said.note(counted(turns, "turn") if wants_the_pile else said.decline())

    def say(setup: Setup) -> str:
        pile, party = setup.counts["draw_pile"], f"With {setup.players} players"
        dealt = f"{setup.players * hand} cards are dealt, {hand} each"
        if wants_the_pile:
            drawn = f", and {turns} drawn" if turns else ""
            return f"{party}, {max(pile - turns, 0)} cards are left in the draw pile, after {dealt}{drawn}."
        if wants_cards:
            return f"{party}, {dealt}, leaving {pile} in the draw pile."
        return f"{_wanderers(setup)}{'' if wants_only_figures else f'; the draw pile starts with {pile} cards'}."

    of_cards = wants_the_pile or wants_cards
    rules = (
        ("rally.setup", "rally.components")
        if of_cards
        else (_BY_COUNT[players], "rally.player-count", "rally.wanderer")
    )
    return setting_up("rally", players, say, *rules, **({} if mode is modes[0] else {"mode": mode.value}))


def _teams(said: Said) -> Position:
    said.take_all(r"teams of [23]|[23] teams")
    players = said.get(PLAYERS) or said.decline()
    modes = modes_for(players) or said.decline()
    ways = listed((mode.label.lower() for mode in modes), "or")
    can = "can" if {Mode.TEAMS_OF_TWO, Mode.TEAMS_OF_THREE} & set(modes) else "cannot"
    return fact(
        f"With {players} players you {can} play in teams: the game is {ways}.", _BY_COUNT[players], "rally.player-count"
    )


def _players_with(said: Said, wanderers: int) -> Position:
    modes = [Mode.FREE_FOR_ALL] if said.has("free for all|ffa") else list(Mode)
    ways = [
        f"{players} players ({mode.label.lower()})"
        for (players, mode), count in wanderer_counts().items()
        if count == wanderers and mode in modes
    ]
    said.note(told := counted(wanderers, "Wanderer"))
    return fact(
        f"A game with {told} has {listed(ways or said.decline(), 'or')}.", "rally.player-count", "rally.wanderer"
    )


def _players_for(said: Said) -> Position:
    """Work back from the Wanderers, or from the draw pile after the deal, to the number of players."""
    if (wanderers := said.number(r"# wanderers?")) is not None or said.has("no wanderers?"):
        return _players_with(said, wanderers or 0)
    hand, in_all = facts.number("rally.setup", "hand"), next(each.total for each in _stocks() if "Hour" in each.name)
    pile = said.number(rf"#(?: [a-z]+){{0,4}} (?:{_PILE})", rf"(?:{_PILE})(?: [a-z]+){{0,2}} #") or said.decline()
    players, odd = divmod(in_all - pile, hand)
    if odd or not modes_for(players):
        said.decline()
    said.note(f"{pile} cards in the draw pile")
    return fact(
        f"There are {players} players if {pile} cards are left: each draws {hand} of the {in_all}.", "rally.setup"
    )


def _stocks() -> list[Stock]:
    rule = "rally.components"
    rows = facts.rows(rule, _Component)
    kinds = [
        Stock(row.name.removesuffix("s").replace("Player f", "f"), _COMPONENTS[row.key], row.count, (rule,))
        for row in rows
        if row.key in _COMPONENTS
    ]
    return [*kinds, Stock("card", "cards", sum(row.count for row in rows if row.key != "figure"), (rule,))]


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
            f"Landing on {clock(hour)} earns a Special Action card for that figure's owner.",
            "rally.gaining-special-actions",
        )
    if not (said.asks("ghost|refresh") and 1 <= hour < MIDNIGHT):
        said.decline()
    hours = ", ".join(map(clock, sorted(refresh_hours())))
    return fact(
        f"Landing on {clock(hour)} does not refresh the ghost; only these hours do: {hours}.", "rally.ghost-refresh"
    )


SENTENCES = (
    Sentence(_players_for, rf"{_PILE}|wanderers?", HOW_MANY_PLAY, knows="deal dealt dealing draw"),
    Sentence(
        _setup,
        about=r"\d+|duel|head to head|me|how many wanderers",
        asks=rf"how (?:many|big|thick)\b.*\b(?:{_PILE}|dealt?|wanderers?)|size ~ (?:{_PILE})|"
        r"how many (?:figures|colou?rs)|how many ~ cards ~ (?:hands|out)|"
        rf"(?:any|a|is there a) wanderers?(?=$|\?| with| in)|{SETTING_UP}",
        unless=r"boosters?|specials?|ghosts?|discard\w*|empty",
        knows="deal dealt dealing draw drawn draws control controls left hands big",
    ),
    Sentence(
        _teams,
        about=r"teams?|teamplay|pairs",
        asks=r"(?:can|could|may) we|possible|allowed",
        unless="how many",
        knows="split",
    ),
    *about_the_table("rally", "rally.player-count"),
    Sentence(
        _hour_gives,
        about=r"(?:land\w*|stop\w*|end\w* up)(?: exactly| right)? (?:on|at) \d+h?",
        asks=r"what (?:do|does) \w+ (?:get|give)|what happens|anything|ghost|refresh|flip\w*",
        unless=r"wanderers?|dejavu|back\w*ds?|twice|whose|who",
        knows="back ability flip flipped",
        anyone=True,
    ),
    stock_taking(
        _stocks,
        "|".join([*_COMPONENTS.values(), "cards"]),
        unless=r"different|kinds?|types?|hand|players|of us|turn|swap\w*|exchang\w+|\d+h|points?|wanderers?",
        knows="gone handed",
    ),
)
