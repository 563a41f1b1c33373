"""Who wins when the end is called, and how many orbits are left."""

from calculators.redoubt.call import Result, Team
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import MissingError, Position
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
)
_SPACES = Count(
    "{} space(s) ahead of the orbit crystal",
    r"#(?: more| empty)? (?:spaces?|spots?|slots?|orbits?|steps?)",
    r"# (?:left|to go|from the end)",
)
_CALLS = r"call\w*|said i believe|declar\w+|ends? the game|ended the game"
_ARE = (
    r"(?:,? (?:of them|of the \d|players?|is|are|was|were|still|both|all|now|already|been|have|has|got|sitting|who|"
    r"left))*"
)
_FREE = (
    r"(?:free|out|loose|unjailed|walking|at large|running|roaming|standing|(?:not|isnt|arent|wasnt|werent|"
    r"never)(?: got| been)? jailed|missed)"
)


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
    elif jailed := compiled(
        r"(?:we|i|weve|ive) (?:have |just )?(?:jailed|got|caught|locked)(?: \w+){0,3} (red|blue)s?"
    ).search(said.text):
        caller = Team(jailed[1]).other
        said.assume(f"you are {caller.title()}")
    elif said.has(r"engine\w+") and said.has("jailed") and said.has("reds?|blues?"):
        raise MissingError("Which team calls the end?", {team.title(): f"{team} calls" for team in Team})
    else:
        said.decline()
    said.note(f"{caller.title()} calls the end")
    return caller


def _opponents_free(said: Said, caller: Team) -> tuple[int, bool]:
    """Return how many are free, and whether that is known rather than taken from the number in jail."""
    own, them = f"{caller}s?", f"{caller.other}s?"
    said.take_all(
        rf"(?:\d of (?:our |the |us )?)?\d {own}(?: players?)?{_ARE}(?: jailed| {_FREE})?",
        r"\d of (?:us|ours|our own)(?! playing)" + _ARE + f"(?: jailed| {_FREE})",
    )
    said.rewrite(rf"(?:neither|none|not 1) of (?:the |those )?(\d {them})", r"0 of the \1")
    said.rewrite(rf"neither(?: of the| of those)? ({them})", r"0 of the 2 \1")
    part = said.take(
        rf"# (?:out )?of (?:the )?# {them}{_ARE} (?:(jailed)|{_FREE})",
        rf"(?=jailed|got|caught)\w+ # (?:out )?of (?:the )?#( )?(?:{them})?",
    )
    if part:
        some, team = int(part[1]), int(part[2])
        loose = (
            team - some
            if part[3] or "jailed" in part[0].replace("not jailed", "") or part[0].startswith(("got", "caught"))
            else some
        )
        said.take(rf"{loose}(?: {them})?{_ARE} {_FREE}")
        return loose, True
    said.rewrite(rf"(?:no|none of the) ({them})", r"0 \1")
    free = said.number(
        rf"#(?: of the)?(?: {them})?{_ARE} {_FREE}",
        r"# (?:isnt|arent|wasnt|werent|is not|are not)(?=[,.])",
        rf"(?:missed|except(?: for)?|all but) #(?: {them})?",
        rf"# (?:free|unjailed) {them}",
        rf"{them} (?:still )?(?:free|unjailed):? #",
    )
    if free is None and said.has(
        rf"(?:a|the other|the last|another|(?:a|the) \d(?:nd|rd|th))(?: {them}| ones)?"
        rf"(?:,? (?:{said.any_name}))?,?{_ARE} {_FREE}"
    ):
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
        rf"{every}{_ARE} jailed|jailed {every}|{them}{_ARE} (?:all|both){_ARE} jailed|(?:no|0) {them}{_ARE} {_FREE}|"
        rf"(?:both|all){_ARE} jailed|jailed (?:them )?(?:all|both)"
    ):
        return 0, True
    if jailed is None and said.has(rf"(?:no|none of (?:us|the|them))(?: {them})?{_ARE} jailed"):
        said.assume(f"2 {caller.other} players")
        return 2, True
    if jailed is None or said.affirms(r"free|loose|unjailed|at large|missed|another|3rd|4th"):
        raise MissingError(
            f"How many {caller.other} players are free?",
            {str(count): f"{count} {caller.other} free" for count in range(4)},
        )
    said.note(f"{jailed} {caller.other} in jail")
    return 0, False


def _call(said: Said) -> Position:
    caller = _caller(said)
    if not said.has(r"engine\w+|jailed|\d+"):
        said.decline()
    free, known = _opponents_free(said, caller)
    players = "players" if free > 1 else "player"
    (said.note if known else said.assume)(f"{free or 'no'} {caller.other} {players} free")
    matters = (caller is Team.BLUE) == (free == 0)
    if said.has("engine") and not _ENGINE.found(said):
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

    rules = (
        ("redoubt.blue-victory", "redoubt.calling-the-end")
        if caller is Team.BLUE and not free
        else ("redoubt.calling-the-end",)
    )
    return Position("redoubt.call", ending, say, rules)


def _orbits(said: Said) -> Position:
    spaces = said.need(_SPACES)
    said.assume("the first player's turn is just beginning")
    return Position(
        "redoubt.call",
        {"orbits_left": spaces},
        lambda result: result.headline,
        ("redoubt.orbits", "redoubt.dispute.final-orbit"),
    )


_WHO_WINS = (
    rf"{OUTCOME}|whos? ~ (?:wins?|won|loses?|lost)|winner|(?:do|did|does|have|has|would|will) \w+(?: team)? (?:still |"
    r"just )?(?:win|won|lose|lost)|is (?:it|that) a win|is \w+ right"
)
SENTENCES = (
    Sentence(
        _call,
        about=_CALLS,
        asks=rf"{_WHO_WINS}|can (?:we|i|blue|red) (?:\w+ )?call|safe to call",
        unless=r"doubted|medical|middle of|interrupt\w*|same time|nobody (?:was|is) red|no reds(?! \w* ?(?:free|out))",
        bare=True,
    ),
    Sentence(
        _orbits,
        about=r"orbits?|crystal",
        asks=r"how (?:many|long) ~ (?:rounds|turns|orbits|left|have)|is (?:this|it|that) the finalorbit",
        unless=r"engine\w*|jailed",
    ),
)
