"""Questions that list the circle: who is adjacent, and what a throw or a Break call does."""

import re
from typing import Any

from calculators.clockdown.adjacency import Reach
from calculators.clockdown.break_call import BreakResult
from calculators.clockdown.circle import Circle, Direction, neighbour, neighbours
from calculators.clockdown.sentences.ring import YOU, Ring
from calculators.clockdown.throw import Aftermath
from calculators.reading.patterns import compiled
from calculators.reading.readers import OUTCOME, Choice, does
from calculators.reading.said import MissingError, Said
from calculators.reading.sentence import Position, Sentence, fact
from calculators.wording import listed
from calculators.working import Scenario, Working

_FACE = Choice(
    {
        "swap": ("Swap", r"swap\w*"),
        "ticktock": ("TickTock", "ticktock"),
        "trap": ("Trap", r"trap\w*"),
        "move": ("Move", r"(?:rolled|rolls|gets|got|up|on|shows|is|was|with|its|a) move|move face|move on"),
    }
)
_WEAKNESS = Choice(
    {
        "cadet": ("a Cadet", "cadet"),
        "scope": ("a Scope", "scope"),
        "caster": ("a Caster", "caster"),
        "role": ("a Singularity, Plurality or Paradox", "singularity|plurality|paradox"),
    },
    wanted=(
        "What is the weakness on their card?",
        {"Cadet": "a cadet", "Scope": "a scope", "Caster": "a caster", "Role weakness": "a plurality"},
    ),
)
_NEXT = r"(?:who|whos|whose)\b.*\b(?:next(?! to)|turn|after|gets the die)|(?:pass|passes|goes) to"
_THROWN = (
    r"(?:rolled|rolls?|throws?|threw|hits?|gets|got|die|shouted|shouts|yell\w+|call(?:s|ed)?|aim\w*|lands?|landed|"
    r"scores?|declar\w+|announc\w+|says|said|swap\w*|trap\w*|ticktock)"
)


def _grammatical(sentence: str) -> str:
    """The calculators take "You" for a name."""
    for wrong, right in (
        ("goes", "go"),
        ("is", "are"),
        ("shows their", "show your"),
        ("breaks", "break"),
        ("now stands", "now stand"),
        ("ends", "end"),
        ("throws", "throw"),
    ):
        sentence = re.sub(rf"(?<!and )\b{YOU} {wrong}\b", f"{YOU} {right}", sentence)
    return re.sub(rf"(?<=[\w,] ){YOU}\b", "you", sentence).replace("you's", "your")


