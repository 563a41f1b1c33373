"""The calculator sees only distances and landings. It must agree with pieces moved on a whole, made-up board."""

import random
from dataclasses import dataclass

import pytest

from calculators.singularity.catalogue import MOVE
from calculators.singularity.move import move
from calculators.singularity.plan import Plan
from rules_kb.loading import library

KINDS = ["plain", "take-card", "magnetar", "pulsar", "accretion-disk", "relativistic-jet", "green", "green"]
SWITCHES = [
    "one-way-spaces",
    "green-direction",
    "green-horizon",
    "horizon-retreat",
    "horizon-card",
    "chain",
    "chain-blocked",
    "self-capture",
    "drop-zone",
]
READINGS = [(name, each.id) for name in SWITCHES for each in library()[f"singularity.dispute.{name}"].readings]


@dataclass
class Table:
    track: list
    at: int
    own: bool
    group: int
    way: int
    roll: int
    mine: set
    ruled: tuple

    @property
    def horizon(self):
        return self.track.index("event-horizon")

    @property
    def centre(self):
        return len(self.track) - 1

    def target(self, at):
        """Where a move from here ends, or None if the space or the track forbids it."""
        kind, to = self.track[at], at + self.way * self.roll
        if (kind, self.roll % 2) in (("magnetar", 0), ("pulsar", 1)):
            return None
        if (kind, self.way) in (("accretion-disk", -1), ("relativistic-jet", 1)):
            return None
        if to < self.horizon <= at:
            return self.horizon if at > self.horizon and "stop-on-horizon" in self.ruled else None
        if kind == "green" and at < self.horizon < to and "no-crossing" in self.ruled:
            return None
        return to if 0 <= to <= self.centre else None

    def may_pick(self):
        kind = self.track[self.at]
        if kind == "start" and (self.own or (self.group > 1 and "separate" not in self.ruled)):
            return False
        if kind == "green" and "usual-directions" not in self.ruled:
            return True
        if kind in ("accretion-disk", "relativistic-jet") and "any-piece" in self.ruled:
            return True
        return self.own == (self.way == -1)

    def path(self):
        if not self.may_pick() or (to := self.target(self.at)) is None:
            return None
        path = [self.at, to]
        while path[-1] in self.mine and not (len(path) > 2 and "once" in self.ruled):
            if (to := self.target(path[-1])) is None:
                if "whole-move-illegal" in self.ruled:
                    return None
                to = min(max(path[-1] + self.way * self.roll, 0), self.centre)
                if "ignores-limits" not in self.ruled or to == path[-1]:
                    break
            path.append(to)
        return path

    def expected(self):
        if (path := self.path()) is None:
            return {"legal": False, "spaces": 0, "cards": 0}
        line = self.horizon + ("on-passing" in self.ruled)
        cards = sum(self.track[at] == "take-card" for at in path[1:]) + self.group * (self.at < line <= path[-1])
        scores = path[-1] == self.centre and not (self.own and "no-score" in self.ruled)
        return {
            "legal": True,
            "spaces": abs(path[-1] - self.at),
            "extra_moves": len(path) - 2,
            "cards": cards,
            "collected": self.group * scores,
        }

    def plan(self):
        landings, at = [], self.at
        while not landings or landings[-1]["yours"]:
            stop = self.target(at)
            to = min(max(at + self.way * self.roll, 0), self.centre) if stop is None else stop
            kind = self.track[to] if self.track[to] in KINDS else "plain"
            landings.append({"space": kind, "yours": to in self.mine and to != at})
            at = to
        side = "past_horizon" if self.at >= self.horizon else "to_horizon"
        return Plan(
            space=self.track[self.at],
            piece="own" if self.own else "opponent",
            direction="forward" if self.way == 1 else "backward",
            roll=self.roll,
            to_start=self.at,
            to_singularity=self.centre - self.at,
            with_opponents=self.group - 1,
            landings=landings,
            readings={f"singularity.dispute.{self.ruled[0]}": self.ruled[1]},
            **{side: abs(self.at - self.horizon)},
        )


def tables(ruled):
    dice = random.Random(7)
    for _ in range(1200):
        track = ["start", *dice.choices(KINDS, k=5), "event-horizon", *dice.choices(KINDS, k=4), "singularity"]
        at, own, way, roll = dice.randrange(11), dice.random() < 0.5, dice.choice([1, -1]), dice.randint(1, 6)
        in_line = [to for hop in range(1, 3 - own) if 0 <= (to := at + hop * way * roll) < 11]
        mine = {to for to in in_line if dice.random() < 0.6}
        yield Table(track, at, own, 1 if own else dice.randint(1, 3), way, roll, mine, ruled)


@pytest.mark.parametrize("ruled", READINGS, ids=":".join)
def test_it_agrees_with_a_whole_board(ruled):
    for table in tables(ruled):
        figures, expected = move(table.plan()).result(), table.expected()
        assert {key: figures[key] for key in expected} == expected, table


def test_the_rolls_that_work_are_those_that_move_the_piece():
    for table in tables(READINGS[0]):
        verdict, works = move(table.plan()), []
        for table.roll in range(1, 7):
            works += [table.roll] if table.path() else []
        assert (list(verdict.rolls), verdict.chance) == (works, len(works) / 6)


def test_a_reading_that_changes_the_move_changes_the_headline():
    for table in tables(READINGS[0]):
        verdict = move(plan := table.plan())
        assert verdict.headline not in [other.headline for other in MOVE.alternatives(plan, verdict)], table
