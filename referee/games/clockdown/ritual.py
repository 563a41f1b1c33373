"""The eyes-closed ritual in large type, one call at a time. The phone can speak it, as the caller cannot look."""

from collections.abc import Callable

from calculators.setup.checklist import Setup
from referee.frame import surface, url
from referee.frame.surface import Fields

TASK = "ritual"
KEYS = ("ritual", "aloud")
"""In the URL: the number of the call, where 0 comes before anyone shuts their eyes, and whether to speak it."""


def is_open(setup: Setup) -> bool:
    return url.number("ritual", -1, 0, len(setup.ritual)) >= 0


def show(setup: Setup, tick: Callable[[str, Fields], None]) -> None:
    def end(fields: Fields) -> str:
        tick(TASK, fields)
        url.put(**dict.fromkeys(KEYS))
        return ""

    surface.show(
        "ritual",
        "clockdown/ritual.html",
        {"end-ritual": end},
        setup=setup,
        step=url.number("ritual", 0, 0, len(setup.ritual)),
        aloud=url.flag("aloud"),
        href=url.href,
    )
