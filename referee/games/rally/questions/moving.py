"""Where a card takes the figures, and what gets one to midnight."""

from typing import Any

from calculators.core import facts
from calculators.core.wording import counted, listed
from calculators.rally.card import card_total
from calculators.rally.dial import MIDNIGHT, clock
from calculators.rally.midnight import Ways
from calculators.rally.modes import Colour
from calculators.rally.move import Moved
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import MissingError, Position, fact
from referee.asking.positions.readers import OUTCOME, Count, Flag, does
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
_IRRELEVANT = (r"# points?", r"# cards?(?: left| in)", r"(?:past|over|cross\w*|pass\w*|landing on|hitting) 1h?")


def _start_hour() -> int:
    return facts.number("rally.setup", "start_hour")


def _play(said: Said) -> Position:
    said.take_all(
        _GOAL,
        r"(?:lands?|hits?|ends? up|finish|be|get|stop|put \w+|is that|is it)(?: exactly)?(?: on| at)? 24h?"
        r"(?=[^.]*\?|$)",
    )
    boost = said.get(_BOOST)
    jumps = said.number(r"([2-8]) timejumps") or 1
    if said.has("timejumps?"):
        said.take_all(
            r"[+-]1|(?:add\w*|tak\w+|subtract\w*|minus|plus|knock\w*|extra|giv\w+ \w+ the|up|down|by) 1(?: hours?)?",
            r"1 (?:more|extra|further|less|fewer)",
            r"(?:shift|mov|transfer)\w* 1(?: hours?)?(?= (?:over |across )?(?:to|from))",
        )
    figures = Figures(said)
    leap = said.take(r"from (\d+)h?(?: round| over| on| all the way)? to (\d+)h?")
    halves = read_card(figures)
    if leap:
        figures.place(unnamed_mover(figures), int(leap[1]))
        hours = (int(leap[2]) - int(leap[1])) % MIDNIGHT
        halves = halves or [(None, hours)]
        if hours not in [number for _, number in halves] or said.has(r"dejavu|timejump|booster"):
            said.decline()
    figures.read_hours()
    if (
        not halves
        and len(figures.hours) == 1
        and said.has(r"plays?|played|playing|mov\w+|card")
        and said.asks(r"where|wheres|lands?|end up|for me")
    ):
        raise MissingError(
            "What number does the card give that figure?", {str(n): f"play a {n}" for n in range(1, card_total())}
        )
    if not halves:
        said.decline()
    if len(halves) == 1 and not figures.hours and halves[0][0] and (at := said.take(r"(?:on|at|from) (\d+)h?")):
        figures.place(halves[0][0], int(at[1]))
    mine = [figures.colour("me")] if len(halves) == 1 and len(figures.hours) > 1 and figures.knows("me") else []
    card = [(colour or (mine or [figure_meant(figures)])[0], number) for colour, number in halves]
    said.note(
        f"a card with {listed(f'{figures.label(colour)} {number}' for colour, number in card)}"
        if card[1:]
        else f"a {card[0][1]}"
    )
    if len(figures.hours) == 1 and (only := next(iter(figures.hours))) not in dict(card) and len(card) == 1:
        # "I'm on 20 and play red 3" leaves open whether the asker is red.
        if figures.label(only) != "You":
            said.decline()
        figures.hours = {card[0][0]: figures.hours[only]}
        said.assume(f"you are {figures.label(card[0][0])}")
    shown = [colour for colour, _ in card if colour in figures.hours] or said.decline()
    if first := compiled(rf"({COLOUR})(?: \w+)? (?:1st|first)").search(said.text):
        card.sort(key=lambda half: half[0] != first[1])
        shown.sort(key=lambda colour: colour != first[1])
    both = len(card) == 2
    if not both:
        card.append(((figures.spare() or said.decline())[0], card_total() - card[0][1]))
    colours = [colour for colour, _ in card]
    play: dict[str, Any] = said.fill(deja_vu=_DEJA_VU)
    if not play and said.has(r"back(?:wards?)? (?:by )?\d|\d (?:hours? )?back(?:wards?)?|backwards?|revers\w+"):
        play["deja_vu"] = True
        said.assume("going back is Déjà Vu")
    if said.affirms("timejumps?"):
        play["time_jump"] = time_jump_gainer(figures, card, both).value
        play |= {"time_jumps": jumps} if jumps > 1 else {}
    if boost is None and compiled(r"(?:with|plus|and|play|use|using|add) (?:a |my )?booster|boost(?:ed|ing)?").search(
        said.text.removesuffix(said.asked)
    ):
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
    seating = figures.seating(usual=1, keep=tuple(colours))
    if "mode" in seating and "team" not in seating and MIDNIGHT in figures.hours.values():
        said.decline()
    if len(figures.hours) < len(Colour):
        said.assume(f"figures not mentioned are on {clock(_start_hour())}")
    play |= {"figures": figures.dial(_start_hour()), "card": [[colour.value, number] for colour, number in card]}
    rules = [
        rule
        for rule, applies in (
            ("deja-vu", "deja_vu"),
            ("time-jump", "time_jump"),
            ("booster", "booster"),
            ("hour-card", "card"),
        )
        if applies in play
    ]
    return Position(
        "rally.move",
        play | seating,
        lambda moved: _landings(moved, figures, shown, play),
        tuple(f"rally.{rule}" for rule in rules),
    )


