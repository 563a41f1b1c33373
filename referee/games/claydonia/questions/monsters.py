"""Claydonia's words, and the readers for a monster's powers, legs and hit points."""

import re
from dataclasses import dataclass

from calculators.core import facts
from referee.asking.positions.patterns import compiled
from referee.asking.positions.readers import ME, THEM, Count, Flag, Wanted
from referee.asking.positions.said import Said
from referee.asking.positions.tidying import Dialect

SIZE = "small|medium|large|giant|huge|wholebody"
SHARP = (
    r"sharp|pointy|spiky|claws?|horns?|teeth|tooth|fangs?|spikes?|stingers?|talons?|tusks?|pincers?|beaks?|jaws?|"
    r"mouths?"
)
BLUNT = r"blunt|clubs?|fists?|punch(?:es)?|hammers?|kicks?"
LIMB = rf"(?:attacks?|limbs?|appendages?|arms?|tails?|tentacles?|swings?|ones|{SHARP}|{BLUNT})"
POWERS = [
    "bite",
    "blobs",
    "borrow",
    "bowl",
    "charge",
    "changeplaces",
    "divide",
    "drop",
    "endurance",
    "flight",
    "mastery",
    "movemastery",
    "mutant",
    "poison",
    "poke",
    "regenerate",
    "scavenger",
    "shapeshift",
    "slam",
    "stomp",
    "swoop",
    "teleport",
    "toss",
    "trade",
    "throwopp",
    "throwself",
    "vampiric",
    "crit",
]
_SOMEBODY = r"(?:him|her|them|it|\w+|(?:the|my|his|her|a|an|their) \w+(?: guy| monster)?)"

