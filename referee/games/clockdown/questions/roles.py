"""How the roles are shared out among a number of players, and how many players a set of roles is for."""

from collections.abc import Callable

from calculators.clockdown.circle import player_counts
from calculators.core import facts
from calculators.core.wording import counted
from calculators.setup.checklist import Setup
from referee.asking.positions.head_count import players_in
from referee.asking.positions.party import HOW_MANY_PLAY, SETTING_UP, setting_up
from referee.asking.positions.position import Position, fact
from referee.asking.positions.printed import Stock, stock_taking
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence

_RULE = "clockdown.choosing-roles"
_PLAYERS = players_in(player_counts())
_SPECIAL_ROLES = 2  # On each team: its Singularity and its Plurality.
_IN_THE_BOX = (
    r"left ?over|left out|leave out|(?:in|into) the box|unused|spare|remove|take out|set aside|put away|not used"
)
_REQUIRED = r"compulsory|mandatory|required|fixed|special|core|must (?:use|haves?|go)|obligatory|essential"


def _role_cards() -> int:
    return facts.number("clockdown.components", "role_cards")


def _teams(setup: Setup) -> str:
    team = setup.counts["red"]
    return f"{team} red and {team} blue, {'plus the Paradox' if setup.counts['paradox'] else 'with no Paradox'}"


def _spare(setup: Setup) -> str:
    spare = _role_cards() - setup.players
    return f"{counted(spare, 'role card')} {'stays' if spare == 1 else 'stay'} in the box"


def _teammates(setup: Setup) -> str:
    return f"you have {counted(setup.counts['red'] - 1, 'teammate')} besides yourself: there are {_teams(setup)}"


def _opponents(setup: Setup) -> str:
    return f"the other team has {setup.counts['red']} players: there are {_teams(setup)}"


def _strangers(setup: Setup) -> str:
    return f"{setup.players - setup.counts['red']} players are not on your team: there are {_teams(setup)}"


def _leaders(setup: Setup) -> str:
    return f"each team has only one Singularity and one Plurality, as at any count: there are {_teams(setup)}"


def _required(setup: Setup) -> str:
    paradox = setup.counts["paradox"]
    roles = (
        "both Singularities, both Pluralities and the Paradox" if paradox else "both Singularities and both Pluralities"
    )
    return f"there are {2 * _SPECIAL_ROLES + paradox} special cards, which must be used and share one power: {roles}"


def _ordinary(setup: Setup) -> str:
    each = setup.counts["red"] - _SPECIAL_ROLES
    special = setup.players - 2 * each
    return (
        f"add {2 * each} ordinary cards, {each} red and {each} blue, to the {special} special ones, making "
        f"{_teams(setup)}"
    )


def _paradox(setup: Setup) -> str:
    team = setup.counts["red"]
    if setup.counts["paradox"]:
        return f"the Paradox is used, as {setup.players} is odd: add the Paradox to {team} red and {team} blue"
    return f"the Paradox is not used, as {setup.players} is even: {team} red and {team} blue, with no Paradox"


def _dealt(setup: Setup) -> str:
    return f"deal {setup.players} cards, 1 card each: {_teams(setup)}"


def _deck(setup: Setup) -> str:
    team, each = setup.counts["red"], setup.counts["red"] - _SPECIAL_ROLES
    paradox = "plus the Paradox" if setup.counts["paradox"] else "with no Paradox"
    cards = f"{each} red and {each} blue ordinary cards"
    added = f"the Paradox and {cards}" if setup.counts["paradox"] else cards
    return (
        f"there are {team} on each team, {team} red and {team} blue, {paradox}: add {added} to the "
        f"Singularities and Pluralities"
    )


# What a question asks for, by the first of these that it has.
_ASKED_FOR: dict[str, Callable[[Setup], str]] = {
    _IN_THE_BOX: _spare,
    r"teammate|allies|(?:others?|else)(?: \w+){0,3} my (?:team|side)|"
    r"my (?:team|side),? (?:besides|apart from|with) me": _teammates,
    r"(?:not|arent) on my (?:team|side)": _strangers,
    r"how many (?:singularities|pluralities)|\d (?:singularities|pluralities) (?:per|each|on each)": _leaders,
    r"opponents|enemies|against me|(?:other|opposing|enemy) (?:team|side)": _opponents,
    rf"how many (?:(?!non)\w+ ){{0,3}}(?:{_REQUIRED})|same power|look at(?: \w+){{0,2}} cards": _required,
    r"non special|neither (?:the )?singularity|normal|ordinary|regular|extra|other|more|add(?! (?:a|the))|"
    r"additional|basic|"
    r"plain|filler|foam|chrono|tele|besides|"
    r"apart|on top": _ordinary,
    r"(?<!leaving out the )paradox|neutral": _paradox,
    r"how many (?:role )?(?:cards|roles)(?!.*\b(?:team|side|red|blue|colou?r))": _dealt,
}


