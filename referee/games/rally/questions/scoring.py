"""The points for a round, and the totals over several."""

import re
from itertools import zip_longest

from calculators.core import facts
from calculators.core.wording import counted, listed
from calculators.rally.dial import MIDNIGHT, NOON, clock
from calculators.rally.modes import Colour, Mode
from calculators.rally.score import MORNING_SHIFT, Ending, RoundScore
from calculators.rally.sheet import Standings
from referee.asking.positions.patterns import compiled, groups
from referee.asking.positions.position import MissingError, Position, fact
from referee.asking.positions.readers import OUTCOME, Flag, does, holdings, most_of_the_rest
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.rally.questions.figures import COLOUR, Figures

_RAN_OUT = Flag(
    "the cards have run out",
    r"(?:ran|run|runs|running) out|out of cards|no (?:more )?cards|(?:deck|pile|hands?) (?:is |are )?(?:all )?"
    r"(?:empty|gone|out|finished)|cards (?:are |were |have been )?(?:all )?(?:gone|played|used)|closest",
)
_PASSED = (
    r"(?:past|passed|over|through|overshot|missed|closest to|nearest to|nearest|closer to|"
    r"(?:nobody|none of us) ~ \w+) 24h?"
)
_IN_POINTS = (
    r"\d+ points?|scored|totals?|scores (?:are|were|so far)|scores:|standings|catchup|so far|overall|\d+ rounds"
)


def _target() -> int:
    return facts.number("rally.free-for-all-victory", "points_to_win")


def _earlier_points(figures: Figures) -> dict[Colour, int]:
    said, before = figures.said, {}
    said.rewrite(
        rf"({figures.who})((?: is| am)? (?:on|at) \d+h?),? (?:with|and (?:has|have)) # points",
        r"\1\2, \1 has \3 points",
    )
    for held in holdings(said, figures.who):
        if said.rest[held.span[1] :].startswith(" point"):
            before[figures.colour(held.owners[-1])] = held.numbers[0]
            said.note(f"{figures.label(figures.colour(held.owners[-1]))} had {counted(held.numbers[0], 'point')}")
            said.blank(*held.span)
    return before


