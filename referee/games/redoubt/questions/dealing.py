"""The deck: what is in it, what is left after the deal, and the odds of the deal."""

from fractions import Fraction
from math import comb

from calculators.core import facts
from calculators.core.wording import counted, listed, percent
from calculators.redoubt.deck import Deck, DeckRow, most_often
from referee.asking.positions.party import SETTING_UP, enough_players
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import ODDS, PLAYERS, players_in
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.redoubt.questions.crew import CHARACTER

_PLAYERS = players_in(range(5, 8))
_USUAL_PLAYERS = 6
_HAND = (
    r"(?:my|the|his|her|your|their|opening|starting|1st|dealt|of|in|gets?) (?:\w+ )?3(?: cards?)?(?! reds?| players)|"
    r"3 cards?(?: each)?|24(?: cards)?|all 3"
)
_LEFT = (
    r"left|left over|middle|cent(?:re|er)|undealt|remain\w*|stay\w*|pile|(?:not|dont get|arent) dealt|"
    r"after (?:the )?deal\w*"
)


def _row(name: str) -> DeckRow:
    return next(row for row in facts.rows("redoubt.deck", DeckRow) if row.character.lower() == name)


def _named(said: Said) -> DeckRow:
    names = set(compiled(CHARACTER).findall(said.asked) or compiled(CHARACTER).findall(said.text))
    row = _row(names.pop()) if len(names) == 1 else said.decline()
    said.note(row.character)
    return row


def _copies(said: Said) -> Position:
    row = _named(said)
    players = said.get(PLAYERS) if said.asks("red|reds") else None
    if said.asks("red|reds"):
        if row.red_from and row.red_from > min(map(int, _PLAYERS.wanted[1])):  # type: ignore[index]
            players = players or said.need(_PLAYERS)
        reds = row.reds(players or _USUAL_PLAYERS)
        return fact(f"{reds or 'None'} of the {row.cards} {row.character} cards is red.", "redoubt.deck")
    return fact(f"There are {row.cards} {row.character} cards in the deck.", "redoubt.deck", row.entry)


def _character_odds(said: Said) -> Position:
    row = _named(said)
    said.take_all(
        r"at least 1|1 or more|1 of the \d|1(?= (?:" + CHARACTER + "))", _HAND, rf"(?:only|the|are) {row.cards}"
    )
    both = said.take(r"both|2(?= (?:" + CHARACTER + "))")
    in_deck = said.asks(rf"{_LEFT}|in the deck|nobody")
    players = (
        said.need(_PLAYERS)
        if in_deck
        else said.get_or(PLAYERS, _USUAL_PLAYERS, f"{_USUAL_PLAYERS} players, which does not change this")
    )
    if said.has(
        r"(?:i|im|ive) (?:have|hold|holding|got|had|saw|seen)|claim\w*|(?:some|any)(?:one|body)|exactly|red"
    ) or (both and row.cards != 2):
        said.decline()
    if in_deck and not (both or said.asks("nobody|all")):
        said.decline()

    def say(deck: Deck) -> str:
        each = deck.dealt // players
        if in_deck or both:
            places = deck.undealt if in_deck else each
            chance = percent(Fraction(comb(places, row.cards), comb(deck.cards, row.cards)))
            return (
                f"The chance is {chance} that all {row.cards} {row.character} cards are among "
                f"{f'the {places} undealt' if in_deck else f'your {places}'}."
            )
        held = next(card.in_hand for card in deck.characters if card.name == row.character)
        if said.asks(r"no|not|without|none"):
            return f"The chance of no {row.character} in the {each} cards dealt is {percent(1 - held)}."
        return (
            f"The chance of at least one {row.character} in the {each} cards dealt is {percent(held)}, with "
            f"{row.cards} among the {deck.cards}."
        )

    return Position("redoubt.deck", {"players": players}, say, ("redoubt.deck", "redoubt.dealing"))


