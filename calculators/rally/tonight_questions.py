"""What Ask can say of a game of 24/7 Rally in progress, and of the table's Boosters."""

from typing import Any

from calculators.rally import tonight_tools as tools
from calculators.rally.dial import MIDNIGHT, clock
from calculators.rally.midnight import Approach, ways_to_midnight
from calculators.rally.modes import Colour
from calculators.rally.score import RoundEnd, score
from calculators.rally.seating import colour_names
from calculators.rally.sheet import side_id
from calculators.rally.tonight import Race
from calculators.setup.rally import FirstPlayer
from calculators.tonight.night import Night
from calculators.tonight.questions import Asked, Reply, Topic, beside
from calculators.wording import counted, listed


def named(night: Night | None, note: Any) -> dict[str, Any]:
    return {colour.value: colour for colour in Colour}


def _colours(asked: Asked) -> tuple[Colour, ...]:
    """The figures that were named, or else all five."""
    race: Race = asked.night.state
    found = [(thing,) if isinstance(thing, Colour) else race.colours[thing] for thing in asked.things]
    return tuple(dict.fromkeys(colour for colours in found for colour in colours)) or tuple(Colour)


def _figure(colour: Colour, asked: Asked) -> str:
    race: Race = asked.night.state
    owner = race.called((colour,), asked.night.match.shown) if race.seats_of((colour,)) else "Wanderer"
    return colour.label if owner == colour.label else f"{colour.label} ({owner})"


def _dial(asked: Asked) -> str:
    return ", ".join(f"{colour.label} {clock(hour)}" for colour, hour in asked.night.state.figures.items())


def _score(asked: Asked) -> Reply | None:
    night, race = asked.night, asked.night.state
    if (totals := tools.totals(night)) is None:
        return None
    answer, unit = totals.headline, "point" if totals.on_points else "round"
    if asked.things and (sides := race.seating.sides_with(set(_colours(asked)) & set(race.seating.owned))):
        total = totals.totals[side_id(sides[0])]
        needs = "" if totals.winners else f", {totals.target - total} short of {totals.target}"
        answer = f"{race.called(sides[0], night.match.shown)}: {counted(total, unit)}{needs}. {answer}"
    read = f"{counted(len(race.rounds), 'round')} on the score sheet"
    return Reply(
        answer, race.seating.victory_rules, read, "rally.sheet", tools.inputs("rally.sheet", night) or {}, totals
    )


def _this_round(asked: Asked) -> Reply:
    inputs = tools.dial(asked.night)
    scored = score(asked.night.scenario(RoundEnd, inputs))
    return Reply(
        f"As the dial stands: {scored.headline}", scored.steps[0].rules, _dial(asked), "rally.score", inputs, scored
    )


def _round(asked: Asked) -> Reply:
    race: Race = asked.night.state
    return Reply(f"This is round {len(race.rounds) + 1}, by the score sheet.", race.seating.victory_rules)


def _starter(asked: Asked) -> Reply | None:
    night, dispute = asked.night, "rally.dispute.first-player"
    if not (scored := len(night.state.rounds)) and not asked.has("next"):
        return Reply(f"{asked.name(0)} starts round 1.", (dispute,))
    whose = "your table's ruling" if dispute in night.readings else "our suggestion"
    if night.working.reading(dispute, FirstPlayer) is FirstPlayer.ROTATE:
        this, following = (asked.name((scored + ahead) % len(night.names)) for ahead in (0, 1))
        return Reply(f"By {whose}, {this} starts round {scored + 1}, and {following} the one after.", (dispute,))
    scores = totals.headline if (totals := tools.totals(night)) else ""
    return Reply(f"By {whose}, whoever is furthest behind starts. {scores}", (dispute,))


def _where(asked: Asked) -> Reply:
    race: Race = asked.night.state
    colours = race.seating.wanderers if asked.has("wanderers?") else _colours(asked)
    places = (f"{_figure(colour, asked)} is on {clock(race.figures[colour])}" for colour in colours)
    return Reply(f"{listed(places, empty='There is no Wanderer')}.", ("rally.objective",))


