"""Claydonia's words, and the readers for a monster: its limbs, missiles, legs and hit points."""

import re
from dataclasses import dataclass
from typing import Any

from calculators import facts
from calculators.claydonia.limbs import Size, size_table
from calculators.reading.patterns import compiled
from calculators.reading.readers import ME, THEM, Count, Flag, Wanted
from calculators.reading.said import Said
from calculators.reading.tidying import Dialect
from calculators.wording import counted, listed

SIZE = "small|medium|large|giant|huge|wholebody"
_SHARP = (
    r"sharp|pointy|spiky|claws?|horns?|teeth|tooth|fangs?|spikes?|stingers?|talons?|tusks?|pincers?|beaks?|jaws?|"
    r"mouths?"
)
_BLUNT = r"blunt|clubs?|fists?|punch(?:es)?|hammers?|kicks?"
LIMB = rf"(?:attacks?|limbs?|appendages?|arms?|tails?|tentacles?|swings?|ones|{_SHARP}|{_BLUNT})"
POWERS = (
    "bite blobs borrow bowl charge changeplaces divide drop endurance flight mastery movemastery mutant poison poke "
    "regenerate scavenger shapeshift slam stomp swoop teleport toss trade throwopp throwself vampiric crit"
).split()
_SOMEBODY = r"(?:him|her|them|it|\w+|(?:the|my|his|her|a|an|their) \w+(?: guy| monster)?)"

DIALECT = Dialect(
    keywords="attack attacks damage missile missiles marble marbles medium large giant small huge legs health "
    "critical mutation mutant victory table charge poison vampiric regenerate scavenger endurance teleport stomp "
    "shapeshift divide initiative wings spans handspans swoop monster claws claw tentacle tentacles mastery",
    terms={
        r"hit ?points?|health(?: points?)?|life(?: points)?|hps|hitpts": "hp",
        r"hand ?spans?|spans|(?<=\d )hands?": "span",
        r"dmg": "damage",
        r"(\d+) (?:damage |six sided |6 sided )?(?:dice|die)": r"\1d6",
        r"(?:a|1) d6": "1d6",
        r"(\d+) ?x (?=\d|[a-z])(\w+)": r"\1 \2",
        r"(?:whole|full|entire) body|no (?:appendages|limbs|arms)|limbless": "wholebody",
        rf"(?:big)(?= (?:sharp |poison\w* )?{LIMB})": "large",
        rf"(?:little|tiny)(?= (?:\w+ )?{LIMB})": "small",
        r"wholebody slam|body slam": "wholebody",
        r"full hp,? (?:of |which is )?(\d+)": r"\1 hp",
        r"(small|medium|large|giant)s|(med)": lambda size: size[1] or "medium",
        r"(\d+) legged": r"\1 legs",
        r"biped": "2 legs",
        r"tripod": "3 legs",
        r"quadruped": "4 legs",
        r"legless|(?:no|without(?: any)?) (?:legs|feet)": "0 legs",
        r"feet(?! (?:up|in))": "legs",
        r"(?:use |using |used )?(?:my|him|her|it)?self as (?:a )?missile|self missile|"
        r"(?:throw|threw|hurl|chuck|launch|lob|yeet|fling|toss)\w* (?:my|him|her|it|them|your)? ?self|"
        r"(?:throw|threw|hurl|chuck|launch)\w* my (?:own )?(?:monster|guy)": "throwself",
        r"(?:use |using |used )?(?:a |the |my )?(?:opponent|enemy|him|her) as (?:a )?missile|"
        r"(?:throw|threw|hurl|chuck)\w* (?:him|her|them|(?:my|the|a|his) (?:opponent|enemy|target))"
        r"(?= at| into| yet| now|[?.,]|$)": "throwopp",
        r"shape ?shift\w*|shape ?chang\w+|shift(?:s|ed|ing)?(?= (?:in)?to)|(?<=i )shift|(?<=after )shifting|"
        r"(?:switch|chang|swap)\w* (?:forms?|shapes?|"
        r"(?=(?:in)?to (?:my|the|a) (?:\w+ ){1,2}(?:form|shape)\b)(?:in)?to)|"
        r"(?:turn|morph|transform)\w* into(?= (?:my|the|a) (?:\w+ ){1,2}(?:form|shape|body)\b)": "shapeshift",
        (
            r"divide self|(?:divid(?:e|es|ed|ing)|split(?:s|ting)?)(?: (?:my|him|her|it)self)?"
            r"(?: (?:in|into) (?:2|half))?"
        ): "divide",
        r"(?:trad|swap|switch)\w* bod(?:y|ies)|body (?:swap|trade)\w*": "trade",
        r"change places": "changeplaces",
        r"vamp\w*(?: regen\w*)?|life ?steal": "vampiric",
        r"regen\w*": "regenerate",
        r"scaveng\w+": "scavenger",
        r"missile master\w*": "mastery",
        r"move(?:ment)? master\w*": "movemastery",
        r"blobs? of death": "blobs",
        r"borrow\w*(?: power)?": "borrow",
        r"mutat\w+|mutants": "mutant",
        r"poison\w+|venom\w*": "poison",
        r"crit(?:ical)?s?(?: hits?)?|critt?ed": "crit",
        rf"(?:drop|take|get|bring|knock|put)s? {_SOMEBODY} (?:down )?to 0(?: hp)?(?: or (?:below|less|lower|under))?|"
        rf"(?:finish|take|knock)\w* {_SOMEBODY} (?:off|out)|finish\w* off|1 shot\w*|kill(?:s|ed|ing)|ko|"
        r"finish(?:ing)? (?:him|her|it|them)": "kill",
        rf"({SIZE}|\dd6)( sharp| poison)? bites?": r"\1\2 fang",
        r"charg(?:ed|es|ing)": "charge",
        r"(bowl|stomp|swoop|teleport|toss|slam|drop)(?:e?s|[mp]?ed|[mp]?ing)": r"\1",
        r"fl(?:y|ies|ying|yer|ier)": "flight",
        r"(?:a|1) (?:big|large|huge) missile,(?= (?:a|1) 5th)": "",
        r"marble(s?)(?: sized?)?(?: missile(s?))?": r"marble\1\2",
        r"(?:a |1 )?(?:1/5|5th)(?: of)?(?: a| the| my)? can(?: missile)?": "6d6 missile",
        (
            r"(\d+) or (?:more|higher|better|above|over|greater)|(?:at least) (\d+)(?= |$)"
            r"(?! (?:of|hits?|attacks?|lands?|crit))"
        ): r"\1\2+",
    },
    kinds=(SIZE, "crit|mutant|victory"),
    background=(r"\d+d(?:8|10|12|20)",),
)


