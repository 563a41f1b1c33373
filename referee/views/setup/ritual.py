"""A script in large type, one call at a time. The phone can speak it, as the caller's eyes are shut too."""

from collections.abc import Mapping

from calculators.setup.checklist import Setup
from referee.frame import surface, url
from referee.frame.surface import Action


def is_open(setup: Setup) -> bool:
    return bool(setup.ritual) and url.number("ritual", -1, 0, len(setup.ritual)) >= 0


def show(setup: Setup, actions: Mapping[str, Action]) -> None:
    """Step 0 comes before anyone shuts their eyes."""
    surface.show(
        "ritual",
        "setup/ritual.html",
        actions,
        setup=setup,
        step=url.number("ritual", 0, 0, len(setup.ritual)),
        aloud=url.flag("aloud"),
        href=url.href,
    )
