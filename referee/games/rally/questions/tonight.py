"""What Ask can say of a game of 24/7 Rally in progress, and of the table's Boosters."""

from dataclasses import replace

from calculators.core.wording import counted, listed
from calculators.rally.card import card_total
from calculators.rally.dial import MIDNIGHT, NOON, clock
from calculators.rally.modes import Colour
from calculators.rally.score import RoundEnd, score
from calculators.rally.seating import colour_names
from calculators.rally.setup import FirstPlayer
from calculators.rally.sheet import Standings, side_id
from calculators.rally.tonight import tools
from calculators.rally.tonight.note import Note
from calculators.rally.tonight.state import Race
from calculators.rally.tonight.tools import RallyNight
from referee.asking.positions.position import Position, fact
from referee.asking.tonight.asked import Asked, Topic
from referee.asking.tonight.topics import SCORE, are, beside, turn_order, whose_reading

_Asked = Asked[Race, Note]


def named(night: RallyNight | None, note: Note) -> dict[str, Colour]:
    """Return the figures, each under the name of its colour."""
    return {colour.value: colour for colour in Colour}


def _colours(asked: _Asked) -> tuple[Colour, ...]:
    """Return the figures that were named, by colour or by player, or else all five."""
    race = asked.night.state
    found = [(thing,) if isinstance(thing, Colour) else race.colours[thing] for thing in asked.things]
    return tuple(dict.fromkeys(colour for colours in found for colour in colours)) or tuple(Colour)


def _figure(colour: Colour, asked: _Asked) -> str:
    race = asked.night.state
    owner = race.called((colour,), asked.night.match.shown) if race.seats_of((colour,)) else "Wanderer"
    return colour.label if owner == colour.label else f"{colour.label} ({owner})"


def _dial(asked: _Asked) -> str:
    return ", ".join(f"{colour.label} {clock(hour)}" for colour, hour in asked.night.state.figures.items())


def _score(asked: _Asked) -> Position | None:
    night, race = asked.night, asked.night.state
    totals = tools.totals(night)
    if totals is None or (totals.on_points and asked.has("rounds")):
        return None

    def say(totals: Standings) -> str:
        if len(asked.things) == 1:
            return f"{_score_of_one(asked, totals)} {totals.headline}"
        if not race.rounds and asked.has("winning|losing") and _asks_of_midnight(asked):
            return f"{totals.headline} {_who_is_closest(asked)[0]}"
        return totals.headline

    inputs = tools.sheet_inputs(night)
    read = f"{counted(len(race.rounds), 'round')} on the score sheet"
    return Position("rally.sheet", inputs, say, race.seating.victory_rules, read, is_shown_on_tonight=True)


def _score_of_one(asked: _Asked, totals: Standings) -> str:
    race = asked.night.state
    sides = race.seating.sides_with(set(_colours(asked)) & set(race.seating.owned))
    if not sides:
        return f"{asked.things[0].label} is a Wanderer, which does not score."
    total, unit = totals.totals[side_id(sides[0])], "point" if totals.on_points else "round"
    needs = "" if totals.winners else f", {totals.target - total} short of {totals.target}"
    return f"{race.called(sides[0], asked.night.match.shown)}: {counted(total, unit)}{needs}."


def _this_round(asked: _Asked) -> Position:
    inputs = tools.dial(asked.night)
    rules = score(asked.night.scenario(RoundEnd, inputs)).steps[0].rules
    return Position("rally.score", inputs, lambda scored: f"As the dial stands: {scored.headline}", rules, _dial(asked))


def _if_on_midnight(asked: _Asked) -> Position | None:
    race = asked.night.state
    colour, *others = _colours(asked)
    if others or colour not in race.seating.owned or not tools.on_points(asked.night):
        return None
    inputs = tools.dial(asked.night) | {"figures": race.figures | {colour: MIDNIGHT}}
    supposing = f"If {_figure(colour, asked)} lands on midnight and no other figure moves"
    return Position(
        "rally.score", inputs, lambda scored: f"{supposing}: {scored.headline}", ("rally.scoring",), _dial(asked)
    )


