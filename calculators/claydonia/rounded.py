"""An outcome whose odds nearly any reading moves by a hair."""

from typing import Any

from calculators.core.working import Outcome


class RoundedOutcome(Outcome):
    """Another reading is worth showing only if it changes the figures as the headline rounds them."""

    def result(self) -> dict[str, Any]:
        return {"rounded": self.headline}