def other_powers(*handled: str) -> str:
    """For a sentence's `unless`: every power but those that it reads."""
    return "|".join(power for power in POWERS if power not in handled)


POISON = Flag("Poison", "poison")
VAMPIRIC = Flag("Vampiric Regeneration", "vampiric")
MUTANT = Flag("Mutation", "mutant")
OFF_TABLE = Flag("off the table", r"off (?:of )?the (?:table|board|edge)")
LEGS = Count("{} leg(s)", r"#(?: \w+)? legs?", r"legs:? #", words={"a leg": 1})
WINGS = Count(
    "{} flying limb(s)",
    r"#(?: \w+)? (?:wings?|flight limbs?|rotors?|jet ?packs?|propellers?)",
    words={r"a (?:wing|jet ?pack|rotor|propeller)": 1},
)
ANY_HP = r"# hp"
TO_HIT_DICE = r"(?:on|with|roll|rolling|rolled|of) (?:the )?2d6"
_NOT_HP = (
    r"(?! (?:span|legs?|damage|missiles?|attacks?|marbles?|to hit|rounds?|turns?|wings?|or|hits?|max\w*|"
    + SIZE
    + r")\b|\+)"
)
_HAS = r"(?:on|at|has|have|got|with|down to|is|am|only|just|sitting|currently|still|left|now)"
MAXIMUM = Count(
    "a maximum of {} HP",
    r"(?:max\w*|full|starting|normal)(?: hp)?(?: (?:is|of|was|at))? #(?: hp)?",
    r"#(?: hp)? (?:max\w*|at full|starting)(?: hp)?",
    r"start(?:ed|s)? (?:the game )?(?:on|with|at) #",
    r"(?:out of|(?<=\d )of|(?<=_ )of|(?<=hp )of) #",
    r"(?<=[\d_]/)#",
)


