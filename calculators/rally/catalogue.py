"""24/7 Rally's calculators, the most used first."""

from calculators.core.working import Calculator
from calculators.rally.card import Play
from calculators.rally.midnight import Approach, ways_to_midnight
from calculators.rally.move import move
from calculators.rally.score import RoundEnd, score
from calculators.rally.sheet import Sheet, standings

_MID_ROUND = {"red": 21, "blue": 15, "green": 10, "purple": 16, "yellow": 22}

SCORE = Calculator(
    op="rally.score",
    label="Score",
    title="Score the round",
    scenario=RoundEnd,
    run=score,
    serves=(
        "rally.scoring",
        "rally.wanderer-baseline",
        "rally.cards-run-out",
        "rally.free-for-all-victory",
        "rally.settled.wanderer-baseline",
        "rally.dispute.example-swap",
        "rally.dispute.morning-shift",
        "rally.dispute.noon",
        "rally.dispute.wanderer-shift",
        "rally.dispute.deck-out-closest",
        "rally.dispute.deck-out-points",
    ),
    asks=(
        "score this round",
        "work out our points",
        "round score calculator",
        "how many points does each of us get",
        "red is on 24 and blue is on 7, what do we score",
        "calculate the points from where the figures are",
        "count the points with the wanderer in last place",
        "score a figure that is on a morning hour",
        "the cards ran out, work out who is closest",
        "someone hit midnight, do the scoring for us",
        "points for finishing 8 hours ahead of last",
    ),
    example={"figures": {"red": 24, "blue": 19, "green": 16, "purple": 20, "yellow": 21}, "wanderers": ["yellow"]},
)

MOVE = Calculator(
    op="rally.move",
    label="Play a card",
    title="What does this card do?",
    scenario=Play,
    run=move,
    serves=(
        "rally.turn",
        "rally.hour-card",
        "rally.move-order",
        "rally.time-jump",
        "rally.deja-vu",
        "rally.booster",
        "rally.playing-special-cards",
        "rally.gaining-boosters",
        "rally.gaining-special-actions",
        "rally.special-action-recipient",
        "rally.ghost-refresh",
        "rally.wanderer",
        "rally.missing-midnight",
        "rally.settled.both-colours",
        "rally.settled.overshoot",
        "rally.settled.stack-specials",
        "rally.dispute.second-move",
        "rally.dispute.duel-parking",
        "rally.dispute.modifier-order",
        "rally.dispute.wanderer-midnight",
        "rally.dispute.wanderer-rewards",
        "rally.dispute.backward-midnight",
        "rally.dispute.backward-rewards",
        "rally.dispute.refresh-who",
        "rally.dispute.ghost-count",
        "rally.dispute.five-boosters",
        "rally.dispute.six-team-finish",
        "rally.dispute.four-team-finish",
    ),
    asks=(
        "where do the figures land if I play this card",
        "work out this move",
        "move calculator",
        "what does this move trigger",
        "I am on 22 and move 5, where do I end up",
        "calculate a card with a booster and time jump",
        "where does deja vu take me from 3",
        "try a card on the dial",
        "compare moving red first with moving blue first",
        "what do I get for moving the wanderer 4 from 22",
        "simulate my turn",
    ),
    example={"figures": _MID_ROUND, "wanderers": ["yellow"], "card": [["blue", 5], ["red", 2]]},
)

MIDNIGHT = Calculator(
    op="rally.midnight",
    label="Midnight",
    title="What gets me to midnight?",
    scenario=Approach,
    run=ways_to_midnight,
    serves=(
        "rally.objective",
        "rally.missing-midnight",
        "rally.dispute.backward-midnight",
        "rally.time-jump",
        "rally.deja-vu",
        "rally.booster",
    ),
    asks=(
        "what gets me to midnight",
        "which card do I need to land on 24",
        "how many hours do I have left to go",
        "I am on 19, what number do I need",
        "can I finish this turn",
        "ways to land exactly on midnight",
        "which booster would get me to 24",
        "can I reach midnight from 17 with a time jump",
        "what card takes me back to midnight from 2",
        "how far am I from midnight",
        "which cards would let red finish",
    ),
    example={"figures": _MID_ROUND, "wanderers": ["yellow"], "colour": "red"},
)

SHEET = Calculator(
    op="rally.sheet",
    label="Score sheet",
    title="Our score sheet",
    scenario=Sheet,
    run=standings,
    serves=(
        "rally.lowest-score-bonus",
        "rally.free-for-all-victory",
        "rally.duel-victory",
        "rally.team-victory",
        "rally.dispute.catch-up",
        "rally.dispute.pass-24-together",
        "rally.scoring",
    ),
    asks=(
        "keep score for us",
        "open the score sheet",
        "add up our rounds",
        "what are the running totals",
        "who is winning so far",
        "has anyone got to 24 points yet",
        "work out who gets the catch-up card",
        "correct last round's score",
        "track how many rounds each team has won",
        "scoreboard",
        "write down the points for this round",
    ),
    example={
        "wanderers": ["yellow"],
        "rounds": [
            {"points": {"red": 8, "blue": 3, "green": 0, "purple": 4}, "winners": ["red"]},
            {"points": {"red": 2, "blue": 9, "green": 5, "purple": 0}, "winners": ["blue"]},
        ],
    },
)

CALCULATORS = (SCORE, MOVE, MIDNIGHT, SHEET)
