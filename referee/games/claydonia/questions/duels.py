"""Two monsters described side by side: who would win."""

from typing import Any

from calculators.claydonia.duel import DuelOdds
from calculators.claydonia.health import usual_hit_points
from calculators.core.wording import listed, percent
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import Position
from referee.asking.positions.readers import ME, ODDS, THEM
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.armament import described, envenomed, limbs
from referee.games.claydonia.questions.attacks import RATED
from referee.games.claydonia.questions.monsters import OWN_HP, SIZE, TARGET_HP, other_powers

_SLOWEST_DUEL = 70


def _fighter(said: Said, start: int, end: int) -> dict[str, Any]:
    points = compiled(r"# hp|(?:on|at|hp) #(?!\+| to hit)(?=,| with| and|\.)").search(said.rest, start, end)
    if points:
        said.blank(*points.span())
    else:
        said.assume(f"{usual_hit_points()} HP where none is given")
    fighter: dict[str, Any] = {"hp": int(points[1] or points[2]) if points else usual_hit_points()}
    before = len(said.read)
    attacks, said.read = limbs(said, (start, end)), said.read
    powers = [
        power
        for power in ("poison", "regenerate", "vampiric")
        if any(start <= at.start() < end for at in said.affirmed(power))
    ]
    fighter |= dict.fromkeys(powers, True) | {"attacks": envenomed(said, attacks) if "poison" in powers else attacks}
    armed = listed([*(said.read[before:] or ["the same attacks"]), *(power.title() for power in powers)])
    said.read[before:] = [f"{fighter['hp']} HP with {armed}"]
    return fighter


def _chips(side: str, fighter: dict[str, Any]) -> dict[str, str]:
    attacks = enumerate(fighter["attacks"])
    sizes = {f"{side}.attacks.{place}.{next(iter(limb))}": f"Attack {place + 1}" for place, limb in attacks}
    return {f"{side}.hp": f"HP of the {side} to go"} | sizes


def _duel(said: Said) -> Position:
    said.take_all(r"2(?= (?:identical|equal|matching|monsters))")
    mirror = said.has(r"same|identical|mirror|each|both (?:have|with|got)")
    shared = said.number(r"both(?: \w+){0,2} #(?: hp|(?=[,.]))", r"# hp each")
    own, other = (
        (said.get(OWN_HP), said.get(TARGET_HP))
        if said.has(r"(?:each|both) (?:have|with|got)|each(?=[,.])") and said.has(ME) and not shared
        else (None, None)
    )
    said.read.clear()
    first_limb = compiled(rf"{SIZE}|\d+d6").search(said.rest) or said.decline()
    opens_mine = not compiled(rf"{THEM}|{said.any_name}").search(said.rest[: first_limb.start()])
    turn = rf"vs|against|{f'{THEM}|{said.any_name}|the other' if opens_mine else ME}|or|beats?|than"
    found = compiled(turn).search(said.rest, first_limb.end())
    said.has(rf"{turn}|{THEM}|{said.any_name}")
    cut = found.start() if found else len(said.rest) if mirror else said.decline()
    sides = [_fighter(said, 0, cut), _fighter(said, cut, len(said.rest))]
    if not sides[1]["attacks"] and mirror:
        sides[1]["attacks"] = sides[0]["attacks"]
        shared = shared or (sides[0]["hp"] if said.has("identical|mirror") and not found else None)
    heals = any("regenerate" in side or "vampiric" in side for side in sides)
    if shared:
        sides = [side | {"hp": shared} for side in sides]
        said.read = [f"{shared} HP with{read.partition(' HP with')[2]}" for read in said.read]
        said.assumed = [assumed for assumed in said.assumed if "HP where" not in assumed]
    if own and other:
        opens_mine, sides = True, [sides[0] | {"hp": own}, sides[1] | {"hp": other}]
        said.read = [
            f"{hp} HP with{read.partition(' HP with')[2]}" for hp, read in zip((own, other), said.read, strict=True)
        ]
        said.assumed = [assumed for assumed in said.assumed if "HP where" not in assumed]
    elif own or other:
        said.decline()
    if not all(side["attacks"] for side in sides) or (heals and max(side["hp"] for side in sides) > _SLOWEST_DUEL):
        said.decline()
    names = ["the first monster", "the second"]
    if said.has(ME):
        names = ["you", "the other monster"] if opens_mine else ["the other monster", "you"]
    order = r"(?: \w+)? (?:go|goes|going|act|acts|swing|swings|attack|attacks|move|moves|strikes?|hits?) (1st|2nd)"
    stated = said.find(rf"(?:({ME})|{THEM}|{said.any_name}){order}")
    swapped = bool(stated and (bool(stated[1]) == opens_mine) != (stated[2] == "1st"))
    if swapped:
        sides.reverse()
    starter = names[1] if swapped else names[0]
    goes_first = f"{starter} {'go' if starter == 'you' else 'goes'} first"
    if stated:
        said.note(goes_first)
    else:
        said.assume(goes_first)
    said.assume("both stay in reach and never save an attack")

    match_up = " against ".join(
        f"{side['hp']} HP and {described(side['attacks'])}" for side in sides[:: -1 if swapped else 1]
    )

    def say(odds: DuelOdds) -> str:
        if odds.first_wins is None or odds.second_wins is None:
            return odds.headline
        chances = [odds.second_wins, odds.first_wins] if swapped else [odds.first_wins, odds.second_wins]
        (first, wins), (second, loses) = sorted(zip(names, chances, strict=True), key=lambda side: side[0] != "you")
        verb = "win" if first == "you" else "wins"
        return (
            f"{first.capitalize()} {verb} {percent(wins)} of such duels and {second} {percent(loses)}, in about "
            f"{odds.expected_rounds:.1f} rounds: {match_up}, where {goes_first}."
        )

    return Position(
        "claydonia.duel",
        {"first": sides[0], "second": sides[1]},
        say,
        ("claydonia.attack-sizes", "claydonia.game-end"),
        chips=_chips("first", sides[0]) | _chips("second", sides[1]),
    )


SENTENCES = (
    Sentence(
        _duel,
        about=RATED,
        asks=(
            rf"whos? ~ (?:wins?|favou?red|stronger|more likely)|(?:{ODDS})\b.*\b(?:win|wins|winning|beat|beats|"
            r"beating)|duel|favou?rite|who (?:comes out|survives)"
        ),
        unless=other_powers("poison", "vampiric", "regenerate") + "|missiles?|marbles?",
        ignoring=(r"# legs?",),
        knows="fight vs win more",
    ),
)
