"""The 24-hour clock, and where the five figures stand on it."""

from enum import StrEnum
from typing import Annotated

from calculators.core.fields import about
from calculators.core.inputs import between, sized
from calculators.core.working import Working
from calculators.rally.modes import Colour
from calculators.rally.seating import Seating

NOON = 12
MIDNIGHT = 24

Hour = Annotated[int, between(1, MIDNIGHT)]


class BackwardMidnight(StrEnum):
    COUNTS = "counts"
    FORWARD_ONLY = "forward-only"


class WandererMidnight(StrEnum):
    BOOSTER_ONLY = "booster-only"
    ENDS_ROUND = "ends-round"


class Dial(Seating):
    figures: Annotated[
        dict[Colour, Hour],
        sized(len(Colour), len(Colour)),
        about("Figures", "The hour that each colour stands on. Midnight is 24."),
    ]


def clock(hour: int) -> str:
    return f"{hour:02}:00"


def path(start: int, hours: int) -> list[int]:
    """Return each hour that a figure steps on, the landing last. Negative hours go backwards."""
    direction = 1 if hours > 0 else -1
    return [(start + direction * step - 1) % MIDNIGHT + 1 for step in range(1, abs(hours) + 1)]


def reversing_counts(working: Working) -> bool:
    return working.reading("rally.dispute.backward-midnight", BackwardMidnight) is BackwardMidnight.COUNTS


def wanderer_ends_round(working: Working) -> bool:
    return working.reading("rally.dispute.wanderer-midnight", WandererMidnight) is WandererMidnight.ENDS_ROUND
