"""Singularity's words, and the reader for a piece and the board around it."""

import re
from typing import Any

from calculators.core.wording import listed
from calculators.singularity.plan import Space
from referee.asking.positions.patterns import compiled
from referee.asking.positions.readers import THEM, Count
from referee.asking.positions.said import Said
from referee.asking.positions.tidying import Dialect

_SPACES = {
    "magnetar": Space.MAGNETAR,
    "pulsar": Space.PULSAR,
    "disk": Space.ACCRETION_DISK,
    "jet": Space.RELATIVISTIC_JET,
    "dropzone": Space.DROP_ZONE,
    "takecard": Space.TAKE_CARD,
    "wormhole": Space.WORMHOLE,
    "horizon": Space.EVENT_HORIZON,
    "greenspace": Space.GREEN,
    "start": Space.START,
}
SPACE = "|".join(_SPACES)
DIALECT = Dialect(
    keywords="magnetar pulsar accretion relativistic wormhole horizon singularity spaces pieces captured collected "
    "forward backward survived survivor start green",
    terms={
        r"accretion(?: dis[ck])?|disc": "disk",
        r"relativistic(?: jet)?": "jet",
        r"drop ?zone": "dropzone",
        (
            r"(?:take|draw) (?:a )?card (?:space|spot|square)|(?<=on )(?:a |the )?take card|(?<=onto )(?:a |the )?take "
            r"card|card (?:space|spot|square)"
        ): "takecard",
        r"worm ?holes?": "wormhole",
        r"event horizon": "horizon",
        r"black ?hole|the (?:hole|cent(?:re|er)|middle)": "singularity",
        r"green (?:space|spot|square|zone)s?|(?<=on )green(?=$|[,.]| and| \d)": "greenspace",
        r"(?:start(?:ing)?|home) planet|planet start": "start",
        r"(?:pawn|token|guy|dude|ship|meeple|counter)(s?)": r"piece\1",
        r"(?:space|spot|square|step)s?": "spaces",
        r"no (captures|kills)": r"0 \1",
        r"none(?! of)|nothing(?! special)|nil|zilch": "0",
        r"backwards?": "back",
        r"forwards": "forward",
    },
    kinds=("magnetar|pulsar|disk|jet",),
)
_SHORT = 30
FAR = r"#(?: more)?(?: spaces)?(?: (?:away|out|back))?"
SHORT_OF = r"(?:from|short of|before|to|off|in front of|outside|shy of|of)(?: the)?"
_TO_END = Count(
    "{} from Singularity",
    rf"{FAR} {SHORT_OF} (?:singularity|end|going in)",
    r"needs? (?:exactly )?(?:a )?# to (?:reach|get to|get into|enter|hit) (?:the )?singularity",
    r"singularity is (?:only |exactly )?#(?: spaces)?",
    words={r"(?:next to|(?:right|just|last spaces) (?:before|in front of|outside)) (?:the )?singularity": 1},
)
_AWAY = Count(
    "{} from Singularity",
    r"#(?: spaces)? (?:away|out|short)(?! (?:from|of))",
    r"needs? (?:exactly )?(?:a )?#(?= to (?:go|get) in)",
)
_TO_START = Count("{} from START", rf"{FAR} (?:{SHORT_OF}|past|after|out of|ahead of)(?: the)? start")
_TO_HORIZON = Count(
    "{} short of the Event Horizon", rf"{FAR} {SHORT_OF} horizon", r"horizon is #(?: spaces)? (?:ahead|away)"
)
_PAST_HORIZON = Count(
    "{} past the Event Horizon", rf"{FAR} (?:past|beyond|inside|over|after|into|behind|in from)(?: the)? horizon"
)
_GROUP = Count(
    "{} pieces together",
    r"(?:stack|group|pile|bunch) of #",
    r"(?<!a )#(?: of)?(?: \w+){0,2} pieces",
    r"# (?:enemies|opponents|stacked|of (?:them|his|hers|theirs|mine))|all #",
    words={r"both(?! (?:ways|directions))": 2},
)
_LANDS = (
    r"(?:onto|on to|into|in|through|thru|to|(?:land|end|stop|com|finish|put)\w*(?: \w+){0,3}? (?:on|at)|hits?|reach\w*)"
)
_ON_MINE = (
    rf"(?:{_LANDS}|on top of)(?: \w+){{0,4}}? (?:my(?: own| other| 2nd)*(?: \w+)? (?:piece|ones)|(?:1 of )?mine|me|"
    r"my other|my spaces)"
    r"|(?:where|spaces) (?:1 of )?my (?:own |other )?pieces? (?:is|sits)(?: on)?|"
    r"spaces (?:(?:with|as) (?:my(?: own| other)? piece|me|mine)|(?:that )?im on|i occupy|occupied by me)|"
    r"my (?:own |other )?piece (?:is )?(?:sitting |waiting )?there"
)