def _landings(moved: Moved, figures: Figures, shown: list[Colour], play: dict[str, Any]) -> str:
    if moved.already_over:
        figures.said.decline()
    return "; ".join(_landing(moved, figures, colour, bool(play.get("deja_vu"))) for colour in shown) + "."


def _landing(moved: Moved, figures: Figures, colour: Colour, reversed_: bool) -> str:
    name, start, end = figures.label(colour), figures.hours[colour], moved.figures[colour]
    if start == end:
        return f"{does(name, 'stay')} on {clock(end)}{', as the round is already over' if moved.round_over else ''}"
    hours = (start - end if reversed_ else end - start) % MIDNIGHT
    passed = start != MIDNIGHT != end and (end > start if reversed_ else end < start)
    how = f"{counted(hours, 'hour')} {'back' if reversed_ else 'forward'}{', past midnight' if passed else ''}"
    crossed = colour in figures.wanderers and (passed or end == MIDNIGHT)
    gains = {
        "ends the round": colour in moved.finishers and moved.on_points,
        "wins the round": colour in moved.finishers and not moved.on_points,
        "does not end the round": end == MIDNIGHT and not moved.round_over,
        "earns a Special Action card": colour in moved.special_actions,
        "earns a Booster": colour in moved.owner_boosters,
        "earns a Special Action card or a Booster": colour in moved.pile_choices,
        "refreshes the ghost": colour in moved.ghosts_refreshed,
        "earns whoever moved it a Booster": crossed and moved.boosters_gained,
        "earns whoever moved it a Special Action card": colour in figures.wanderers and moved.mover_special_actions,
    }
    effects = [effect for effect, happens in gains.items() if happens]
    if not effects and figures.said.asks(r"specials?|ghost|refresh|booster|anything|earn|gain"):
        effects = ["earns nothing: no card and no ghost refresh"]
    if end != MIDNIGHT and figures.said.asks(r"win|wins|finish|24h?|end the round"):
        effects.insert(0, "does not end the round")
    exactly = ", exactly midnight" if end == MIDNIGHT else ""
    return f"{does(name, 'land')} on {clock(end)}{exactly} ({how}){f', which {listed(effects)}' if effects else ''}"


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
    number = dict(held).get(colour) or dict(held).get(None)

    def say(ways: Ways) -> str:
        if not ways.hours_to_go:
            said.decline()
        away = f"{does(name, 'is')} {counted(ways.hours_to_go, 'hour')} from midnight"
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
    )


def _other_half(said: Said) -> Position:
    number = said.number(r"([1-6])(?! (?:cards|players|side|half|of|colou?r|number))")
    if number is None:
        said.decline()
    said.note(f"one number is {number}")
    return fact(
        f"The other colour moves {card_total() - number} hours, as every Hour card adds up to {card_total()}.",
        "rally.hour-card",
    )


SENTENCES = (
    Sentence(
        _approach,
        about=r"\d+h?",
        asks=r"(?:what|which)(?: \w+){0,3} (?:needs?|needed|gets?|takes?|lands?|would get) ~ "
        r"(?:24h?|finish|win|end|there|home)"
        r"|(?:whats?|which)(?: \w+){0,5} needs?|how (?:far|many(?: more)?(?: hours| spaces| steps)?) ~~ "
        r"(?:24h?|to go|left|finish|needs?)"
        r"|(?:can|could) \w+ (?:still )?(?:finish|win|reach 24h?|hit 24h?|get to 24h?|make (?:it|24h?)|land on 24h?)"
        r"|how far (?:off|away)|needs? what|(?:whats?|which)(?: the)? (?:number|card)(?! do)|how long (?:till|until|"
        r"to|before)|can (?:a|any|1) (?:\w+ )?card|is there (?:a|any) (?:card|way|number)|(?:what|which) ~~ "
        r"(?:have|has|need) to (?:be|play|say|show)"
        r"|(?:how|ways?) ~ (?:get to|reach|land on|hit|finish)(?: 24h?)?|(?:what|which) ~ (?:play|card|number) ~ "
        r"(?:24h?|finish\w*|wins?)",
        unless=r"points?|score[ds]?|rounds",
        ignoring=_IRRELEVANT,
    ),
    Sentence(
        _play,
        about=r"\d+h?",
        asks=rf"{OUTCOME}|where|wheres|lands?|landing|ends? up|positions?|(?:what|which) (?:hour|time|space)|how far|"
        r"(?:do|does|will|would|can|did) \w+ (?:\w+ )?(?:get|earn|gain|win|finish|hit|reach|make it|end|refresh|stop|"
        r"overshoot|draw a special)|"
        r"who gets|who (?:wins|ends)|in it for|anything|ghost|refresh\w*|(?:get|earn|take|draw|gain|pick up)s? "
        r"(?:a|the|any) (?:special|booster)|is (?:that|it) (?:a win|enough|24h)|what (?:do|does) \w+ get",
        unless=r"ran out|recycle|bad hand|2 dejavu|both dejavu|boosters",
        ignoring=_IRRELEVANT,
        bare=True,
    ),
    Sentence(
        _other_half,
        about="cards?",
        asks=r"(?:what|whats|how (?:far|many|much)) ~ other (?:number|colou?r|half|figure|ones|side)",
        ignoring=(r"1 (?:colou?r|number)",),
    ),
)