def _round(said: Said) -> Position:
    said.take_all(_PASSED)
    figures, ran_out = Figures(said), said.get(_RAN_OUT)
    said.take_all(
        r"[12] wanderers", r"nobody (?:has (?:any )?cards|made it|landed|finished|got there)" if ran_out else "(?!)"
    )
    before = _earlier_points(figures)
    figures.read_hours()
    ended = (
        rf"({figures.who}),?(?: and| who)?(?: just| has| have)? (?:home|ended|ends|end|finish|finished|finishes|won|"
        rf"wins|got there|made it|got home|is home)(?! up| on| at| last| with (?!{COLOUR}))"
    )
    if (ender := said.find(ended, said.text.removesuffix(said.asked))) and MIDNIGHT not in figures.hours.values():
        figures.place(figures.colour(ender[1]), MIDNIGHT)
    unplaced = set(map(Colour, compiled(COLOUR).findall(said.text))) - {*figures.hours, *figures.wanderers}
    finisher = unplaced.pop() if len(unplaced) == 1 and not ran_out and MIDNIGHT not in figures.hours.values() else None
    if finisher and said.has(rf"{finisher} ~ (?:win|won|round|landed|exact\w*|nailed|done|there|out|1st)"):
        figures.hours[finisher] = MIDNIGHT
        said.assume(f"{finisher.label} is on {clock(MIDNIGHT)}")
    if (
        len(figures.hours) == 1
        and not before
        and not figures.wanderers
        and not ran_out
        and said.asks(r"(?:how many|what)\b.*\b(?:points|score)")
    ):
        taps = {clock(hour): f"last place is on {hour}" for hour in range(NOON, MIDNIGHT)}
        raise MissingError("Where is the figure in last place? Add 12 to a morning hour.", taps)
    if not said.asks(rf"{_SCORE}|{_WINNER}|gets?") and not (
        ran_out or (MIDNIGHT in figures.hours.values() and len(figures.hours) > 2)
    ):
        said.decline()
    shown = [colour for colour in figures.hours if colour not in figures.wanderers]
    if len(figures.hours) < 2 or all(map(figures.is_anonymous, shown)) or set(before) - set(shown):
        said.decline()
    if set(compiled(COLOUR).findall(said.text)) - {*figures.hours, *figures.wanderers}:
        said.decline()
    if len(shown) == len(Colour) and figures.players == len(Colour) - 1:
        raise MissingError("Which figure is the Wanderer?", {c.label: f"{c} is the wanderer" for c in Colour})
    last = min(hour + NOON * (hour < NOON) for hour in (*figures.hours.values(), figures.others or MIDNIGHT))
    if len(figures.hours) < len(Colour):
        said.assume("no other figure, a Wanderer included, is further back")
    elif not figures.wanderers and figures.players is None:
        said.assume("no figure is a Wanderer")
    if not ran_out and all(figures.hours[colour] != MIDNIGHT for colour in shown) and figures.spare():
        figures.hours[figures.spare()[0]] = MIDNIGHT
        said.assume("another player ended the round")
    given = figures.seating(usual=2) | {"figures": figures.dial(last)}
    if "mode" in given and "team" not in given and len(given["wanderers"]) == 1:
        if not ran_out or len(shown) != 2 or said.has(COLOUR):
            said.decline()  # Which two figures make a side is not known.
        given["team"] = [shown[0].value, figures.spare()[0].value]
    if overshot := said.find_all(rf"({COLOUR}) (?:\w+ )?(?:overshot|went past|went over)"):
        given["overshot"] = list(dict.fromkeys(found[1] for found in overshot))
    asked_about = figures.asked_about()
    if by_hour := said.take(r"(?:ones|player|figure|person|whoever is|whoevers) (?:on|at) (\d+)h?"):
        asked_about = [colour for colour in shown if figures.hours[colour] == int(by_hour[1])] or said.decline()
        figures.call(asked_about[0], f"The figure on {clock(int(by_hour[1]))}")

    def say(score: RoundScore) -> str:
        winners = [figures.label(colour) for colour in score.round_winners if colour in shown]
        verb = does(winners[0], "win") if len(winners) == 1 else f"{listed(winners)} win"
        if not score.points:
            if not winners or not (ran_out or score.ending is Ending.MIDNIGHT):
                said.decline()
            return f"{verb} the round, {'as closest to' if ran_out else 'by reaching'} midnight."
        ranked = sorted(
            [each for each in shown if not figures.is_anonymous(each)] or shown,
            key=lambda colour: (colour not in asked_about[:1], -score.points[colour]),
        )
        (first, best), *rest = [(figures.label(colour), score.points[colour]) for colour in ranked]
        points = listed(
            [f"{does(first, 'score')} {counted(best, 'point')}", *(f"{name} {each}" for name, each in rest)]
        )
        lead = f"{verb} the round as closest to midnight: " if score.ending is Ending.CARDS_RAN_OUT and ran_out else ""
        totals = {colour: had + score.points[colour] for colour, had in before.items()}
        if len(reached := [colour for colour in totals if totals[colour] >= _target()]) > 1:
            said.decline()
        running = listed(
            (f"{does(figures.label(colour), 'have')} {total} in all" for colour, total in totals.items()), empty=""
        )
        game = f", so {does(figures.label(reached[0]), 'win')} the game" if reached else f", short of {_target()}"
        so_far = f"; {running}{game}" if totals else ""
        return f"{lead}{points}, counting from last place on {clock(score.baseline or 0)}{so_far}."

    rules = ("rally.cards-run-out", "rally.scoring") if ran_out else ("rally.scoring",)
    chips = {f"figures.{colour}": f"{figures.label(colour)} on" for colour in figures.hours}
    return Position("rally.score", given, say, rules, chips=chips)