def _red_odds(said: Said) -> Position:
    doubled = said.asks(
        r"(?:same|1|their|his|her|a|my) hand|(?:some|any)(?:one|body)(?: \w+){1,3} (?:2|more than 1|multiple)|"
        r"(?:1|a|same|some|any) (?:player|person)(?: \w+){1,3} (?:2|more than 1|multiple)|double|"
        r"same (?:player|person)|(?:dealt|gets?|holds?|holding|has|draws?) (?:2|multiple|more than 1)(?: or more)? "
        r"red cards"
    )
    own = said.asks(r"i|im|me|my|(?:given|particular|specific|any 1) (?:player|person)") or any(
        said.asks(name) for name in said.names if said.has_capital(name)
    )
    if doubled:
        said.take_all(r"2(?: or more)?(?= reds?| of)|(?:more than|same|in|that|of) 1|1 (?:player|person|hand)")
    said.take_all(r"(?:my|opening|starting|dealt) (?:\w+ )?3(?: cards?)?(?! reds?)|3 cards|all [34] red cards|any 1")
    reds = r"(?= (?:\w+ )?reds?\b| of us (?:are|is|being) red| (?:players?|people) (?:are|is|being) red)"
    least = said.number(rf"at least #{reds}", r"# or more", r"#\+")
    more, fewer = said.number(r"more than #"), said.number(r"(?:fewer|less) than #")
    most = said.number(r"at most #", r"# or (?:fewer|less)")
    exact = said.number(
        r"(?:exactly|only|just) #(?! players| of us| people)",
        r"#(?= reds?\b)",
        r"#(?= (?:of us|players?|people) (?:are|is|being) red)",
    )
    if exact is None and said.asks(
        r"nobody|no reds?|none|all blue|every\w+ (?:is |being )?blue|without (?:a|any) reds?|(?:arent|isnt) any|"
        r"reds? ~~ (?:deck|undealt|middle)"
    ):
        exact = 0
    players = said.need(_PLAYERS)
    if (
        not doubled
        and not own
        and exact != 0
        and said.asks(r"red cards?")
        and not said.asks(r"different|players|people")
    ):
        said.decline()  # Red cards dealt are not the same as red players.
    counts = range(players + 1)
    if exact is not None:
        wanted, words = [exact], "no red player" if exact == 0 else f"exactly {counted(exact, 'red player')}"
    elif least is not None or more is not None:
        low = least if least is not None else (more or 0) + 1
        wanted, words = [count for count in counts if count >= low], f"at least {counted(low, 'red player')}"
    elif most is not None or fewer is not None:
        high = most if most is not None else (fewer or 0) - 1
        wanted, words = [count for count in counts if count <= high], f"at most {counted(high, 'red player')}"
    else:
        wanted, words = [], ""
    if (
        (doubled and (own or wanted))
        or (own and wanted and least != 1 and exact != 1)
        or compiled(r"(?:im|i am|i know|\w+ is)(?: a)? (?:blue|red)").search(said.text.replace(said.asked, ""))
        or (said.has(r"given|if im|jailed|seen|saw") and not said.has("given player"))
    ):
        said.decline()
    said.note(
        "someone dealt two or more reds"
        if doubled
        else "one player's own card"
        if own
        else words or "the number of red players"
    )

    def say(deck: Deck) -> str:
        if doubled:
            return (
                f"The chance that someone is dealt two or more reds is {percent(deck.two_reds_chance)}, with "
                f"{players} players."
            )
        if own:
            red = sum(count * chance for count, chance in deck.red_players.items()) / players
            return (
                f"The chance that any one player is red is {percent(red)}, and blue {percent(1 - red)}, with "
                f"{deck.red_cards} red cards among the {deck.cards}."
            )
        if not wanted:
            return f"With {players} players there are {most_often(deck.red_players)} red players: {_spread(deck)}."
        chance = sum(deck.red_players.get(count, 0) for count in wanted)
        return (
            f"The chance of {words} is {percent(round(chance, 12))}, with {players} players and {deck.red_cards} red "
            "cards."
        )

    rule = "redoubt.dispute.two-reds" if doubled else "redoubt.dispute.red-count"
    return Position("redoubt.deck", {"players": players}, say, (rule, "redoubt.deck"))


def _spread(deck: Deck) -> str:
    return listed(
        f"{percent(chance)} for {count or 'none'}"
        for count, chance in sorted(deck.red_players.items(), reverse=True)
        if chance
    )


