"""How the target of a Break guess or a capture proves the result."""

from enum import StrEnum

from calculators.core.working import Working

TARGET_REVEAL = "clockdown.dispute.target-reveal"


class TargetReveal(StrEnum):
    ANSWER_ONLY = "answer-only"
    SHOW_CARD = "show-card"


def note_proof(target: str, working: Working) -> None:
    """Note whether the target shows their card. The reading changes neither who breaks nor who wins."""
    if working.reading(TARGET_REVEAL, TargetReveal) is TargetReveal.SHOW_CARD:
        working.step(f"{target} shows their card as proof.", TARGET_REVEAL)
    else:
        working.step(f"{target} answers honestly, and keeps their card hidden.", TARGET_REVEAL)
