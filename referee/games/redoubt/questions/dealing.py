"""The deck: what is in it, what is left after the deal, and the odds of the deal."""

from collections.abc import Callable
from fractions import Fraction
from math import comb
from typing import Any

from calculators.core import facts
from calculators.core.wording import counted, listed, percent
from calculators.redoubt.deck import Deck, DeckRow, most_often
from referee.asking.positions.head_count import PLAYERS, players_in
from referee.asking.positions.party import HOW_MANY_PLAY, SETTING_UP
from referee.asking.positions.position import Position, fact
from referee.asking.positions.printed import Stock, stock_taking
from referee.asking.positions.readers import ODDS
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.redoubt.questions.crew import CHARACTER

_PLAYER_COUNTS = range(5, 8)
_PLAYERS = players_in(_PLAYER_COUNTS)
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
    names = {found[0] for found in said.find_all(CHARACTER, said.asked) or said.find_all(CHARACTER)}
    row = _row(names.pop()) if len(names) == 1 else said.decline()
    said.note(row.character)
    return row


def _copies_by_colour(said: Said) -> Position:
    row = _named(said)
    said.take_all(rf"(?:the|all) {row.cards}")
    depends = row.red_from is not None and row.red_from > _PLAYER_COUNTS[0]
    players = said.need(_PLAYERS) if depends else said.get(PLAYERS)
    reds = row.reds(players or _USUAL_PLAYERS)
    if players is not None and players not in _PLAYER_COUNTS:
        said.decline()
    colours = [f"{reds or 'none'} {'is' if reds < 2 else 'are'} red", f"{row.cards - reds} are blue"]
    is_denied = said.asks(r"(?:not|arent|non)(?= (?:red|blue))")
    if said.asks(r"how many(?! red).*\bblues?") != is_denied:
        colours.reverse()
    opening = f"With {players} players, of" if depends else "Of"
    rules = ("redoubt.settled.half-admiral", "redoubt.deck") if depends else ("redoubt.deck",)
    return fact(f"{opening} the {row.cards} {row.character} cards {listed(colours)}.", *rules)


def _stocks() -> list[Stock]:
    rows = facts.rows("redoubt.deck", DeckRow)
    return [
        Stock(
            "Jailed card", "jailcards", facts.number("redoubt.table-setup", "jailed_cards"), ("redoubt.table-setup",)
        ),
        *(
            Stock(f"{row.character} card", row.character.lower(), row.cards, ("redoubt.deck", row.entry))
            for row in rows
        ),
        Stock("character card", r"(?:character )?cards", sum(row.cards for row in rows), ("redoubt.deck",)),
    ]


def _together(said: Said) -> Position:
    """Add up the cards of several characters."""
    rows = [_row(name) for name in dict.fromkeys(found[0] for found in said.find_all(CHARACTER))]
    if len(rows) < 2:
        said.decline()
    said.note(listed(row.character for row in rows))
    each = listed(f"{row.cards} {row.character}" for row in rows)
    return fact(f"That is {sum(row.cards for row in rows)} cards in all: {each}.", "redoubt.deck")


def _dealt_the_half_admiral(said: Said) -> Position:
    said.take_all(r"2 blues?(?: cards| ones)?")
    players = said.need(_PLAYERS)
    if players not in _PLAYER_COUNTS or said.mentions(r"\d reds?|another red"):
        said.decline()
    said.note("dealt the half-red Admiral")
    if _row("admiral").reds(players):
        answer = f"With {players} players the half-red Admiral is red, so you must choose it as your alignment."
    else:
        answer = f"With {players} players the half-red Admiral is blue, so it does not make you red."
    return fact(answer, "redoubt.settled.half-admiral", "redoubt.alignment")


