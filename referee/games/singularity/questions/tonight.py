"""What Ask can say of a game of Singularity in progress, and of the table's board and cards."""

from collections.abc import Callable

from calculators.core.wording import counted, isolated, listed
from calculators.singularity.move import move
from calculators.singularity.plan import Owner, Plan, Space
from calculators.singularity.tonight.note import MARKS, Card, Note
from calculators.singularity.tonight.state import Collected, Pieces
from calculators.singularity.tonight.tools import SingularityNight, ending, takes_turns
from referee.asking.positions.position import Position, fact
from referee.asking.tonight.asked import Asked, Topic
from referee.asking.tonight.topics import SCORE, are, beside, extreme, turn_order, whose_reading
from rules_kb.text.words import plain_words

_Asked = Asked[Pieces, Note]

_WINNING = "singularity.winning"
_BOARD = "singularity.dispute.board"
_CARDS = "singularity.dispute.cards"
_SPACES = (
    "drop zone magnetar magnetars pulsar pulsars accretion disk relativistic jet wormhole wormholes event horizon "
    "green "
    "space spaces"
)
_CARD_RULES = {
    "|".join([*_SPACES.split(), "start"]): _CARDS,
    "turn|when|time|anytime": "singularity.playing-cards",
    "after|again|twice|discard": "singularity.played-cards",
}
_ASKING_FOR_A_CARD = frozenset(
    plain_words(
        "a an any card cards that can let lets you to with about mention mentions say says help helps affect affects "
        "from on off get gets make makes piece pieces"
    )
)


def named(night: SingularityNight | None, note: Note) -> dict[str, Card]:
    """Return the table's cards by name. One that shares a space's name has to be called a card."""
    spaces = {space.label.casefold() for space in Space}
    return {f"{card.name} card" if card.name.casefold() in spaces else card.name: card for card in note.cards}


def _of_players(answer: Callable[[_Asked], Position | None]) -> Callable[[_Asked], Position | None]:
    """Keep a topic from the questions that name a card where it expects a player."""
    return lambda asked: None if any(isinstance(thing, Card) for thing in asked.things) else answer(asked)


def _score(asked: _Asked) -> Position:
    pieces = asked.night.state
    over = ending(asked.night)
    if len(asked.things) == 1 and not asked.has("winning|losing"):
        seat = asked.things[0]
        collected = counted(pieces.collected[seat], "piece")
        left = f"has {pieces.left[seat]} left on the board" if pieces.left[seat] else "is out, with none left"
        said = f"{asked.name(seat)} has collected {collected}, and {left}."
        return fact(f"{said} {over.why}" if over else said, _WINNING)
    seats = asked.things if asked.things[1:] else pieces.in_game
    figures = {"collected": pieces.collected, "left on the board": pieces.left}
    kinds = list(reversed(figures) if asked.has("left|board") else figures)
    ranked = sorted(seats, key=lambda seat: -figures[kinds[0]][seat])
    parts = (
        f"{kind.capitalize()}: {', '.join(f'{asked.name(seat)} {figures[kind][seat]}' for seat in ranked)}."
        for kind in kinds
    )
    lead = extreme(asked, {asked.name(seat): figures[kinds[0]][seat] for seat in ranked}, f"pieces {kinds[0]}")
    return fact(f"{over.why + ' ' if over else lead}{' '.join(parts)}", _WINNING)


def _who_is_in(asked: _Asked) -> Position:
    pieces = asked.night.state
    wanted = not asked.has("out|no")
    names = [asked.name(seat) for seat in pieces.order if (seat in pieces.survivors) == wanted]
    return fact(are(names, "still on the board" if wanted else "off the board"), _WINNING)


def _takes_a_turn(asked: _Asked) -> Position | None:
    seat, dispute = asked.things[0], "singularity.dispute.eliminated"
    if asked.night.state.left[seat]:
        if not asked.by_name or asked.has("win|cards?"):
            return None
        return fact(f"{asked.name(seat)} is still on the board, and takes turns as usual.", "singularity.turn")
    plays = (
        "still takes turns and plays cards" if seat in takes_turns(asked.night) else "takes no turns and plays no cards"
    )
    said = f"{asked.name(seat)} has no pieces left, and by {whose_reading(asked, dispute)} {plays}"
    return fact(f"{said}. The pieces that they collected still count.", dispute)


