"""Spaceship Redoubt's calculators, the one that a table needs first at the head."""

from calculators.core.working import Calculator
from calculators.redoubt.call import Ending, call
from calculators.redoubt.deck import DeckScenario, deck
from calculators.redoubt.doubtful import Challenge, doubtful
from calculators.redoubt.options import Moment, options


def _entries(names: str) -> tuple[str, ...]:
    return tuple(f"redoubt.{name}" for name in names.split())


DOUBTFUL = Calculator(
    op="redoubt.doubtful",
    label="Doubtful",
    title="Someone called “Doubtful”",
    scenario=Challenge,
    run=doubtful,
    serves=_entries(
        """doubtful medical captaincy final-orbit empty-hand settled.wrong-doubter settled.alignment-no-proof
        settled.paid-security dispute.action-after-doubt dispute.proof-card dispute.lost-card dispute.many-doubters
        dispute.free-doubt dispute.captain-doubt dispute.captain-medical dispute.medical-penalty"""
    ),
    asks=(
        "resolve a challenge",
        "resolve this doubtful call",
        "work out who loses a card",
        "challenge calculator",
        "someone called doubtful, walk us through it",
        "I doubted the captain on the final orbit, work out the result",
        "does the action go through after this challenge",
        "she showed the card and I have one card left, what is the result",
        "settle a bluff call",
        "three of us doubted at once and he had it, who pays",
    ),
    example={"action": "engineer", "proof": "hand"},
)

OPTIONS = Calculator(
    op="redoubt.options",
    label="My options",
    title="What may I do now?",
    scenario=Moment,
    run=options,
    serves=_entries(
        """actions-in-jail turn jailing unjailing security empty-hand final-orbit captaincy settled.last-card-escape
        settled.veto-for-others dispute.discard-timing dispute.prisoner-jails dispute.jailed-captain
        dispute.prisoner-calls dispute.target-prisoner dispute.pass dispute.free-doubt"""
    ),
    asks=(
        "what may I do now",
        "list my options",
        "show my legal moves",
        "what are my choices this turn",
        "I am in jail with one card, list what I can do",
        "options for a jailed captain",
        "everything I am allowed to do on the final orbit",
        "what can I do when it is not my turn",
        "check which actions are open to me",
        "I have no cards left, what options remain",
    ),
    example={"cards": 2},
)

CALL = Calculator(
    op="redoubt.call",
    label="Who won?",
    title="Who has won?",
    scenario=Ending,
    run=call,
    serves=_entries(
        """calling-the-end blue-victory red-victory orbits engine-repair-track settled.over-repair
        settled.red-may-call settled.jailed-blues dispute.call-vs-engine dispute.red-miscall dispute.single-free
        dispute.call-interrupt dispute.prisoner-calls dispute.final-orbit dispute.first-tick
        dispute.jailed-timekeeper dispute.no-reds"""
    ),
    asks=(
        "work out who won",
        "the end was called, who won",
        "calculate the winner",
        "check the result of the game",
        "blue called with one red free and the engine on green, who wins",
        "red called the end and two blues are out of jail, work out the result",
        "we revealed our cards, which team won",
        "how many rounds do we have left",
        "work out whether this is the final orbit",
        "the crystal has one space left, is the game over",
    ),
    example={"caller": "blue", "opponents_free": 0, "engine": "green"},
)

DECK = Calculator(
    op="redoubt.deck",
    label="Deck",
    title="The deck and the deal",
    scenario=DeckScenario,
    run=deck,
    serves=_entries(
        """deck dealing alignment settled.deck-size settled.half-admiral dispute.red-count dispute.two-reds
        dispute.no-reds"""
    ),
    asks=(
        "odds of how many invaders there are",
        "chance that nobody is red",
        "probability of two red players with five of us",
        "how many reds should we expect with seven players",
        "chance of being dealt two red cards",
        "odds of being dealt an engineer",
        "how likely is a hand to have security",
        "deck composition for six players",
        "distribution of red players",
        "deck calculator",
        "how many cards stay undealt with five players",
    ),
    example={"players": 6},
)

CALCULATORS = (DECK, DOUBTFUL, OPTIONS, CALL)