def _jailed_cards(said: Said) -> Position:
    said.get(PLAYERS)
    said.take_all(r"# jailcards")
    said.note("Jailed cards")
    cards = facts.number("redoubt.table-setup", "jailed_cards")
    return fact(f"Put out all {cards} Jailed cards, however many are playing.", "redoubt.table-setup")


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
                f"{f'With {players} players, the' if in_deck else 'The'} chance is {chance} that all {row.cards} "
                f"{row.character} cards are among "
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
        or said.find(r"(?:im|i am|i know|\w+ is)(?: a)? (?:blue|red)", said.text.replace(said.asked, ""))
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
                f"{players} players and {deck.red_cards} red cards among the {deck.cards}."
            )
        if not wanted:
            return f"With {players} players, the number of reds is {most_often(deck.red_players)}: {_spread(deck)}."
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


def _players_at(deck: Deck) -> int:
    return deck.dealt // facts.number("redoubt.dealing", "cards_each")


def _half_admiral(deck: Deck) -> str:
    is_red = any(card.name == "Admiral" and card.red_cards for card in deck.characters)
    return f"the half-red Admiral counts as {'red' if is_red else 'blue, not red'}, so {deck.red_cards} cards are red"


def _blue_cards(deck: Deck) -> str:
    return f"{deck.cards - deck.red_cards} of the {deck.cards} cards are blue, and {deck.red_cards} are red"


def _red_cards(deck: Deck) -> str:
    return f"there are {deck.red_cards} red cards among the {deck.cards}"


def _usual_reds(deck: Deck) -> str:
    mean = sum(count * chance for count, chance in deck.red_players.items())
    return f"on average {mean:.2f} players are red, {most_often(deck.red_players)}"


def _red_players(deck: Deck) -> str:
    most = max(deck.red_players)
    return f"{_red_cards(deck)}, so up to {most} red players, {most_often(deck.red_players)}: {_spread(deck)}"


def _undealt(deck: Deck) -> str:
    return f"{counted(deck.undealt, 'card')} are left in the deck: {deck.cards} less the {deck.dealt} dealt"


def _in_hands(deck: Deck) -> str:
    players = _players_at(deck)
    return f"{deck.dealt - players} cards are in hands and {players} are alignment cards, of the {deck.dealt} dealt"


def _reminders(deck: Deck) -> str:
    return f"hand out {_players_at(deck)} reminder cards, one each"


def _dealt(deck: Deck) -> str:
    return (
        f"{deck.dealt} cards are dealt, {deck.dealt // _players_at(deck)} each, and {deck.undealt} stay in the deck; "
        f"{deck.red_cards} of the {deck.cards} are red"
    )


_OF_THE_DEAL = ("redoubt.dealing", "redoubt.deck")
# What a question asks for, by the first of these that it has, with the entries that decide it.
_ASKED_FOR: dict[str, tuple[Callable[[Deck], str], tuple[str, ...]]] = {
    "reminder": (_reminders, ("redoubt.table-setup",)),
    "admiral|half": (_half_admiral, ("redoubt.settled.half-admiral",)),
    r"blue (?:character )?cards|cards ~ blue": (_blue_cards, ("redoubt.deck",)),
    r"average|expect\w*": (_usual_reds, RED_COUNT_RULES),
    r"red (?:character )?cards|cards ~~ red": (_red_cards, ("redoubt.deck", "redoubt.settled.half-admiral")),
    r"reds?|blues?": (_red_players, RED_COUNT_RULES),
    r"hands|in hand|alignment": (_in_hands, ("redoubt.alignment", "redoubt.dealing")),
    rf"{_LEFT}|deck": (_undealt, _OF_THE_DEAL),
}


def _deal(said: Said) -> Position:
    said.take_all(r"3(?: cards)? each|(?:dealt?|gets?) 3|24(?: character)?(?: cards)?")
    may_ask = said.mentions(r"\d+|me") or (said.asks(_LEFT) and not said.asks(r"reds?|blues?"))
    players = said.need(_PLAYERS) if may_ask else said.decline()
    wording, rules = next((way for asked, way in _ASKED_FOR.items() if said.asks(asked)), (_dealt, _OF_THE_DEAL))

    def say(deck: Deck) -> str:
        return f"With {_players_at(deck)} players, {wording(deck)}."

    def position(fields: dict[str, Any]) -> Position:
        return Position("redoubt.deck", fields, say, rules, again=position)

    return position({"players": players})