def _adjacency(said: Said) -> Position:
    ring = Ring(said)
    if said.has("chrono(?! scope)|power") and not said.asks(_NEXT):
        _break_by_chrono(ring)
    asked = ring.every("WHO", within=re.sub(r"(\w)s\b", r"\1", said.asked) + " " + said.asked)
    turn = ring.first(
        r"WHO (?:turn|throw|go)",
        r"WHO (?:just |has )*(?:finished|took|had|threw|went|hits?|missed|rolled)",
        r"WHO (?:has|is holding|holds) the die",
        r"WHO is (?:up|throwing)",
        r"(?:im|i am) WHO",
    )
    pronoun = said.asks(r"(?:can|may|is|does|could|are|am|to) (?:he|she|they|i|him|her|me)") and YOU not in asked[:1]
    others = ring.every("WHO")
    player = (turn or (others[-1] if len(others) == 1 else None)) if pronoun or not asked else asked[0]
    other = next(
        (
            name
            for name in asked
            if name != player and not said.asks(r"who|whos|which") and not said.asks(rf"if {name.lower()}")
        ),
        None,
    )
    if player is None:
        raise MissingError("Whose turn is it?", {name: f"{'my' if name == YOU else name} turn" for name in ring.circle})
    said.note(f"asking about {player}")
    if said.asks(_NEXT):
        following = [name for name in (ring.circle * 2)[ring.circle.index(player) + 1 :] if name != ring.out][0]
        recovers = ", and stops being broken" if following in ring.broken and following != YOU else ""
        ring.seating()
        return fact(
            _grammatical(f"{following} goes next{recovers}, as the die passes clockwise from {player}."),
            "clockdown.turn",
        )
    if (side := compiled(r"left|right").search(said.asked)) and not ring.broken and not ring.out:
        step = 1 if side[0] == "left" else -1
        found = ring.seating()["circle"][(ring.circle.index(player) + step) % len(ring.circle)]
        return fact(
            _grammatical(f"{found} is on {player}'s {side[0]}, as clockwise is to the left."), "clockdown.adjacency"
        )
    captures, hits = said.asks(r"captur\w+|grab"), said.asks(r"hit|hits|throw\w*|aim\w*|target\w*|roll at|off limits")
    passive = said.asks(
        r"(?:who|which \w+) (?:can|could|may|is allowed to|is able to) (?:\w+ )?(?:captur\w+|hit|throw at) "
        rf"(?:{ring.who})"
    )

    def say(reach: Reach) -> str:
        beside = reach.adjacent_on_turn if (captures or hits) and not passive else reach.adjacent
        targets = [name for name in ring.circle if name not in (player, ring.out, *beside)]
        neighbours = listed(beside)
        if said.has("scope"):
            return f"{player} would show their card to {listed(reach.sees_scope_card)}."
        if other and captures:
            why = "is broken" if other in ring.broken else "is not adjacent"
            return (
                f"{player} can capture {other}, as they are adjacent."
                if other in beside
                else f"{player} cannot capture {other}, who {why}; only {listed(beside, 'or')} can be captured."
            )
        if other and hits:
            return (
                f"{player} cannot hit {other}, as they are adjacent."
                if other in beside
                else f"{player} can hit {other}, as they are not adjacent."
            )
        if other:
            return (
                f"{player} and {other} are {'' if other in beside else 'not '}adjacent: {does(player, 'is')} adjacent "
                f"to {neighbours}."
            )
        if passive:
            return (
                f"{listed(beside if captures else targets, 'or')} can {'capture' if captures else 'hit'} {player}."
            ).replace("nobody", "Nobody")
        if hits and said.asks(r"not|cant|cannot|off limits"):
            return f"{player} cannot hit {listed(beside, 'or')}, who are adjacent, but can hit anyone else."
        if hits:
            capture = (
                f", and can capture {listed(beside, 'or')}"
                if captures
                else f", but not {listed(beside, 'or')}" * bool(beside)
            )
            return f"{player} can hit {listed(targets, 'or')}{capture}."
        if captures:
            return f"{player} can capture {listed(beside, 'or')}."
        return reach.headline if player in ring.broken else f"{does(player, 'is')} adjacent to {neighbours}."

    rule = "capture-needs-adjacency" if captures else "no-hitting-neighbours" if hits else "adjacency"
    rules = (f"clockdown.{rule}", *["clockdown.broken-not-adjacent"] * bool(ring.broken))
    return Position(
        "clockdown.adjacency", ring.seating() | {"player": player}, lambda reach: _grammatical(say(reach)), rules
    )


def _break_by_chrono(ring: Ring) -> None:
    """A Chrono's power is the one throw that leaves everybody in place."""
    thrower, touched = _flight(ring)
    place = ring.circle.index(thrower)
    beside = {ring.circle[place - 1], (ring.circle * 2)[place + 1]}
    if (
        not (ring.said.has("chrono") and ring.said.has("power"))
        or ring.broken
        or len(touched) > 1
        or beside & set(touched)
    ):
        ring.said.decline()
    ring.broken += touched
    ring.said.note(f"Chrono breaks {touched[0]}")


