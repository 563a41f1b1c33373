"""Who wins a capture, how the roles are shared out, and the odds of the die."""

import re
from fractions import Fraction

from calculators.clockdown.capture import CaptureResult
from calculators.clockdown.circle import player_counts
from calculators.core import facts
from calculators.core.wording import counted, listed, percent
from calculators.setup.checklist import Setup
from referee.asking.positions.party import SETTING_UP, enough_players
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import MissingError, Position, fact
from referee.asking.positions.readers import ODDS, OUTCOME, players_in
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from rules_kb.models import Frozen

_PLAYERS = players_in(player_counts())
_SPECIAL_ROLES = 2
_RIVAL = {"red": "blue", "blue": "red"}
_FAILED = (
    r"(?:fail\w*|botch\w*|miss\w*|whiff\w*|blew|mess\w* up|got (?:it|1|ones) wrong|wrong|bad|flubb\w*|screw\w* up)"
)
_EARLIER = r"already|earlier|before|previous\w*|last (?:round|turn|time)|once|ago|1st time|so far|yet"
_CAPTURES = r"captur\w+|grab\w*|tried|tries|try|went for|goes for|caught|nabb?\w*"
_ORDINARY = (
    r"plurality|cadet|scope|caster|foam|chrono|tele|(?:normal|ordinary|regular|plain)(?: \w+)?|"
    r"(?:not|wasnt|isnt) (?:the|a) singularity"
)


def _earlier_failure(said: Said) -> tuple[str, str]:
    """Return the clause that tells of an earlier failure, and the rest of the story."""
    story = said.text.replace(said.asked, "") if said.asked and not said.asks(r"if") else said.text
    clauses = re.split(
        r"(?<=[.,;?!]) | (?=(?:and )?(?:now|then|this time)\b|and (?:i|he|she|a|another)\b|but\b)", story
    )
    told = [each for each in clauses if compiled(_EARLIER).search(each) and compiled(_FAILED).search(each)]
    now = next((place for place, each in enumerate(clauses) if compiled(r"now|then|this time").search(each)), 0)
    told = told or [
        each
        for each in clauses[:now]
        if compiled(_FAILED).search(each) and compiled(rf"{_CAPTURES}|{_FAILED}").search(" ".join(clauses[now:]))
    ]
    if (
        not told
        and len(failures := [each for each in clauses if compiled(_FAILED).search(each)]) > 1
        and said.has(r"now|then|too|also|another")
    ):
        told = failures[:1]
    return " ".join(told), " ".join(each for each in clauses if each not in told)


