"""Claydonia in progress: the monsters, their hit points, the turn, and what revealed powers count."""

from collections.abc import Container
from typing import Annotated, Any, Self

from pydantic import StrictBool

from calculators.claydonia.health import (
    MOST_HP,
    MOST_MISSILE_DICE,
    MOST_SPLITS,
    HitPoints,
    plain_hit_points,
    usual_hit_points,
)
from calculators.claydonia.limbs import Dice, Limb, most_attacks
from calculators.claydonia.monster import ENDURANCE, MOST_LEGS, MOST_MISSILES, MUTATION, Power
from calculators.core.inputs import Input, Name, between, sized
from calculators.core.wording import counted, isolated, listed
from calculators.tonight.events import MOST_SEATS, Change, Names, Place, Started, at_place, changed, replaced
from calculators.tonight.seats import Absence, Seated, first_order
from rules_kb.loading import library
from rules_kb.models import Frozen

STOMP = "claydonia.stomp"
CHARGE = "claydonia.charge"
BLOBS = "claydonia.blobs-of-death"
DIVIDE = "claydonia.divide-self"
TRADE = "claydonia.trade-bodies"

_Round = Annotated[int, between(1, 9_999)]


class Body(Input):
    """What anyone can see of a monster, so never its power. `attacks` are the limbs that it uses."""

    name: Name
    hp: HitPoints
    legs: Annotated[int, between(0, MOST_LEGS)] = 0
    attacks: Annotated[tuple[Limb, ...], sized(1, 5)]
    missiles: Annotated[tuple[Dice, ...], sized(0, MOST_MISSILES)] = ()

    @property
    def bonus(self) -> int:
        """Return what a power has added to its hit points, or taken off, in the builder."""
        return self.hp - plain_hit_points(sum(self.missiles))


class Basis(Frozen):
    """What a starting total rests on: the missile dice paid for, the times it was halved, and what was added to it."""

    missile_dice: int = 0
    halvings: int = 0
    added: int = 0


class Use(Frozen):
    power: str
    round: int
    hit: bool


class Fighter(Frozen):
    """`spent` counts this round's attacks. `half` numbers the parts of a divided monster from 1.

    A part has been through `splits`, from a monster that started on `whole_hp`. `body_from` is the place of the
    monster whose body it has by a trade. A body that `is_split` is the whole monster's, and lends only its name.
    A latecomer's starting total has a `ceiling`.
    """

    seat: int
    hp: int
    starting_hp: int
    body: Body | None = None
    spent: int = 0
    powers: tuple[str, ...] = ()
    uses: tuple[Use, ...] = ()
    half: int = 0
    splits: int = 0
    whole_hp: int | None = None
    body_from: int | None = None
    is_split: bool = False
    basis: Basis = Basis()
    ceiling: int | None = None

    @property
    def form(self) -> Body | None:
        """Return its legs and attacks, if they are known."""
        return None if self.is_split else self.body

    @property
    def attacks(self) -> int:
        return len(self.body.attacks) if self.body else most_attacks()

    @property
    def saved(self) -> int:
        return max(self.attacks - self.spent, 0)

    @property
    def missile_dice(self) -> int:
        """Return the missile dice that it paid for, up to the most that a calculator takes."""
        return min(self.basis.missile_dice, MOST_MISSILE_DICE)

    @property
    def halvings(self) -> int:
        """Return how often its starting total was halved, up to the most that a calculator takes."""
        return min(self.basis.halvings, MOST_SPLITS)

    def uses_of(self, power: str) -> list[Use]:
        return [use for use in self.uses if use.power == power]

    def total_in(self, body: Body) -> int:
        """Return its starting total in a new body.

        A half keeps its share. What Endurance, Mutation or a win has changed stays, unless the body allows for it.
        """
        if self.basis.halvings:
            return self.starting_hp
        if self.ceiling:
            return min(body.hp, self.ceiling)
        if self.body is None:
            return body.hp if body.bonus or self.starting_hp == usual_hit_points() else self.starting_hp
        if body.bonus and not self.body.bonus:
            return body.hp
        added = self.basis.added
        # A power that is still hidden may be one of those, and the total that it gave is public.
        if not body.bonus and (not self.powers or ENDURANCE in self.powers or MUTATION in self.powers):
            added += self.body.bonus
        return min(max(body.hp + added, 1), MOST_HP)

    def called(self, names: Names) -> str:
        monster = isolated(self.body.name) if self.body else "monster"
        return f"{names[self.seat]}'s {monster}{f' ({self.half})' if self.half else ''}"