def _either_side(asked: _Asked) -> Position | None:
    """Say who is ahead of a player, or behind. That may mean on the dial or on the sheet, so both are given."""
    race, ahead = asked.night.state, asked.has("winning")
    colour, *others = _colours(asked)
    if others or (totals := tools.totals(asked.night)) is None:
        return None
    gaps = {each: race.figures[each] - race.figures[colour] for each in race.seating.owned}
    found = [_figure(each, asked) for each, gap in gaps.items() if (gap > 0 if ahead else gap < 0)]
    where = f"{'ahead of' if ahead else 'behind'} {_figure(colour, asked)} on the dial"
    said = f"{are(found, where)} {totals.headline}" if race.rounds else are(found, where)
    return fact(said, "rally.objective", read=_dial(asked))


def _round(asked: _Asked) -> Position:
    race = asked.night.state
    played = len(race.rounds)
    return fact(
        f"This is round {played + 1}, with {counted(played, 'round')} on the score sheet.", *race.seating.victory_rules
    )


def _past_round(asked: _Asked) -> Position:
    race, names = asked.night.state, asked.night.match.shown
    rounds, rules = list(race.rounds.values()), race.seating.victory_rules
    number = 1 if asked.has("first") else len(rounds)
    if asked.numbers:
        number = asked.numbers[0]
    if not 1 <= number <= len(rounds):
        return fact(f"The score sheet has {counted(len(rounds), 'round')} so far.", *rules)
    played = rounds[number - 1]
    said = f"Round {number}: {race.summary(played, names)}."
    if played.points and played.winners:
        said += f" {listed(_figure(colour, asked) for colour in played.winners)} took it."
    return fact(said, *rules)


def _asks_of_midnight(asked: _Asked) -> bool:
    """Say whether "closest" means to midnight, and not to some other hour or figure."""
    return asked.numbers in ((), (MIDNIGHT,), (MIDNIGHT, 0)) and not asked.has("(?:to|from) @")


def _closest(asked: _Asked) -> Position | None:
    if not _asks_of_midnight(asked):
        return None
    said, rules = _who_is_closest(asked)
    return fact(said, *rules, read=_dial(asked))


def _who_is_closest(asked: _Asked) -> tuple[str, tuple[str, ...]]:
    """Say who is closest to midnight, or furthest from it, and give the rules for that.

    Hours are counted forwards, as figures move. When the cards run out, a morning hour may count otherwise.
    """
    race = asked.night.state
    colours = _colours(asked) if len(asked.things) > 1 else race.seating.owned
    furthest = asked.has("furthest(?! along| winning| round)|losing|last")
    to_go = {colour: MIDNIGHT - race.figures[colour] for colour in colours}
    ranked = sorted(colours, key=to_go.__getitem__, reverse=furthest)
    first = [colour for colour in ranked if to_go[colour] == to_go[ranked[0]]]
    place = f"{'furthest from' if furthest else 'closest to'} midnight, with {counted(to_go[first[0]], 'hour')} to go"
    said = are([_figure(colour, asked) for colour in first], place)
    if others := [f"{_figure(colour, asked)} has {to_go[colour]}" for colour in ranked[len(first) :]]:
        said += f" {listed(others)}."
    if asked.has("figure|colour") and race.seating.wanderers and not asked.things[1:]:
        said += " That leaves out Wanderers."
    ended = score(asked.night.scenario(RoundEnd, tools.dial(asked.night)))
    if furthest or asked.things[1:] or race.seating.sides_with(ended.round_winners) == race.seating.sides_with(first):
        return said, ("rally.objective",)
    takers = listed((_figure(colour, asked) for colour in ended.round_winners), empty="a Wanderer")
    said += f" But if the round ended now, {takers} would count as closest."
    said += f" That goes by {whose_reading(asked, 'rally.dispute.deck-out-closest')}."
    return said, ("rally.scoring", "rally.dispute.deck-out-closest")


def _on_hour(asked: _Asked) -> Position | None:
    hour = MIDNIGHT if asked.has("midnight") else NOON
    if asked.numbers:
        hour = asked.numbers[0]
    if any(asked.numbers[1:]) or not 1 <= hour <= MIDNIGHT:
        return None
    there = [_figure(colour, asked) for colour, at in asked.night.state.figures.items() if at == hour]
    return fact(are(there, f"on {clock(hour)}"), "rally.objective")