def _spaces(said: Said) -> tuple[Space | None, Space | None]:
    """Read where the piece stands and where it lands. The Horizon, START and Singularity go by distance."""
    origin = landing = None
    for found in compiled(SPACE).finditer(said.rest):
        before, space = said.rest[: found.start()], _SPACES[found[0]]
        if (
            re.search(r"_(?: \w+){1,4} $", before)
            and space in (Space.START, Space.EVENT_HORIZON)
            and not re.search(r"\b(?:on|at) (?:the )?$", before)
        ):
            continue
        if re.search(
            rf"\b(?:{_LANDS}|which is|thats|over|past|across|cross\w*|pass\w*)(?: a| the)? $", before
        ) and not re.search(r"\b(?:is|sitting|stuck|piece|hes|shes|im) in (?:a |the )?$", before):
            if space not in (Space.START, Space.EVENT_HORIZON):
                landing = space if landing in (None, space) else said.decline()
        elif origin in (None, space):
            origin = space
        else:
            said.decline()
    return origin, landing


def _is_own(said: Said, text: str) -> bool:
    theirs = compiled(rf"{THEM}|enemies|{said.any_name}|push\w*|shov\w+|some\w+").search(
        re.sub(r"\b(?:pull|move|bring|get)\w* (?:him|her|them)\b", "", text)
    )
    mine = compiled(
        r"my(?: \w+)? (?:pieces?|ones)|mine|(?:my|your) own|myself|(?:im|i am)(?: \w+)? (?:on|at|_|stuck|past)|"
        r"pull\w*|retreat\w*"
    ).search(text)
    if mine and theirs and compiled(r"stack|group|pile|together|shar\w+|same spaces").search(text):
        said.decline()
    if mine and theirs and said.has("back" if theirs.start() < mine.start() else "forward"):
        said.decline()
    if mine and (not theirs or mine.start() < theirs.start()):
        return True
    if not theirs:
        own = said.has("back")
        said.assume("the piece is yours" if own else "the piece is an opponent's")
        return own
    return False


def read_plan(said: Said) -> dict[str, Any]:
    plan: dict[str, Any] = said.fill(
        to_horizon=_TO_HORIZON, past_horizon=_PAST_HORIZON, to_start=_TO_START, to_singularity=_TO_END
    )
    if not plan and said.has(r"singularity|(?:go|goes|get|put|push)\w*(?: \w+)? in|captur\w+"):
        plan |= said.fill(to_singularity=_AWAY)
    on_mine = said.take_all(_ON_MINE)
    said.take_all(r"1(?: \w+)? piece(?! (?:and|plus))")
    said.rewrite(r"none of (?:them|which|those)(?: are| is)? mine", "enemy")
    said.rewrite(
        r"# of (?!my|mine)\w+(?: pieces?)?,? (?:and|plus) # of (?!my|mine)\w+(?: pieces?)?",
        lambda mixed: f"{int(mixed[1]) + int(mixed[2])} enemy pieces",
    )
    pieces = said.get(_GROUP) or 1
    origin, landing = _spaces(said)
    own = _is_own(said, compiled(_ON_MINE).sub("", said.rest))
    ways = {way for way in ("forward", "back") if said.has(rf"{way}(?! (?:from|of|on))")}
    if len(ways) > 1 or (own and said.asks(rf"can (?:{THEM}|{said.any_name}) (?:push|move)")):
        said.decline()
    direction = "forward" if ways == {"forward"} or not (ways or own) else "backward"
    if own == (direction == "forward") and len(said.text.split()) > _SHORT:
        said.decline()  # In a story, that is more likely our mistake about whose piece it is.
    said.note(f"{'your own' if own else 'an opponent’s'} piece going {direction}".replace("’", "'"))
    if origin or said.has(r"(?:normal|plain|ordinary|regular|blank) spaces"):
        said.note(f"from {origin.label if origin else 'a plain space'}")
    else:
        said.assume("it starts on a plain space")
    if landing or on_mine:
        places = [landing.label] if landing else []
        if on_mine:
            places.append("your piece")
        said.note(f"landing on {listed(places)}")
        twice = len(on_mine) > 1 and said.has(r"other|2nd|again|another")
        if landing and on_mine and not said.has(r"then|after that|from there"):
            plan["landings"] = [{"space": landing.value, "yours": True}]
        elif (
            landing
            and on_mine
            and on_mine[0].start() > said.rest.index(next(word for word in _SPACES if _SPACES[word] is landing))
        ):
            said.decline()
        else:
            plan["landings"] = []
            if on_mine:
                plan["landings"] += [{"yours": True}] * (2 if twice else 1)
            if landing:
                plan["landings"].append({"space": landing.value})
    unknown = (
        rf"(?:on|onto) (?:a|the) (?!{SPACE}|board|table|die|dice|normal|plain|ordinary|regular|blank|empty|same|"
        r"track|spaces|line|singularity|\d|_|2nd|next|way)\w+"
    )
    if not (plan or origin) or said.has(unknown) or not (origin or set(plan) - {"with_own"}):
        said.decline()
    if said.has(r"(?:over|past|across|cross\w*|pass\w*|beyond) (?:the )?horizon") and not {
        "to_horizon",
        "past_horizon",
    } & set(plan):
        said.decline()
    if pieces > 1:
        plan["with_own" if own else "with_opponents"] = pieces - 1
    return plan | {
        "space": (origin or Space.PLAIN).value,
        "piece": "own" if own else "opponent",
        "direction": direction,
    }
