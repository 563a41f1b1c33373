"""24/7 Rally in progress: who has which colours, the dial, and the rounds on the score sheet."""

import math
from typing import Annotated, Self

from calculators.core import facts
from calculators.core.inputs import LONGEST_NAME, sized
from calculators.core.wording import listed
from calculators.rally.dial import MIDNIGHT, Hour, clock
from calculators.rally.modes import Colour, Mode
from calculators.rally.seating import Seating, Side, seating_in_play, side_name
from calculators.rally.sheet import MOST_ROUNDS, Round, Sheet, side_id
from calculators.rally.tonight.corrections import merged
from calculators.tonight.events import Change, Event, Id, Names, Seat, Started, Stored, changed, replaced
from calculators.tonight.seats import Absence, Seated, first_order


class Race(Seated):
    """`colours` are by seat. `rounds` are by the id of the event that scored them.

    `promised` is the Wanderer that each latecomer will take over. A game that is cut short has a `last_round`.
    While it `awaits_starter`, no turn has been noted since a round was scored, and a ruling says whose it is.
    """

    seating: Seating
    colours: tuple[Side, ...]
    figures: dict[Colour, int]
    rounds: dict[str, Round] = {}
    promised: dict[int, Colour] = {}
    last_round: int | None = None
    awaits_starter: bool = False

    def seats_of(self, side: Side) -> tuple[int, ...]:
        return tuple(seat for seat in self.in_game if set(self.colours[seat]) & set(side))

    def teammates(self, seat: int) -> tuple[int, ...]:
        """Return the others on a seat's side who are in the game."""
        own = set(self.colours[seat])
        sides = [side for side in self.seating.sides if own & set(side)]
        return tuple(other for side in sides for other in self.seats_of(side) if other != seat)

    @property
    def sides_in_game(self) -> tuple[Side, ...]:
        return tuple(side for side in self.seating.sides if self.seats_of(side))

    @property
    def taking_turns(self) -> tuple[int, ...]:
        """The seats that have turns, among them a leaver's, while a teammate is there to take them."""
        covered = [seat for seat in self.gone if self.teammates(seat)]
        return tuple(seat for seat in self.order if seat not in self.away or seat in covered)

    @property
    def spare_colours(self) -> Side:
        """The Wanderers that a newcomer could take over, which only a free-for-all has."""
        if self.seating.mode is not Mode.FREE_FOR_ALL:
            return ()
        return tuple(colour for colour in self.seating.wanderers if colour not in self.promised.values())

    def passed_to(self, seat: int) -> Self:
        return changed(super().passed_to(seat), awaits_starter=False)

    def without(self, seat: int, why: Absence) -> Self:
        return changed(super().without(seat, why), awaits_starter=self.awaits_starter)

    def with_back(self, seat: int) -> Self:
        """A latecomer takes their Wanderer. A game that was to end early goes on, once nobody is missing."""
        state = super().with_back(seat)
        if seat in self.promised:
            played = self.rounds.values()
            owned = [colour for (colour,) in self.sides_in_game]
            lowest = min(owned, key=lambda colour: sum(each.points.get(colour, 0) for each in played))
            return state.taken_over(seat, self.promised[seat], level_with=lowest)
        return state if Absence.RESTING in state.away.values() else changed(state, last_round=None)

    def with_wanderers(self, wanderers: Side) -> Self:
        """Return a free-for-all with these Wanderers, whose points are struck from the sheet."""
        seating = seating_in_play(self.seating.mode, tuple(colour for colour in Colour if colour in wanderers))
        rounds = {
            key: changed(
                played,
                points={colour: played.points.get(colour, 0) for colour in seating.owned},
                winners=tuple(colour for colour in played.winners if colour in seating.owned),
            )
            for key, played in self.rounds.items()
        }
        return changed(self, seating=seating, rounds=rounds)

    def taken_over(self, seat: int, colour: Colour, level_with: Colour | None) -> Self:
        """Return the race once a seat owns a Wanderer. Its column on the sheet copies that of `level_with`."""
        state = self.with_wanderers(tuple(each for each in Colour if each != colour and not self.seats_of((each,))))
        rounds = {
            key: changed(played, points=played.points | {colour: played.points.get(level_with, 0) if level_with else 0})
            for key, played in state.rounds.items()
        }
        promised = {each: its for each, its in self.promised.items() if each != seat}
        return changed(state, colours=replaced(self.colours, seat, (colour,)), rounds=rounds, promised=promised)

    def called(self, side: Side, names: Names) -> str:
        return " & ".join(names[seat] for seat in self.seats_of(side)) or side_name(side)

    def sheet(self, names: Names) -> Sheet:
        """Return the score sheet. A team whose names are too long together goes by its colours."""
        called = {side_id(side): self.called(side, names) for side in self.seating.sides}
        fitting = {side: name for side, name in called.items() if len(name) <= LONGEST_NAME}
        return Sheet.model_construct(**dict(self.seating), rounds=tuple(self.rounds.values()), names=fitting)

    def number_of(self, round_id: str) -> int:
        if round_id not in self.rounds:
            raise ValueError("That round has been removed.")
        return list(self.rounds).index(round_id) + 1

    def check(self, played: Round) -> None:
        if not played.points and not played.winners:
            raise ValueError("A round needs its points or its winner.")
        Sheet(**dict(self.seating), rounds=(played,))

    def summary(self, played: Round, names: Names) -> str:
        if not played.points:
            return f"won by {listed(self.called(side, names) for side in self.seating.sides_with(played.winners))}"
        points = {side: sum(played.points.get(colour, 0) for colour in side) for side in self.seating.sides}
        return ", ".join(f"{self.called(side, names)} {amount}" for side, amount in points.items())


