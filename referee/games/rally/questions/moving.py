"""Where a card takes the figures, and what gets one to midnight."""

from functools import partial
from typing import Any

from calculators.core import facts
from calculators.core.wording import counted, listed
from calculators.rally.card import card_total
from calculators.rally.dial import MIDNIGHT, clock
from calculators.rally.midnight import Ways
from calculators.rally.modes import Colour
from calculators.rally.move import Moved
from referee.asking.positions.position import MissingError, Position, fact
from referee.asking.positions.readers import OUTCOME, THEM, Count, Flag, does
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.rally.questions.card import (
    chosen_figure,
    figure_meant,
    read_card,
    time_jump_gainer,
    unnamed_mover,
    which_figure,
)
from referee.games.rally.questions.figures import COLOUR, Figures

Play = dict[str, Any]
"""The input of the calculator for a move."""

_EXTRA = "dejavu|timejump|booster"
_DEJA_VU = Flag("Déjà Vu", "dejavu")
_BOOST = Count(
    "a +{} Booster",
    r"(?:\+ ?|plus )#(?: hours?)? booster",
    r"booster(?: (?:of|worth|is|says|value|with|adding|adds|that adds|for))?(?: a)?,? (?:\+ ?|plus )?#"
    r"(?! (?:on|for) \w+,? (?:and )?\d)",
    r"(?:a|my|the|his|her) #(?: hours?| point)? booster",
    r"boost(?:ed|ing|s|er)? ~ (?:by|with|for|of) (?:a )?\+?#",
    r"boost(?:ed|ing|s|er)? ~ \+#",
)
_GOAL = (
    r"(?:to|reach|reaches|reaching|make|past|over|through|before|short of|overshoots?|miss(?:es)?|for|until|till|off|"
    r"(?<!back )from) (?:exactly )?24h?"
)
# The hour that was told is then where the card has left the figure.
_ALREADY_MOVED = (
    r"(?<=[\dh] )after(?= (?:i |he |she )?(?:play|mov)\w+)|(?:ended|landed)(?=(?: up)? (?:on|at) \d+h? with a)"
)
_IRRELEVANT = (r"# points?", r"# cards?(?: left| in)", r"(?:past|over|cross\w*|pass\w*|landing on|hitting) 1h?")


def _start_hour() -> int:
    return facts.number("rally.setup", "start_hour")


def _without_extras(said: Said) -> tuple[int | None, int]:
    """Read a Booster's value and the number of Time Jumps, whose numbers would be mistaken for the card's."""
    boost = said.get(_BOOST)
    jumps = said.number(r"([2-8]) timejumps") or 1
    if said.has("timejumps?"):
        said.take_all(
            r"[+-]1|(?:add\w*|tak\w+|subtract\w*|minus|plus|knock\w*|extra|giv\w+ \w+ the|up|down|by) 1(?: hours?)?",
            r"1 (?:more|extra|further|less|fewer)",
            r"(?:shift|mov|transfer)\w* 1(?: hours?)?(?= (?:over |across )?(?:to|from))",
        )
    return boost, jumps


def _extras(figures: Figures, card: list[tuple[Colour, int]], boost: int | None, jumps: int, both: bool) -> Play:
    """Return the cards that are played with an Hour card. Without `both`, only its first half was told."""
    said, colours = figures.said, [colour for colour, _ in card]
    play: Play = said.fill(deja_vu=_DEJA_VU)
    if said.has(r"back(?:wards?)? (?:by )?\d|\d (?:hours? )?back(?:wards?)?|backwards?|revers\w+") and not play:
        play["deja_vu"] = True
        said.assume("going back is Déjà Vu")
    if said.affirms("timejumps?"):
        play["time_jump"] = time_jump_gainer(figures, card, both).value
        play |= {"time_jumps": jumps} if jumps > 1 else {}
    story = said.text.removesuffix(said.asked)
    if boost is None and said.find(r"(?:with|plus|and|play|use|using|add) (?:a |my )?booster|boost(?:ed|ing)?", story):
        raise MissingError("What is the Booster's value?", {f"+{n}": f"+{n} booster" for n in range(1, 6)})
    if boost is not None:
        boosted = chosen_figure(
            figures,
            colours,
            r"booster(?:,? (?:\+?_+|of|worth|card|added|applied|goes|going|played))*,? (?:on|to|for|onto) WHO",
            r"boost(?:ed|ing|s)? WHO",
            r"WHO (?:gets|has|takes|with) (?:a|the) (?:\+?_+ )?booster",
        )
        if boosted is None and both:
            raise which_figure(figures, colours, "Which figure gets the Booster?", "booster on {}")
        play["booster"] = {"colour": (boosted or colours[0]).value, "value": boost}
    if play:
        said.has("plus")
    return play


