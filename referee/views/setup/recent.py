"""The table's people, as some calculators still ask for them."""

from typing import NamedTuple

from referee.views import phone


class Recent(NamedTuple):
    players: int
    names: tuple[str, ...]


def recall(game_id: str) -> Recent | None:
    return Recent(len(names), names) if (names := phone.people(game_id)) else None