def _skipping(asked: _Asked) -> str:
    if len(takes_turns(asked.night)) == len(asked.night.state.taking_turns):
        return ""
    return f" Players with no pieces are skipped by {whose_reading(asked, 'singularity.dispute.eliminated')}."


def _taken(asked: _Asked) -> Position:
    match, seat = asked.night.match, asked.things[0]
    lines = [
        match.told(entry) for entry in match.log if isinstance(entry.event, Collected) and entry.event.owner == seat
    ]
    return fact(" ".join(lines) or f"Nobody has collected a piece of {asked.name(seat)}'s.", _WINNING)


def _quoted(*cards: Card) -> str:
    return "As your table entered it, " + " ".join(
        f"{isolated(card.name)} says: {isolated(card.text)}" for card in cards
    )


def _card(asked: _Asked) -> Position | None:
    """Quote a card, above the rule for what was asked of it. Its text is never interpreted."""
    if not (cards := [thing for thing in asked.things if isinstance(thing, Card)]):
        return None
    rule = next((rule for cue, rule in _CARD_RULES.items() if asked.has(cue)), _CARDS)
    return fact(_quoted(*cards), "singularity.dispute.card-priority" if cards[1:] else rule)


def _card_that(asked: _Asked) -> Position | None:
    """Quote the cards whose own words include every word that was asked for, give or take an ending."""
    wanted = {word[:5].removesuffix("s") for word in asked.words - _ASKING_FOR_A_CARD}
    found = [
        card
        for card in asked.note.cards
        if wanted and wanted <= {word[:5].removesuffix("s") for word in plain_words(f"{card.name} {card.text}")}
    ]
    return fact(_quoted(*found), _CARDS, read="the cards that have those words") if found else None


def _cards(asked: _Asked) -> Position | None:
    names = [isolated(card.name) for card in asked.note.cards]
    return fact(f"Your table has entered these cards: {listed(names)}.", _CARDS) if names else None


def _length(asked: _Asked) -> Position | None:
    length = asked.note.length
    return fact(f"On your board, Singularity is {counted(length, 'space')} from START.", _BOARD) if length else None


def _where(asked: _Asked) -> Position | None:
    space = next((space for space in MARKS if asked.has(f"{space.label.split()[-1].lower()}s?")), None)
    if space is None or not (marked := asked.note.marks.get(space)):
        return None
    return fact(f"On your board, {space.label} is at {listed(marked)}, counting START as 0.", _BOARD)


def _space(asked: _Asked) -> Position | None:
    note = asked.note
    if not note.length or len(asked.numbers) != 1 or (number := asked.numbers[0]) >= note.length:
        return None
    away = counted(note.length - number, "space")
    said = f"On your board, space {number} is {note.space(number).label}, {away} from Singularity."
    if asked.has("need"):
        if note.space(number) in (Space.MAGNETAR, Space.PULSAR):
            return None
        said += " A piece goes in only on the exact number, and only if its space lets it move."
    for horizon in note.marks.get(Space.EVENT_HORIZON, ()) if asked.has("horizon") else ():
        if gap := abs(number - horizon):
            said += f" It is {gap} {'before' if number < horizon else 'past'} the Event Horizon."
    return fact(said, _BOARD)


def _move(asked: _Asked) -> Position | None:
    note = asked.note
    if not note.length or len(asked.numbers) != 2 or asked.text.count("space #") != 1:
        return None
    if asked.playing and any(seat is not None and not asked.night.state.left[seat] for seat in asked.things):
        return None
    space_comes_first = asked.text.index("space #") < asked.text.index("#")
    number, roll = asked.numbers if space_comes_first else reversed(asked.numbers)
    own, theirs = asked.has("own|back|backwards?"), asked.has("opponents?|their|his|her")
    if asked.by_name and asked.has("their|his|her"):  # Bob's own piece, or another's?
        return None
    if asked.has("@ (?:can )?move @(?! opponents?)"):  # As in "can I move Bob's piece".
        is_own = asked.things[0] == asked.things[1]
        own, theirs = own or is_own, theirs or not is_own
    elif asked.things[1:] and not theirs:
        return None
    if own == theirs or (own and asked.has("forwards?")) or number >= note.length or not 1 <= roll <= 6:
        return None
    piece = Owner.OWN if own else Owner.OPPONENT
    inputs = note.plan(number, piece.usual_direction, roll) | {"piece": piece}
    rules = move(Plan.model_validate(inputs | {"readings": dict(asked.readings)})).steps[0].rules
    whose = "your own piece, backwards" if own else "an opponent's piece, forwards"
    read = f"{whose}; space {number} of your board, {note.space(number).label}; a roll of {roll}"
    return Position("singularity.move", inputs, lambda verdict: verdict.headline, rules, read)