def _starter(asked: _Asked) -> Position | None:
    night, dispute = asked.night, "rally.dispute.first-player"
    if not (scored := len(night.state.rounds)) and not asked.has("next"):
        return fact(f"{asked.name(0)} starts round 1.", dispute)
    whose = whose_reading(asked, dispute)
    if night.working.reading(dispute, FirstPlayer) is FirstPlayer.ROTATE:
        this, following = (asked.name(tools.starter(night, ahead)) for ahead in (0, 1))
        return fact(f"By {whose}, {this} starts round {scored + 1}, and {following} the one after.", dispute)
    scores = totals.headline if (totals := tools.totals(night)) else ""
    return fact(f"By {whose}, whoever is furthest behind starts. {scores}", dispute)


def _where(asked: _Asked) -> Position:
    race = asked.night.state
    colours = race.seating.wanderers if asked.has("wanderers?") and not asked.things else _colours(asked)
    places = (f"{_figure(colour, asked)} is on {clock(race.figures[colour])}" for colour in colours)
    return fact(f"{listed(places, empty='There is no Wanderer')}.", "rally.objective")


def _owners(asked: _Asked) -> Position:
    race = asked.night.state
    if asked.has("wanderers?"):
        wanderers = listed((colour.label for colour in race.seating.wanderers), empty="none")
        return fact(f"Wanderers tonight: {wanderers}.", "rally.wanderer")
    colours, names = _colours(asked), asked.night.match.shown
    if asked.has("teams?|partner|teammates?"):
        sides = [side for side in race.seating.sides if set(side) & set(colours)]
        teams = (f"{race.called(side, names)} ({colour_names(side)})" for side in sides)
        said = f"{'; '.join(teams) or 'A Wanderer is on no side'}."
        if all(len(race.seats_of(side)) == 1 for side in race.seating.sides):
            said = f"There are no teams tonight: {said}"
        return fact(said, "rally.player-count")
    owners = (
        f"{colour.label} is {f'for {race.called((colour,), names)}' if race.seats_of((colour,)) else 'a Wanderer'}"
        for colour in colours
    )
    return fact(f"{listed(owners)}.", "rally.player-count")


def _to_midnight(asked: _Asked) -> Position:
    night, figures = asked.night, asked.night.state.figures
    colour = min(_colours(asked), key=lambda each: (figures[each] == MIDNIGHT, -figures[each]))
    inputs = tools.midnight_inputs(night) | {"colour": colour}
    read = f"{_figure(colour, asked)} on {clock(figures[colour])}"
    return Position("rally.midnight", inputs, lambda ways: ways.headline, ("rally.objective",), read)


def _lands(asked: _Asked) -> Position | None:
    """Say where a figure lands. The number is taken to be the one beside its colour on the card."""
    colour, *others = _colours(replace(asked, things=asked.things[-1:]))
    if others or len(asked.numbers) != 1 or not 0 < asked.numbers[0] < card_total():
        return None
    if len(set(asked.things)) > 1 and asked.has("@ (?:lands?|end up|be|overshoot|win|finish|reach|hit) .*@"):
        return None
    start, hours = asked.night.state.figures[colour], asked.numbers[0]
    end = (start + hours - 1) % MIDNIGHT + 1
    how = ""
    if end == MIDNIGHT:
        how = ", exactly on midnight"
    elif end < start < MIDNIGHT:
        how = ", past midnight"
    said = f"A {hours} for {_figure(colour, asked)} takes it from {clock(start)} to {clock(end)}{how}."
    return fact(said, "rally.hour-card", "rally.missing-midnight" if end < start else "rally.objective")


def _boosters(asked: _Asked) -> Position | None:
    if not asked.note.values:
        return None
    said = f"Your Boosters add {listed(asked.note.values, 'or')} hours, as your table entered them."
    return fact(said, "rally.dispute.booster-values")


