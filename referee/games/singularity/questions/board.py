"""The reader for a move: who makes it, whose piece it is, and the board around that piece."""

import re
from dataclasses import dataclass
from typing import Any

from calculators.singularity.plan import Space
from referee.asking.positions.patterns import compiled
from referee.asking.positions.persons import OPPONENT, YOU, anybody, doers, person_in, whose
from referee.asking.positions.position import MissingError
from referee.asking.positions.readers import Count
from referee.asking.positions.said import Said
from referee.games.singularity.questions.words import SPACE, SPACES

FAR = r"#(?: more)?(?: spaces)?(?: (?:away|out|back))?"
SHORT_OF = r"(?:from|short of|before|to|off|in front of|outside|shy of|of)(?: the)?"
CROSSING = r"(?:over|past|across|cross\w*|pass\w*|beyond|through) (?:the )?horizon"
PUSHING = r"push\w*|shov\w+|advanc\w+|nudg\w+|sen[dt]\w*"
PULLING = r"pull\w*|retreat\w*|rescu\w+|back(?:s|ed|ing)"
_MOVING = rf"mov\w+|shift\w*|slid\w*|r[au]ns?|bring\w*|brought|took|takes?|put\w*|lands?|landed|{PUSHING}|{PULLING}"
_ROLLING = r"roll\w*|threw|throws?|(?:got|gets?|have|has) a \d|needs?"
_TO_END = Count(
    "{} from Singularity",
    rf"{FAR} {SHORT_OF} (?:singularity|end|going in)",
    r"needs? (?:exactly )?(?:a )?# to (?:reach|get to|get into|enter|hit) (?:the )?singularity",
    r"singularity is (?:only |exactly )?#(?: spaces)?",
    words={r"(?:next to|(?:right|just|last spaces) (?:before|in front of|outside)) (?:the )?singularity": 1},
)
_AWAY = Count(
    "{} from Singularity",
    r"#(?: spaces)? (?:away|out|short|to go|left to go)(?! (?:from|of))",
    r"needs? (?:exactly )?(?:a )?#(?= to (?:go|get) in)",
)
_TO_START = Count(
    "{} from START",
    rf"{FAR} (?:{SHORT_OF}|past|after|out of|ahead of|beyond)(?: the)? start",
    r"start is #(?: spaces)?",
)
_TO_HORIZON = Count(
    "{} short of the Event Horizon", rf"{FAR} {SHORT_OF} horizon", r"horizon is #(?: spaces)? (?:ahead|away)"
)
_PAST_HORIZON = Count(
    "{} past the Event Horizon",
    rf"(?<!stack of )(?<!group of ){FAR} (?:past|beyond|inside|over|after|into|behind|in from)(?: the)? horizon",
)
_GROUP = Count(
    "{} pieces together",
    r"(?:stack|group|pile|bunch|clump|cluster) of #",
    r"(?<!a )#(?: of)?(?: \w+){0,2} pieces",
    r"# (?:enemies|opponents|rivals|stacked|of (?:them|his|hers|theirs|mine))|all #",
    words={r"both(?! (?:ways|directions))": 2},
)
_LANDS = (
    r"(?:onto|on to|into|in|through|thru|to|(?:land|end|stop|com|finish|put)\w*(?: \w+){0,5}? (?:on|at)|hits?|reach\w*)"
)
_AFTER_A_DISTANCE = re.compile(r"_(?: spaces)? off (?:the )?$")
_BY_DISTANCE = (Space.START, Space.EVENT_HORIZON)


@dataclass(frozen=True)
class Move:
    """A move as it was told. `plan` is the calculator's input, less the roll.

    `gap` is how far ahead of the piece, in the way that it goes, a piece of the mover's stands.
    """

    mover: str
    owner: str
    plan: dict[str, Any]
    gap: int | None = None


def _landings_on_pieces(said: Said) -> list[tuple[str, re.Match[str]]]:
    """Return the owner of each piece that the move lands on."""
    owner = rf"(?:1 of |a |the )?({anybody(said)})(?: own| other| 2nd)*(?: pieces?| ones)?"
    found = said.take_all(
        rf"(?:onto|on top of|(?:land|end|stop|finish|put)\w*(?: \w+){{0,2}}? on) {owner}(?: spaces)?(?! turn)",
        rf"(?:where|spaces) {owner} (?:is|sits|stands|am)(?: (?:on|standing|sitting))?",
        rf"(?:same )?spaces (?:with|as|occupied by|holding) {owner}|spaces (?:that )?(im|i)(?: am)? (?:on|occupy)",
        rf"{owner} (?:is )?(?:already |sitting |waiting |standing )*there",
    )
    distinct = {each.end(): each for each in found}.values()
    return [(person_in(said, each, each.lastindex or 1), each) for each in distinct]