def _rules(play: Play) -> tuple[str, ...]:
    by_field = {"deja_vu": "deja-vu", "time_jump": "time-jump", "booster": "booster"}
    return (*(f"rally.{rule}" for field, rule in by_field.items() if play.get(field)), "rally.hour-card")


def _card_in_play(figures: Figures) -> list[tuple[Colour, int]]:
    """Read the card, or the one half of it that is told, and where the figures stand."""
    said = figures.said
    leap = said.take(r"from (\d+)h?(?: round| over| on| all the way)? to (\d+)h?")
    halves = read_card(figures)
    if leap:
        figures.place(unnamed_mover(figures), int(leap[1]))
        hours = (int(leap[2]) - int(leap[1])) % MIDNIGHT
        halves = halves or [(None, hours)]
        if hours not in [number for _, number in halves] or said.find(_EXTRA, said.text.removesuffix(said.asked)):
            said.decline()
    figures.read_hours()
    if not halves:
        plays_a_card = len(figures.hours) == 1 and said.has(r"plays?|played|playing|mov\w+|card")
        if not (plays_a_card and said.asks(r"where|wheres|lands?|end up|for me")):
            said.decline()
        taps = {str(number): f"play a {number}" for number in range(1, card_total())}
        raise MissingError("What number does the card give that figure?", taps)
    named = [colour for colour, _ in halves if colour]
    if len(halves) == 1 and not figures.hours and named and (at := said.take(r"(?:on|at|from) (\d+)h?")):
        figures.place(named[0], int(at[1]))
    for colour in named if figures.others else ():
        figures.place(colour, figures.hours.get(colour, figures.others or 0))
    may_be_mine = [colour for colour in named if colour not in figures.hours]
    if len(halves) == 2 and may_be_mine and figures.stands_in("me") and figures.colour("me") not in named:
        free = [colour for colour in Colour if colour not in figures.hours or colour is figures.colour("me")]
        raise MissingError("Which colour are you?", {each.label: f"im {each}" for each in free}, is_decisive=True)
    mine = [figures.colour("me")] if len(halves) == 1 and len(figures.hours) > 1 and figures.knows("me") else []
    return [(colour or (mine or [figure_meant(figures)])[0], number) for colour, number in halves]