def starting_figures() -> dict[Colour, int]:
    return dict.fromkeys(Colour, facts.number("rally.setup", "start_hour"))


def start_without_setup(seating: Seating, event_id: str, names: dict[str, str], at: int | None = None) -> Stored:
    """Return the event that starts a game with one seat to a side. A side with no name goes by its colours."""
    taken = {name.casefold() for name in names.values()}
    seats = []
    for side in seating.sides:
        usual = side_name(side) + (" side" if side_name(side).casefold() in taken else "")
        seats.append(Seat(name=names.get(side_id(side), usual), colours=side))
    return Started(id=event_id, at=at, game="rally", title="24/7 Rally", seats=tuple(seats), mode=seating.mode).stored()


def begin(start: Started) -> Race:
    if not all(seat.colours and set(seat.colours) <= set(Colour) for seat in start.seats):
        raise ValueError(f"Every player needs a colour: {listed(Colour, 'or')}.")
    colours = tuple(tuple(map(Colour, seat.colours)) for seat in start.seats)
    wanderers = tuple(colour for colour in Colour if not any(colour in held for held in colours))
    seating = Seating.model_validate({"mode": start.mode or Mode.FREE_FOR_ALL, "wanderers": wanderers})
    if seating.is_paired:
        first = start.seats[0]
        partners = [seat for seat in start.seats if seat is first or (seat.team and seat.team == first.team)]
        team = tuple(colour for colour in Colour if any(colour in seat.colours for seat in partners))
        seating = Seating(mode=seating.mode, wanderers=wanderers, team=team)
    return Race(order=first_order(start), seating=seating, colours=colours, figures=starting_figures())


class Moved(Change[Race]):
    KIND = "moved"

    figures: Annotated[dict[Colour, Hour], sized(1, len(Colour))]

    def applied(self, state: Race) -> Race:
        return changed(state, figures=state.figures | self.figures)

    def told(self, before: Race, after: Race, names: Names) -> str:
        moves = (
            f"{colour.label} from {clock(before.figures[colour])} to {clock(after.figures[colour])}"
            for colour in Colour
            if colour in self.figures
        )
        return f"Moved {listed(moves)}."

    def basis(self, state: Race) -> object:
        return [state.figures[colour] for colour in self.figures]


