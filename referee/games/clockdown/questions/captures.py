"""Who wins a capture."""

import re
from functools import partial
from typing import Any

from calculators.clockdown.capture import CaptureResult
from referee.asking.positions.patterns import compiled
from referee.asking.positions.persons import YOU, anybody, doers, person_in
from referee.asking.positions.position import MissingError, Position, fact
from referee.asking.positions.readers import OUTCOME
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence

_RIVAL = {"red": "blue", "blue": "red"}
_FAILED = (
    r"(?:fail\w*|botch\w*|miss\w*|whiff\w*|blew|mess\w* up|got (?:it|1|ones) wrong|wrong|bad|false|fluff\w*|"
    r"flubb\w*|screw\w* up)"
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
    told = [each for each in clauses if said.find(_FAILED, each) and said.find_all(_EARLIER, each)]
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


def _tally(said: Said) -> dict[str, int]:
    """Read how many captures each team has failed, where that is given as a count, and take it out of the story."""
    counting = (
        r"(red|blue|our)s?(?: team)? (?:has|have|had|is on|are on)(?: already| had| made)* (0|1|no|none|a)"
        rf"(?: {_FAILED})?(?: captures?| attempts?| fails?)?(?: so far| already| yet)?(?=$|[,.;]| and)"
    )
    tally = {found[1].replace("our", "red"): int(found[2] in ("1", "a")) for found in said.take_all(counting)}
    if tally:
        said.text = said.rest = compiled(counting.replace("0|1|", "_|")).sub("", said.rest)
    return tally


def _target(said: Said, after: str, captor: str, mine: str | None) -> str:
    """Read who was captured, from what follows the verb. `mine` is the asker's own side, if they gave it."""
    caught = said.find(r"(red|blue|own|our|my|their|other team|enemy|opposing)(?: team)?s? singularity", after)
    is_paradox = said.find("paradox", after)
    if said.find(_ORDINARY, after):
        return "other" if not caught and not is_paradox else said.decline()
    if caught and not is_paradox:
        teams = {"own": captor, "my": mine or captor, "our": mine or captor, "red": "red", "blue": "blue"}
        return f"{teams.get(caught[1]) or _RIVAL.get(captor) or said.decline()}-singularity"
    if is_paradox and not caught and captor != "paradox":
        return "paradox"
    return "other" if said.find(_FAILED, after) and "singularity" not in after else said.decline()


def _worded(result: CaptureResult, given: dict[str, Any], *, has_colours: bool) -> str:
    team = given["captor"].title() if has_colours else "Your team"
    if given["target"] != "other" or result.eliminated is not None:
        return result.headline
    if result.winner in _RIVAL:
        winner = f"{result.winner.title()} wins: " if has_colours else ""
        by = "a teammate" if given["earlier_failure"] == "teammate" else "the same player"
        return f"{winner}{team} loses, as this is its second failed capture, after one by {by}."
    which = "its first failed capture" if given["earlier_failure"] == "none" else "the same player failing again"
    return f"Nobody wins yet, and the captor reveals their team and role: {team} has not lost, as this is {which}."


def _position(given: dict[str, Any], *, has_colours: bool) -> Position:
    rule = {
        "other": "paradox" if given["captor"] == "paradox" else "failed-capture",
        "paradox": "capturing-the-paradox",
        f"{given['captor']}-singularity": "capturing-own-singularity",
    }
    return Position(
        "clockdown.capture",
        given,
        partial(_worded, given=given, has_colours=has_colours),
        (f"clockdown.{rule.get(given['target'], 'capture')}",),
        again=partial(_position, has_colours=has_colours),
    )


def _side_of_the_captor(said: Said, story: str) -> str | None:
    """Return the captor's side, where the story tells who captures and gives any person a side."""
    told = said.find_all(rf"({anybody(said)})(?:,? (?:is|am|was|who|also|on|a|the|team))*,? (red|blue|paradox)", story)
    sides = {person_in(said, found): found[2] for found in told if found[1] not in ("me", "him", "her", "them")}
    captors = doers(said, _CAPTURES, story)
    if not (sides and captors):
        return None
    if captors[0] in sides:
        return sides[captors[0]]
    if supplied := said.find(r"the captor is (red|blue)"):
        return supplied[1]
    if said.mentions("teammate|(?:our|my|same) (?:team|side)"):
        return None
    taps = {team.title(): f"the captor is {team}" for team in _RIVAL}
    whom = "are you" if captors[0] == YOU else f"is {captors[0]}"
    raise MissingError(f"Which team {whom} on?", taps, is_decisive=True)


def _capture(said: Said) -> Position:
    has_colours = said.mentions("reds?|blues?|paradox")
    blamed = said.find(rf"(?:captures?|so far|already),? (?:by )?({said.any_name})(?=[,.])")
    tally = _tally(said)
    earlier, story = _earlier_failure(said)
    two = said.take(
        r"(?:2|both)(?: different| separate| of our| of the| of us)? (?:(?:red|blue)s?|players|people|teammate)"
    )
    earlier = "teammate" if two and said.has(_FAILED) and not said.has("singularity|paradox") else earlier
    said.take_all("1")
    mine = said.find(r"(?:im|i am|were|we are|as|our|my team is|playing)(?: on| the| a| team)* (red|blue|paradox)")
    if bystander := said.find(r"(?:while|with|and|but) the paradox (?:is |was )?still (?:in|playing|standing)", story):
        story = story.replace(bystander[0], "")
    verb = said.find(rf"{_CAPTURES}|{_FAILED}", story) or said.decline()
    before, after = story[: verb.start()], story[verb.start() :]
    if by := said.find(r"by (?:the |a )?(red|blue|paradox)", after):
        before, after = by[0], before
    sides = [found[1] for found in said.find_all(r"(red|blue|paradox)s?", before)]
    if sides and not by and (side := _side_of_the_captor(said, story[: verb.end()])):
        sides = [side]
    if not sides and not mine and len(tally) == 1 and said.has(r"our|we|another|different"):
        sides = list(tally)
    if not sides and said.has(r"another|2nd|again|teammate|same"):
        sides = compiled(r"red|blue").findall(earlier)[:1]
    if not has_colours and (tally or (earlier and said.has("we|our|my|us"))):
        sides = ["red"]
        said.assume("the calculator has Red for your team")
    captor = sides[-1] if sides else mine[1] if mine and said.has("i|we") else said.decline()
    if mine and said.find(r"(?:at |on |captur\w+ )me", after):
        after = f"{after.replace(mine[0], '')} {mine[1]}"
        if said.has(f"(?:{mine[0]}|im the|im our) singularity"):
            after += " singularity"
    elif mine:
        after = after.replace(mine[0], "")
    target = _target(said, after, captor, mine and mine[1])
    if target != "other" and not has_colours:
        said.decline()
    whom = (
        "someone who is no Singularity or Paradox" if target == "other" else f"the {target.replace('-', ' ').title()}"
    )
    said.note(f"{captor.title() if has_colours else 'Your team'} tries to capture {whom}")
    if target != "other" or captor == "paradox":
        failure = "none"
    else:
        if tally:
            earlier = f"{captor} {blamed[1] if blamed else ''}" if tally.get(captor) else "none"
        failure = _whose_failure(said, earlier, captor)
    if failure == "none":  # With no earlier failure that counts, who the players are changes nothing.
        said.has(rf"{said.any_name}|teammate|different")
    else:
        said.has("2nd|again|another|different")
    return _position({"captor": captor, "target": target, "earlier_failure": failure}, has_colours=has_colours)


def _whose_failure(said: Said, earlier: str, captor: str) -> str:
    def told(pattern: str) -> bool:
        return said.find(pattern, earlier) is not None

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
        said.has(said.any_name)
    elif told(r"our team|my team|we") and said.has("i|im|ive") and not told("i|ive"):
        failure = "teammate"
        said.assume("the earlier failure was not yours")
    elif names := [name for name in said.names if told(name)]:
        if not told(rf"{captor}|teammate|our|my"):
            said.assume(f"{said.called(names[0])} is {captor.title()}")
        said.has(said.any_name)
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
        taps = {"A teammate": "a teammate", "The same player": "same player"}
        raise MissingError("Who failed the earlier capture?", taps, is_decisive=True)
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


def _one_failure_each(said: Said) -> Position:
    said.take_all(r"[12]")
    said.note("one failed capture by each team")
    answer = "With one failed capture each, neither team has lost and play continues: a team loses on its own second."
    return fact(answer, "clockdown.failed-capture")


SENTENCES = (
    Sentence(
        _one_failure_each,
        about=r"1 (?:by|from|on|for) (?:a )?(?:red|blue),? and 1 (?:by|from|on|for) (?:a )?(?:red|blue)|"
        r"(?:each|both) teams? ~ (?:1|once)",
        asks=r"over|lose|lost|loses|wins?|end|ends",
        unless="now|then",
        knows="red blue",
    ),
    Sentence(
        _capture,
        about=rf"{_CAPTURES}|fail(?:s|ed)",
        asks=(
            rf"{OUTCOME}|whos? ~ (?:wins?|won|loses?|lost)|winner|(?:do|did|does|have|has) \w+(?: team)? (?:just )?"
            r"(?:lose|lost|win|won)|is (?:it|the game|that) (?:over|it|(?:the )?game)|game over|(?:am|is) \w+ out|"
            r"we (?:win|lose)"
        ),
        unless=r"broken|(?:not|wasnt|isnt) (?:next to|adjacent|beside)|across|prove|lie|lied",
        bare=True,
        knows="red blue win wins won lose loses lost hit team teams side card role neighbour next adjacent "
        "attempt yells shouts shouted turned flips flipped left own "
        "revealed reveals shows showed foam chrono tele cadet scope caster someone somebody he hes she shes him "
        "her they",
    ),
)
