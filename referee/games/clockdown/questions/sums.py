"""Sums on a circle that is counted and not named: whom a player can reach, what a hit does, and the die's odds."""

from fractions import Fraction

from calculators.clockdown.circle import player_counts
from calculators.core import facts
from calculators.core.wording import counted, listed, percent
from referee.asking.positions.head_count import PLAYERS
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import ODDS, OUTCOME, Choice
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from rules_kb.models import Frozen

_NEIGHBOURS = 2
_GAP = "clockdown.dispute.broken-gap"
_ADJACENT = r"adjacent(?: to me)?|next to me|beside me|(?:my )?neighbours?|(?:on )?either side(?: of me)?|next door"
_ARE = (
    r"(?:,? (?:of them|of those|of whom|of which|people|players?|is|are|was|were|being|standing|stood|right|"
    r"who|both|a))*"
)
_NOBODY_BROKEN = r"all standing|(?:nobody|none)(?: is| are| of us)? broken|every\w+(?: is)? standing|no broken"


def _in_reach(said: Said) -> Position:
    players = said.get(PLAYERS) or said.decline()
    said.has(_NOBODY_BROKEN)
    broken = said.number(rf"#{_ARE} broken") or 0
    if players not in player_counts() or players - broken <= _NEIGHBOURS:
        said.decline()
    said.note(f"{broken or 'nobody'} broken")
    party = f"With {players} players{f' and {broken} broken' if broken else ''}"
    open_points = (_GAP,) if broken else ()
    if said.asks(r"lap|(?:full|whole) (?:round|circuit)|in a round"):
        return fact(f"{party}, a lap has {players} turns, one each, if nobody is moved.", "clockdown.turn")
    if said.asks(r"turns?|go|goes|throws? before"):
        answer = f"{party}, {players - 1} others take a turn before yours comes again, if nobody is moved."
        return fact(answer, "clockdown.turn")
    if said.asks(r"captur\w+"):
        answer = f"{party}, you can capture only {_NEIGHBOURS} players: those adjacent to you."
        return fact(answer, "clockdown.capture-needs-adjacency", *open_points)
    if said.asks(r"not|cant|cannot|off limits|safe"):
        answer = f"{party}, only {_NEIGHBOURS} players cannot be hit: those adjacent to you."
    else:
        answer = (
            f"{party}, you can hit {counted(players - 1 - _NEIGHBOURS, 'player')}: all but you and your neighbours."
        )
    return fact(answer, "clockdown.no-hitting-neighbours", *open_points)


def _at_a_distance(said: Said) -> Position:
    places = said.number(
        r"# (?:places?|seats?|spots?|spaces?|steps?|people) (?:away|from me|along|down|round|over|to my \w+)"
    )
    between = said.number(r"#(?: \w+){0,3} (?:in )?between")
    if said.has(r"(?:nobody|no \w+)(?: \w+)? (?:in )?between"):
        between = 0
    if (places is None and between is None) or (places and between is not None and between != places - 1):
        said.decline()
    between = between if between is not None else (places or 0) - 1
    all_broken = between > 0 and said.has(
        r"between(?: us| them| is| are| both| all| who| that)* broken|(?<!_ of the _ )broken(?: \w+){0,2} between"
    )
    said.has(rf"(?:isnt|arent|not) broken|{'(?!)' if all_broken else _NOBODY_BROKEN}")
    is_adjacent = not between or all_broken
    told = counted(between, "broken player" if all_broken else "standing player") if between else "nobody"
    said.note(f"{told} between you")
    open_points = (_GAP,) if all_broken else ()
    target = said.called(said.names[0]) if len(said.names) == 1 and said.mentions("i|me|my") else "that player"
    opening = f"With {told} between you, {target} is {'' if is_adjacent else 'not '}adjacent"
    if said.asks(r"hit|throw\w*|aim"):
        can = "cannot" if is_adjacent else "can"
        return fact(f"{opening}, so you {can} hit them.", "clockdown.no-hitting-neighbours", *open_points)
    can = "can" if is_adjacent else "cannot"
    return fact(f"{opening}, so you {can} capture them.", "clockdown.capture-needs-adjacency", *open_points)


# What each kind of throw does to a number of players, with its entry.
_EFFECTS = {
    "break-action": "{} {break}",
    "chrono": "{} {break}",
    "foam": "{} must announce their team",
    "tele": "{} must show their card to the player you choose",
    "role-power": "you look at the card of {}",
    "question": "you ask {questions}, one of each player",
    "trap": "{} must each do their weakness",
    "ticktock": "you move {}, each by one space",
    "swap": "you swap {}, each with any other",
    "move": "you move {}, each to any other place",
}
_THROW = Choice(
    {
        "break-action": ("a Break call", r"(?:shout|yell|call|say|said|declar)\w* break|break (?:call|throw)"),
        "chrono": ("Chrono's power", r"chrono\b.*\bpower|power\b.*\bchrono"),
        "foam": ("Foam's power", r"foam\b.*\bpower|power\b.*\bfoam"),
        "tele": ("Tele's power", r"tele\b.*\bpower|power\b.*\btele"),
        "role-power": ("the role power", r"(?:singularity|plurality|paradox)\b.*\bpower"),
        "question": ("Question", r"questions?"),
        "trap": ("Trap", r"trap\w*"),
        "ticktock": ("TickTock", "ticktock"),
        "swap": ("Swap", r"swap\w*"),
        "move": ("Move", r"move face|(?:rolled|got|up|on) move"),
    }
)