class Arena(Seated):
    """A fighter keeps its place in `fighters`. Halves and latecomers are added at the end."""

    fighters: tuple[Fighter, ...]
    round: int = 1

    def fighter(self, place: int) -> Fighter:
        return at_place(self.fighters, place)

    def place_of(self, seat: int) -> int:
        """Return the place of a seat's monster, or of its first half."""
        return next(place for place, fighter in enumerate(self.fighters) if fighter.seat == seat)

    def after(self, seat: int, among: Container[int] | None = None) -> int:
        """Unless told among whom, pass over those with no hit points, while anyone else has some."""
        standing = {each.seat for each in self.fighters if each.hp > 0} - set(self.away)
        return super().after(seat, (standing or None) if among is None else among)

    def passed_to(self, seat: int) -> Self:
        return changed(self.in_round(self.round + self.goes_round(seat)), turn=seat)

    def in_round(self, number: int) -> Self:
        """Return the arena in a round. In a new one, attacks come back and latecomers enter."""
        if number == self.round:
            return self
        fighters = tuple(changed(each, spent=0) if each.spent else each for each in self.fighters)
        away = {seat: why for seat, why in self.away.items() if why is not Absence.COMING}
        return changed(self, fighters=fighters, away=away, round=number)

    def having(self, place: int, **fields: Any) -> Self:
        return changed(self, fighters=replaced(self.fighters, place, changed(self.fighter(place), **fields)))


def begin(start: Started) -> Arena:
    seats, points = first_order(start), usual_hit_points()
    return Arena(fighters=tuple(Fighter(seat=seat, hp=points, starting_hp=points) for seat in seats), order=seats)


class _OfOne(Change[Arena]):
    fighter: Place

    def who(self, state: Arena, names: Names) -> str:
        return state.fighter(self.fighter).called(names)


class Entered(_OfOne):
    """Lost hit points carry over to a new body, as they do in a Shape-Shift.

    With `keeps_total`, so does a half's share or a changed starting total. Without it, the body's own total stands.
    """

    KIND = "entered"

    body: Body
    keeps_total: StrictBool = False

    def applied(self, state: Arena) -> Arena:
        old = state.fighter(self.fighter)
        total = old.total_in(self.body) if self.keeps_total else self.body.hp
        basis = Basis(missile_dice=sum(self.body.missiles), added=total - self.body.hp)
        return state.having(
            self.fighter,
            body=self.body,
            is_split=False,
            hp=total - (old.starting_hp - old.hp),
            starting_hp=total,
            basis=old.basis if old.basis.halvings else basis,
        )

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        return f"{self.who(after, names)} entered the arena on {after.fighter(self.fighter).hp} HP."

    def basis(self, state: Arena) -> object:
        return state.fighter(self.fighter).body


class _Points(_OfOne):
    ECHO = 20

    amount: HitPoints

    def basis(self, state: Arena) -> object:
        return state.fighter(self.fighter).hp


class Damage(_Points):
    """`by` and `power` also count a use of a revealed power, such as a Stomp."""

    KIND = "damage"

    by: Place = 0
    power: Power | None = None

    def applied(self, state: Arena) -> Arena:
        state = Used(fighter=self.by, power=self.power).applied(state) if self.power else state
        return state.having(self.fighter, hp=state.fighter(self.fighter).hp - self.amount)

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        cause = f" from {names[after.fighter(self.by).seat]}'s {library()[self.power].title}" if self.power else ""
        left = max(after.fighter(self.fighter).hp, 0)
        return f"{self.who(after, names)} took {self.amount}{cause}, leaving {left} HP."


class Healed(_Points):
    """`most` is the maximum under the ruling of the moment."""

    KIND = "healed"

    most: HitPoints = MOST_HP

    def applied(self, state: Arena) -> Arena:
        hp = state.fighter(self.fighter).hp
        return state.having(self.fighter, hp=max(hp, min(max(hp, 0) + self.amount, self.most)))

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        was, now = max(before.fighter(self.fighter).hp, 0), after.fighter(self.fighter).hp
        capped = ", its maximum" if now - was < self.amount else ""
        return f"{self.who(after, names)} healed {now - was}, to {now} HP{capped}."


class StartsOn(_Points):
    """A starting total that missiles, a power or an earlier win has changed."""

    KIND = "starts-on"
    ECHO = 0

    def applied(self, state: Arena) -> Arena:
        old = state.fighter(self.fighter)
        more = self.amount - old.starting_hp
        basis = changed(old.basis, added=old.basis.added + more)
        return state.having(self.fighter, starting_hp=self.amount, hp=old.hp + more, basis=basis, ceiling=None)

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        return f"{self.who(after, names)} starts on {self.amount} HP."


class Reshaped(_OfOne):
    """A power has changed its hit points and their maximum together."""

    KIND = "reshaped"

    hp: Annotated[int, between(-MOST_HP, 2 * MOST_HP)]
    most: HitPoints

    def applied(self, state: Arena) -> Arena:
        return state.having(self.fighter, hp=self.hp, starting_hp=self.most)

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        return f"{self.who(after, names)} now has {max(self.hp, 0)} HP of {self.most}."

    def basis(self, state: Arena) -> object:
        return state.fighter(self.fighter).hp


class Saved(_OfOne):
    KIND = "saved"

    attacks: Annotated[int, between(0, 5)]

    def applied(self, state: Arena) -> Arena:
        return state.having(self.fighter, spent=max(state.fighter(self.fighter).attacks - self.attacks, 0))

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        return f"{self.who(after, names)} has {counted(after.fighter(self.fighter).saved, 'attack')} saved."

    def basis(self, state: Arena) -> object:
        return state.round


