"""The reader for an Hour card, and for which figure its extras go to."""

import re

from calculators.rally.card import card_total
from calculators.rally.dial import MIDNIGHT
from calculators.rally.modes import Colour
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import MissingError
from referee.games.rally.questions.figures import COLOUR, Figures

_PLAYS = (
    r"(?:plays?|played|playing|puts? down|lays?|laid|moves?|moved|moving|goes|go|advances?|advanced|push(?:es|ed)?|"
    r"shoves?|shoved|bump(?:s|ed)?|sends?|sent|\+|"
    r"card(?: is| says| reads| gives? me| has| shows| of| with| gives| was|:)?|"
    r"(?:half|side|number)(?: (?:of|on) the card)? (?:is|says|reads|shows|was)|"
    r"dejavu(?: on)?|"
    r"(?:uses?|using|drops?|gives?|gave|gets?|got|with|have|has|holding|hold|plus|and)"
    rf"(?= a | (?:{COLOUR}) \d|(?: \w+)? \d hours))"
)
Card = list[tuple[Colour | None, int]]


def read_card(figures: Figures) -> Card:
    """Read both halves of a card, or else the one that is given. A half that names nobody has no colour."""
    said, who = figures.said, figures.who
    said.rewrite(r"(?:him|her|my)self(?= \d)|(?<=gives )me(?= \d)", "forward")
    link, own = r"(?:,? (?:and then|and|then|/|\+|with|plus)|,)? (?:a |the )?", r"(?: (?:colou?r|figure))?"
    named_first = rf"({who}){own}(?: (?:moves?|goes|go|gets?|by|forward|back))* \+?(\d)(?: hours?)?"
    number_first = rf"(\d)(?: hours?)?(?: (?:for|on|to|in|of))?(?: the)? ({who}){own}"
    pairs = [
        (found, [(found[name], int(found[number])) for name, number in places])
        for pattern, places in ((named_first, ((1, 2), (3, 4))), (number_first, ((2, 1), (4, 3))))
        for found in said.find_all(rf"(?=(?:{pattern}{link}{pattern})(?!\w))\w+", said.rest)
    ]
    pairs = [(found, halves) for found, halves in pairs if sum(number for _, number in halves) == card_total()]
    if pairs:
        pairs = [
            pair
            for pair in pairs
            if pair is pairs[0] or "timejump" not in said.text[pairs[0][0].end() : pair[0].start()]
        ]
        near = [pair for pair in pairs if re.search(r"(card|play)\w*[^.\d]{0,14}$", said.text[: pair[0].start()])]
        found, halves = (near or pairs)[-1]
        said.blank(found.start(), found.end(4))
        return [(figures.colour(name), number) for name, number in halves]
    number = (
        r"(?:a |the |my |his |her )?\+?([0-7])(?![.:]\d)(?! (?:cards|points?|players?|of us|boosters?|timejumps?|"
        r"rounds?))(?: hours?)?"
    )
    way = r"(?:(?:forwards?|back|backwards?|on|by|ahead|along|up|another|with) )*"
    target = rf"(?: (?:card )?(?:(?:for|on|to|in|of) (?:the )?({who})|({COLOUR})(?! (?:is |on |at )*\d)))?"
    mover = rf"(?:({who}){own} (?:is |gets |has to )?(?=mov|go|advanc|pushed))?"
    half = said.take(
        rf"{mover}{_PLAYS}(?: a| the| it)?(?: ({who}){own})? {way}{number}{target}",
        rf"()(?:a|the) (?:({COLOUR}) )?([0-7])(?![.:]\d){target}",
        rf"()()by ([0-7])(?: hours?|(?=$|[,.?]| and| with| using)){target}",
    )
    if half is None:
        return []
    name = (
        half[4] or half[5] or half[2] or (half[1] if half[1] and not half[0].startswith(f"{half[1]} move ") else None)
    )
    return [(figures.colour(name) if name and figures.key(name) != "them" else None, int(half[3]))]


def unnamed_mover(figures: Figures) -> Colour:
    """Return the figure that is meant when an hour is given with no owner."""
    named = set(compiled(COLOUR).findall(figures.said.text) or figures.said.names)
    if len(named) == 1:
        return figures.colour(named.pop())
    return figures.colour("wanderer" if figures.said.has("wanderer") else "me")


def figure_meant(figures: Figures) -> Colour:
    """Return the figure that the question is about, placing it if its hour was given with no owner."""
    said = figures.said
    if not figures.hours and (
        alone := said.take(r"(?:on|at|from) (\d+)h?", r"(\d+)h", r"^(\d+)(?=,| \+| and| plus| play| with)")
    ):
        figures.place(unnamed_mover(figures), int(alone[1]))
    if not figures.hours and figures.others:
        figures.place(unnamed_mover(figures), figures.others)
    if len(figures.hours) == 1:
        return next(iter(figures.hours))
    return next((colour for colour in figures.asked_about() if colour in figures.hours), None) or said.decline()


