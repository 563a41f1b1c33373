"""Who wins when the end is called, and how the two tracks stand."""

from typing import Any

from calculators.core.wording import counted
from calculators.redoubt.call import Result, Team
from referee.asking.positions.head_count import HeadCount
from referee.asking.positions.position import MissingError, Position, fact
from referee.asking.positions.readers import OUTCOME, Choice, Count
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence

_ENGINE = Choice(
    {
        "last-space": ("the engine on its last space", "enginelast"),
        "other": ("the engine not on green or orange", "engineother"),
        "green": ("the engine on green", "enginegreen|on green"),
        "orange": ("the engine on orange", "engineorange|on orange"),
    },
    wanted=(
        "Where is the engine?",
        {"Green": "engine on green", "Orange": "engine on orange", "Neither": "engine not ready"},
    ),
    exclusive=True,
)
_SPACES = Count(
    "{} space(s) ahead of the orbit crystal",
    r"#(?: more| empty)? (?:spaces?|spots?|slots?|orbits?|steps?)",
    r"# (?:left|to go|from the end)",
)
_CALLS = r"call\w*|said i believe|declar\w+|announc\w+ the end|ends? the game|ended the game"
_ARE = (
    r"(?:,? (?:of them|of the [\d_]|players?|is|are|was|were|still|both|all|now|already|been|have|has|got|sitting|who|"
    r"left|only|being))*"
)
_FREE = (
    r"(?:free|out|loose|unjailed|walking|at large|running|roaming|standing|(?:not|isnt|arent|wasnt|werent|"
    r"never)(?: got| been)? jailed|missed|(?:isnt|arent|wasnt|werent|not)(?=$|[,.;]| and| but))"
)
_USUAL_TEAM = 2


def _caller(said: Said) -> Team:
    told = said.take(
        r"(red|blue)s?(?: team| player| guy)?(?:,? (?:just|has|have|then|who|is|jailed|and|finally|wants? to))* "
        rf"(?:{_CALLS})",
        r"(?:im|i am|were|we are|as|we|i(?=,)),?(?: on| a| the| team)* (red|blue)s?",
        rf"(?:{_CALLS}) ~ (?:for|as|by) (?:a |the )?(red|blue)s?",
        rf"(?:(?:is|was|whos|hes|shes) (?:a )?|(?<=, ))(red|blue),? ~ (?:{_CALLS})",
        r"(?:our|my) (?:\d |team is )?(red|blue)s?",
    )
    if told:
        caller = Team(told[1])
    elif jailed := said.find(
        r"(?:we|i|weve|ive) (?:have |just )?(?:jailed|got|caught|locked)(?: \w+){0,3} (red|blue)s?"
    ):
        caller = Team(jailed[1]).other
        said.assume(f"you are {caller.title()}")
    elif said.has(r"engine\w+") and said.has("jailed") and said.has("reds?|blues?"):
        raise MissingError("Which team calls the end?", {team.title(): f"{team} calls" for team in Team})
    else:
        said.decline()
    said.note(f"{caller.title()} calls the end")
    return caller


def _part_of_the_team(said: Said, them: str) -> int | None:
    """Return how many are free, where that is told as "1 of the 2 reds is jailed"."""
    said.rewrite(rf"(?:neither|none|not 1) of (?:the |those )?(\d {them})", r"0 of the \1")
    said.rewrite(rf"neither(?: of the| of those)? ({them})", r"0 of the 2 \1")
    some_of = r"# (?:out )?of (?:the )?#"
    if free := said.take(rf"{some_of} {them}{_ARE} {_FREE}"):
        loose = int(free[1])
    elif jailed := said.take(rf"{some_of} {them}{_ARE} jailed", rf"(?:jailed|got|caught) {some_of}(?: {them})?"):
        loose = int(jailed[2]) - int(jailed[1])
    else:
        return None
    said.take(rf"(?:{loose}|the other)(?: {them}| ones)?{_ARE} {_FREE}")
    return loose


