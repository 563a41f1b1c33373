"""ClockDown's eyes-closed ritual. It depends on nobody's card, so its wording and pace give nothing away."""

from enum import StrEnum

from calculators.setup.checklist import Call


class SingularityEyes(StrEnum):
    EYES_SHUT = "eyes-shut"
    MAY_LOOK = "may-look"


def script(first: str, has_paradox: bool, eyes: SingularityEyes) -> list[Call]:
    paradox = " The Paradox never looks or signals." if has_paradox else ""
    limit = "keep your own eyes shut" if eyes is SingularityEyes.EYES_SHUT else "look only when you hold the die"
    lap_done = f"When the die is back with {first}"

    def lap(team: str) -> str:
        return (
            f"{team} Singularity, hand up, and {limit}. Pass the die clockwise. "
            f"{team} players: look while you hold it, then shut your eyes again."
        )

    return [
        Call(
            say="Close your eyes",
            do=f"Everyone, including {first}, who has the die.{paradox}",
            until="When all is still",
        ),
        Call(say="Team Blue", do=lap("Blue"), until=lap_done),
        Call(say="Team Red", do=f"Blue Singularity, hand down. {lap('Red')}", until=lap_done),
        Call(say="Hand down", do="Red Singularity, lower your hand. All eyes stay shut.", until="After a moment"),
        Call(say="Open your eyes", do=f"{first} takes the first turn.", until="Time to play"),
    ]
