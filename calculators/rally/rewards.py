"""What a moving figure earns: Special Actions, Boosters and refreshed ghosts."""

from dataclasses import dataclass, field
from enum import StrEnum

from calculators.core import facts
from calculators.core.wording import counted
from calculators.core.working import Working
from calculators.rally.dial import MIDNIGHT, clock, path
from calculators.rally.modes import Colour, Mode
from calculators.rally.seating import Seating, colour_names
from rules_kb.models import Frozen

FIVE_BOOSTERS = "rally.dispute.five-boosters"
_BACKWARD_REWARDS = "rally.dispute.backward-rewards"
_WANDERER_REWARDS = "rally.dispute.wanderer-rewards"
_REFRESH_WHO = "rally.dispute.refresh-who"
_GHOST_COUNT = "rally.dispute.ghost-count"


def _special_hour() -> int:
    return facts.number("rally.gaining-special-actions", "hour")


class BackwardRewards(StrEnum):
    EITHER_WAY = "either-way"
    FORWARD_ONLY = "forward-only"


class WandererRewards(StrEnum):
    NOTHING = "nothing"
    MOVER = "mover"


class FiveBoosters(StrEnum):
    NO_BOOSTERS = "no-boosters"
    REPLACE_SPECIALS = "replace-specials"
    CHOOSE_PILE = "choose-pile"


class RefreshWho(StrEnum):
    OWNER = "owner"
    MOVER = "mover"


class GhostCount(StrEnum):
    PER_PERSON = "per-person"
    PER_FIGURE = "per-figure"


class _RefreshCard(Frozen):
    morning: int
    evening: int


def refresh_hours() -> set[int]:
    return {hour for card in facts.rows("rally.ghost-refresh", _RefreshCard) for hour in (card.morning, card.evening)}


@dataclass
class Rewards:
    """What one card has earned so far. The mover is whoever played it; a list names a colour once for each card."""

    seating: Seating
    working: Working
    boosters_gained: int = 0
    special_actions: list[Colour] = field(default_factory=list)
    owner_boosters: list[Colour] = field(default_factory=list)
    pile_choices: list[Colour] = field(default_factory=list)
    ghosts_refreshed: list[Colour] = field(default_factory=list)
    ghost_cards: int = 0
    mover_special_actions: int = 0
    mover_ghost_refreshed: bool = False

    def collect(self, colour: Colour, start: int, hours: int) -> None:
        stepped = path(start, hours)
        wanders = colour in self.seating.wanderers
        if wanders and MIDNIGHT in stepped and self._pays(hours):
            self.boosters_gained += stepped.count(MIDNIGHT)
            self.working.step(
                f"The {colour.label} Wanderer goes onto or past 24:00, so whoever played the card takes "
                f"{counted(stepped.count(MIDNIGHT), 'Booster')}.",
                "rally.gaining-boosters",
            )
        if (
            _special_hour() in stepped
            and (not wanders or self._mover_benefits(colour, _special_hour()))
            and self._pays(hours)
        ):
            self._special(colour, stepped.count(_special_hour()))
        if stepped[-1] in refresh_hours() and (not wanders or self._mover_benefits(colour, stepped[-1])):
            self._refresh(colour, stepped[-1])

    def _pays(self, hours: int) -> bool:
        if hours > 0:
            return True
        pays = self.working.reading(_BACKWARD_REWARDS, BackwardRewards) is BackwardRewards.EITHER_WAY
        self.working.step(f"A backward move earns {'cards too' if pays else 'no cards'}.", _BACKWARD_REWARDS)
        return pays

    def _mover_benefits(self, colour: Colour, hour: int) -> bool:
        if self.working.reading(_WANDERER_REWARDS, WandererRewards) is WandererRewards.MOVER:
            return True
        self.working.step(f"{colour.label} has no owner, so {clock(hour)} earns nobody anything.", _WANDERER_REWARDS)
        return False

    def _special(self, colour: Colour, count: int) -> None:
        taker, card, rule = "its owner", "Special Action card", "rally.special-action-recipient"
        house_rule = None if self.seating.wanderers else self.working.reading(FIVE_BOOSTERS, FiveBoosters)
        if colour in self.seating.wanderers:
            self.mover_special_actions += count
            taker, rule = "whoever played the card", _WANDERER_REWARDS
        elif house_rule is FiveBoosters.REPLACE_SPECIALS:
            self.owner_boosters += [colour] * count
            card, rule = "Booster", FIVE_BOOSTERS
        elif house_rule is FiveBoosters.CHOOSE_PILE:
            self.pile_choices += [colour] * count
            card, rule = "Special Action or Booster card", FIVE_BOOSTERS
        else:
            self.special_actions += [colour] * count
        self.working.assume("rally.dispute.side-piles")
        self.working.step(
            f"{colour.label} lands on or crosses {clock(_special_hour())}, so {taker} takes {counted(count, card)}.",
            "rally.gaining-special-actions",
            rule,
        )

    def _refresh(self, colour: Colour, hour: int) -> None:
        wanders = colour in self.seating.wanderers
        if wanders or self.working.reading(_REFRESH_WHO, RefreshWho) is RefreshWho.MOVER:
            self.mover_ghost_refreshed = True
            who, rules = (
                "whoever played the card may refresh their ghost",
                [_WANDERER_REWARDS if wanders else _REFRESH_WHO],
            )
        else:
            who, rules = self._refresh_owners(colour)
            self.ghosts_refreshed.append(colour)
        self.working.step(f"{colour.label} lands exactly on {clock(hour)}, so {who}.", "rally.ghost-refresh", *rules)

    def _refresh_owners(self, colour: Colour) -> tuple[str, list[str]]:
        """Count the Ghost cards that may now flip, and say whose they are."""
        side = self.seating.side_of(colour)
        if self.seating.mode is not Mode.DUEL and self.seating.head_count < 6:
            self.ghost_cards += 1
            return "its owner may refresh their ghost", []
        if self.working.reading(_GHOST_COUNT, GhostCount) is GhostCount.PER_FIGURE:
            self.ghost_cards += 1
            return f"only the {colour.label} Ghost card may be refreshed", [_GHOST_COUNT]
        people = self.seating.head_count // len(self.seating.sides)
        if not set(side) & set(self.ghosts_refreshed):
            self.ghost_cards += people
        who = "the player" if people == 1 else f"each of the {people} teammates"
        return f"{who} with {colour_names(side)} may refresh their ghost", [_GHOST_COUNT]

    def sentences(self) -> list[str]:
        """Return the rewards, briefly. "You" played the card."""
        mine = [
            counted(count, card)
            for count, card in ((self.boosters_gained, "Booster"), (self.mover_special_actions, "Special Action"))
            if count
        ]
        said = [f"You take {' and '.join(mine)}."] if mine else []
        for colours, card in (
            (self.special_actions, "Special Action"),
            (self.owner_boosters, "Booster"),
            (self.pile_choices, "Special Action or Booster"),
        ):
            if colours:
                said.append(f"{card} for {colour_names(colours)}.")
        if self.ghosts_refreshed:
            ghosts = "Ghost" if self.ghost_cards == 1 else f"{self.ghost_cards} ghosts"
            said.append(f"{ghosts} refreshed for {colour_names(self.ghosts_refreshed)}.")
        return [*said, "Your ghost is refreshed."] if self.mover_ghost_refreshed else said
