"""Under ClockDown's calculators."""

from typing import Any

from calculators.tonight.night import Night
from referee.views.tonight.tools import Offer


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    if op != "clockdown.capture" or night is None or outcome.winner:
        return Offer()
    return Offer(label=f"Note {night.match.shown[night.state.holder]}'s failed capture")
