"""Spaceship Redoubt: the table, the deck and the deal. The cards deal the teams, never we."""

from calculators.core import facts
from calculators.core.wording import counted, isolated, listed, percent
from calculators.redoubt.deck import Deck, DeckScenario, NoReds, RedCount, TwoReds, deck, likeliest
from calculators.setup.checklist import Checklist, Seat, Setup, Stage, bullets

_RED_COUNT = "redoubt.dispute.red-count"
_TWO_REDS = "redoubt.dispute.two-reds"
_NO_REDS = "redoubt.dispute.no-reds"


def set_up(checklist: Checklist) -> Setup:
    players = checklist.party.players
    cards = deck(DeckScenario(players=players, readings=checklist.party.readings))
    _lay_table(checklist)
    circle = checklist.seat_everyone("Sit round the table", "redoubt.table-setup")
    seats = checklist.from_the_first([Seat(name=name) for name in circle])
    checklist.task(
        "first",
        f"{seats[0].name} goes first, {checklist.how_picked}, and looks after both tracks. The rulebook gives no way "
        "to choose and no direction of play, so we suggest clockwise.",
        "redoubt.table-setup",
        stage=Stage.START,
        brief=isolated(f"{seats[0].name} goes first and looks after both tracks. Turns pass clockwise."),
        ours=True,
        drawn=True,
    )
    checklist.task("reminders", f"Hand out {players} reminder cards, 1 each.", "redoubt.reminder-cards")
    _check_deck(checklist, cards)
    _deal(checklist, cards)
    _choose_alignments(checklist)
    expected = _expect_invaders(checklist, cards)
    return checklist.finish(
        f"Deal {cards.dealt} of the {cards.cards} cards. {expected}",
        seats,
        counts={"dealt": cards.dealt, "undealt": cards.undealt},
        cards={character.name: character.cards for character in cards.characters},
        red_players=cards.red_players,
    )


def _lay_table(checklist: Checklist) -> None:
    pieces = (
        "the Captaincy, which nobody holds yet",
        "Orbits Remaining, with the large red crystal",
        "Engine Repair, with the small crystals",
        f"the {facts.number('redoubt.table-setup', 'jailed_cards')} Jailed cards",
    )
    checklist.task("table", bullets("Put these in the middle:", pieces), "redoubt.table-setup")


def _check_deck(checklist: Checklist, cards: Deck) -> None:
    reds = [character.name for character in cards.characters if character.red_cards]
    checklist.task(
        "deck",
        f"Take all {cards.cards} character cards: {listed(f'{each.cards} {each.name}' for each in cards.characters)}.",
        "redoubt.deck",
    )
    checklist.task(
        "admiral",
        f"Tell everyone that the half-red Admiral counts as {'red' if 'Admiral' in reds else 'blue'} with "
        f"{checklist.party.players} players. So {cards.red_cards} cards are red: one each of {listed(reds)}.",
        "redoubt.settled.half-admiral",
    )


def _deal(checklist: Checklist, cards: Deck) -> None:
    each, players = facts.number("redoubt.dealing", "cards_each"), checklist.party.players
    rest = f"The other {cards.undealt} go face down in the middle."
    if checklist.reading(_RED_COUNT, RedCount) is RedCount.AS_DEALT:
        checklist.task("deal", f"Shuffle, and deal {each} cards each, {cards.dealt} in all. {rest}", "redoubt.dealing")
        return
    checklist.task(
        "deal",
        f"Shuffle the red and the blue cards apart, face down. Make {players} piles of {each}: two with 1 red card, "
        f"the rest all blue. Mix the piles until nobody knows which is which, and take one each. {rest} Shuffle those.",
        "redoubt.dealing",
        _RED_COUNT,
        ours=True,
    )


def _choose_alignments(checklist: Checklist) -> None:
    redeal = checklist.reading(_TWO_REDS, TwoReds) is TwoReds.REDEAL
    checklist.task(
        "alignment",
        "Everyone hides 1 card under their reminder card: that is their team. Anyone dealt a red card must use it.",
        "redoubt.alignment",
        stage=Stage.START,
    )
    checklist.task(
        "two-reds",
        f"With two or more reds, {'say so, and all deal again' if redeal else 'use one, and keep the rest in hand'}.",
        _TWO_REDS,
        stage=Stage.START,
        ours=True,
    )


def _expect_invaders(checklist: Checklist, cards: Deck) -> str:
    """Add the odds as a task, and return them in brief."""
    odds = {count: chance for count, chance in cards.red_players.items() if chance}
    if len(odds) == 1:
        brief = f"Exactly {min(odds)} players are red."
        checklist.task(
            "invaders", f"Tell everyone what to expect. {brief}", _RED_COUNT, stage=Stage.START, tool="redoubt.deck"
        )
        return brief
    text = "Tell everyone that the number of red players varies, and stays secret"
    brief = f"{text}."
    lines = [f"{counted(count, 'red player')}: {percent(chance)}" for count, chance in odds.items()]
    rules = [_RED_COUNT]
    if _NO_REDS in cards.readings:
        rules.append(_NO_REDS)
        if checklist.reading(_NO_REDS, NoReds) is NoReds.REDEAL:
            lines.append("if nobody turns out to be red, the game does not count")
            brief += " If nobody turns out to be red, the game does not count."
    checklist.task(
        "invaders",
        bullets(f"{text}:", lines),
        "redoubt.dealing",
        *rules,
        stage=Stage.START,
        brief=brief,
        tool="redoubt.deck",
    )
    return f"Expect {min(odds)} to {max(odds)} red players, most often {listed(likeliest(odds), 'or')}."