class Revealed(_OfOne):
    KIND = "revealed"

    power: Power

    def applied(self, state: Arena) -> Arena:
        return state.having(
            self.fighter, powers=tuple(dict.fromkeys((*state.fighter(self.fighter).powers, self.power)))
        )

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        return f"{self.who(after, names)} revealed {library()[self.power].title}."


class Used(_OfOne):
    KIND = "used"
    ECHO = 20

    power: Power
    hit: StrictBool = True

    def applied(self, state: Arena) -> Arena:
        fighter = state.fighter(self.fighter)
        if self.power not in fighter.powers:
            raise ValueError("Reveal that power first.")
        return state.having(self.fighter, uses=(*fighter.uses, Use(power=self.power, round=state.round, hit=self.hit)))

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        return f"{self.who(after, names)} {'used' if self.hit else 'missed with'} {library()[self.power].title}."

    def basis(self, state: Arena) -> object:
        return state.fighter(self.fighter).uses


class Divided(_OfOne):
    """The first half gets any spare point. `hurt` is the Clay Master's damage to each."""

    KIND = "divided"
    LAST_ONLY = True

    hurt: Annotated[tuple[Annotated[int, between(0, MOST_HP)], ...], sized(2, 2)] = (0, 0)

    def applied(self, state: Arena) -> Arena:
        whole = state.fighter(self.fighter)
        if whole.hp < 2 or len(state.fighters) == MOST_SEATS:
            raise ValueError("That monster cannot divide any further.")
        parts = sum(each.seat == whole.seat for each in state.fighters)
        hp, most = whole.hp // 2, whole.starting_hp // 2
        both = {
            "splits": whole.splits + 1,
            "whole_hp": whole.whole_hp or whole.starting_hp,
            "is_split": True,
            "basis": changed(whole.basis, halvings=whole.basis.halvings + 1),
        }
        new = changed(whole, **both, hp=hp - self.hurt[1], starting_hp=max(most, 1), half=parts + 1)
        larger = {"hp": whole.hp - hp - self.hurt[0], "starting_hp": whole.starting_hp - most}
        state = state.having(self.fighter, **both, **larger, half=whole.half or 1)
        return changed(state, fighters=(*state.fighters, new))

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        first, second = (max(half.hp, 0) for half in (after.fighter(self.fighter), after.fighters[-1]))
        return f"{self.who(before, names)} divided, into {first} HP and {second} HP."

    def basis(self, state: Arena) -> object:
        return state.fighter(self.fighter)


class Traded(_OfOne):
    """Powers stay with their players. So does the maximum, if `own_maximum`."""

    KIND = "traded"
    ECHO = 20
    LAST_ONLY = True

    other: Place
    own_maximum: StrictBool = False

    def applied(self, state: Arena) -> Arena:
        one, other = state.fighter(self.fighter), state.fighter(self.other)
        for place, giver, own, new in ((self.fighter, self.other, one, other), (self.other, self.fighter, other, one)):
            maximum = own if self.own_maximum else new
            origin = giver if new.body_from is None else new.body_from
            body_from = None if origin == place else origin
            state = state.having(place, body=new.body, is_split=new.is_split, hp=new.hp, body_from=body_from)
            state = state.having(place, starting_hp=maximum.starting_hp, basis=maximum.basis)
        return state

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        return f"{self.who(before, names)} traded bodies with {before.fighter(self.other).called(names)}."

    def basis(self, state: Arena) -> object:
        return state.fighter(self.fighter), state.fighter(self.other)


class Turn(Change[Arena]):
    """Attacks come back with each round."""

    KIND = "turn"

    seat: Place
    round: _Round

    def applied(self, state: Arena) -> Arena:
        at_place(state.order, self.seat)
        state = state.in_round(self.round)
        if self.seat in state.away:
            raise ValueError("That player is sitting out.")
        return changed(state, turn=self.seat)

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        return f"{f'Round {self.round}: ' if self.round != before.round else ''}{names[self.seat]}'s turn."

    def basis(self, state: Arena) -> object:
        return state.turn, state.round


class Ordered(Change[Arena]):
    """A new initiative order. A round that has only just begun goes to its new first seat."""

    KIND = "ordered"

    order: Annotated[tuple[Place, ...], sized(1, MOST_SEATS)]

    def applied(self, state: Arena) -> Arena:
        if sorted(self.order) != sorted(state.order):
            raise ValueError("The order must name each player once.")
        ordered = changed(state, order=self.order)
        return changed(ordered, turn=ordered.taking_turns[0]) if state.turn == state.taking_turns[0] else ordered

    def told(self, before: Arena, after: Arena, names: Names) -> str:
        return f"The turn order is now {listed(names[seat] for seat in self.order)}."

    def basis(self, state: Arena) -> object:
        return state.order


CHANGES = (Entered, Damage, Healed, StartsOn, Reshaped, Saved, Revealed, Used, Divided, Traded, Turn, Ordered)