RED_COUNT_RULES = ("redoubt.deck", "redoubt.dispute.red-count")


def how_many_are_red(players: int, deck: Deck) -> str:
    """Say how many cards are red, and how many players may be."""
    return (
        f"There are {deck.red_cards} red cards among the {deck.cards} with {players} players, so up to "
        f"{max(deck.red_players)} red players, {most_often(deck.red_players)}: {_spread(deck)}."
    )


def _deal(said: Said) -> Position:
    said.take_all(r"3(?: cards)? each|(?:dealt?|gets?) 3|24(?: character)?(?: cards)?")
    reds, admiral = said.asks(r"reds?|blues?"), said.asks("admiral|half")
    players = said.need(_PLAYERS) if said.has(r"\d+") or (said.asks(_LEFT) and not reds) else said.decline()

    def say(deck: Deck) -> str:
        if admiral:
            red = any(card.name == "Admiral" and card.red_cards for card in deck.characters)
            return (
                f"The half-red Admiral counts as {'red' if red else 'blue, not red,'} with {players} players, so "
                f"{deck.red_cards} cards are red."
            )
        if said.asks(r"blue cards"):
            return (
                f"{deck.cards - deck.red_cards} of the {deck.cards} cards are blue with {players} players, and "
                f"{deck.red_cards} are red."
            )
        if said.asks(r"average|expect\w*"):
            mean = sum(count * chance for count, chance in deck.red_players.items())
            return f"On average {mean:.2f} players are red, {most_often(deck.red_players)}."
        if reds:
            return how_many_are_red(players, deck)
        if said.asks(_LEFT) or said.asks("deck"):
            return f"{counted(deck.undealt, 'card')} are left in the deck: {deck.cards} less the {deck.dealt} dealt."
        return (
            f"{deck.dealt} cards are dealt, {deck.dealt // players} each, and {deck.undealt} stay in the deck; "
            f"{deck.red_cards} of the {deck.cards} are red."
        )

    rules: tuple[str, ...] = RED_COUNT_RULES if reds else ("redoubt.dealing", "redoubt.deck")
    if admiral:
        rules = ("redoubt.settled.half-admiral",)
    return Position("redoubt.deck", {"players": players}, say, rules)


SENTENCES = (
    enough_players("redoubt", "redoubt.at-a-glance"),
    Sentence(_character_odds, CHARACTER, rf"(?:{ODDS})\b.*\b(?:{CHARACTER})", "recruit|redraw\\w*|shuffl\\w+"),
    Sentence(
        _red_odds,
        r"reds?|blue",
        rf"(?:{ODDS})\b.*\b(?:reds?|blue)|(?:reds?|blue)\b.*\b(?:{ODDS})",
        rf"{CHARACTER}|wins?|winning",
    ),
    Sentence(
        _copies,
        CHARACTER,
        rf"how many (?:red )?(?:copies of |of the )?(?:{CHARACTER})\b.*\b(?:there|exists?|deck|game|box|total|red|"
        r"altogether)"
        rf"|how many (?:red )?(?:{CHARACTER})(?: cards?)?(?=$|[?.])|how many (?:of (?:them|those) |copies )?"
        r"(?:are there|(?:actually |really )?exist|are (?:actually |really )?in the (?:deck|game))(?=$|[?.]| in)",
        ignoring=(
            r"#(?: \w+)? (?:people|players|of us|claims?|times)",
            rf"#(?= (?:{CHARACTER}))",
            r"(?:got|have|has|hold\w*|seen|saw) #",
        ),
    ),
    Sentence(
        _deal,
        about=r"\d+|deal\w*",
        asks=(
            rf"how (?:many|big) ~~ (?:{_LEFT}|dealt?|deck)|how many ~~ (?:reds?|blue cards)|cards (?:dealt|left)|"
            rf"4th red|(?:is|does) the (?:half|admiral) ~~ (?:red|count)|{SETTING_UP}"
        ),
        unless=r"jail\w*|doubted|engine\w*|orbits?|hand|win|discard\w*|recruiter|medical|science|security|tactical",
    ),
)