@dataclass(frozen=True)
class HitPoints:
    """A monster's current hit points: the asker's if `own`, or else the other monster's.

    With `anyones`, a figure that names no owner will do. `alone` means that only one monster is in question.
    """

    shown: str
    own: bool
    anyones: bool = True
    alone: bool = False
    wanted: Wanted | None = None

    def read(self, said: Said) -> int | None:
        stated = (
            rf"(?:#(?= hp| left| remaining|/| (?:out )?of [\d_])|(?:hp(?: is| of|:)?|on|at|from|down to) #{_NOT_HP}|"
            r"(?:has|have|got) #(?=$|[,.?]| and))"
        )
        other = rf"{THEM}|target|{said.any_name}|a|something|someone|against|kill"
        unowned = None
        for found in compiled(stated).finditer(said.rest):
            clause = re.split(r"[.?!]", said.rest[: found.start()])[-1]
            owners = compiled(rf"({ME})|{other}").findall(clause)
            if self.alone or (owners and bool(owners[-1]) == self.own):
                return self._taken(said, found)
            if not owners or (self.own and compiled(r"a \w* ?$").search(clause)):
                unowned = unowned or found
        if unowned and self.anyones:
            return self._taken(said, unowned)
        if said.has(r"full hp|unhurt|undamaged|fresh") and self.anyones:
            said.note(self.shown.format(usual := facts.number("claydonia.hit-points", "hit_points")))
            return usual
        return None

    def _taken(self, said: Said, found: re.Match[str]) -> int:
        said.blank(*found.span())
        said.note(self.shown.format(points := int(found[found.lastindex or 1])))
        return points


def _hp_taps(phrase: str) -> dict[str, str]:
    return {str(points): phrase.format(points) for points in (5, 10, 15, 20, 25, 30, 40, 50)}


OWN_HP = HitPoints("you on {} HP", own=True, anyones=False)
THE_HP = HitPoints("{} HP", own=True, alone=True, wanted=("How many hit points has it now?", _hp_taps("{} hp")))
TARGET_HP = HitPoints(
    "a target on {} HP", own=False, wanted=("How many hit points has the target?", _hp_taps("target has {} hp"))
)


def is_mine(said: Said, word: str) -> bool:
    """Whether the last one spoken of before a word is the asker, or nobody is."""
    found = compiled(word).search(said.text)
    before = said.text[: found.start()] if found else ""
    owners = compiled(rf"({ME})|{THEM}|{said.any_name}").findall(re.split(r"[.?!]", before)[-1])
    return not owners or bool(owners[-1])


def victim_hp(said: Said, needed: bool) -> int | None:
    """The hit points of the monster under attack, which may be the asker's."""
    if said.asks(r"kill (?:me|my \w+|mine)|(?:i|my \w+) (?:die|dies|survives?|(?:am|is) dead)|im dead"):
        said.take_all(rf"(?:{THEM}|{said.any_name}) ~ # hp")
        return said.get(HitPoints(TARGET_HP.shown, own=True)) or said.decline()
    if len(compiled(r"\d+ (?:hp|left)").findall(said.rest)) == 1 and not said.has(r"i|im|ive") and said.has("my"):
        return said.get(HitPoints(TARGET_HP.shown, own=False, alone=True))
    said.get(OWN_HP)
    return said.need(TARGET_HP) if needed else said.get(TARGET_HP)


def spans(said: Said, shown: str, *more: str) -> float | None:
    number = r"(\d+(?:\.\d+)?)"
    found = said.take(rf"{number} (?:full |whole )?span", *(pattern.replace("#", number) for pattern in more))
    if found is None:
        return None
    said.note(shown.format(f"{found[1]} hand-span{'s' * (found[1] != '1')}"))
    return float(found[1]) if "." in found[1] else int(found[1])


def missiles(said: Said) -> list[int]:
    """Each missile's dice."""
    marble, dice = facts.number("claydonia.missile-damage", "marble_dice"), []
    missile, count = r"(?:missiles?|marbles?)", r"(?:(\d+|a|my) )?"
    rated = r"(?:,? (?:at|of|worth|doing|rated|that do|that does|each|are|is|for|rated at|each worth))*,? (\d+)d6"
    for found in said.take_all(
        rf"{count}(\d+)d6 {missile}", rf"(?:(\d+|a) )(?:\w+ )?{missile}{rated}(?! (?:in )?total| and \d+d6)"
    ):
        dice += [int(found[2])] * min(int(found[1]) if (found[1] or "").isdigit() else 1, 99)
    for found in said.take_all(
        r"(\d+)d6 (?:worth )?(?:of|in) missiles?", r"missiles?(?: \w+){0,2} (\d+)d6(?! and \d+d6)"
    ):
        dice.append(int(found[1]))
    for found in said.take_all(r"(?:\d+ )?missiles?[,:]?(?: \w+)? ((?:a )?\d+d6(?:(?:,| and|, and) (?:a )?\d+d6)+)"):
        dice += map(int, re.findall(r"(\d+)d6", found[1]))
    if dice:
        for found in said.take_all(r"(?:and|plus|,) (?:a|(\d)) (\d+)d6(?: ones)?(?=$|[,.?])"):
            dice += [int(found[2])] * int(found[1] or 1)
    for found in said.take_all(r"(\d+|a) marbles?(?! (?:\w+ ){0,2}_)"):
        dice += [marble] * min(int(found[1]) if found[1].isdigit() else 1, 99)
    if not dice and (found := said.take(r"(\d+) missiles?")) and int(found[1]):
        dice = [marble] * min(int(found[1]), 99)
        said.assume(f"each missile is marble-sized, {marble}d6")
    if dice:
        same = len(set(dice)) == 1
        said.note(
            f"{counted(len(dice), 'missile')} of {f'{dice[0]}d6' if same else listed(f'{each}d6' for each in dice)}"
        )
    return dice