def chosen_figure(figures: Figures, colours: list[Colour], *patterns: str) -> Colour | None:
    for pattern in patterns:
        if found := figures.said.take(pattern.replace("WHO", f"(?:the )?({figures.who})")):
            return colour if (colour := figures.colour(found[1])) in colours else figures.said.decline()
    return None


def which_figure(figures: Figures, colours: list[Colour], question: str, phrase: str) -> MissingError:
    words = {figures.label(colour): figures.label(colour).lower().replace("you", "me") for colour in colours}
    return MissingError(question, {label: phrase.format(word) for label, word in words.items()})


def time_jump_gainer(figures: Figures, card: list[tuple[Colour, int]], both: bool) -> Colour:
    """Return the colour that gains from a Time Jump."""
    said, colours = figures.said, [colour for colour, _ in card]
    less = r"(?:tak\w+|subtract\w*|minus|knock\w*|remov\w+|reduc\w+|lower\w*|shav\w+|drop\w*|-1)"
    gains = chosen_figure(
        figures,
        colours,
        r"(?:\+_|plus _|(?:add\w*|extra|giv\w+)(?: the| a)?(?: _| extra| hours?| step)*) (?:to|on|for) WHO",
        r"timejump ~ (?:giv\w+|favou?r\w*(?: of)?|boost\w*|bump\w*|towards?|help\w*) WHO",
        r"WHO (?:gets|gains|getting|gaining|takes) (?:the |a )?(?:extra|\+_|plus)",
        r"timejump,? WHO (?:\+_|up|plus)",
        r"in WHO favou?r",
        rf"from (?:{COLOUR}) (?:over )?to WHO",
        r"(?:mov|shift|transfer)\w* (?:a|the) (?:step|hour) (?:over )?to WHO",
        r"(?:_ (?:hours? )?(?:over |across )?to|both (?:for|on|to)) WHO",
        r"WHO (?:moves|goes|gets) (?:_|a) (?:more|extra|further)",
        r"(?:want|need|help|favou?r|make|send|push)\w* WHO(?: to)?(?: go| move)? (?:further|more|bigger|faster|"
        r"higher|up)",
    )
    loses = chosen_figure(
        figures,
        colours,
        rf"{less}(?: _| a| hours?| step)* (?:off|from|on) WHO",
        r"WHO (?:loses|losing|down|(?:moves|goes|gets) _ (?:less|fewer))",
    )
    if gains is None and loses is not None:
        gains = next(colour for colour in colours if colour is not loses)
    gains = gains or chosen_figure(figures, colours, r"timejump (?:on|for|to) WHO(?! \d)")
    for colour, number in card if gains is None else ():
        name = figures.label(colour).lower()
        for change, gainer in ((1, colour), (-1, next(each for each in colours if each is not colour))):
            becomes = (
                rf"(?:{name}(?: (?:is|becomes|moves|goes|gets|to|now|a))*{'' if both else '|make it a|to a|into a'}) "
                rf"{number + change}"
            )
            if said.take(rf"timejump ~~ {becomes}(?:,?(?: and)? \w+(?: \w+)? {card_total() - number - change})?"):
                gains = gainer
    if (
        gains is None
        and (told := said.peek(rf"timejump(?:,? (?!{COLOUR})\w+){{0,6}},? ({COLOUR})(?! _)((?: [a-z]+){{0,4}})"))
        and told[1] in colours
    ):
        named = Colour(told[1])
        other = next(colour for colour in colours if colour is not named)
        falls = said.find(rf"{less}|down|less|smaller|shorter|off|from", told[0]) is not None
        if falls or said.find(r"up|plus|more|bigger|higher|further|extra|add\w*|increas\w+|rais\w+", told[0]):
            gains = other if falls else named
    if gains is None and not both:
        to_go = MIDNIGHT - figures.hours.get(colours[0], 0)
        if said.has(rf"{less}|down|less|lower") or said.has(r"add\w*|up|extra|plus|more"):
            gains = colours[said.has(rf"{less}|down|less")]
        elif abs(to_go - card[0][1]) == 1:
            gains = colours[to_go < card[0][1]]
            said.assume("the Time Jump is played towards midnight")
    if gains is None and not both:
        raise MissingError("Does the Time Jump add an hour, or take one off?", {"Adds": "adding", "Takes off": "less"})
    if gains is None:
        raise which_figure(figures, colours, "Which figure gains the Time Jump's hour?", "timejump giving {} the extra")
    said.has("the extra")
    for colour, number in card:
        said.take(rf"(?:to|into|it|becomes)(?: a)? {number + (1 if colour is gains else -1)}")
    said.note(
        f"Time Jump {'adds 1' if gains is colours[0] else 'takes 1 off'}"
        if not both
        else f"Time Jump for {figures.label(gains)}"
    )
    return gains