def _sheet(said: Said) -> Position:
    unnamed_best = most_of_the_rest(said)
    said.take_all(
        r"(?:to|reach\w*|hit|past|passed|over|need|needs|of|is|anyone (?:at|on)) 24(?: points)?(?! \w+ \d)",
        r"(?:after )?# rounds?",
        r"rounds? #",
    )
    said.rewrite(
        r"#(?: points)?,? (?:and|then|plus|and then) (?:just |now )?(?:got|gets?|scored|scores?|made|added|picked up)"
        r"(?: another)? #",
        r"\1 + \2",
    )
    said.rewrite(r"^(had|have|was on|sitting on|on|at)(?= \d)", r"i \1")
    figures = Figures(said)
    rounds: dict[Colour, list[int]] = {}
    for held in holdings(said, figures.who, not_before="players?|cards?|of|hours?|more", series=True):
        for owner in (
            held.owners if re.search("both|all|each|tied|are|have", held.link) or not held.link else held.owners[-1:]
        ):
            rounds.setdefault(figures.colour(owner), []).extend(held.numbers)
        said.blank(*held.span)
    if (
        len(rounds) == 1
        and (more := said.number(r"(?:scored?|got|get|gained|made|another|plus|add|by|earned|won) (?:another )?#"))
        is not None
    ):
        next(iter(rounds.values())).append(more)
    told = said.text if said.asks(r"totals?|catchup|special|more|need|game") else said.text.replace(said.asked, "")
    in_points = said.find(rf"{_IN_POINTS}|points|scores?|this round|round \d|\d(?:st|nd|rd) round", told) or (
        len(rounds) > 1 and all(each[1:] for each in rounds.values())
    )
    if not rounds or not in_points or set(rounds) & set(figures.wanderers):
        said.decline()
    for colour, points in rounds.items():
        said.note(f"{figures.label(colour)} {' + '.join(map(str, points))}")
    catch_up = said.asks(r"catchup|special|lowest|bonus|extra card")
    if catch_up and len(rounds) < max(figures.players or 0, 3):
        said.decline()
    if unnamed_best is not None and (catch_up or unnamed_best >= min(_target(), max(map(sum, rounds.values())))):
        said.decline()
    given = figures.seating(usual=2)
    figures.dial(0)
    given["rounds"] = [
        {"points": {colour.value: each for colour, each in zip(rounds, played, strict=True)}}
        for played in zip_longest(*rounds.values(), fillvalue=0)
    ]

    def say(standings: Standings) -> str:
        totals = {colour: standings.totals[colour] for colour in rounds}
        ranked = sorted(totals, key=lambda colour: -totals[colour])
        leader, best = figures.label(ranked[0]), totals[ranked[0]]
        if standings.winners:
            winners = [Colour(side) for side in standings.winners]
            if len(winners) > 1:
                said.decline()  # Who finished the round decides it, and that is not read.
            others = listed(
                (f"{figures.label(each)} {totals[each]}" for each in ranked if each not in winners), empty=""
            )
            return (
                f"{does(figures.label(winners[0]), 'win')} the game with {totals[winners[0]]} "
                f"points{f', ahead of {others}' if others else ''}."
            )
        table = listed(
            [
                f"{does(leader, 'have')} {counted(best, 'point')}",
                *(f"{figures.label(c)} {totals[c]}" for c in ranked[1:]),
            ]
        )
        if catch_up:
            behind = [figures.label(Colour(side)) for side in standings.catch_up]
            who = (
                does(behind[0], "get")
                if len(behind) == 1
                else f"{listed(behind)} each get"
                if behind
                else "Nobody gets"
            )
            card = "Booster" if standings.catch_up_card == "booster" else "Special Action card"
            return f"{who} the {card} for the lowest score: {table}."
        needy = next((colour for colour in figures.asked_about() if colour in totals), ranked[0])
        short = f"{does(figures.label(needy), 'need')} {counted(standings.target - totals[needy], 'more point')}"
        return f"Nobody has won yet: {table}, so {short} to reach {standings.target}."

    rule = "rally.lowest-score-bonus" if catch_up else "rally.free-for-all-victory"
    chips = {
        f"rounds.{place}.points.{colour}": f"{figures.label(colour)}, {'then' if place else 'points'}"
        for colour, points in rounds.items()
        for place in range(len(points))
    }
    return Position("rally.sheet", given, say, (rule,), chips=chips)


def _counts_as(said: Said) -> Position:
    found = said.take(r"(\d+)h", r"(?:on|at|does|is) #") or said.decline()
    if not 1 <= (hour := int(found[1])) < NOON:
        said.decline()
    said.note(f"a figure on {clock(hour)}")
    answer = f"For scoring it counts as {clock(hour + NOON)}: a figure on {clock(hour)} moves to the inner circle."
    return fact(answer, "rally.scoring", MORNING_SHIFT)


def _hours_ahead(said: Said) -> Position:
    hours = said.number(r"# (?:hours? )?(?:ahead|in front) of (?:the )?(?:lastplace|last)") or said.decline()
    said.note(f"{counted(hours, 'hour')} ahead of last place")
    return fact(
        f"{counted(hours, 'hour')} ahead of last place scores {counted(hours, 'point')}, one for each hour.",
        "rally.scoring",
    )


