"""Whether a piece may move, how far it goes, what it earns, and the odds of the roll."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from calculators.core.wording import counted, listed, percent
from calculators.singularity.limits import Reason
from calculators.singularity.move import Verdict
from calculators.singularity.plan import Space
from referee.asking.positions.persons import OPPONENT, YOU, whose
from referee.asking.positions.position import Position
from referee.asking.positions.readers import ODDS, OUTCOME, Count, does
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.singularity.questions.board import CROSSING, FAR, PULLING, PUSHING, SHORT_OF, Move, read_move
from referee.games.singularity.questions.words import SPACE

_NO_ROLL = r"(?! (?:of|pieces?|enemy|cards?|opp\w+|stack\w*|rivals))"
_ROLL = Count(
    "a roll of {}",
    r"(?:rolled|rolls?|rolling|threw|throw(?:s|n|ed)?|got|gets?|have|(?:die|dice) (?:says|shows|is|said|showed)|"
    r"came up|"
    rf"roll (?:is|was|of))(?: a| the| only a| just a| exactly| exactly a)? #{_NO_ROLL}(?! spaces)",
    rf"(?:with|on|is|does|will|about|use|using) (?:a|my|the|this) #{_NO_ROLL}(?! spaces)",
    rf"(?:back|forward|mov\w+|{PUSHING}|{PULLING}|go)(?: [a-z]+){{0,3}}? #{_NO_ROLL}(?: spaces)?",
    rf"a #{_NO_ROLL}(?! spaces)",
    r"# (?:on|with) (?:the |my )?(?:die|dice)",
)
_ASK_ROLL = _ROLL.asking("What did you roll?", "rolled a {}", range(1, 7))
_IN_HAND = Count("{} card(s) in hand", r"(?:hold\w*|have|had|has|got|with) # cards?(?: in (?:my )?hand| already)?")
_GOES_IN = r"in|into|singularity|captur\w+|collect|sink\w*|finish|kill|mine|(?:take|get|keep) (?:it|him|her|me|them)"
_REFUSALS = {
    Reason.OWN_AT_START: "you may not move your own piece on START",
    Reason.NEEDS_ODD: "a Magnetar needs an odd roll, and {roll} is even",
    Reason.NEEDS_EVEN: "a Pulsar needs an even roll, and {roll} is odd",
    Reason.FORWARD_ONLY: "pieces leave the Accretion Disk forwards only",
    Reason.BACKWARD_ONLY: "pieces leave the Relativistic Jet backwards only",
    Reason.OWN_FORWARD: "your own pieces go backwards only",
    Reason.OPPONENT_BACKWARD: "opponents' pieces go forwards only",
    Reason.ONE_PIECE_ONLY: "only one piece may leave the Drop Zone",
    Reason.PAST_SINGULARITY: "it needs exactly a {to_singularity} to go in, and {roll} overshoots",
    Reason.PAST_START: "it needs exactly a {to_start} to reach START, and {roll} overshoots",
    Reason.OUT_OF_HORIZON: "it may never go back past the Event Horizon, which is {past_horizon} behind it",
}
_ONE_WAY = {Space.ACCRETION_DISK: "forward", Space.RELATIVISTIC_JET: "backward"}
_STANDING = {Space.START: "on START", Space.GREEN: "on a green space", Space.TAKE_CARD: "on Take Card"}
_DECIDED_BY_DISTANCE = {
    "to_singularity": "exact-roll",
    "to_start": "returning-to-start",
    "to_horizon": "event-horizon-cards",
    "past_horizon": "event-horizon",
}
_CHIPS = {
    "piece": "Piece",
    "roll": "Roll",
    "space": "On",
    "direction": "Way",
    "to_singularity": "To Singularity",
    "to_start": "To START",
    "to_horizon": "To the Horizon",
    "past_horizon": "Past the Horizon",
    "with_own": "Other pieces with it",
    "with_opponents": "Other pieces with it",
}


def _rules(plan: dict[str, Any]) -> tuple[str, ...]:
    landings = plan.get("landings", [])
    named = [plan["space"], *(each.get("space") for each in landings)]
    if any("yours" in each for each in landings):
        named.append("own-piece-lands-on-you" if plan["piece"] == "own" else "opponent-lands-on-you")
    named += [rule for field, rule in _DECIDED_BY_DISTANCE.items() if field in plan]
    names = ["green-spaces" if name == "green" else name for name in named if name not in (None, "plain")]
    return tuple(f"singularity.{name}" for name in dict.fromkeys(names or ["extra-move"]))


def _why(verdict: Verdict, plan: dict[str, Any]) -> str:
    distances = dict.fromkeys(_DECIDED_BY_DISTANCE, 0)
    known = [_REFUSALS[reason].format_map(distances | plan) for reason in verdict.reasons if reason in _REFUSALS]
    if plan["space"] == Space.DROP_ZONE and Reason.OWN_AT_START in verdict.reasons:
        return f"{_REFUSALS[Reason.OWN_AT_START]}, and the Drop Zone is read as START"
    return known[0] if known else verdict.headline.partition(": ")[2].partition(".")[0]


def _size(plan: dict[str, Any]) -> int:
    return int(1 + plan.get("with_own", 0) + plan.get("with_opponents", 0))


def _pieces(move: Move) -> str:
    """Name the moving piece or group, with its owner."""
    size = _size(move.plan)
    return f"{whose(move.owner)} {'piece' if size == 1 else f'{size} pieces'}"


def _place(plan: dict[str, Any]) -> str:
    """Say where the piece stands, as far as that was told."""
    space = Space(plan["space"])
    places = [_STANDING.get(space, f"on the {space.label}")] if space is not Space.PLAIN else []
    distances = {
        "to_singularity": "{} from Singularity",
        "to_start": "{} from START",
        "to_horizon": "{} short of the Event Horizon",
        "past_horizon": "{} past the Event Horizon",
    }
    places += [wording.format(plan[field]) for field, wording in distances.items() if field in plan]
    return listed(places, empty="on a plain space")


def _odds(said: Said) -> Position:
    move = read_move(said)
    plan = move.plan
    home = plan.get("to_start") if plan["direction"] == "backward" and not said.asks(r"move|leave|off") else None
    wants_it_in = said.asks(_GOES_IN) or (plan["direction"] == "forward" and not said.asks(r"move|push|leave|off"))
    exact = home or (plan.get("to_singularity") if wants_it_in else None)
    if "landings" in plan or (said.asks("horizon") and "to_horizon" in plan):
        said.decline()
    if (exact or 0) > 6 or (not exact and said.asks(r"singularity|captur\w+")):
        said.decline()
    is_stuck = said.asks(r"stuck|cant|cannot|fail\w*")

    def say(verdict: Verdict) -> str:
        rolls = ([exact] if verdict.legal else []) if exact else list(verdict.rolls)
        goal = "get back to START" if home else "go into Singularity" if exact else "move"
        piece = f"A piece {_place(plan)}"
        if not rolls:
            return f"{piece} cannot {goal}, so the chance is 0%: {_why(verdict, plan)}."
        if is_stuck:
            chance = percent(1 - Fraction(len(rolls), 6))
            return (
                f"{piece} cannot {goal} {chance} of the time ({6 - len(rolls)} in 6): it needs a {listed(rolls, 'or')}."
            )
        chance = f"a {percent(Fraction(len(rolls), 6))} chance ({len(rolls)} in 6)"
        return f"{piece} needs {'exactly ' if exact else ''}a {listed(rolls, 'or')} to {goal}: {chance}."

    plan["roll"] = exact or (2 if plan["space"] == "pulsar" else 1)
    return Position("singularity.move", plan, say, _rules(plan))


def _journey(move: Move, verdict: Verdict) -> str:
    """Say how far a legal move goes, and where it ends."""
    plan = move.plan
    way = f"{counted(verdict.spaces, 'space')} {plan['direction']}"
    if verdict.extra_moves:
        way += f" in all, as it lands on {whose(move.mover)} piece and moves {plan['roll']} again"
    onwards = verdict.spaces if plan["direction"] == "forward" else -verdict.spaces
    if verdict.ends_on is Space.START:
        return f"{way}, and returns to START"
    if verdict.ends_on is Space.EVENT_HORIZON:
        return f"{way}, onto the Event Horizon"
    if verdict.jumps:
        return f"{way} and through the Wormhole"
    if "to_singularity" in plan:
        return f"{way}, ending {plan['to_singularity'] - onwards} short of Singularity"
    if "to_start" in plan:
        return f"{way}, ending {plan['to_start'] + onwards} from START"
    return way


def _moved(move: Move, verdict: Verdict, *, wants_it_in: bool) -> str:
    plan = move.plan
    opening = f"With {'a' if move.mover == YOU else whose(move.mover)} {plan['roll']}, {_pieces(move)}"
    if not verdict.legal:
        return (
            f"{opening} cannot move{' together' if Reason.ONE_PIECE_ONLY in verdict.reasons else ''}: "
            f"{_why(verdict, plan)}."
        )
    drawn = f"; {does(move.mover, 'draw')} {counted(verdict.cards, 'card')}" if verdict.cards else ""
    if verdict.ends_on is Space.SINGULARITY:
        goes = "it goes in" if _size(plan) == 1 else "they go in"
        kept = f"{does(move.mover, 'collect')} {counted(verdict.collected, 'piece')}"
        return f"{opening} can move exactly {verdict.spaces} into Singularity: {goes}, and {kept}{drawn}."
    if wants_it_in and "to_singularity" in plan and not verdict.jumps:
        if plan["direction"] == "backward":
            return f"{opening} cannot go in, as its owner moves it away: the move is {_journey(move, verdict)}."
        exactly = f"that needs exactly {plan['to_singularity']}"
        return f"{opening} cannot go in yet, as {exactly}; the move is {_journey(move, verdict)}."
    standing = "" if plan["space"] == "plain" else f" {_place({'space': plan['space']})}"
    return f"{opening}{standing} can move {_journey(move, verdict)}{drawn}."


def _position(move: Move, fields: dict[str, Any], *, wants_it_in: bool) -> Position:
    """Return the position of a move with these inputs. A piece that changes hands changes its way too."""
    if fields["piece"] != move.plan["piece"]:
        own = fields["piece"] == "own"
        group = {"with_own" if own else "with_opponents": fields.pop("with_own", 0) + fields.pop("with_opponents", 0)}
        fields |= {"direction": "backward" if own else "forward"} | (group if _size(group) > 1 else {})
        move = replace(move, owner=move.mover if own else OPPONENT if move.mover == YOU else YOU)
    move = replace(move, plan=fields)
    say, again = partial(_moved, move, wants_it_in=wants_it_in), partial(_position, move, wants_it_in=wants_it_in)
    chips = {field: label for field, label in _CHIPS.items() if field in fields}
    return Position("singularity.move", fields, say, _rules(fields), chips=chips, again=again)


def _move(said: Said) -> Position:
    move = read_move(said)
    plan, roll = move.plan, said.get(_ROLL)
    is_a_matter_of_the_roll = plan["space"] in ("plain", "magnetar", "pulsar") and said.asks(r"can|how far")
    if roll is None and not (is_a_matter_of_the_roll and (said.mentions(r"\d+") or said.asks("can i"))):
        said.decline()
    if roll is None and plan["space"] == "plain" and not set(_DECIDED_BY_DISTANCE) & set(plan):
        said.decline()
    plan["roll"] = roll or said.need(_ASK_ROLL)
    if said.asks("(?:which|what) (?:way|direction)") and plan["space"] in _ONE_WAY:
        plan["direction"] = _ONE_WAY[plan["space"]]
    said.take_all(rf"(?:forward|back|moves?|him|her|it|them|the|another|by|that|full|go|goes|2nd) {roll}(?: spaces)?")
    if move.gap is not None:
        said.note(f"{whose(move.mover)} other piece {counted(abs(move.gap), 'space')} away")
        plan |= {"landings": [{"yours": True}]} if move.gap == roll else {}
    said.assume("no card is played", unless=r"(?:with|by|of) (?:a|my|his|her) card")
    return _position(move, plan, wants_it_in=said.asks(_GOES_IN))


def _cards(said: Said) -> Position:
    """Say how many cards a move earns. How far it went does not matter, unless that decides where it ends."""
    if said.asks("how far"):
        said.decline()
    held = said.get(_IN_HAND)
    said.has(r"(?<=pieces )(?:together )?(?:and )?they(?= (?:all |both )?(?:went|cross|pass|land|finish|end|stop))")
    is_told_of = said.peek(rf"{FAR} {SHORT_OF} horizon|(?<!of )\d(?: spaces)? {CROSSING}")
    if crosses := said.mentions(CROSSING) and not is_told_of:
        said.rewrite(CROSSING, ", 1 short of horizon")
    move = read_move(said)
    plan, roll = move.plan, said.get(_ROLL)
    if crosses:
        said.read = ["crossing the Event Horizon" if "short of" in read else read for read in said.read]
    if roll is None and (plan["space"] != "plain" or (set(_DECIDED_BY_DISTANCE) & set(plan) and not crosses)):
        said.decline()
    if (roll is None and held is None and _size(plan) == 1 and not said.mentions(r"\d")) or (crosses and roll == 1):
        said.decline()
    if roll is None:
        said.assume("a roll of 2, which does not change the cards")
    plan["roll"] = roll or 2
    if plan["roll"] > plan.get("to_horizon", plan["roll"]):
        said.has("(?:past|beyond) it")
    landed = [f"onto {Space(each['space']).label}" for each in plan.get("landings", []) if "space" in each]
    ways = [
        *(["over the Event Horizon"] if crosses else []),
        *(way.replace("onto Worm", "through the Worm") for way in landed),
    ]
    way = listed(ways, empty=f"by {plan['roll']}, starting {_place(plan)}")

    def say(verdict: Verdict) -> str:
        if not verdict.legal:
            return _moved(move, verdict, wants_it_in=False)
        drawn = f"{does(move.mover, 'draw')} {counted(verdict.cards, 'card') if verdict.cards else 'no card'}"
        in_all = "" if held is None else f", making {held + verdict.cards} with the {held} in hand"
        return f"{drawn} for moving {counted(_size(plan), 'piece')} {way}{in_all}."

    return Position("singularity.move", plan, say, _rules(plan))


_POSITION = rf"{SPACE}|singularity|away|onto|lands?|landed|puts?|occup\w+|behind|ahead"
_ANOTHER_MATTER = (
    r"(?:play|plays|played|playing|use|used) (?:a|the|my|his|her|this) card|card (?:says|that|lets)|split|eliminated"
)
_OF_A_MOVE = (
    "move moves moved moving back push pushed shift shoved shove sent send run ran put stack group "
    "together clean enemy lying"
)
SENTENCES = (
    Sentence(
        _odds,
        _POSITION,
        rf"{ODDS}|(?:what|which)(?: \w+){{0,4}} needs?|(?:what|which) (?:rolls?|numbers?)|what ~ have to roll|"
        r"how many (?:\w+ ){0,3}(?:faces|numbers|rolls|sides|results)",
        _ANOTHER_MATTER,
        ignoring=(r"the 6(?= numbers| faces| sides)",),
        knows=f"{_OF_A_MOVE} let lets home",
    ),
    Sentence(
        _cards,
        rf"takecard|wormhole|{CROSSING}|horizon",
        r"cards?|draw|how many (?:do|am|does|have)|get \d",
        _ANOTHER_MATTER,
        knows=f"{_OF_A_MOVE} hold holding pick earn",
    ),
    Sentence(
        _move,
        _POSITION,
        rf"{OUTCOME}|(?:can|could|may|do|does|will|would|is|am) \w+(?: \w+){{0,3}} (?:move|push|pull|go|goes|shift|"
        r"get(?= (?:off|out|in|him|her|it|me|both|back|past|over|home))|fall|stay|leave|retreat|captur\w+|collect|sink|"
        r"put|send|shove|bring|take (?:it|him|her|both|them|me|my)|in|stuck|escape|return|work|enough|back|budge|"
        r"safe|mine)"
        r"|legal|allowed|ok|okay|how (?:far|many)|where",
        rf"{_ANOTHER_MATTER}|bounce\w*",
        bare=True,
        knows=f"{_OF_A_MOVE} home near finish more drop",
    ),
)