DIALECT = Dialect(
    keywords="attack attacks damage missile missiles marble marbles medium large giant small huge legs health "
    "critical mutation mutant victory table charge poison vampiric regenerate scavenger endurance teleport stomp "
    "shapeshift divide initiative wings spans handspans swoop monster claws claw tentacle tentacles mastery",
    terms={
        r"missal(s?)": r"missile\1",
        r"hit ?points?|health(?: points?)?|life(?: points)?|hps|hitpts": "hp",
        r"hand ?spans?|spans|(?<=\d )hands?": "span",
        r"(\d+) hp (form|shape|body|monster|guy)(?= (?:is|was|has|took|down)\b)": r"\2 max \1,",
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
        r"(?:(?:use|using|used|throw\w*|threw) )?(?:my|him|her|it)? ?self as (?:a )?missile|self missile|"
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
        # To "drop it this turn" is to kill it. The power is "the Drop", or tells of lifting or of a fall.
        r"^(?!.*\b(?:the drop|drop power|lift\w*|pick\w*|fall\w*)\b)(.*)\bdrop(?:s|ping)? (?:it|him|her|them)"
        r"(?= (?:this|next|in (?:1|a)) (?:turn|round|go|hit|swing)\b)": r"\1kill",
        rf"({SIZE}|\dd6)( sharp| poison)? bites?": r"\1\2 fang",
        r"charg(?:ed|es|ing)": "charge",
        r"(?<=can i )(?:hit|strike|swing|fight) back": "counterattack",
        r"(?:wallop|whack|clobber|thump|smack|bash|batter|pummel)(?:s|es|l?ed)(?= me| him| her| for)": "hit",
        r"(?:no|without(?: any)?|0) (?:missiles?|marbles?)": "unarmed",
        r"(?<!hp )(?<!it )drop(?:ped|s)?(?= (?:down )?to \d)": "down",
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
    harmless="hand free monster monsters claydonian creature creation critter beast blob dragon spider clay "
    "master power powers hp "
    "left damage attack attacks attacking hit hits target opponent enemy built build kept keep saved swing swinging "
    "swung limb limbs claw claws horn horns arm arms tail tails tentacle tentacles stinger fang fangs connect connects "
    "connected succeeded successful successfully landed lands attempt attempted declared picked chose chosen far away "
    "distance next show shows deal deals dealt rated marks size sized body big often against playdoh doh unarmed "
    "champion dies sculpt sculpted moulded molded modelled",
    counted=rf"legs?|hp|span|damage|missiles?|marbles?|dice|wings?|hits|rounds?|{SIZE}|{LIMB}",
)


def other_powers(*handled: str) -> str:
    """Return a pattern for every power but these, as the `unless` of a sentence that reads only these."""
    return "|".join(power for power in POWERS if power not in handled)


POISON = Flag("Poison", "poison")
VAMPIRIC = Flag("Vampiric Regeneration", "vampiric")
MUTANT = Flag("Mutation", "mutant")
OFF_TABLE = Flag("off the table", r"(?:(?:fell|went|rolled|flew|falls|goes) )?off (?:of )?the (?:table|board|edge)")
LEGS = Count("{} leg(s)", r"#(?: \w+)? legs?", r"legs:? #", words={"a leg": 1})
WINGS = Count(
    "{} flying limb(s)",
    r"#(?: \w+)? (?:wings?|flight limbs?|rotors?|jet ?packs?|propellers?)",
    words={r"a (?:wing|jet ?pack|rotor|propeller)": 1},
)
ANY_HP = r"# hp"
_NOT_HP = (
    r"(?! (?:span|legs?|damage|missiles?|attacks?|marbles?|to hit|rounds?|turns?|wings?|or|hits?|max\w*|"
    + SIZE
    + r")\b|\+)"
)
MAXIMUM = Count(
    "a maximum of {} HP",
    r"(?:max\w*|full|starting|normal)(?: hp)?(?: (?:is|of|was|at))? #(?: hp)?",
    r"#(?: hp)? (?:max\w*|at full|starting)(?: hp)?",
    r"(?:start(?:ed|s)?|began) (?:the game )?(?:on|with|at) #",
    r"(?:out of|(?<=\d )of|(?<=_ )of|(?<=hp )of) #",
    r"(?<=[\d_]/)#",
)


@dataclass(frozen=True)
class HitPoints:
    """Reads a monster's current hit points: the asker's if `own`, or else the other monster's.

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
        for found in said.find_all(stated, said.rest):
            clause = re.split(r"[.?!]", said.rest[: found.start()])[-1]
            owners = [owner[1] for owner in said.find_all(rf"({ME})|{other}", clause)]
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
    """Say whether the last one spoken of before a word is the asker, or nobody is."""
    found = said.find(word)
    before = said.text[: found.start()] if found else ""
    owners = said.find_all(rf"({ME})|{THEM}|{said.any_name}", re.split(r"[.?!]", before)[-1])
    return not owners or bool(owners[-1][1])


def victim_hp(said: Said, needed: bool) -> int | None:
    """Read the hit points of the monster under attack, which may be the asker's."""
    if said.asks(r"kill (?:me|my \w+|mine)|(?:i|my \w+) (?:die|dies|survives?|(?:am|is) dead)|im dead"):
        said.take_all(rf"(?:{THEM}|{said.any_name}) ~ # hp")
        return said.get(HitPoints(TARGET_HP.shown, own=True)) or said.decline()
    if len(compiled(r"\d+ (?:hp|left)").findall(said.rest)) == 1 and not said.has(r"i|im|ive") and said.has("my"):
        return said.get(HitPoints(TARGET_HP.shown, own=False, alone=True))
    said.get(OWN_HP)
    return said.need(TARGET_HP) if needed else said.get(TARGET_HP)


def spans(said: Said, shown: str, *more: str) -> float | None:
    number = r"(\d+(?:\.\d+)?)"
    bare = rf"{number}(?! (?:rounds?|turns?|times))"
    found = said.take(rf"{number} (?:full |whole )?span", *(pattern.replace("#", bare) for pattern in more))
    if found is None:
        return None
    unit = "hand-span" if found[1] == "1" else "hand-spans"
    said.note(shown.format(f"{found[1]} {unit}"))
    return float(found[1]) if "." in found[1] else int(found[1])