def _play(said: Said) -> Position:
    said.take_all(
        _GOAL,
        r"(?:lands?|hits?|ends? up|finish|be|get|stop|put \w+|is that|is it)(?: exactly)?(?: on| at)? 24h?"
        r"(?=[^.]*\?|$)",
    )
    said.take_all(r"(?<=[.,] )24h(?=\?)")
    said.doubt(_ALREADY_MOVED)
    if said.mentions("dejavu"):
        said.has("going back")
    boost, jumps = _without_extras(said)
    figures = Figures(said)
    card = _card_in_play(figures)
    both = len(card) == 2
    halves = listed(f"{figures.label(colour)} {number}" for colour, number in card)
    said.note(f"a card with {halves}" if both else f"a {card[0][1]}")
    if len(figures.hours) == 1 and (only := next(iter(figures.hours))) not in dict(card) and not both:
        # "I'm on 20 and play red 3" leaves open whether the asker is red.
        if figures.label(only) != "You" or not figures.stands_in("me") or not said.mentions(card[0][0]):
            said.decline()
        figures.hours = {card[0][0]: figures.hours[only]}
        said.assume(f"you are {figures.label(card[0][0])}")
    shown = [colour for colour, _ in card if colour in figures.hours] or said.decline()
    if first := said.find(rf"({COLOUR})(?: \w+)? (?:1st|first)"):
        card.sort(key=lambda half: half[0] != first[1])
        shown.sort(key=lambda colour: colour != first[1])
    if not both:
        card.append(((figures.spare() or said.decline())[0], card_total() - card[0][1]))
    play = _extras(figures, card, boost, jumps, both)
    play |= figures.seating(usual=1, keep=tuple(colour for colour, _ in card))
    if "mode" in play and "team" not in play and MIDNIGHT in figures.hours.values():
        said.decline()
    if len(figures.hours) < len(Colour) and not figures.others:
        said.assume(f"figures not mentioned are on {clock(_start_hour())}")
    if len(figures.hours) == len(shown):  # Every figure that was placed moves, whoever plays the card.
        said.has(
            rf"(?:{said.any_name}|{THEM}|some\w+)(?= (?:just )?(?:card|play\w*|moves?|moved|drops?|push\w+|shov\w+|"
            rf"uses?|used))"
        )
    if not figures.knows("me"):
        said.has(THEM)
    play |= {"figures": figures.dial(_start_hour()), "card": [[colour.value, number] for colour, number in card]}
    return _position(figures, shown, _effects_asked(said), play)


def _position(figures: Figures, shown: list[Colour], asked: set[str], play: Play) -> Position:
    """Return a card's position. Its second number follows from the first, so that a chip can change that."""
    (first, number), (second, _) = play["card"]
    play["card"] = [[first, number], [second, card_total() - number]]
    chips = {f"figures.{colour}": f"{figures.label(colour)} on" for colour in shown}
    chips |= {"card.0.1": f"{figures.label(Colour(first))} moved", "deja_vu": "Déjà Vu"}
    chips |= {"booster.value": "Booster"} if "booster" in play else {}

    def say(moved: Moved) -> str:
        if moved.already_over:
            figures.said.decline()
        return "; ".join(_landing(moved, figures, colour, play, asked) for colour in shown) + "."

    return Position("rally.move", play, say, _rules(play), chips=chips, again=partial(_position, figures, shown, asked))


def _effects_asked(said: Said) -> set[str]:
    patterns = {
        "special": r"(?<!play a )(?<!use a )specials?",
        "ghost": r"ghosts?(?: \w+){0,3} back|ghosts?|refresh\w*|recharg\w+|reactivat\w+|"
        r"active(?: again)?|flip\w*(?: it)?(?: back| over)?|ability",
        "booster": r"(?<!\d )(?<!with a )booster",
        "anything": r"anything|earn|gain",
        "round": r"wins?|won|finish|24h?|end the round|the round|round over",
    }
    return {
        effect
        for effect, pattern in patterns.items()
        if said.find_all(pattern, said.asked or said.text.split(". ")[-1])
    }