TOPICS: tuple[Topic[Pieces, Note], ...] = (
    beside(lambda night: night.state.in_game[::-1]),
    Topic(
        _card,
        "@",
        f"a an card say says mean means how work works text on explain read can goes use be played when turn time any "
        "anytime during own out another elses after again twice discard happens to keep override beat beats get off "
        "from "
        f"past over piece pieces against or first start {_SPACES}",
        (1, 2, 3),
        of_note=True,
    ),
    Topic(_cards, "(?:what|which) (?:is (?:the|our) )?cards|list", "cards list deck entered", of_note=True),
    Topic(_card_that, "(?:what|which|any|there a) cards?", None, (0, 1), of_note=True),
    Topic(
        _length,
        "how (?:long|far|many spaces) & board|track|start",
        "how long many spaces on board track from start to singularity",
        of_note=True,
    ),
    Topic(_where, "where|(?:which|what) spaces?", f"where on board take card {_SPACES}", of_note=True),
    Topic(
        _space,
        "(?:what|is) (?:is )?(?:on )?space #|how (?:far|many spaces) .*#|need .*space #",
        f"# a an on how many from to singularity kind past before need roll {_SPACES}",
        (0, 1),
        of_note=True,
        unless="(?:from|to|past|before) (?:the |a )?(?:drop|magnetar|pulsar|accretion|relativistic|jet|wormhole|green)",
    ),
    Topic(
        _of_players(_move),
        "space #",
        "# can move a an piece own opponent opponents their his her on from space with roll rolled back backward "
        "backwards forward forwards",
        (0, 1, 2, 3),
        of_note=True,
        unless="opponents? (?:can )?move|move #",
    ),
    Topic(
        _who_is_in,
        "(?:who|how many (?:players|of us|people)) (?:is |has )?(?:still |already |been )?"
        "(?:in$|in the game|out|left|no pieces|on the board|alive)",
        "how many out left on board alive been no pieces",
    ),
    Topic(
        _of_players(_taken),
        "who (?:has )?(?:took|collected|captured|knocked|out) @",
        "took collected captured knocked out piece pieces",
        (1,),
        of_past=True,
    ),
    Topic(
        _of_players(_takes_a_turn),
        "@ (?:still )?(?:gets?|takes?) (?:a )?turns?|"
        "can @ (?:still )?(?:goes|roll|move|win|(?:goes|use) (?:a )?cards?)$|skip @",
        "get gets take takes a turn turns can goes roll move skip win use card cards",
        (1,),
    ),
    Topic(
        _of_players(_score),
        f"{SCORE}|@ score|who is last$|is @ .*(?:winning|losing)|"
        "(?:pieces?|many) .*(?:left|collected|captured|taken|lost|everyone|@|on the board)|"
        "@ (?:still |been )?(?:out|playing|alive|in$|in the game|on the board)|(?:most|least) (?:pieces|points)|"
        "(?:collected|captured) the most|@ .*(?:collected|captured|any pieces)|who .*collected",
        "score winning losing last how many piece pieces points left collected captured taken lost on board out "
        "playing "
        "alive been most least any anything or than one",
        (0, 1, 2),
        once_over=True,
        unless="(?:lost|been \\w+) the (?:most|least)|(?:most|least) .*lost|who has @|"
        "@ .*(?:collected|captured|taken) .*@|@ .*@ .*(?:collected|captured|taken)",
    ),
    *turn_order(takes_turns, "singularity.turn-order", caveat=_skipping),
)

PLAINLY = (
    "what is the score",
    "who is still in",
    "how many pieces does @ have left",
    "how many pieces has @ collected",
)
