"""The score sheet: totals over the rounds, the winner, and who gets the catch-up card."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import ImpossibleError, Input, Name, between, distinct, quoted, sized
from calculators.core.wording import counted, listed
from calculators.core.working import Outcome, Working
from calculators.rally.modes import Colour, Mode
from calculators.rally.rewards import FIVE_BOOSTERS, FiveBoosters
from calculators.rally.seating import Colours, Goal, Seating, Side, no_repeats, side_name

MOST_ROUNDS = 100
MOST_POINTS = 99
_TOGETHER = "rally.dispute.pass-24-together"
_CATCH_UP = "rally.dispute.catch-up"


class Together(StrEnum):
    HIGHEST = "highest"
    FINISHER = "finisher"
    SHARED = "shared"


class CatchUp(StrEnum):
    ALL_TIED = "all-tied"
    NOBODY = "nobody"


class Card(StrEnum):
    SPECIAL_ACTION = "special-action"
    BOOSTER = "booster"


class Round(Input):
    """`winners` landed on midnight or, if the cards ran out, were closest. A colour with no points scored 0."""

    points: Annotated[
        dict[Colour, Annotated[int, between(0, MOST_POINTS)]],
        sized(0, len(Colour)),
        about("Points", "What each colour scored."),
    ] = {}
    winners: Annotated[Colours, about("Won by", "The colours that took the round.")] = ()
    cards_ran_out: Annotated[StrictBool, about("The cards ran out", "Nobody reached midnight.")] = False


class Sheet(Seating):
    """`names` are by side, as in `red+blue`. One for a side that is not playing is ignored."""

    rounds: Annotated[tuple[Round, ...], sized(0, MOST_ROUNDS), about("Rounds", "The rounds so far, in order.")] = ()
    names: Annotated[dict[str, Name], sized(0, len(Colour)), about("Names", "Who plays each side.")] = {}

    @model_validator(mode="after")
    def _possible_rounds(self) -> Self:
        for index, played in enumerate(self.rounds):
            self.check_owned(played.points, f"rounds.{index}.points")
            self.check_owned(played.winners, f"rounds.{index}.winners")
            no_repeats(played.winners, f"rounds.{index}.winners")
        if unknown := [side for side in self.names if not set(side.split("+")) <= set(Colour)]:
            raise ValueError(f"names: {quoted(unknown[0])} must be a side, such as red or red+blue")
        distinct((self.names[side] for side in map(side_id, self.sides) if side in self.names), "names")
        return self

    def called(self, side: Side) -> str:
        return self.names.get(side_id(side)) or side_name(side)


class Standings(Outcome):
    """A side is named by its colours, as in `red+blue`. Rounds after `decided_in` are not counted."""

    on_points: bool
    target: int
    totals: dict[str, int]
    winners: tuple[str, ...]
    decided_in: int | None
    catch_up: tuple[str, ...]
    catch_up_card: Card | None


def side_id(side: Side) -> str:
    return "+".join(side)


def gained(played: Round, side: Side, on_points: bool) -> int:
    if on_points:
        return sum(played.points.get(colour, 0) for colour in side)
    return int(any(colour in played.winners for colour in side))


def standings(sheet: Sheet) -> Standings:
    working = Working(sheet)
    sheet.note_sides(working)
    on_points = sheet.goal(working) is Goal.POINTS
    target = _target(sheet, on_points)
    goal = counted(target, "point" if on_points else "round")
    working.step(f"The first to {goal} wins the game.", *sheet.victory_rules)
    totals, decided_in = _add_up(sheet, on_points, target, working)
    winners = _winners(sheet, sheet.rounds[decided_in - 1], totals, on_points, working) if decided_in else []
    behind = _behind(sheet, totals, working) if sheet.rounds and not winners else []
    card = _catch_up_card(sheet, behind, working) if behind else None
    if winners:
        verb = "won" if len(winners) == 1 else "shared"
        headline = f"Game {verb} by {_names(sheet, winners)}. {_ranking(sheet, totals, on_points)}"
    elif sheet.rounds:
        headline = f"{_ranking(sheet, totals, on_points)} {_catch_up_wording(sheet, behind, card)}"
    else:
        headline = f"No rounds yet. The first to {goal} wins."
    return working.outcome(
        Standings,
        headline,
        on_points=on_points,
        target=target,
        totals={side_id(side): total for side, total in totals.items()},
        winners=[side_id(side) for side in winners],
        decided_in=decided_in,
        catch_up=[side_id(side) for side in behind],
        catch_up_card=card,
    )


def _target(sheet: Sheet, on_points: bool) -> int:
    if on_points:
        return facts.number("rally.free-for-all-victory", "points_to_win")
    return facts.number("rally.team-victory" if sheet.head_count == 6 else "rally.duel-victory", "rounds_to_win")


def _add_up(sheet: Sheet, on_points: bool, target: int, working: Working) -> tuple[dict[Side, int], int | None]:
    """Return the totals, and the round in which someone reached the target."""
    totals = dict.fromkeys(sheet.sides, 0)
    for number, played in enumerate(sheet.rounds, 1):
        if not (played.points if on_points else played.winners):
            missing, won_on = ("points", "points") if on_points else ("winners", "rounds")
            raise ImpossibleError(f"rounds: round {number} has no {missing}, and this game is won on {won_on}")
        totals = {side: total + gained(played, side, on_points) for side, total in totals.items()}
        if max(totals.values()) >= target:
            later = " Later rounds do not count." if number < len(sheet.rounds) else ""
            working.step(
                f"Round {number} ends the game. {_ranking(sheet, totals, on_points)}{later}", *sheet.victory_rules
            )
            return totals, number
    if sheet.rounds:
        working.step(
            f"After round {len(sheet.rounds)}, nobody has {target}. {_ranking(sheet, totals, on_points)}",
            *sheet.victory_rules,
        )
    return totals, None


def _winners(sheet: Sheet, last: Round, totals: dict[Side, int], on_points: bool, working: Working) -> list[Side]:
    reached = [side for side, total in totals.items() if total >= _target(sheet, on_points)]
    if len(reached) == 1:
        return reached
    if not on_points:
        working.step(
            "A shared round takes them there together, so they share the game.", *sheet.victory_rules, ours=True
        )
        return reached
    together = working.reading(_TOGETHER, Together)
    finishers = () if last.cards_ran_out else sheet.sides_with(last.winners)
    winners, why = reached, "they share the win"
    if together is Together.FINISHER and (finished := [side for side in reached if side in finishers]):
        winners, why = _highest(finished, totals), "the round's finisher wins"
    elif together is not Together.SHARED:
        winners, why = _highest(reached, totals), "the highest total wins"
        if len(winners) > 1 and (finished := [side for side in winners if side in finishers]):
            winners, why = finished, "the top totals are level, so the round's finisher wins"
    working.step(f"{_names(sheet, reached)} get there in the same round, and {why}.", _TOGETHER)
    return winners


def _highest(sides: list[Side], totals: dict[Side, int]) -> list[Side]:
    return [side for side in sides if totals[side] == max(totals[each] for each in sides)]


def _behind(sheet: Sheet, totals: dict[Side, int], working: Working) -> list[Side]:
    lowest = [side for side, total in totals.items() if total == min(totals.values())]
    if len(lowest) == len(totals):
        working.step("Everyone is level, so nobody gets the catch-up card.", _CATCH_UP)
        return []
    if len(lowest) > 1 and working.reading(_CATCH_UP, CatchUp) is CatchUp.NOBODY:
        working.step(f"{_names(sheet, lowest)} tie for lowest, so nobody gets the catch-up card.", _CATCH_UP)
        return []
    return lowest


def _catch_up_card(sheet: Sheet, behind: list[Side], working: Working) -> Card:
    replaced = not sheet.wanderers and working.reading(FIVE_BOOSTERS, FiveBoosters) is FiveBoosters.REPLACE_SPECIALS
    disputes = [_CATCH_UP] if len(behind) > 1 or sheet.mode is not Mode.FREE_FOR_ALL else []
    card = "Booster" if replaced else "Special Action card"
    working.step(
        f"The lowest score earns a {card} as the next round starts: {_names(sheet, behind)}.",
        "rally.lowest-score-bonus",
        *disputes,
        *([FIVE_BOOSTERS] if replaced else []),
    )
    return Card.BOOSTER if replaced else Card.SPECIAL_ACTION


def _names(sheet: Sheet, sides: list[Side]) -> str:
    return listed(map(sheet.called, sides))


def _ranking(sheet: Sheet, totals: dict[Side, int], on_points: bool) -> str:
    ranked = sorted(totals, key=lambda side: -totals[side])
    scores = ", ".join(f"{sheet.called(side)} {totals[side]}" for side in ranked)
    return f"{'Points' if on_points else 'Rounds won'}: {scores}."


def _catch_up_wording(sheet: Sheet, behind: list[Side], card: Card | None) -> str:
    if card is None:
        return "Nobody gets the catch-up card."
    return f"Catch-up {'Booster' if card is Card.BOOSTER else 'card'} for {_names(sheet, behind)}."