def _landing(moved: Moved, figures: Figures, colour: Colour, play: Play, asked: set[str]) -> str:
    name, start, end = figures.label(colour), play["figures"][colour], moved.figures[colour]
    if start == end:
        return f"{does(name, 'stay')} on {clock(end)}{', as the round is already over' if moved.round_over else ''}"
    goes_back = bool(play.get("deja_vu"))
    hours = (start - end if goes_back else end - start) % MIDNIGHT
    passed = start != MIDNIGHT != end and (end > start if goes_back else end < start)
    how = f"{counted(hours, 'hour')} {'back' if goes_back else 'forward'} from {clock(start)}"
    crossed = colour in figures.wanderers and (passed or end == MIDNIGHT)
    gains = {
        "ends the round": colour in moved.finishers and moved.on_points,
        "wins the round": colour in moved.finishers and not moved.on_points,
        "gains a Special Action card": colour in moved.special_actions,
        "gains a Booster": colour in moved.owner_boosters,
        "gains a Special Action card or a Booster": colour in moved.pile_choices,
        "refreshes the ghost": colour in moved.ghosts_refreshed,
        "gains a Booster for its mover": crossed and moved.boosters_gained,
        "gains a Special Action card for its mover": colour in figures.wanderers and moved.mover_special_actions,
    }
    effects = [effect for effect, happens in gains.items() if happens]
    denials = {
        "special": "gains no Special Action card",
        "booster": "gains no Booster",
        "ghost": "does not refresh the ghost",
    }
    effects += [
        denial for effect, denial in denials.items() if effect in asked and effect not in " ".join(effects).lower()
    ]
    if not effects and "anything" in asked:
        effects = ["gains nothing: no card and no ghost refresh"]
    is_about_the_round = "round" in asked or (end == MIDNIGHT and not asked - {"anything"})
    if is_about_the_round and colour not in moved.finishers:
        effects.insert(0 if "round" in asked else len(effects), "does not end the round")
    exactly = ", exactly midnight" if end == MIDNIGHT else ""
    past = ", past midnight" if passed else ""
    return (
        f"{does(name, 'land')} on {clock(end)}{exactly} ({how}{past}){f', which {listed(effects)}' if effects else ''}"
    )


def _card_alone(said: Said) -> Position:
    """Say how far a card moves each figure with its extras, where nobody's hour is given."""
    boost, jumps = _without_extras(said)
    figures = Figures(said)
    halves = read_card(figures)
    if not halves or said.peek(r"(?:on|at|from) \d+h?|\d+h"):
        said.decline()
    card = [(colour or figures.colour("me"), number) for colour, number in halves]
    told, both = listed(f"{figures.label(colour)} {number}" for colour, number in card), len(card) == 2
    said.note(f"a card with {told}")
    if not both:
        card.append((figures.colour("other figure"), card_total() - card[0][1]))
    play = _extras(figures, card, boost, jumps, both) or said.decline()
    hours = dict(card)
    for colour in hours if "time_jump" in play else ():
        hours[colour] += jumps if colour == play["time_jump"] else -jumps
    if boost:
        hours[Colour(play["booster"]["colour"])] += boost
    if min(hours.values()) < 0:
        said.decline()
    way = " back" if "deja_vu" in play else ""
    first, second = (
        f"{does(figures.label(colour), 'move')} {counted(each, 'hour')}{way}" for colour, each in hours.items()
    )
    extras = [name for field, name in (("time_jump", "Time Jump"), ("deja_vu", "Déjà Vu")) if field in play]
    extras += [f"a +{boost} Booster"] if boost else []
    moves = f"{first} and {second}" if both else first
    return fact(
        f"{moves}, with {listed(extras)} on a {' and a '.join(str(number) for _, number in halves)}.", *_rules(play)
    )


def _came_from(said: Said) -> Position:
    """Work back from where a card left a figure to where it stood."""
    said.has(_ALREADY_MOVED)
    end = int((said.take(r"(?:on|at) (\d+)h?") or said.decline())[1])
    hours = said.number(r"(?:a|moved|moving|played|playing) #") or said.decline()
    if not (1 <= end <= MIDNIGHT and hours < card_total()):
        said.decline()
    said.note(f"a move of {counted(hours, 'hour')}, ending on {clock(end)}")
    start = clock((end - hours - 1) % MIDNIGHT + 1)
    return fact(f"The figure was on {start}, if {counted(hours, 'hour')} took it to {clock(end)}.", "rally.hour-card")