class Recoloured(Change[Race]):
    """Two colours change owners, either of which may be nobody."""

    KIND = "recoloured"
    LAST_ONLY = True

    colour: Colour
    other: Colour

    def applied(self, state: Race) -> Race:
        if state.rounds:
            raise ValueError("Colours cannot change once a round is on the sheet.")
        swap = {self.colour: self.other, self.other: self.colour}

        def swapped(colours: Side) -> Side:
            return tuple(colour for colour in Colour if swap.get(colour, colour) in colours)

        old = state.seating
        seating = seating_in_play(old.mode, swapped(old.wanderers), old.team and swapped(old.team))
        promised = {seat: swap.get(colour, colour) for seat, colour in state.promised.items()}
        return changed(state, seating=seating, colours=tuple(map(swapped, state.colours)), promised=promised)

    def told(self, before: Race, after: Race, names: Names) -> str:
        owners = (
            f"{each.label} is {f'for {after.called((each,), names)}' if after.seats_of((each,)) else 'a Wanderer'}"
            for each in (self.colour, self.other)
        )
        return f"{listed(owners)}."

    def basis(self, state: Race) -> object:
        return state.colours


def _too_many(played: Round) -> str:
    most = max(played.points.values(), default=0)
    return f"No figure can gain {most} points in one round. Note it all the same?" if most >= MIDNIGHT else ""


class Scored(Change[Race]):
    """The figures go back to the start, and latecomers take their Wanderers."""

    KIND = "scored"
    ECHO = math.inf

    round: Round

    def applied(self, state: Race) -> Race:
        if len(state.rounds) == MOST_ROUNDS:
            raise ValueError(f"A score sheet holds at most {MOST_ROUNDS} rounds.")
        state.check(self.round)
        rounds = state.rounds | {self.id: self.round}
        state = changed(state, rounds=rounds, figures=starting_figures(), awaits_starter=True)
        for seat in state.promised:
            state = state.with_back(seat)
        return state

    def told(self, before: Race, after: Race, names: Names) -> str:
        return f"Round {len(after.rounds)}: {before.summary(self.round, names)}."

    def doubt(self) -> str:
        return _too_many(self.round)

    def basis(self, state: Race) -> object:
        return list(state.rounds)

    def says_the_same(self, other: Event) -> bool:
        """Say whether two phones have noted the same round.

        One may have noted who won it, and the other only the points.
        """
        if not isinstance(other, Scored):
            return False
        one, two = self.round, other.round
        if one.points and two.points:
            return all(one.points.get(colour, 0) == two.points.get(colour, 0) for colour in Colour)
        return set(one.winners) == set(two.winners)


class Corrected(Change[Race]):
    """Only what differs from `was` changes, so two phones can each correct their own points."""

    KIND = "corrected"

    round: Id
    was: Round
    now: Round

    def applied(self, state: Race) -> Race:
        state.number_of(self.round)
        played = merged(self.was, self.now, state.rounds[self.round])
        state.check(played)
        return changed(state, rounds=state.rounds | {self.round: played})

    def told(self, before: Race, after: Race, names: Names) -> str:
        return f"Round {after.number_of(self.round)} corrected: {after.summary(after.rounds[self.round], names)}."

    def doubt(self) -> str:
        return _too_many(self.now)


class Struck(Change[Race]):
    KIND = "struck"

    round: Id

    def applied(self, state: Race) -> Race:
        return changed(state, rounds={key: played for key, played in state.rounds.items() if key != self.round})

    def told(self, before: Race, after: Race, names: Names) -> str:
        return f"Round {before.number_of(self.round)} removed." if self.round in before.rounds else "Round removed."

    def basis(self, state: Race) -> object:
        return state.rounds.get(self.round)


CHANGES = (Moved, Recoloured, Scored, Corrected, Struck)
