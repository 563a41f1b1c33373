"""What the inputs and replies of several ops share."""

from typing import Any

from calculators.core.fields import about

Json = dict[str, Any]
GAME = about("Game", "A game's id or name.")