def _jumped_either_way(said: Said) -> Position:
    """Say what a Time Jump can make of a card."""
    found = said.take(r"(?:[a-z]+ )?([1-6])(?: ?[/-] ?|,? and (?:a )?|, | )(?:[a-z]+ )?([1-6])") or said.decline()
    first, second = int(found[1]), int(found[2])
    if first + second != card_total() or 1 in (first, second):  # Whether a 1 may become 0 is an open point.
        said.decline()
    said.note(f"Time Jump on a card with {first} and {second}")
    ways = f"{first + 1} and {second - 1}, or {first - 1} and {second + 1}"
    return fact(f"Time Jump turns {first} and {second} into {ways}.", "rally.time-jump")


def _approach(said: Said) -> Position:
    said.take_all(
        _GOAL,
        r"(?:land|hit|finish|be|get|put|stop|end|back)s?(?: me| it| him| her)?(?: up)?(?: exactly)?(?: on| at)? 24h?",
    )
    boost, figures = said.get(_BOOST), Figures(said)
    held = read_card(figures) if said.asks(r"(?:what|which|how big) (?:\w+ )?booster") else []
    figures.read_hours()
    colour = figure_meant(figures)
    name, hour = figures.label(colour), figures.hours[colour]
    jump, back = said.get(Flag("Time Jump", "timejump")), said.get(_DEJA_VU)
    said.affirms("booster")
    number = dict(held).get(colour) or dict(held).get(None)

    def say(ways: Ways) -> str:
        if not ways.hours_to_go:
            said.decline()
        away = f"On {clock(hour)}, {does(name, 'is')} {counted(ways.hours_to_go, 'hour')} from midnight"
        fitting = [
            way
            for way in ways.ways
            if way.deja_vu == bool(back)
            and boost in (None, way.booster)
            and number in (None, way.number)
            and (jump or not way.time_jump or (boost is None and number is None))
        ]
        if jump and (jumped := [way for way in fitting if way.time_jump and way.booster == (boost or 0)]):
            return f"{away}, so with Time Jump play {listed((f'a {way.number}' for way in jumped), 'or')}."
        if back and fitting:
            return f"Midnight is {counted(hour, 'hour')} back from {clock(hour)}, so play {fitting[0].wording}."
        if said.asks("how many hours") and not (boost or number or back):
            return f"{away}."
        if not fitting:
            reverse = next((way for way in ways.ways if way.deja_vu and not way.booster and not back), None)
            only = f", but {reverse.wording} goes back onto it" if reverse else ""
            return f"{away}, and {'that' if boost or number or back else 'a single card'} cannot land there{only}."
        first = fitting[0]
        if not first.extras:
            return f"{away}, and {does(name, 'need').removeprefix(f'{name} ')} exactly a {first.number}."
        too_far = "" if boost or number else ", too far for a plain card"
        return (
            f"{away}{too_far}: play "
            f"{first.wording}{'' if boost or not first.booster else ', if you hold that Booster'}."
        )

    given = {"figures": figures.dial(_start_hour()), "colour": colour.value} | figures.seating(usual=1)
    return Position(
        "rally.midnight",
        given | ({"largest_booster": boost} if boost else {}),
        say,
        ("rally.objective", "rally.hour-card"),
        chips={f"figures.{colour}": f"{name} on"},
    )


def _other_half(said: Said) -> Position:
    said.take_all(r"1 (?:side|half|of|colou?r|number)", rf"(?:to|total|of) {card_total()}")
    numbers = [int(found[1]) for found in said.take_all(r"#(?! (?:cards|players))")]
    if not numbers or numbers[2:] or not all(0 < number < card_total() for number in numbers):
        said.decline()
    said.note(f"a card with {listed(numbers)}")
    rule, total = "rally.hour-card", f"every Hour card adds up to {card_total()}"
    if numbers[1:]:
        return fact(
            f"A card {'can' if sum(numbers) == card_total() else 'cannot'} have {listed(numbers)}: {total}.", rule
        )
    other = counted(card_total() - numbers[0], "hour")
    return fact(f"The other colour moves {other} when one has a {numbers[0]}, as {total}.", rule)


