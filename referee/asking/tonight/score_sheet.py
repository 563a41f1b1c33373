"""What Ask can say of the plain score sheet and turn marker."""

from calculators.core.wording import counted, listed
from calculators.tonight.match import who_won
from calculators.tonight.score_sheet import ScoreSheet, Side, Wins
from calculators.tonight.seats import TurnGiven
from referee.asking.positions.position import Position, fact
from referee.asking.tonight.asked import Asked, Topic
from referee.asking.tonight.topics import SCORE, beside, turn_order

_Asked = Asked[ScoreSheet, None]

_NO_POINTS = "No points are on tonight's score sheet yet."


def _called(side: Side, asked: _Asked) -> str:
    return side.called(asked.night.match.shown)


def _has(side: Side, asked: _Asked) -> str:
    return f"{_called(side, asked)} {'have' if len(side.seats) > 1 else 'has'} {counted(side.total, 'point')}"


def _at_the_end_asked_for(asked: _Asked) -> str:
    """Say who is at the end of the standings that was asked about. Where the lowest wins, "most" is not "winning"."""
    sheet = asked.night.state
    standings = sheet.standings
    totals = [side.total for side in standings]
    if len(set(totals)) == 1:
        return f"Everyone is level, on {counted(totals[0], 'point')}."
    if asked.has("most"):
        total, place = max(totals), "highest"
    elif asked.has("least"):
        total, place = min(totals), "lowest"
    elif asked.has("losing|last"):
        total, place = totals[-1], "last"
    else:
        total, place = totals[0], "in the lead"
    there = [side for side in standings if side.total == total]
    verb = "are" if len(there) > 1 or len(there[0].seats) > 1 else "is"
    who = listed(_called(side, asked) for side in there)
    return f"{who} {verb} {place}, with {counted(total, 'point')}{' each' if len(there) > 1 else ''}."


def _of_one_player(asked: _Asked) -> str:
    sheet, seat = asked.night.state, asked.things[0]
    side = sheet.side_of(seat)
    if len(side.seats) == 1:
        return f"{_has(side, asked)}."
    return f"{_has(side, asked)} as a team, with {sheet.total(seat):,} under {asked.name(seat)}."


def _score(asked: _Asked) -> Position:
    match, sheet = asked.night.match, asked.night.state
    said = [f"That game is over. {who_won(match.result, match.shown)}"] if match.result else []
    if not sheet.has_points:
        return fact(" ".join(said) or _NO_POINTS)
    if len(sheet.sides) == 1:
        return fact(" ".join([*said, f"{_has(sheet.sides[0], asked)}."]))
    if asked.things:
        said.append(_of_one_player(asked))
    if match.in_play and (not asked.things or asked.has("winning|losing|last|most|least")):
        said.append(_at_the_end_asked_for(asked))
    totals = ", ".join(f"{side.total:,} for {_called(side, asked)}" for side in sheet.standings)
    said.append(f"Totals{', where the lowest wins' if sheet.wins is Wins.LOWEST else ''}: {totals}.")
    return fact(" ".join(said))


def _whose_turn(asked: _Asked) -> Position:
    sheet = asked.night.state
    now, following = asked.name(sheet.turn), asked.name(sheet.next_turn)
    if not any(isinstance(entry.event, TurnGiven) for entry in asked.night.match.log):
        return fact(f"The turn marker has not been moved from {now}, who goes first. {following} is next.")
    return fact(f"It is {now}'s turn, by the turn marker. {following} is next.")


def _round(asked: _Asked) -> Position | None:
    if not (played := len(asked.night.state.rounds)):
        return None
    return fact(f"This is round {played + 1}, with {counted(played, 'round')} on the score sheet.")


def _teams(asked: _Asked) -> Position | None:
    """List the teams. With none noted, the question may be about the rules."""
    sheet = asked.night.state
    if all(len(side.seats) == 1 for side in sheet.sides):
        return None
    return fact(f"Tonight's sides are {'; '.join(_called(side, asked) for side in sheet.sides)}.")


TOPICS: tuple[Topic[ScoreSheet, None], ...] = (
    Topic(
        _score,
        f"{SCORE}|@ (?:total|score|points)|everyone (?:total|score|points)|is @ .*(?:winning|losing)|who is last$|"
        "points (?:do |does )?(?:@|everyone|we) has|points (?:has|is) @|(?:who|@) .*(?:most|least) (?:points|score)",
        "score total points winning losing last how many most least on by team",
        (0, 1),
        once_over=True,
        unless="(?:do|does) (?:@|everyone) score|(?:what|which) is the most|by who",
    ),
    Topic(_round, "(?:what|which) round|how many rounds .*played", "round rounds on how many played been"),
    Topic(
        _teams, "what is the teams|@ (?:team|partner|teammates?)", "team teams partner teammate teammates on", (0, 1)
    ),
    beside(lambda night: night.state.in_game),
    *turn_order(lambda night: night.state.taking_turns, whose=_whose_turn),
)
