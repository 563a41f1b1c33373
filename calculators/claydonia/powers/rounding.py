"""Part of a hand-span, or part of ten hit points."""

from enum import StrEnum
from fractions import Fraction
from math import ceil, floor
from typing import Annotated

from calculators.core.fields import Bounds
from calculators.core.inputs import quoted, quotes_advice
from calculators.core.working import Working

MOST_SPANS = 60
ROUNDING = "claydonia.dispute.rounding"


class Rounding(StrEnum):
    DOWN = "down"
    NEAREST = "nearest"
    UP = "up"


def _measured(spans: object) -> object:
    if isinstance(spans, bool) or not isinstance(spans, int | float) or not 0 <= spans <= MOST_SPANS:
        raise ValueError(f"must be a number from 0 to {MOST_SPANS}, not {quoted(spans)}{quotes_advice(spans)}")
    return spans


Spans = Annotated[float, Bounds(_measured, least=0, most=MOST_SPANS)]


def rounded(amount: Fraction, working: Working) -> int:
    if amount.denominator == 1:
        return int(amount)
    by_reading = {
        Rounding.DOWN: floor(amount),
        Rounding.NEAREST: floor(amount + Fraction(1, 2)),
        Rounding.UP: ceil(amount),
    }
    return by_reading[working.reading(ROUNDING, Rounding)]


def whole_spans(spans: float, working: Working) -> int:
    whole = rounded(Fraction(spans), working)
    if whole != spans:
        working.step(f"A distance of {spans:g} hand-spans counts as {whole}.", ROUNDING)
    return whole


def rounding_if(uneven: object) -> tuple[str, ...]:
    """Return the citation for a step whose sum did not come out even."""
    return (ROUNDING,) if uneven else ()