_OF_A_PLAY = (
    "overshoot overshot overshooting hold holding add draw draws pick bang ability times wind knock "
    "ghost inactive flipped spent face"
)
SENTENCES = (
    Sentence(
        _came_from,
        about=r"\d+h?",
        asks=r"(?:where|what hour) (?:was \w+(?: before)?(?=\?|$)|did \w+ (?:start|begin|come from))",
        unless=_EXTRA,
        anyone=True,
    ),
    Sentence(
        _approach,
        about=r"\d+h?",
        asks=r"(?:what|which)(?: \w+){0,3} (?:needs?|needed|gets?|takes?|lands?|would get) ~ "
        r"(?:24h?|finish|win|end|there|home)"
        r"|(?:whats?|which)(?: \w+){0,5} needs?|how (?:far|many(?: more)?(?: hours| spaces| steps)?) ~~ "
        r"(?:24h?|to go|left|finish|needs?|away|short)|how many hours\b.*\b24h"
        r"|(?:can|could) \w+ (?:still )?(?:finish|win|reach 24h?|hit 24h?|get to 24h?|make (?:it|24h?)|land on 24h?)"
        r"|how far (?:off|away)|needs? what|(?:whats?|which)(?: the)? (?:number|card)(?! do)|how long (?:till|until|"
        r"to|before)|can (?:a|any|1) (?:\w+ )?card|is there (?:a|any) (?:card|way|number)|(?:what|which) ~~ "
        r"(?:have|has|need) to (?:be|play|say|show)"
        r"|(?:how|ways?) ~ (?:get to|reach|land on|hit|finish)(?: 24h?)?|(?:what|which) ~ (?:play|card|number) ~ "
        r"(?:24h?|finish\w*|wins?)",
        unless=r"points?|score[ds]?|rounds|other number|ghost",
        ignoring=_IRRELEVANT,
        knows=f"{_OF_A_PLAY} win wins back more again steps combination half",
    ),
    Sentence(
        _play,
        about=r"\d+h?",
        asks=rf"{OUTCOME}|where|wheres|lands?|landing|ends? up|positions?|(?:what|which) (?:hour|time|space)|how far|"
        r"(?:do|does|will|would|can|did|have) (?:\w+ ){1,3}(?:get|earn|gain|win|won|finish|hit|reach|make it|end|"
        r"refresh|"
        r"stop|overshoot|draw a special|flip)|who gets|who (?:wins|ends)|in it for|anything|ghost|refresh\w*|"
        r"recharg\w+|(?:re)?activ\w+|"
        r"(?:get|earn|take|draw|gain|pick up)s? (?:a|the|any) (?:special|booster)|(?:special|booster)(?: for \w+)?\?|"
        r"is (?:that|it) (?:a win|enough|24h|the round)|round over|what (?:do|does) \w+ get",
        unless=r"ran out|recycle|bad hand|2 dejavu|both dejavu|boosters",
        ignoring=_IRRELEVANT,
        bare=True,
        knows=f"{_OF_A_PLAY} both",
    ),
    Sentence(
        _jumped_either_way,
        about="timejump",
        asks=r"(?:can|could|may) ~ (?:turn|change|make|become|be)|options|choices",
        unless=r"\d+h|dejavu|booster",
        knows=COLOUR.replace("|", " "),
    ),
    Sentence(
        _card_alone,
        about=_EXTRA,
        asks=rf"{OUTCOME}|how (?:far|many hours)|(?:what|how) ~ (?:moves?|numbers?|become|total)|become",
        unless="boosters|24h",
        knows=f"{_OF_A_PLAY} both they step",
    ),
    Sentence(
        _other_half,
        about="cards?",
        asks=r"other|whats it|what (?:is|must|should|would) it|possible|real|exist|misprint|"
        r"what does \w+ (?:get|move)|how far does \w+",
        unless=r"timejump|booster|dejavu|special|wanderers?|points?|\d+h|(?:on|at) \d\d|ghost|cards",
        knows=f"{COLOUR.replace('|', ' ')} other half side under thumb covered hidden smudged torn cant 2nd",
        anyone=True,
    ),
)