TOPICS: tuple[Topic[Race, Note], ...] = (
    beside(lambda night: night.state.in_game),
    Topic(_starter, "who (?:goes first|starts)", "goes first starts next round"),
    Topic(
        _boosters,
        "boosters? (?:cards? )?(?:values?|numbers?|worth|add|give)|(?:values?|numbers?) .*boosters?|"
        "(?:most|smallest|our) boosters?|how many is a booster|what boosters",
        "a booster boosters card cards value values number numbers worth add give how many hours on most smallest",
        of_note=True,
    ),
    Topic(
        _if_on_midnight,
        "(?:points|score).* & if (?:@|he|she|they) (?:lands? on|hits?|reach|reaches|gets? to) midnight",
        "how many points score will get gets if land lands on hit hits reach reaches to midnight",
        (1,),
    ),
    Topic(_either_side, "^who is (?:winning of|losing) @$", "winning losing", (1,)),
    Topic(
        _this_round,
        "score (?:for )?this round|this rounds? (?:score|worth)|points .*this round|round (?:ends?|ended|stopped) now|"
        "we scored? now|cards (?:ran|run) out now",
        "score scored for round rounds worth points if end ends ended stopped how many get will be cards ran run out "
        "win wins",
        (0, 1),
        unless="if (?:@|he|she|they) wins?",
    ),
    Topic(
        _past_round,
        "(?:won|win|score|scored|get|points|happened) .*(?:(?:last|previous|first) round|round #)",
        "# were won win score scored get points happened how many last previous first round",
        (0, 1),
        once_over=True,
        of_past=True,
    ),
    Topic(
        _closest,
        "(?:who|which|@) & closest(?! .*(?:winning|wins?))|furthest|"
        "(?:winning|losing|last) .*(?:dial|clock|board|round)",
        "# closest furthest to from midnight away back along colour figure or than winning losing last on dial clock "
        "board round",
        (0, 1, 2),
        unless="last round|to last|from winning|who is @",
    ),
    Topic(
        _score,
        f"{SCORE}|(?:@|everyone) (?:total|score|points)|what is the points|is @ .*(?:winning|losing)|who is last$|"
        "(?:points|rounds) .*(?:@|everyone)|(?:most|least) (?:points|score)|@ needs? .*to win|"
        "who gets the (?:catch up|bonus)|"
        "closest to winning|how (?:far|close) .*(?:winning|losing)",
        "score total points winning losing last how many rounds won need needs to win most least gets catch up bonus "
        "card closest close from or than on",
        (0, 1, 2),
        once_over=True,
    ),
    Topic(_round, "(?:what|which) round|how many rounds .*played", "round rounds on how many played been"),
    Topic(
        _lands,
        "where .*@ .*(?:lands?|end up|goes|be) .*#|@ (?:goes|moves?) (?:a )?#|a # (?:get|take|put|overshoot for) @|"
        "@ (?:overshoot|win|finish) with|"
        "@ .*(?:reach|hit|land on|make) midnight with",
        "# where will land lands end up if with a on goes move moves hours be after get take put to midnight can reach "
        "hit make overshoot for win finish",
        (1, 2),
        unless="# moves|at #",
    ),
    Topic(
        _to_midnight,
        "how (?:far|close|many (?:hours|steps|spaces)) .*@|(?:what|which) (?:card |number )?(?:do|does) @ need|"
        "(?:can|how do|how does) @ (?:still )?(?:reach|get to|land on|hit|make) midnight",
        "how many close hours steps spaces until hits reaches from to midnight need card number can reach get land "
        "on hit make left goes away turn next",
        (1,),
        unless="how (?:far|many \\w+) can|@ get$",
        how_to="how (?:do|does|can|to) @ (?:reach|get to|land on|hit) midnight",
    ),
    Topic(
        _where,
        "(?:where|(?:what|which) (?:hour|time|space)) .*(?:@|everyone|figures|wanderers?)|@ position|what is @ on$|"
        "is @ (?:on|at) (?:#|midnight)|what .*the (?:dial|clock) look",
        "# where hour time space on figure figures pawn ghost wanderer wanderers sits dial clock position midnight "
        "look like",
        (0, 1, 2),
    ),
    Topic(_on_hour, "who (?:is )?(?:sits )?(?:on|at) (?:#|midnight|noon)", "# sits on midnight noon oclock"),
    Topic(
        _owners,
        "colour (?:is|does|do) (?:@|everyone|the wanderers?)|@ colour|whose (?:colour |figure )?is @|"
        "who (?:is |has |goes |owns |is playing )?(?:as )?(?:@$|the wanderers?|(?:which|what) colour)|"
        "@ (?:team|partner|teammates?)|team is @|is the teams|(?:which|how many|any) .*wanderers?|"
        "is @ (?:a |the )?(?:wanderer|@)",
        "colour figure figures goes playing owns as wanderer wanderers team teams partner teammate teammates on a any "
        "how many",
        (0, 1, 2),
        unless="who (?:goes|owns) the wanderers?",
    ),
    *turn_order(lambda night: night.state.taking_turns, "rally.turn"),
)

PLAINLY = (
    "what is the score",
    "what round is it",
    "where is everyone",
    "where is @",
    "who is closest to midnight",
    "how far is @ from midnight",
    "where does @ land with a #",
    "what is the score this round",
)