def _flight(ring: Ring) -> tuple[str, list[str]]:
    """The thrower, and whom the die touched."""
    story = ring.after.replace(ring.said.asked, "") if ring.said.asked else ring.after
    thrower = ring.first(
        r"by WHO", rf"WHO(?: just| then| has| now)? {_THROWN}(?! hit by| trapped)", r"WHO turn", within=story
    )
    turn = ring.first(r"WHO (?:turn|throw|go),? (?:and )?(?:he|she|they)", within=story)
    thrower = turn or thrower
    hit = r"(?:hits?|hitting|bounce[ds]? (?:off|(?:on)?to|into)|clip\w+|touch\w+|caught|tag\w+|nail\w+ both)"
    face = r"(?:move|swap|trap|ticktock|break)"
    touched = ring.every(
        rf"(?<!not )(?<!didnt )(?:{hit}|{face} (?:on|at|against))(?: both| only)? SOME",
        r"WHO (?:is|was|gets|got) (?:hit|trapped)",
        within=story,
    )
    touched = touched or ring.every(r"(?:threw|throws?)(?: it| the die)? at SOME", within=story) * (
        not ring.said.has(r"miss\w*")
    )
    touched = touched or ring.every(r"(?:trap\w*|ticktock|swap\w*|moves?) WHO", within=story)[:1]
    touched = [name for name in touched if name != thrower]
    if thrower is None or not touched:
        ring.said.decline()
    ring.said.note(f"{thrower} hit {listed(touched, 'then')}")
    return thrower, touched


def _choice(ring: Ring, face: str, thrower: str, victim: str) -> dict[str, str]:
    """What the face needs to know about its one victim."""
    said = ring.said
    if face == "trap":
        return {"weakness": said.need(_WEAKNESS)}
    if face == "ticktock":
        told = ring.after[re.search(r"ticktock|hit", ring.after).start() :]  # type: ignore[union-attr]
        ways = compiled(r"(anticlockwise|right)|clockwise|left").findall(
            told.replace(said.asked, "") if said.asked else told
        )
        if len(set(map(bool, ways))) != 1:
            raise MissingError("Which way?", {way.title(): f"moved {way}" for way in ("clockwise", "anticlockwise")})
        said.note(direction := "anticlockwise" if ways[0] else "clockwise")
        return {"direction": direction}
    if face == "swap":
        named = ring.every(
            r"swap\w* ~ (?:with|and|for) WHO",
            r"(?:places|spots|positions) with WHO",
            r"WHO (?:trade|switch|swap)\w* (?:places )?with",
        )
        partners = [name for name in named if name not in (victim, thrower)]
        if not partners and not (
            named or said.has(r"(?:swap|trade|switch)\w* ~ with (?:him|her|them|\w+self)|they (?:swap|trade|switch)\w*")
        ):
            raise MissingError(
                f"Who swaps with {victim}?",
                {name: f"swaps with {'me' if name == YOU else name}" for name in ring.circle if name != victim},
            )
        said.note(f"{victim} swaps with {(partner := partners[0] if partners else thrower)}")
        return {"swap_with": partner}
    rest = [name for name in ring.circle if name != victim]
    if between := ring.every("between SOME", within=re.sub(r"\b(?:him|her|them)self\b", thrower.lower(), ring.after)):
        right_of = (
            [name for name in between if rest[(rest.index(name) + 1) % len(rest)] in between]
            if victim not in between
            else []
        )
        place = right_of[0] if len(between) == 2 and right_of else said.decline()
    elif left := ring.first(r"WHO left", r"left of WHO", r"(?:just|right|directly) after WHO"):
        place = left
    elif (right := ring.first(r"WHO right", r"right of WHO", r"(?:just|directly) before WHO")) in rest:
        place = rest[rest.index(right) - 1]
    elif side := compiled(r"(?:his|her|their)(?: own| immediate)? (left|right)").search(said.text):
        place = thrower if side[1] == "left" else rest[rest.index(thrower) - 1]
    else:
        said.decline()
    said.note(f"{victim} moves to {place}'s left")
    return {"left_of": place}