def _capture(said: Said) -> Position:
    earlier, story = _earlier_failure(said)
    two = said.take(
        r"(?:2|both)(?: different| separate| of our| of the| of us)? (?:(?:red|blue)s?|players|people|teammate)"
    )
    earlier = "teammate" if two and said.has(_FAILED) and not said.has("singularity|paradox") else earlier
    said.take_all("1")
    mine = compiled(
        r"(?:im|i am|were|we are|as|our|my team is|playing)(?: on| the| a| team)* (red|blue|paradox)"
    ).search(said.text)
    story = compiled(r"(?:while|with|and|but) the paradox (?:is |was )?still (?:in|playing|standing)").sub("", story)
    verb = compiled(rf"{_CAPTURES}|{_FAILED}").search(story) or said.decline()
    before, after = story[: verb.start()], story[verb.start() :]
    if by := compiled(r"by (?:the |a )?(red|blue|paradox)").search(after):
        before, after = by[0], before
    sides = (
        compiled(r"(red|blue|paradox)s?").findall(before)
        or compiled(r"red|blue").findall(earlier)[: said.has(r"another|2nd|again|teammate|same")]
    )
    captor = sides[-1] if sides else mine[1] if mine and said.has("i|we") else said.decline()
    if mine and compiled(r"(?:at |on |captur\w+ )me").search(after):
        after = f"{after.replace(mine[0], '')} {mine[1]}"
        if said.has(f"(?:{mine[0]}|im the|im our) singularity"):
            after += " singularity"
    elif mine:
        after = after.replace(mine[0], "")
    caught = compiled(r"(red|blue|own|our|my|their|other team|enemy|opposing)(?: team)?s? singularity").search(after)
    if compiled(_ORDINARY).search(after):
        target = "other" if not caught and "paradox" not in after else said.decline()
    elif caught:
        team = (
            caught[1]
            if caught[1] in _RIVAL
            else captor
            if caught[1] in ("own", "my") or (caught[1] == "our" and mine and mine[1] == captor)
            else None
        )
        team = team or (mine[1] if caught[1] == "our" and mine else _RIVAL.get(captor))
        target = f"{team}-singularity" if "paradox" not in after else said.decline()
    elif "paradox" in after and captor != "paradox":
        target = "paradox"
    else:
        target = "other" if compiled(_FAILED).search(after) and "singularity" not in after else said.decline()
    whom = (
        "someone who is no Singularity or Paradox" if target == "other" else f"the {target.replace('-', ' ').title()}"
    )
    said.note(f"{captor.title()} tries to capture {whom}")
    failure = _whose_failure(said, earlier, captor) if target == "other" and captor != "paradox" else "none"

    def say(result: CaptureResult) -> str:
        if result.winner in _RIVAL and target == "other":
            return (
                f"{result.winner.title()} wins: that is {captor.title()}'s second failed capture, so {captor.title()} "
                "loses."
            )
        if result.winner is None and result.eliminated is None:
            return (
                "Nobody wins yet, and play goes on: the capture fails and the captor reveals their team and role, "
                f"but {captor.title()} has not lost."
            )
        return result.headline

    rule = {
        "other": "paradox" if captor == "paradox" else "failed-capture",
        "paradox": "capturing-the-paradox",
        f"{captor}-singularity": "capturing-own-singularity",
    }
    given = {"captor": captor, "target": target, "earlier_failure": failure}
    return Position("clockdown.capture", given, say, (f"clockdown.{rule.get(target, 'capture')}",))


def _whose_failure(said: Said, earlier: str, captor: str) -> str:
    def told(pattern: str) -> bool:
        return compiled(pattern).search(earlier) is not None

    if (
        told(r"nobody|no|none|not|hasnt|havent|never")
        or said.has(r"1st (?:\w+ )?(?:fail\w*|miss|attempt|capture|try)")
        or (told(rf"{_RIVAL[captor]}|other team|their team|paradox") and not told(captor))
    ):
        failure = "none"
    elif told(r"teammate|(?:on|of|from) (?:my|our|his|her|the same) (?:team|side)|1 of us|someone else") or said.has(
        rf"(?:another|a different|a 2nd) (?:{captor}|player|person)|someone else|teammate"
    ):
        failure = "teammate"
    elif names := [name for name in said.names if told(name)]:
        if not told(rf"{captor}|teammate|our|my"):
            said.assume(f"{said.called(names[0])} is {captor.title()}")
        another = said.has("i|im|ive") or len(said.names) > 2 or (len(said.names) == 2 and said.has(r"also|too|now"))
        if not (another or said.text.count(names[0]) > 1 or said.has("again")):
            said.decline()
        failure = "teammate" if another else "captor"
    elif (
        said.has(r"same (?:player|person|guy|red|blue)")
        or told(r"i|ive|myself")
        or (said.has(r"again|my 2nd") and not told(captor))
    ):
        failure = "captor"
    elif told(captor) and said.has(r"i|im"):
        failure = "teammate"
    elif earlier or said.has(r"2nd|again|twice|too|also"):
        taps = {"The same player": "same player", "A teammate": "a teammate"}
        raise MissingError("Who failed the earlier capture?", taps)
    else:
        said.assume(f"no {captor.title()} player has failed before")
        return "none"
    said.note(
        {
            "none": f"no earlier failure by {captor.title()}",
            "captor": "the same player failed before",
            "teammate": "a teammate failed before",
        }[failure]
    )
    return failure


