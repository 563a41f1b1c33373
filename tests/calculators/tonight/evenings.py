"""A game played through `admit`, as the store plays it."""

from calculators.registry import logic_of
from calculators.replay import admit, replay
from calculators.setting_up import SETUP
from calculators.tonight.events import Undone, started
from calculators.tonight.night import Night

PEOPLE = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus"]


def ending(night):
    return logic_of(night.match.game).tonight.result_due(night)


def inputs(op, night):
    return logic_of(night.match.game).tonight.opening(op, night)


class Evening:
    """Seats are in the order of `names`. Rally's colours and teams are Setup's, for seed 1."""

    def __init__(self, game, players, mode=None, note=None, names=PEOPLE):
        seats = names[:players]
        if game == "rally":
            setup = SETUP.work({"game": game, "players": players, "mode": mode, "seed": 1}).outcome
            seats = [seat.model_copy(update={"name": name}) for seat, name in zip(setup.seats, seats, strict=True)]
            mode = setup.mode
        self.events = [started("start", game, seats, mode=mode, at=0)]
        self.note = logic_of(game).tonight.note.read(note)

    def add(self, event, own=(), **stamps):
        stored = {**event.stored(), "id": f"e{len(self.events)}", **stamps}
        if is_new := admit(self.events, stored, own):
            self.events.append(stored)
        return is_new

    def play(self, *events):
        for event in events:
            assert self.add(event), event
        return self

    def undo(self, place=-1):
        return self.add(Undone(target=self.events[place]["id"]))

    @property
    def match(self):
        return replay(self.events)

    @property
    def state(self):
        return self.match.state

    @property
    def last_line(self):
        match = self.match
        return match.told(match.log[-1])

    def night(self, me=None, **readings):
        chosen = {f"{self.match.game}.dispute.{key.replace('_', '-')}": value for key, value in readings.items()}
        return Night(self.match, self.note, chosen, me)