def _players_for(said: Said) -> Position:
    """Work back from the cards that were dealt, or are left, to the number of players."""
    each, in_all = facts.number("redoubt.dealing", "cards_each"), _stocks()[-1].total
    said.take_all(rf"{each}(?: cards)? each|(?:the|of) {in_all}")
    left = said.number(
        rf"#(?: cards?)?(?: [a-z]+){{0,3}} (?:{_LEFT}|deck)", r"(?:deck|pile|middle)(?: [a-z]+){0,2} #(?: cards?)?"
    )
    dealt = (
        in_all - left
        if left is not None
        else said.number(r"#(?: cards?)?(?: [a-z]+){0,3} dealt", r"dealt(?: out)? #(?: cards?)?")
    )
    players, odd = divmod(dealt or said.decline(), each)
    if odd or players not in _PLAYER_COUNTS:
        said.decline()
    said.note(told := f"{dealt} cards dealt" if left is None else f"{left} cards left")
    return fact(f"There are {players} players if you have {told}: each is dealt {each} of the {in_all}.", *_OF_THE_DEAL)


_DEALING = "deal dealt dealing deck shuffled opening face mix include"
SENTENCES = (
    Sentence(
        _character_odds,
        CHARACTER,
        rf"(?:{ODDS})\b.*\b(?:{CHARACTER})",
        r"recruit|redraw\w*|shuffl\w+",
        knows=f"{_DEALING} draw drawing",
    ),
    Sentence(
        _red_odds,
        r"reds?|blue",
        rf"(?:{ODDS})\b.*\b(?:reds?|blue)|(?:reds?|blue)\b.*\b(?:{ODDS})",
        rf"{CHARACTER}|wins?|winning",
        knows=f"{_DEALING} team draw drawing different",
    ),
    Sentence(
        _jailed_cards,
        "jailcards",
        r"how many ~~ (?:put|set|lay|use|need|place)|(?:put|set|lay) out",
        knows="middle centre",
    ),
    Sentence(_copies_by_colour, CHARACTER, r"how many\b.*\b(?:reds?|blues?)", unless="doubted|jailed", knows=_DEALING),
    Sentence(
        _dealt_the_half_admiral,
        r"(?:dealt|got|drew|have) (?:the )?half(?: red)? admiral",
        r"am i|do i|must i|which team|what team",
        knows="team",
    ),
    Sentence(_together, CHARACTER, r"how many", knows="plus deck"),
    Sentence(_players_for, r"\d+", HOW_MANY_PLAY, knows=_DEALING),
    Sentence(
        _deal,
        about=r"\d+|deal\w*|me",
        asks=(
            rf"how (?:many|big) ~~ (?:{_LEFT}|dealt?|deck|hands|alignment|reminder)|how many ~~ (?:reds?|blue)|"
            rf"cards (?:dealt|left)|"
            rf"4th red|(?:is|does) the (?:half|admiral) ~~ (?:red|count)|admiral ~ (?:red|blue)|{SETTING_UP}|"
            r"how many cards (?:go|get|do (?:i|we)) ~ out|(?:max\w*|most)(?: number of| possible)? reds?"
        ),
        unless=r"jail\w*|doubted|engine\w*|orbits?|win|discard\w*|recruiter|medical|science|security|tactical",
        knows=f"{_DEALING} max maximum most half",
    ),
    stock_taking(
        _stocks,
        rf"{CHARACTER}|jailcards|(?:character )?cards",
        unless=r"reds?|blues?|dealing|deal|draw|recruiter with|jailed|doubted|crystals?|action",
        knows="tactical looked claiming claims",
    ),
)