def _setup(said: Said) -> Position:
    said.take_all(
        r"(?:the |both |all )?[245] (?:singularities|pluralities|(?:fixed|required|special|mandatory|core) \w+|teams)",
        r"17 (?:role )?cards",
    )
    players = said.need(_PLAYERS) if said.has(r"\d+") else said.decline()

    def say(setup: Setup) -> str:
        team, paradox = setup.counts["red"], setup.counts["paradox"]
        neutral = "plus the Paradox" if paradox else "with no Paradox"
        if said.asks(r"left over|left out|leave out|in the box|unused|spare|remove|take out"):
            spare = facts.number("clockdown.components", "role_cards") - players
            return (
                f"{counted(spare, 'role card')} {'stays' if spare == 1 else 'stay'} in the box, leaving one for each "
                f"of the {players} players."
            )
        extra = team - _SPECIAL_ROLES
        if said.asks("teammate"):
            return f"You have {counted(team - 1, 'teammate')}, as there are {team} red and {team} blue, {neutral}."
        if said.asks(
            r"normal|ordinary|regular|extra|other|more|add|additional|basic|plain|filler|foam|chrono|tele|besides|"
            r"apart|on top"
        ):
            return (
                f"Add {extra} red and {extra} blue ordinary cards ({2 * extra} in all) to the Singularities and "
                f"Pluralities, making teams of {team}, {neutral}."
            )
        if said.asks(r"paradox|neutral"):
            return (
                f"The Paradox is {'' if paradox else 'not '}used, as {players} is {'odd' if paradox else 'even'}: "
                f"{team} red and {team} blue, {neutral}."
            )
        return (
            f"There are {team} red and {team} blue, {neutral}: add {extra} red and {extra} blue ordinary cards to the "
            "Singularities and Pluralities."
        )

    return Position("setup", {"game": "clockdown", "players": players}, say, ("clockdown.choosing-roles",))


class _Face(Frozen):
    face: str
    group: str


def _die(said: Said) -> Position:
    faces = facts.rows("clockdown.die-faces", _Face)
    wanted = [
        each.face for each in faces if said.asks(each.face.lower()) or said.asks(each.group.lower())
    ] or said.decline()
    said.note(listed(wanted, "or"))
    chance = percent(Fraction(len(wanted), len(faces)))
    return fact(
        f"The chance of {listed(wanted, 'or')} is {chance}: {len(wanted)} in {len(faces)} faces.", "clockdown.die-faces"
    )


SENTENCES = (
    enough_players("clockdown", "clockdown.at-a-glance"),
    Sentence(
        _capture,
        about=rf"{_CAPTURES}",
        asks=(
            rf"{OUTCOME}|whos? ~ (?:wins?|won|loses?|lost)|winner|(?:do|did|does|have|has) \w+(?: team)? (?:just )?"
            r"(?:lose|lost|win|won)|is (?:it|the game|that) (?:over|it|(?:the )?game)|game over|(?:am|is) \w+ out|"
            r"we (?:win|lose)"
        ),
        unless=r"broken|(?:not|wasnt|isnt) (?:next to|adjacent|beside)|across|prove|lie|lied",
        bare=True,
    ),
    Sentence(
        _setup,
        about=r"\d+",
        asks=r"(?:each|per|every|a) team|how (?:many|big)\b.*\b(?:teams?|teammate|side|red|reds|blue|blues|cards|"
        r"roles|colou?r|each)|deck|team sizes?|(?:what|which) (?:role )?(?:cards|roles)|split|teams\?|"
        rf"(?:use|need|include|add|there|have) (?:a |the )?(?:paradox|neutral)|paradox (?:in|used|needed)|{SETTING_UP}",
        unless=(
            r"broken|captur\w+|hit|die|late|leaves|(?:has|have) to leave|left early|how many (?:foam|chrono|tele|"
            r"cadet|scope|caster)s? (?:cards|are|do)"
        ),
    ),
    Sentence(
        _die,
        about=r"roll\w*|die|face|throw",
        asks=rf"(?:{ODDS}) ~ (?:roll\w*|get\w*|comes? up|lands? on)",
        unless=r"twice|row|not|both|hit\w*",
    ),
)
