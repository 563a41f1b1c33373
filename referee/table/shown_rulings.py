"""A ruling as other programs get it."""

from pydantic import BaseModel, ConfigDict, Field

from referee.table.rulings import Ruling


class TableRuling(BaseModel):
    """What a table decided, which outranks the rulebook and our suggestion at that table."""

    model_config = ConfigDict(frozen=True)

    question: str = Field(description="What it decides: the dispute's title, or a house rule's own question.")
    text: str = Field(description="The ruling, which may be in the table's own words.")
    dispute: str | None = Field(description="The id of the dispute that it settles. Null for a house rule.")
    reading: str | None = Field(description="The id of the reading that calculators follow. Null if it adopts none.")
    this_game_only: bool = Field(description="Whether it ends with the game in progress.")


def shown(ruling: Ruling) -> TableRuling:
    """Return a ruling without its history, or any key that an imported file added to it."""
    return TableRuling(**ruling.model_dump(include=set(TableRuling.model_fields)))