def _setup(said: Said) -> Position:
    said.take_all(
        rf"(?:the |both |all )?[245] (?:singularities|pluralities|(?:{_REQUIRED}) \w+|teams)",
        r"(?:the|out of) 17(?! players| people| of us)|17 (?:role )?cards",
        r"\d (?:red )?(?:against|vs) \d",
    )
    said.find_all(r"not (?:counting|including) (?:me|myself)", said.asked)
    players = said.need(_PLAYERS) if said.mentions(r"\d+") else said.decline()
    wording = next((wording for asked, wording in _ASKED_FOR.items() if said.asks(asked)), _deck)
    said.has(r"neither (?:the |a )?singularity" if wording is _ordinary else r"those hit")
    return setting_up("clockdown", players, lambda setup: f"With {setup.players} players, {wording(setup)}.", _RULE)


def _players_for(said: Said) -> Position:
    """Work back from the cards in use, or in the box, to the number of players."""
    is_spare = said.has(rf"{_IN_THE_BOX}|left")
    said.take_all(r"(?:the |all |of )17")
    ordinary = said.has(r"ordinary|normal|regular|extra|added|add")
    if (
        each := said.number(
            r"#(?: \w+){0,2} (?:on each|per|a|each|in each) (?:team|side|colou?r)|teams of #|"
            r"each (?:team|side) (?:has|gets|is) #|"
            r"# on (?:the )?(?:red|blue|my)(?: team| side)?(?!.*\d)"
        )
    ) is not None:
        cards, told = 2 * each, f"{each} for each team"
    else:
        cards = sum(int(found[1]) for found in said.take_all(r"#(?= (?:[a-z]+ )?(?:reds?|blues?|cards?|roles?)\b)"))
        told = counted(cards, "card") if cards else said.decline()
    said.rewrite("some(?:one|body)", "a")
    neutral = said.affirms(r"paradox|neutral")
    said.take_all(r"1 (?:paradox|neutral)")
    players = cards + neutral + (2 * _SPECIAL_ROLES if ordinary else 0)
    told += f"{' added to the special roles' if ordinary else ''}{' and the Paradox' if neutral else ''}"
    if is_spare:
        players, told = _role_cards() - players, f"{told} of the {_role_cards()} in the box"
    if players not in player_counts() or (players % 2 and ordinary and not neutral):
        said.decline()
    said.note(told)
    return fact(f"That is a game for {players} players, one for each card dealt, with {told}.", _RULE)


def _extreme(said: Said) -> Position:
    """Find the smallest or largest game that has the Paradox, or that does without it."""
    has_paradox, is_least = said.affirms(r"paradox|neutral"), said.asks(r"smallest|fewest|least|minimum|lowest")
    counts = [players for players in player_counts() if players % 2 == has_paradox]
    said.note(f"{'with' if has_paradox else 'without'} the Paradox")
    size, players = ("smallest", counts[0]) if is_least else ("largest", counts[-1])
    return fact(f"The {size} game {said.read[-1]} has {players} players, as it is used at odd counts only.", _RULE)


def _stocks() -> list[Stock]:
    return [Stock("role card", r"(?:role )?cards?|roles", _role_cards(), ("clockdown.components",))]


_OF_THE_DECK = (
    "role roles card cards deck deal dealt dealing shuffle red blue team teams side sides colour color singularity "
    "singularities plurality pluralities cadet scope caster beyond laid build built type odd even skip left nor "
    "stayed else compulsory mandatory fixed must haves pile add carry"
)
SENTENCES = (
    Sentence(
        _extreme,
        r"paradox|neutral",
        r"(?:smallest|fewest|least|minimum|lowest|biggest|largest|most|maximum|highest) ~ (?:group|players|people|"
        r"game|count)",
    ),
    Sentence(_players_for, r"\d+", HOW_MANY_PLAY, knows=_OF_THE_DECK, anyone=True),
    Sentence(
        _setup,
        about=r"\d+",
        asks=r"(?:each|per|every|a|my) (?:team|side)|"
        r"how (?:many|big)\b.*\b(?:teams?|teammate|side|reds?|blues?|cards|singularities|pluralities|"
        r"roles?|colou?r|each|more|opponents|enemies|allies|ordinary|normal|extra)|deck|team sizes?|"
        rf"(?:what|which) (?:role )?(?:cards|roles)|split|teams\?|paradox|neutral|{SETTING_UP}",
        unless=r"broken|captur\w+|(?<!those )hit|die|a turn|wins?|(?:middle of|during) the game|"
        r"how many (?:foam|chrono|tele|cadet|scope|caster)s? "
        r"(?:cards|are|do)",
        knows=_OF_THE_DECK,
    ),
    stock_taking(_stocks, r"(?:role )?cards?", unless=r"players|of us|people|red|blue"),
)