_MARKS = r"(?:(?:sharp|poison|blunt|pointy|sized?|\w+y) )*"
_TO_HIT = (
    r"(?:(?:[,:]? (?:the ones|that|which|it|each|both|all|and(?= (?:it )?(?:hits|needs))))*,? "
    r"(?:(?:needs?|needing|hits? on|hitting on|on|at|to hit(?: is)?) (?:a )?(\d\d?)\+?(?: to hit)?(?! hp| left| span)|"
    r"(\d\d?)(?:\+(?! damage)(?: to hit)?| to hit)))?"
)
_LIMB = (
    rf"(?:(?:(\d)|(both))(?: of)?(?: my| his| her)? )?{_MARKS}"
    rf"(?:({SIZE})(?: {_MARKS}{LIMB})*(?:,? (?:at |for |of |doing |does )?(\d+)d6)?|"
    rf"(\d+)d6(?: damage)?(?: ({SIZE}))?(?: {_MARKS}{LIMB})*"
    rf"|{LIMB}(?:,| at| for| of| is| are| doing| does| do| that does| that do| each)* (\d+)d6){_TO_HIT}"
)


def limbs(said: Said, within: tuple[int, int] | None = None) -> list[dict[str, Any]]:
    """Attacks, by size or by dice. Dice alone take the to-hit number that the table gives them."""
    by_dice, found_limbs, named = {row.dice: size for size, row in size_table().items()}, [], []
    for found in list(compiled(_LIMB).finditer(said.rest, *(within or (0, len(said.rest))))):
        count, size = int(found[1] or (2 if found[2] else 1)), found[3] or found[6]
        dice, to_hit = int(found[4] or found[5] or found[7] or 0), int(found[8] or found[9] or 0)
        if size and not (
            found[1]
            or dice
            or compiled(LIMB).search(found[0])
            or re.match(
                r"$|[,.?]| (?:and|plus|attack|hits?|needs?|on|to|vs|against|with|does|do|at|what|how|odds|chance)\b",
                said.rest[found.end() :],
            )
        ):
            continue
        if re.fullmatch(r"\d+d6", found[0]) and said.rest[: found.start()].endswith("the "):
            continue
        limb: dict[str, Any] = {"size": Size(size.replace("wholebody", "whole-body")).value} if size else {}
        if not size and not to_hit:
            limb = {"size": (by_dice.get(dice) or said.decline()).value}
            said.assume(f"{dice}d6 is a {by_dice[dice].label.lower()} attack")
        elif dice and not (size and size_table()[Size(limb["size"])].dice == dice):
            limb["dice"] = dice
        limb |= {"to_hit": to_hit} if to_hit else {}
        if compiled(_SHARP).search(found[0]) and "blunt" not in found[0]:
            limb["sharp"] = True
        said.blank(*found.span())
        again = not found[1] and limb in found_limbs and re.search(r"\b(?:the|that) $", said.rest[: found.start()])
        if not again:
            found_limbs += [limb] * count
            kind = " ".join(
                filter(
                    None, ["sharp" * ("sharp" in limb), size and Size(limb["size"]).label.lower(), dice and f"{dice}d6"]
                )
            )
            named.append(f"{count} {kind} attack{'s' * (count > 1)}{f' on {to_hit}+' if to_hit else ''}")
    if named:
        said.note(listed(named))
    return found_limbs


def envenomed(said: Said, attacks: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A poisoner's attacks, which are taken to be sharp unless something says which are."""
    if said.affirms(r"(?:all|both)(?: \w+){0,2} sharp"):
        return [limb | {"sharp": True} for limb in attacks]
    if any("sharp" in limb for limb in attacks) or said.has(rf"{_BLUNT}|(?:not|isnt|arent) sharp"):
        return attacks
    said.assume("the attacks are sharp")
    return [limb | {"sharp": True} for limb in attacks]
