"""What a throw does to a circle that the question lists."""

import re

from calculators.clockdown.circle import Circle, Direction, neighbour
from calculators.clockdown.throw import Aftermath
from calculators.core.wording import listed
from calculators.core.working import Scenario, Working
from referee.asking.positions.position import MissingError, Position
from referee.asking.positions.readers import OUTCOME, Choice
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.clockdown.questions.ring import YOU, Ring

_FACE = Choice(
    {
        "swap": ("Swap", r"swap\w*"),
        "ticktock": ("TickTock", "ticktock"),
        "trap": ("Trap", r"trap\w*"),
        "move": ("Move", r"(?:rolled|rolls|gets|got|up|on|shows|is|was|with|its|a) move|move face|move on"),
    },
    exclusive=True,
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
_WHO_IS_WEAK = r"WHO(?:,? (?:is|a|the|who|red|blue|foam|chrono|tele))* (cadet|scope|caster)"
NEXT = r"(?:who|whos|whose)\b.*\b(?:next(?! to)|turn|after|up|gets the die)|(?:pass|passes|goes) to"
_THROWN = (
    r"(?:rolled|rolls?|throws?|threw|hits?|gets|got|die|shouted|shouts|yell\w+|call(?:s|ed)?|aim\w*|lands?|landed|"
    r"scores?|declar\w+|announc\w+|says|said|swap\w*|trap\w*|ticktock)"
)


def grammatical(sentence: str) -> str:
    """Mend the verbs and capitals round "You", which the calculators take for a name."""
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


def read_flight(ring: Ring) -> tuple[str, list[str]]:
    """Return the thrower, and whom the die touched."""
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
    if not touched and not ring.said.has(r"miss\w*"):
        touched = ring.every(r"(?:threw|throws?)(?: it| the die)? at SOME", within=story)
    touched = touched or ring.every(r"(?:trap\w*|ticktock|swap\w*|moves?) WHO", within=story)[:1]
    touched = [name for name in touched if name != thrower]
    if thrower is None or not touched:
        ring.said.decline()
    ring.said.note(f"{thrower} hit {listed(touched, 'then')}")
    return thrower, touched


def _choice(ring: Ring, face: str, thrower: str, victim: str) -> dict[str, str]:
    """Read what the face needs to know about its one victim."""
    said = ring.said
    if face == "trap":
        return {"weakness": said.need(_WEAKNESS)}
    if face == "ticktock":
        told = ring.after[re.search(r"ticktock|hit", ring.after).start() :]  # type: ignore[union-attr]
        told = told.replace(said.asked, "") if said.asked else told
        ways = [found[1] for found in said.find_all(r"(anticlockwise|right)|clockwise|left", told)]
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
            named
            or said.has(
                r"(?:swap|trade|switch)\w* ~ with (?:him|her|them|\w+self)|(?:took|takes?) (?:his|her|their) "
                r"(?:spot|place)|they (?:swap|trade|switch)\w*"
            )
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
    elif side := said.find(r"(?:his|her|their)(?: own| immediate)? (left|right)"):
        place = thrower if side[1] == "left" else rest[rest.index(thrower) - 1]
    else:
        said.decline()
    said.note(f"{victim} moves to {place}'s left")
    return {"left_of": place}


def _beside(after: Aftermath, name: str, out: str | None, readings: dict[str, str]) -> str:
    """Name a player's neighbours in the circle that a throw leaves."""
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
    thrower, touched = read_flight(ring)
    face = said.need(_FACE)
    weaknesses = {ring.name(found[1]): found[2] for found in said.find_all(ring.pattern(_WHO_IS_WEAK), ring.after)}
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
        if said.asks(NEXT):
            return f"{after.next_player} goes next, being now on {thrower}'s left: {effect}"
        if said.asks(r"order|circle|look like|line ?up"):
            return f"Clockwise, the circle is now {', '.join(after.circle)}; {after.next_player} goes next."
        if said.asks(r"next to|left|right|adjacent|neighbours?|beside|side|captur\w+|between") and not (
            after.shown and not about
        ):
            name = about or touched[0]
            return _beside(after, name, ring.out, {**said.readings, **after.readings})
        return f"{effect.rstrip('.')}, and {after.next_player} goes next."

    weakness = {"role": "role-weakness"}.get(choice.get("weakness", ""), choice.get("weakness"))
    rules = (f"clockdown.{weakness or face}", "clockdown.settled.next-player")
    return Position("clockdown.throw", throw, lambda after: grammatical(say(after)), rules)


CALLED = r"(?:shout|yell|call|say|said|declar|announc|us)\w* (?:a )?break|break (?:call|throw|on)"
OF_A_CARD = "red blue foam chrono tele role card type team colour color"
AFTER = rf"{OUTCOME}|who|whos|whose|where|which|order|circle"
SENTENCES = (
    Sentence(
        _throw,
        r"swap\w*|ticktock|trap\w*|move",
        AFTER,
        rf"{CALLED}|caught it|tilted|cocked|then \w+ (?:rolled|rolls|throws|threw)",
        bare=True,
        knows=f"{OF_A_CARD} see sees sends sticks himself herself shifts nudges pushed switch switches moves "
        f"moved neighbour neighbours",
    ),
)