def _back_from_points(said: Said) -> Position:
    """Work back from a score to the hour of last place, or to the scorer's own."""
    points = said.number(r"# points?", r"(?:scored?|got) #") or said.decline()
    said.note(counted(points, "point"))
    if last := said.take(r"lastplace(?: \w+){0,2} (?:on|at) (\d+)h?"):
        lowest = int(last[1]) + NOON * (int(last[1]) < NOON)
        told = f"{counted(points, 'point')} above last place on {clock(lowest)}"
        hour = lowest + points
    else:
        own = said.take(r"(?:on|at|hit|reached) (\d+)h?")
        highest = int(own[1]) if own else MIDNIGHT if said.has(r"finish\w*|ended|won") else said.decline()
        told, hour = f"{counted(points, 'point')} scored from {clock(highest)}", highest - points
    if not NOON <= hour <= MIDNIGHT or bool(last) == said.asks(r"lastplace|last"):
        said.decline()
    morning = f", or on {clock(hour - NOON)}, which counts as that" if NOON < hour < MIDNIGHT else ""
    return fact(f"With {told}, {'the scorer' if last else 'last place'} is on {clock(hour)}{morning}.", "rally.scoring")


def _rounds_won(said: Said) -> Position:
    figures = Figures(said)
    if figures.mode() is Mode.FREE_FOR_ALL or figures.players == 4:
        said.decline()
    said.rewrite(r"(won|taken|took) (?:the 1st|a|the opening) round", r"\1 1 round")
    told = said.take_all(
        r"([0-2])(?:-| to | )([0-2])(?= in| on| up|[,.])", r"(?:won|taken|took|has|have) ([0-2])", r"([0-2]) rounds?"
    )
    won = [int(number) for found in told for number in groups(found)]
    if not won or len(won) > 2 or won.count(2) > 1:
        said.decline()
    rule = "rally.team-victory" if figures.players == 6 else "rally.duel-victory"
    target = facts.number(rule, "rounds_to_win")
    said.note(f"rounds won: {listed(won)}")
    if target in won:
        return fact(f"With {target} rounds won, that side wins the game.", rule)
    return fact(
        f"Nobody has won yet: a side with {max(won)} needs {counted(target - max(won), 'more round')}, as it takes "
        f"{target} rounds.",
        rule,
    )


_SCORE = r"points?|scores?|scoring|scored|tally|worth"
_WINNER = (
    r"whos? ~ (?:won|wins?|winning|winner|closest|takes|leads?|leading|ahead)|winner|(?:any\w+|\w+) (?:won|win|wins)|"
    r"game over|is (?:it|the game|that) (?:over|(?:the )?game|it|the match)"
)
_OF_A_SCORE = (
    "score scored scores scoring won win wins ended overshot round inner circle counted new plus then next both more"
)
SENTENCES = (
    Sentence(
        _counts_as,
        about=r"\d+h?",
        asks=r"counts? as|count for|inner circle|treated as|scored as",
        knows=f"{_OF_A_SCORE} ghost",
        anyone=True,
    ),
    Sentence(
        _back_from_points,
        about=r"points?|scored",
        asks=r"(?:what|which) (?:hour|time)|where",
        knows=f"{_OF_A_SCORE} last winner",
        anyone=True,
    ),
    Sentence(
        _rounds_won,
        about=r"rounds?|duel",
        asks=rf"{_WINNER}|how many more|another round|keep playing",
        unless=r"points?|\d+h",
        knows=f"{_OF_A_SCORE} each",
        anyone=True,
    ),
    Sentence(_hours_ahead, about="ahead|in front", asks=_SCORE, ignoring=("24h",), knows=_OF_A_SCORE),
    Sentence(
        _round,
        about=r"\d+h|wanderers?|out|empty|(?:on|at) \d+(?! points?)|^(?!.*\b(?:" + _IN_POINTS + r")\b).*\b24",
        asks=rf"{_SCORE}|{_WINNER}|(?:what|how (?:many|much)) (?:do|does|did) \w+(?: \w+)? get|who gets (?:what|how)",
        unless=r"catchup|totals? (?:are|is)|scores are|dejavu|timejump|plays? a",
        bare=True,
        knows=f"{_OF_A_SCORE} last lastplace back further rest them left deck pile draw write bank",
    ),
    Sentence(
        _sheet,
        about=r"\d+",
        asks=rf"{_WINNER}|{OUTCOME}|totals?|standings|stand|scores?|catchup|who ~~ (?:special|card|bonus)|"
        r"ends? the game|anyone|how many more|"
        r"how (?:many|much|far) ~~ (?:needs?|to win|short|off|to go|left)|enough|add (?:\w+ )?up",
        unless=r"timejump|dejavu|booster|duel|teams?|\d+h|ran out|empty|wanderers? ~ \d+|\d (?:rounds? )?won|"
        r"won \d rounds?",
        bare=True,
        knows=f"{_OF_A_SCORE} free bonus draw extra last running",
    ),
)