def _owners(asked: Asked) -> Reply:
    race: Race = asked.night.state
    if asked.has("wanderers?"):
        wanderers = listed((colour.label for colour in race.seating.wanderers), empty="none")
        return Reply(f"Wanderers tonight: {wanderers}.", ("rally.wanderer",))
    colours = _colours(asked)
    if asked.has("teams?|partner|teammates?"):
        sides = [side for side in race.seating.sides if set(side) & set(colours)]
        teams = (f"{race.called(side, asked.night.match.shown)} ({colour_names(side)})" for side in sides)
        return Reply(f"{'; '.join(teams) or 'A Wanderer is on no side'}.", ("rally.player-count",))
    return Reply(f"{listed(_figure(colour, asked) for colour in colours)}.", ("rally.player-count",))


def _to_midnight(asked: Asked) -> Reply:
    night, figures = asked.night, asked.night.state.figures
    colour = min(_colours(asked), key=lambda each: (figures[each] == MIDNIGHT, -figures[each]))
    inputs = (tools.inputs("rally.midnight", night) or {}) | {"colour": colour}
    ways = ways_to_midnight(night.scenario(Approach, inputs))
    read = f"{_figure(colour, asked)} on {clock(figures[colour])}"
    return Reply(ways.headline, ("rally.objective",), read, "rally.midnight", inputs, ways)


def _lands(asked: Asked) -> Reply | None:
    colour, *others = _colours(asked)
    if others or len(asked.numbers) != 1 or colour in asked.night.state.seating.wanderers:
        return None
    return Reply("", instead=f"im on {asked.night.state.figures[colour]} and play a {asked.numbers[0]}")


def _boosters(asked: Asked) -> Reply | None:
    values = asked.note.values
    return (
        Reply(
            f"Your Boosters add {listed(values, 'or')} hours, as your table entered them.",
            ("rally.dispute.booster-values",),
        )
        if values
        else None
    )


TOPICS = (
    beside(lambda night: range(len(night.names))),
    Topic(_starter, "who (?:goes first|starts)", "goes first starts next round"),
    Topic(
        _boosters,
        "boosters? (?:cards? )?(?:values?|numbers?|worth|add|give)|(?:values?|numbers?) .*boosters?|"
        "(?:biggest|largest|highest) booster|how much is a booster",
        "a booster boosters card cards value values number numbers worth add give how much many hours on biggest "
        "largest highest",
        of_note=True,
    ),
    Topic(
        _this_round,
        "score (?:for )?this round|this rounds? (?:score|worth)|points .*this round|round end(?:s|ed) now",
        "score for round rounds worth points if ends ended how many get would be",
    ),
    Topic(
        _score,
        "(?:whats|what is|what are|current|@|total) (?:the )?(?:scores?|totals?|points)|^(?:the )?scores?$|winning|"
        "leading|ahead|in the lead|standings|score so far|(?:who|whos) (?:is )?(?:last|behind|losing)|"
        "(?:points|rounds) .*@|most points|@ needs? to win|who gets the catch up",
        "score scores total totals points winning leading ahead lead standings last behind losing how many more "
        "rounds won need needs to win most gets catch up card",
        (0, 1),
        once_over=True,
    ),
    Topic(_round, "(?:what|which) round", "round on"),
    Topic(
        _lands,
        "where (?:do|does|would|will) @ (?:land|end up)|@ (?:plays?|moves?) (?:a )?#",
        "# where would will land end up if with a on play plays move moves hours",
        (1, 2),
    ),
    Topic(
        _to_midnight,
        "how (?:far|many hours).*@|what (?:card )?(?:do|does) @ need|"
        "(?:can|how can|how do|how does) @ (?:reach|get to|land on|hit) midnight",
        "how far many hours from to midnight need card can reach get land on hit left go away",
        (1,),
    ),
    Topic(
        _where,
        "(?:where|wheres|what hour|what time) .*(?:@|everyone|figures|wanderers?)",
        "where wheres hour time on figure figures wanderer wanderers standing dial",
        (0, 1),
    ),
    Topic(
        _owners,
        "colou?rs? (?:is|are|am|does|do) (?:@|everyone|the wanderers?)|@ colou?rs?|"
        "(?:who|whos) (?:is |has |plays |is playing )?(?:@$|the wanderer|which colou?r)|"
        "@ (?:team|partner|teammates?)|are the teams|which .*wanderers?",
        "colour colours color colors figure figures plays playing wanderer wanderers team teams partner teammate "
        "teammates on",
        (0, 1),
    ),
)
