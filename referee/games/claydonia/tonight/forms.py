"""The fields that several of Claydonia's forms have."""

from calculators.claydonia.health import MOST_HP
from referee.frame.surface import Fields
from referee.views.tonight.typed import whole


def place_in(fields: Fields) -> int:
    """Return the place in the arena of the monster that a form is about."""
    return whole(fields.get("fighter", ""), "The monster", 0, 999)


def amount_in(fields: Fields, what: str = "The amount") -> int:
    return whole(fields.get("amount", ""), what, 1, MOST_HP)