def _guessed_right(said: Said, hit: int) -> int:
    named = r"(?:named|guessed|got|called)(?: just| only)?"
    well = r"(?: of them| of those)?(?: \w+)? (?:right|correct\w*|perfect\w*)"
    said.rewrite(rf"({named})(?: (?:the|their|team|and|roles?|colou?r))+({well}) (?:for|on) (both|all|\d)", r"\1 \3\2")
    if said.peek(rf"{named} (?:both|all|them all|each)(?: \d)?{well}"):
        said.take_all(r"all \d")
        return hit
    wrong = said.number(r"#(?: of them)? (?:wrong\w*|incorrect\w*)")
    right = said.number(rf"{named} #{well}", rf"#{well}")
    if right == hit - 1:
        said.has(r"(?:fluffed|missed|botched|not) the other|the other(?: ones)? wrong")
    if right is None and wrong is None:
        said.decline()
    return hit - (wrong or 0) if right is None else right


def _several_hit(said: Said) -> Position:
    throw = said.need(_THROW)
    hit = said.number(
        r"(?:hits?|struck|bounce[ds]? off|clipp?\w*|touch\w+|caught|tagg?\w*|got)(?: only| the|"
        r" just)* #(?: people| players?)?"
    )
    if not hit:
        said.decline()
    if said.has(rf"(?:none|neither|not|non){_ARE} (?:{_ADJACENT})|(?:both |all )?across the \w+|far side"):
        adjacent = 0
    elif said.peek(rf"(?:hits?|struck)(?: only| the)* _{_ARE} (?:{_ADJACENT})|(?:both|all){_ARE} (?:{_ADJACENT})"):
        adjacent = hit
    elif (told := said.number(rf"#{_ARE} (?:{_ADJACENT})")) is not None:
        adjacent = told
    else:
        adjacent = 0
        said.assume("none of them is adjacent to you", unless=_ADJACENT)
    if adjacent > min(hit, _NEIGHBOURS):
        said.decline()
    said.note(struck := f"{hit} hit{f', {adjacent} of them adjacent' if adjacent else ''}")
    affected = hit - adjacent
    if throw == "break-action" and affected:
        affected = _guessed_right(said, affected) if not adjacent else said.decline()
        said.note(f"{affected} named rightly")
        struck += f" and {affected} named rightly" if affected else " and none named rightly"
    if not affected:
        why = ("clockdown.no-hitting-neighbours",) if adjacent else ()
        return fact(f"With {struck}, nothing happens to anyone.", *why, f"clockdown.{throw}")
    players = f"{'only ' if affected < hit else 'all ' if hit > 2 else ''}{counted(affected, 'player')}"
    words = {"break": "breaks" if affected == 1 else "break", "questions": counted(affected, "question")}
    ricochet = ("clockdown.dispute.adjacent-ricochet",) if adjacent else ()
    return fact(f"With {struck}, {_EFFECTS[throw].format(players, **words)}.", f"clockdown.{throw}", *ricochet)


class _Face(Frozen):
    face: str
    group: str


def _die(said: Said) -> Position:
    faces = facts.rows("clockdown.die-faces", _Face)
    said.take_all(r"6 (?:faces|sides)|(?:the|of) 6")
    wanted = [each.face for each in faces if said.asks(each.face.lower()) or said.asks(each.group.lower())]
    said.note(listed(wanted or said.decline(), "or"))
    if said.asks("how many"):
        return fact(
            f"{len(wanted)} of the {len(faces)} faces are of that kind: {listed(wanted)}.", "clockdown.die-faces"
        )
    chance = percent(Fraction(len(wanted), len(faces)))
    return fact(
        f"The chance of {listed(wanted, 'or')} is {chance}: {len(wanted)} in {len(faces)} faces.", "clockdown.die-faces"
    )


SENTENCES = (
    Sentence(
        _several_hit,
        about=r"\d+",
        asks=rf"how many|{OUTCOME}|both|all|each|who breaks",
        knows="circle face cards card break breaks broken ask questions red blue cadet scope caster affected "
        "throw threw "
        "standing see look role team teams power weakness across announce",
        anyone=True,
    ),
    Sentence(
        _in_reach,
        about=r"\d+",
        asks=r"how many\b.*\b(?:targets?|hit|throw|aim|captur\w+|off limits|turns?|go before)",
        knows="circle ring standing die possible choose wait again comes back mine next targets other",
    ),
    Sentence(
        _at_a_distance,
        about=r"between|(?:places?|seats?|spots?|spaces?|steps?) (?:away|from me|along|down|round|over|to my)",
        asks=r"captur\w+|hit|throw|aim|adjacent",
        unless=r"ticktock|swap\w*",
        knows="standing target circle die left both",
        anyone=True,
    ),
    Sentence(
        _die,
        about=r"roll\w*|die|dice|faces?|sides|throw|getting",
        asks=rf"(?:{ODDS}) ~ (?:roll\w*|get\w*|comes? up|lands? on|a|the)|"
        rf"how many ~ (?:faces|sides) ~ (?:positioning|deduction)",
        unless=r"twice|row|not|both|hit\w*",
        knows="either throw face",
    ),
)
