"""Singularity's calculators, the most used first."""

from calculators.core.working import Calculator
from calculators.singularity.move import move
from calculators.singularity.plan import Plan
from calculators.singularity.score import FinalCount, score


def _entries(names: str) -> tuple[str, ...]:
    return tuple(f"singularity.{name}" for name in names.split())


MOVE = Calculator(
    op="singularity.move",
    label="Move",
    title="May this piece move?",
    scenario=Plan,
    run=move,
    serves=_entries(
        """turn magnetar pulsar accretion-disk relativistic-jet green-spaces event-horizon event-horizon-cards
        exact-roll singularity start returning-to-start drop-zone take-card wormhole group-move extra-move
        opponent-lands-on-you own-piece-lands-on-you directions getting-cards special-spaces
        settled.parity settled.exact settled.own-at-start settled.card-count settled.chain-trigger
        dispute.drop-zone dispute.one-move dispute.mixed-stack dispute.chain dispute.chain-blocked
        dispute.chain-space-effect dispute.one-way-spaces dispute.green-direction dispute.green-horizon
        dispute.horizon-retreat dispute.horizon-card dispute.wormhole-limits dispute.self-capture dispute.eliminated"""
    ),
    asks=(
        "may I move this piece",
        "check whether my move is legal",
        "move checker",
        "which rolls let me move this piece",
        "what do I need to roll",
        "odds of getting off the magnetar",
        "chance of leaving the pulsar",
        "I rolled a 5 and the piece is 3 from singularity, can it move",
        "work out how many cards I draw for this move",
        "work out how far the piece goes with the extra move",
        "can I go back 4 when I am 2 past the event horizon",
        "probability that I can move",
    ),
    example={"space": "plain", "piece": "opponent", "direction": "forward", "roll": 3},
)

SCORE = Calculator(
    op="singularity.score",
    label="Final score",
    title="Who won?",
    scenario=FinalCount,
    run=score,
    serves=_entries("winning last-player settled.survivor-score dispute.tie dispute.no-survivor"),
    asks=(
        "work out the final score",
        "add up our scores",
        "score calculator",
        "work out who won",
        "count up the pieces at the end",
        "I collected 3 and the last player has 2 plus 1 on the board, who wins",
        "tally the game",
        "break our tie",
        "total everyone's captures",
        "calculate the winner",
    ),
    example={"collected": {"Player 1": 1, "Player 2": 3, "Player 3": 1}, "survivor": "Player 1", "pieces_left": 1},
)

CALCULATORS = (MOVE, SCORE)