def _spaces(said: Said) -> tuple[Space | None, Space | None]:
    """Read where the piece stands and where it lands. The Horizon, START and Singularity go by distance."""
    origin = landing = None
    for found in said.find_all(SPACE, said.rest):
        before, space = said.rest[: found.start()], SPACES[found[0]]
        stands = re.search(r"\b(?:on|at|off|leave|(?:is|are|sitting|stuck|piece|hes|shes|im) in) (?:a |the )?$", before)
        lands = said.find(rf"(?:{_LANDS}|which is|thats)(?: a| the)?(?= $)", before)
        if space in _BY_DISTANCE and (lands or not stands or _AFTER_A_DISTANCE.search(before)):
            continue
        if lands and not (stands and " in " in stands[0]):
            landing = space if landing in (None, space) else said.decline()
        elif origin in (None, space):
            origin = space
        else:
            said.decline()
    return origin, landing


def _mover(said: Said) -> str | None:
    """Return who makes the move: whoever rolled, or else moves a piece, or else is asked about."""
    asked_about = said.find(
        rf"(?:can|could|may|do|does|must) (?!my|his|her|their)({anybody(said)})(?! pieces?)", said.asked
    )
    whose_turn = said.find(rf"({anybody(said)}) (?:turn|roll)")
    movers = doers(said, _ROLLING) or doers(said, rf"(?!puts|lands|landed)(?:{_MOVING})(?! (?:on|onto|in|into)\b)")
    if len(movers) > 1:
        said.decline()
    if not movers and whose_turn:
        movers = [person_in(said, whose_turn)]
    takes_it = rf"(?:\w+ )?(?:{_MOVING}|captur\w+|collect|sink) (?:it|me|my|him|her|them)"
    if asked_about and said.asks(f"{asked_about[0]} {takes_it}"):
        asker = person_in(said, asked_about)
        return asker if movers in ([], [asker]) else said.decline()
    return next(iter(movers), None)


def _owners(said: Said, text: str) -> list[str]:
    """Return the owners of the pieces that may be the moving one."""
    somebody = anybody(said)
    owning = said.find_all(
        rf"({somebody})(?: own| other| last| only)?(?: (?!has|have|got|moved?)\w+)? (?:pieces?|ones)|"
        rf"(?<!is it )(mine|hers|theirs|myself)|"
        rf"(?:of|a) ({somebody})(?! turn)|(?<!it )({somebody})(?= off)|"
        rf"({somebody}) (?:have|has|got|have got) (?:_+|a|both) pieces?|"
        rf"(?!my|his|her)({somebody})(?: is| am| are)?(?: (?!and)\w+)?? (?:on|at|in|stuck|past|share|"
        rf"_+ (?:spaces|from|away|out|past|short))|"
        rf"(?:{_MOVING}|captur\w+|sink|get) (me|him|her|{said.any_name})(?! pieces?| own)|_ (enemies|opponents|rivals)",
        text,
    )
    is_a_verb = compiled(rf"{_MOVING}|{_ROLLING}")
    told = [each for each in owning if not is_a_verb.search(text, each.end(each.lastindex or 1), each.end())]
    return list(dict.fromkeys(person_in(said, each, each.lastindex or 1) for each in told))


def _whose_move(said: Said, text: str) -> tuple[str, str]:
    """Return the mover and the owner of the moving piece."""
    mover, owners = _mover(said) or YOU, _owners(said, text)
    if told := said.find(r"it is (the mover|a opponent) piece that moves"):
        return mover, mover if told[1] == "the mover" else next((each for each in owners if each != mover), OPPONENT)
    others = [each for each in owners if each != mover]
    if others == [OPPONENT] and mover in owners and said.has(rf"(?:{PULLING}) (?:him|her)|(?:him|her) (?:back|home)"):
        return mover, mover  # Only one's own piece is pulled back, so "him" is that piece.
    if mover in owners and others:
        taps = {f"{whose(others[0])} piece": "a opponent", f"{whose(mover)} piece": "the mover"}
        raise MissingError(
            "Whose piece moves?", {label: f"it is {who} piece that moves" for label, who in taps.items()}
        )
    if owners:
        return mover, owners[0] if len(owners) == 1 or OPPONENT in owners else OPPONENT
    goes_back = said.has(rf"{PULLING}|back|leave|escape|home") or said.asks("start")
    owner = mover if goes_back and not said.has(PUSHING) else OPPONENT if mover == YOU else YOU
    said.assume(f"it is {whose(owner)} piece")
    return mover, owner