def _opponents_free(said: Said, caller: Team) -> tuple[int, bool]:
    """Return how many are free, and whether that is known rather than taken from the number in jail."""
    own, them = f"{caller}s?", f"{caller.other}s?"
    said.take_all(
        rf"(?:\d of (?:our |the |us )?)?\d {own}(?: players?)?{_ARE}(?: jailed| {_FREE})?",
        rf"(?:\d|none) of (?:us|ours|our own)(?! playing)(?: {own})?" + _ARE + f"(?: jailed| {_FREE})",
    )
    if (part := _part_of_the_team(said, them)) is not None:
        return part, True
    said.rewrite(rf"(?:no|none of the) ({them})", r"0 \1")
    free = said.number(
        rf"#(?: of the)?(?: {them})?{_ARE} {_FREE}",
        rf"(?:missed|except(?: for)?) #(?: {them})?",
        rf"# (?:free|unjailed) {them}",
        rf"{them} (?:still )?(?:free|unjailed):? #",
    )
    one_more = r"(?:a|the other|the last|another|(?:a|the) \d(?:nd|rd|th))"
    if free is None and said.has(rf"{one_more}(?: {them}| ones)?(?:,? (?:{said.any_name}))?,?{_ARE} {_FREE}"):
        free = 1
    jailed = said.number(
        rf"#(?: of the)?(?: {them})?{_ARE} jailed", rf"(?:jailed|caught|locked up) (?:all |only |the )?#(?: {them})?"
    )
    total = said.number(rf"# {them}", r"(?:there (?:were|are|was)|out of) #(?! of us| players)")
    if free is not None:
        return (free, True) if None in (jailed, total) or total == free + (jailed or 0) else said.decline()
    if total is not None and jailed is not None:
        return total - jailed, True
    every = rf"(?:all|both|every|the only)(?: of)?(?: the)?(?: _)?(?: {them}| of them)"
    if said.peek(
        rf"{every}{_ARE} jailed|jailed {every}|{them}{_ARE} (?:all|both){_ARE} jailed|(?:both|all){_ARE} jailed|"
        r"jailed (?:them )?(?:all|both)"
    ):
        return 0, True
    if jailed is None and said.has(rf"(?:no|nobody|none of (?:us|the|them))(?: {them})?{_ARE} jailed"):
        said.assume(f"{_USUAL_TEAM} {caller.other} players")
        return _USUAL_TEAM, True
    if jailed is None or said.affirms(r"free|loose|unjailed|at large|missed|another|other|3rd|4th"):
        taps = {str(count): f"{count} {caller.other} free" for count in range(4)}
        raise MissingError(f"How many {caller.other} players are free?", taps)
    said.note(f"{jailed} {caller.other} in jail")
    return 0, False


def _rules(ending: dict[str, Any]) -> tuple[str, ...]:
    if ending["engine"] == "last-space":
        return ("redoubt.red-victory", "redoubt.settled.over-repair")
    if ending["caller"] == Team.BLUE and not ending["opponents_free"]:
        return ("redoubt.blue-victory", "redoubt.calling-the-end")
    return ("redoubt.calling-the-end",)


def _call(said: Said) -> Position:
    if said.affirms("enginelast"):
        said.note("the engine on its last space")
        said.take_all(rf"(?:both|\d) (?:of the )?(?:red|blue)s?{_ARE} (?:jailed|{_FREE})")
        rules = ("redoubt.red-victory", "redoubt.settled.over-repair")
        return Position("redoubt.call", {"engine": "last-space"}, lambda result: result.headline, rules)
    caller = _caller(said)
    if not said.has(r"engine\w+|jailed|\d+"):
        said.decline()
    free, known = _opponents_free(said, caller)
    if free:  # One free opponent loses the call, whoever it is and however many others are in jail.
        said.has(rf"{said.any_name}|other")
    (said.note if known else said.assume)(f"{free or 'no'} {caller.other} {'players' if free > 1 else 'player'} free")
    matters = caller is Team.BLUE and not free
    if said.mentions("engine") and not _ENGINE.found(said):
        said.decline()
    engine = said.need(_ENGINE) if matters else said.get_or(_ENGINE, "other", "the engine is not on its last space")
    ending = {"caller": caller.value, "opponents_free": free, "engine": engine}
    if said.has(rf"(?:im|i am|caller is|while|from) (?:\w+ and )?(?:jailed|jail)|jailed {caller}(?: player)? call\w*"):
        ending["caller_jailed"] = True
        said.note("the caller is in jail")

    def say(result: Result) -> str:
        if known or result.winner is not caller:
            return result.headline
        ready = f"the engine on {engine} is ready, but " if caller is Team.BLUE else ""
        return (
            f"{caller.title()} wins by calling now, provided those are all the {caller.other} players: {ready}if even "
            "one is still free, the call loses."
        )

    return Position("redoubt.call", ending, say, _rules(ending))


def _orbits(said: Said) -> Position:
    spaces = said.need(_SPACES)
    said.assume("the first player's turn is just beginning")

    def say(result: Result) -> str:
        return f"With {counted(spaces, 'space')} left on the track, {result.headline.removeprefix('Play on: ')}"

    return Position("redoubt.call", {"orbits_left": spaces}, say, ("redoubt.orbits", "redoubt.dispute.final-orbit"))


