"""Yes-or-no inputs that many powers share."""

from typing import Annotated

from pydantic import StrictBool

from calculators.core.fields import about

Borrowed = Annotated[StrictBool, about("Power is borrowed", "Whether it comes from a hit with Borrow Power.")]
LeftTheTable = Annotated[StrictBool, about("Left the table", "Whether the target ended up off the table.")]
Vampiric = Annotated[StrictBool, about("Vampiric", "Whether you also have Vampiric Regeneration.")]