def _beside(after: Aftermath, name: str, out: str | None, readings: dict[str, str]) -> str:
    """A player's neighbours in the circle that a throw leaves."""
    if name in after.broken or out:
        return after.headline
    circle = Circle(after.circle, frozenset(after.broken))
    working = Working(Scenario(readings=readings))
    right, left = (neighbour(circle, name, way, working) for way in (Direction.ANTICLOCKWISE, Direction.CLOCKWISE))
    if after.broken:
        return f"{name} is now adjacent to {listed(filter(None, (right, left)))}, with {listed(after.broken)} broken."
    return f"{name} now stands between {right} and {left}, with {left} on the left and {right} on the right."


def _throw(said: Said) -> Position:
    ring = Ring(said)
    said.take_all(
        r"1 (?:step|space|place|spot|seat|position)",
        r"(?:him|her|them|me|\w+) 1(?= (?:to the |anti)?(?:clockwise|left|right))",
        r"which 2",
        r"clockwise 1|anticlockwise 1|by 1",
    )
    thrower, touched = _flight(ring)
    face = said.need(_FACE)
    weaknesses = {
        ring.name(found[1]): found[2]
        for found in ring.pattern(
            r"WHO(?:,? (?:is|a|the|who|red|blue|foam|chrono|tele))* (cadet|scope|caster)"
        ).finditer(ring.after)
    }
    each_own = face == "trap" and set(weaknesses) == set(touched) and len(touched) > 1
    if (
        len(touched) > 1
        and not each_own
        and (face in ("swap", "move") or not said.has("both") or len(_WEAKNESS.found(said)) > 1)
    ):
        said.decline()
    place = ring.circle.index(thrower)
    if (
        touched == [touched[0]]
        and touched[0] in (ring.circle[place - 1], (ring.circle * 2)[place + 1])
        and touched[0] not in ring.broken
    ):
        choice = {
            "swap": {"swap_with": thrower},
            "move": {"left_of": thrower},
            "ticktock": {"direction": "clockwise"},
        }.get(face, {})
    else:
        choice = _choice(ring, face, thrower, touched[0])
    throw = ring.seating() | {
        "thrower": thrower,
        "face": face,
        "hits": [{"player": name} | ({"weakness": weaknesses[name]} if each_own else choice) for name in touched],
    }
    if each_own:
        said.read[-1] = listed(f"{name} a {weakness.title()}" for name, weakness in weaknesses.items())
    about = ring.first("WHO", within=re.sub(r"(\w)s\b", r"\1", said.asked) + " " + said.asked)

    def say(after: Aftermath) -> str:
        if not after.legal or not after.hit or after.may_choose:
            return after.headline
        effect = after.headline[: after.headline.rindex(f"{after.next_player} goes next")].strip()
        if said.asks(_NEXT):
            return f"{after.next_player} goes next, being now on {thrower}'s left: {effect}"
        if said.asks(r"order|circle|look like|line ?up"):
            return f"Clockwise, the circle is now {', '.join(after.circle)}; {after.next_player} goes next."
        if said.asks(r"next to|left|right|adjacent|neighbours?|beside|side|captur\w+|between") and not (
            after.shown and not about
        ):
            name = about or touched[0]
            return _beside(after, name, throw.get("out"), {**said.readings, **after.readings})
        return f"{effect.rstrip('.')}, and {after.next_player} goes next."

    weakness = {"role": "role-weakness"}.get(choice.get("weakness", ""), choice.get("weakness"))
    rules = (f"clockdown.{weakness or face}", "clockdown.settled.next-player")
    return Position("clockdown.throw", throw, lambda after: _grammatical(say(after)), rules)


_GUESSED = {
    "special-role": r"singularity|plurality|paradox",
    "wrong": (
        r"wrong\w*|incorrect\w*|miss\w*|(?:not|didnt get|wasnt) (?:\w+ )?(?:right|correct)|half|"
        r"only (?:got |gets )?(?:\w+ )?(?:team|colou?r|role)|but not"
    ),
    "right": r"right|correct\w*|exactly|nail\w+|spot on|bang on",
}