def _distances(said: Said) -> dict[str, Any]:
    plan: dict[str, Any] = said.fill(
        to_horizon=_TO_HORIZON, past_horizon=_PAST_HORIZON, to_start=_TO_START, to_singularity=_TO_END
    )
    if not plan and said.has(r"singularity|(?:go|goes|get|put|push)\w*(?: \w+)? in|captur\w+|sink|collect"):
        plan |= said.fill(to_singularity=_AWAY)
    return plan


def _gap(said: Said, plan: dict[str, Any], mover: str, *, goes_forward: bool) -> int | None:
    """Read where another piece of the mover's waits, by its own distance or by how far it is from the moving one."""
    waiting = r"(?:my (?:other|2nd|own)(?: piece| ones)?|the other(?: piece| ones)?|mine|1 of mine|my piece)"
    if mover != YOU:
        return None
    ahead = "ahead|in front|further on" if goes_forward else "behind|back|further back"
    if found := said.take(rf"{waiting} (?:is |sits )?(?:exactly )?#(?: spaces)? (?:{ahead})(?: of)?(?: it| him| her)?"):
        said.rewrite(re.escape(said.rest[found.start() : found.end()]), "then")
        return int(found[1])
    from_start = "to_start" in plan
    end = "start" if from_start else "singularity"
    if len(plan) != 1 or not (from_start or "to_singularity" in plan):
        return None
    found = said.take(rf"{waiting} (?:is |sits )?{FAR}(?: {SHORT_OF} (?:{end}|it))?")
    if found is None:
        return None
    said.rewrite(re.escape(said.rest[found.start() : found.end()]), "then")
    further = int(found[1]) - int(next(iter(plan.values())))
    return further if from_start == goes_forward else -further


def read_move(said: Said) -> Move:
    plan = _distances(said)
    gap = _gap(said, plan, _mover(said) or YOU, goes_forward=not said.mentions(rf"{PULLING}|back|behind"))
    met = _landings_on_pieces(said)
    without_those = said.rest
    for _, found in met:
        without_those = without_those[: found.start()] + "." * len(found[0]) + without_those[found.end() :]
    said.take_all(r"1(?: \w+)? piece(?! (?:and|plus))|the (?:far|near\w*|front|back|1st) 1")
    said.rewrite(r"none of (?:them|which|those)(?: are| is)? mine", "enemy")
    of_others = rf"# of (?:{said.any_name}|his|hers?)(?: pieces?)?"
    said.rewrite(
        rf"{of_others},? (?:and|plus) {of_others}", lambda mixed: f"{int(mixed[1]) + int(mixed[2])} enemy pieces"
    )
    pieces = said.get(_GROUP) or 1
    origin, landing = _spaces(said)
    mover, owner = _whose_move(said, without_those if met else said.rest)
    own = mover == owner
    ways = {way for way in ("forward", "back") if said.has(rf"{way}(?! (?:from|of|on))")}
    if not ways and said.has(PULLING):
        ways = {"back"}
    if len(ways) > 1:
        said.decline()
    direction = "forward" if ways == {"forward"} or not (ways or own) else "backward"
    said.note(f"{mover} moving {whose(owner)} piece {direction}")
    if origin or said.has(r"(?:normal|plain|ordinary|regular|blank) spaces"):
        said.note(f"from {origin.label if origin else 'a plain space'}")
    else:
        said.assume("it starts on a plain space")
    landings = _landings(said, [found for name, found in met if name == mover], landing)
    for name, _ in met:
        said.note(f"landing on {whose(name)} piece")
    if not (plan or origin or met or gap or landing) or (said.has(CROSSING) and not _has_horizon(plan)):
        said.decline()
    plan |= {"landings": landings} if landings else {}
    plan |= {"with_own" if own else "with_opponents": pieces - 1} if pieces > 1 else {}
    plan |= {"space": (origin or Space.PLAIN).value, "piece": "own" if own else "opponent", "direction": direction}
    return Move(mover, owner, plan, gap)


def _has_horizon(plan: dict[str, Any]) -> bool:
    return "to_horizon" in plan or "past_horizon" in plan


def _landings(said: Said, on_own: list[re.Match[str]], space: Space | None) -> list[dict[str, Any]]:
    """Return where each move ends: first on any pieces of the mover's, and then on a special space."""
    if space:
        said.note(f"landing on {space.label}")
    if space and on_own and not said.has(r"then|after that|from there"):
        return [{"space": space.value, "yours": True}]
    if space and on_own and on_own[0].start() > said.rest.index(next(word for word in SPACES if SPACES[word] is space)):
        said.decline()
    times = 2 if len(on_own) > 1 and said.has(r"other|2nd|again|another") else min(len(on_own), 1)
    landings: list[dict[str, Any]] = [{"yours": True} for _ in range(times)]
    return [*landings, {"space": space.value}] if space else landings