def _laps(said: Said) -> Position:
    """Say how far the orbit crystal moves in some rounds, or in some turns among a number of players."""
    players = said.get(HeadCount(must_be_stated=True))
    said.rewrite(r"(?:each|every\w+)(?: \w+){0,2} (\d+|a) turns?(?: each)?|(\d+|a) turns? each", r"\1\2 rounds")
    rounds = said.number(
        r"# (?:full |whole |complete )?(?:rounds?|laps?|times (?:round|around))", r"1st player ~ #(?: more)? turns"
    )
    rounds = rounds or (1 if said.peek(r"(?:a|each|per|every) (?:full )?(?:rounds?|lap)") else None)
    told = counted(rounds or 0, "round")
    if rounds is None:
        turns = said.number(r"# turns") or said.decline()
        rounds, odd = divmod(turns, players or said.decline())
        told = f"{turns} turns among {players} players" if not odd else said.decline()
    said.note(told)
    answer = f"In {told} the crystal moves {counted(rounds, 'space')}: one each time the first player takes a turn."
    return fact(answer, "redoubt.orbits")


def _repairs(said: Said) -> Position:
    """Say where some Engineer actions leave the engine."""
    to_go = said.number(
        r"# (?:spaces?|spots?|slots?|steps?)? ?(?:away |short )?(?:from|of|before|left|to go)",
        r"needs #(?: more)?(?: spaces?)? to",
    )
    goal = "green" if said.has("green") else "orange" if said.has("orange") else "its last space"
    failed = said.number(r"#(?: of them)?(?: was| were| got)? (?:caught|a bluff|bluff\w*|failed|cancelled)") or 0
    made = said.number(r"#(?: \w+)? (?:engineer|repairs?|times|crystals?)")
    if made is None and said.has(r"(?:a|another|play\w*|uses?|used|claim\w*) engineer") and not said.asks("how many"):
        made = 1
    if made is None and to_go is None:
        said.decline()
    actions = counted((made or to_go or 0) - failed, "Engineer action")
    said.note(actions if to_go is None else f"the engine {to_go} from {goal}")
    if to_go is None:
        placed = counted((made or 0) - failed, "repair crystal")
        return fact(
            f"With {actions} resolved there {'is' if placed[:2] == '1 ' else 'are'} {placed}, one for each.",
            "redoubt.engineer",
        )
    if made is None:
        return fact(f"From {counted(to_go, 'space')} away it takes {actions}, one for each space.", "redoubt.engineer")
    short, opening = to_go - made + failed, f"From {counted(to_go, 'space')} away, after {actions}"
    if goal != "its last space":
        ends = f"is {counted(short, 'space')} short of {goal}" if short else f"is on {goal}"
        return fact(f"{opening} the engine {ends}.", "redoubt.engineer") if short >= 0 else said.decline()
    if short > 0:
        answer = f"{opening} the engine is {counted(short, 'space')} short of {goal}, so play goes on."
        return fact(answer, "redoubt.red-victory", "redoubt.engineer")
    return fact(f"{opening} the engine reaches {goal}, so Red wins.", "redoubt.red-victory", "redoubt.engineer")


_WHO_WINS = (
    rf"{OUTCOME}|whos? ~ (?:wins?|won|loses?|lost)|winner|(?:do|did|does|have|has|would|will) \w+(?: team)? (?:still |"
    r"just )?(?:win|won|lose|lost)|is (?:it|that) a win|is \w+ right"
)
_OF_THE_END = (
    "red reds blue blues team teams track marker crystal jailed reveal revealed flip flipped turned "
    "call calls won jail captain victory win"
)
SENTENCES = (
    Sentence(
        _call,
        about=rf"{_CALLS}|enginelast",
        asks=rf"{_WHO_WINS}|can (?:we|i|blue|red) (?:\w+ )?call|safe to call",
        unless=r"doubted|medical|middle of|interrupt\w*|same time|nobody (?:was|is) red|no reds(?! \w* ?(?:free|out))",
        bare=True,
        knows=_OF_THE_END,
    ),
    Sentence(
        _repairs,
        about=r"engineer|engine|repairs?",
        asks=rf"{_WHO_WINS}|how many ~~ (?:crystals?|repairs?|actions?|spaces)|how many more",
        unless=rf"{_CALLS}|cards?|deck|hand|hold\w*|seen?|saw|are there",
        knows=f"{_OF_THE_END} engine repair action actions resolves resolved unchallenged undoubted through successful "
        "successfully last space more claim claims claimed",
        anyone=True,
    ),
    Sentence(
        _laps,
        about=r"orbits?|crystal",
        asks=r"how (?:many|far) ~~ (?:move|moves|moved|advance\w*|gone)",
        unless=r"engine\w*|jailed",
        knows="track red big large lap spaces last",
    ),
    Sentence(
        _orbits,
        about=r"orbits?|crystal",
        asks=r"how (?:many|long) ~ (?:rounds|turns|orbits|left|have)|is (?:this|it|that) the finalorbit",
        unless=r"engine\w*|jailed",
        knows="track remain remaining more marker left",
    ),
)