def _guesses(ring: Ring, touched: list[str]) -> dict[str, str]:
    """Each clause after the throw gives its verdict to the players whom it names, or else to all who were hit."""
    guesses: dict[str, str] = {}
    cards = compiled(r"(?:red|blue) (?:foam|chrono|tele) (?:cadet|scope|caster)").findall(ring.after)
    if len(cards) == 2 and len(touched) == 1:
        return {touched[0]: "right" if cards[0] == cards[1] else "wrong"}
    for clause in re.split(
        rf"[.,;?!]| but (?!not)| and (?!(?:{ring.who}|role|team|colou?r|then)\b)|(?<=right) and |(?<=wrong) and |"
        r"(?<=ly) and ",
        ring.after,
    ):
        verdicts = [verdict for verdict, pattern in _GUESSED.items() if compiled(pattern).search(clause)]
        named = [name for name in ring.every("WHO", within=clause) if name in touched]
        if verdicts and (named or len(touched) == 1 or compiled(r"both|all").search(clause)):
            for name in named or touched:
                guesses[name] = min(guesses.get(name, "right"), verdicts[0], key=list(_GUESSED).index)
    return guesses


def _break_call(said: Said) -> Position:
    ring = Ring(said)
    thrower, touched = _flight(ring)
    guesses = _guesses(ring, touched)
    if set(guesses) != set(touched):
        said.decline()
    said.note(
        "Break called, with "
        f"{listed(f'{name} guessed {guess}'.replace('special-role', 'as a special role') for name, guess in guesses.items())}"
    )
    call: dict[str, Any] = ring.seating() | {
        "thrower": thrower,
        "hits": [{"player": name, "guess": guesses[name]} for name in touched],
    }
    if said.has(r"after (?:it|the die) (?:had )?(?:stopped|landed)"):
        call["called"] = "at-rest"
    elif said.has(r"mid ?air|in the air|in flight|after (?:throwing|letting go|\w+ threw)"):
        call["called"] = "in-flight"

    def say(result: BreakResult) -> str:
        about = ring.first("WHO", within=said.asked)
        if (
            about
            and said.asks(r"adjacent|next to|neighbours?|captur\w+")
            and about not in result.broken
            and not ring.out
        ):
            circle, working = (
                Circle(tuple(ring.circle), frozenset(result.broken)),
                Working(Scenario(readings=dict(said.readings))),
            )
            return (
                f"{about} is now adjacent to {listed(neighbours(circle, about, working))}, with "
                f"{listed(result.broken)} broken."
            )
        spared = [name for name in touched if name not in result.breaks]
        if result.breaks and spared:
            return (
                f"Only {listed(result.breaks)} {'break' if result.breaks[1:] else 'breaks'}; nothing happens to "
                f"{listed(spared)}. {result.next_player} goes next."
            )
        return result.headline

    return Position("clockdown.break", call, lambda result: _grammatical(say(result)), ("clockdown.break-action",))


_A_LIST = r"(?:\w+, ){3}\w+|clockwise|anticlockwise|circle|order"
_A_THROW = r"swap\w*|ticktock|trap\w*|moved|moves|(?:rolled|up|got) move"
_CALLED = r"(?:shout|yell|call|say|said|declar|announc|us)\w* (?:a )?break|break (?:call|throw|on)"
_AFTER = rf"{OUTCOME}|who|whos|whose|where|which|order|circle"
SENTENCES = (
    Sentence(_break_call, _CALLED, rf"{_AFTER}|break|breaks|broken", bare=True),
    Sentence(
        _throw,
        r"swap\w*|ticktock|trap\w*|move",
        _AFTER,
        rf"{_CALLED}|caught it|tilted|cocked|then \w+ (?:rolled|rolls|throws|threw)",
        bare=True,
    ),
    Sentence(_adjacency, "scope", r"who\b.*\b(?:sees?|shows?)", unless=rf"swap\w*|ticktock|moved|moves|{_CALLED}"),
    Sentence(
        _adjacency,
        _A_LIST,
        rf"{_NEXT}|adjacent|next to|left|right|neighbours?|beside|captur\w+|hit|throw|aim|target|targets|off limits",
        unless=rf"{_A_THROW}|{_CALLED}|foam|tele",
    ),
)
