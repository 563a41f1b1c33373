"""The readers for what a monster attacks with: its limbs and its missiles."""

import re
from collections import Counter
from typing import Any

from calculators.claydonia.limbs import Size, size_table
from calculators.core import facts
from calculators.core.wording import counted, listed
from referee.asking.positions.patterns import compiled
from referee.asking.positions.said import Said
from referee.games.claydonia.questions.monsters import BLUNT, LIMB, SHARP, SIZE


def missiles(said: Said) -> list[int]:
    """Read a monster's missiles, and return the number of dice of each."""
    marble, dice = facts.number("claydonia.missile-damage", "marble_dice"), []
    missile, count = r"(?:missiles?|marbles?)", r"(?:(\d+|a|my) )?"
    rated = r"(?:,? (?:at|of|worth|doing|rated|that do|that does|each|are|is|for|rated at|each worth))*,? (\d+)d6"
    for found in said.take_all(
        rf"{count}(?:big |large |little |small )?(\d+)d6 {missile}",
        rf"(?:(\d+|a) )(?:\w+ )?{missile}{rated}(?! (?:in )?total| and \d+d6)",
    ):
        dice += [int(found[2])] * min(int(found[1]) if (found[1] or "").isdigit() else 1, 99)
    for found in said.take_all(
        r"(\d+)d6 (?:worth )?(?:of|in) missiles?", r"missiles?(?: \w+){0,3} (\d+)d6(?! and \d+d6)"
    ):
        dice.append(int(found[1]))
    for found in said.take_all(r"(?:\d+ )?missiles?[,:]?(?: \w+)? ((?:a )?\d+d6(?:(?:,| and|, and) (?:a )?\d+d6)+)"):
        dice += map(int, re.findall(r"(\d+)d6", found[1]))
    if dice:
        for found in said.take_all(r"(?:and|plus|,) (?:a|(\d)) (\d+)d6(?: ones)?(?=$|[,.?])"):
            dice += [int(found[2])] * int(found[1] or 1)
    for found in said.take_all(r"(\d+|a) marbles?(?! (?:\w+ ){0,2}_)"):
        dice += [marble] * min(int(found[1]) if found[1].isdigit() else 1, 99)
    if not dice and (unrated := said.number(r"# missiles?")):
        dice = [marble] * min(unrated, 99)
        said.assume(f"each missile is marble-sized, {marble}d6")
    if dice:
        same = len(set(dice)) == 1
        said.note(
            f"{counted(len(dice), 'missile')} of {f'{dice[0]}d6' if same else listed(f'{each}d6' for each in dice)}"
        )
    return dice


_ANOTHER_THING = re.compile(r" (?:monster|guy|thing|missile|marble|blob|dragon|spider|creature)")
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
    """Read attacks, by size or by dice. Dice alone take the to-hit number that the table gives them."""
    by_dice, found_limbs, named = {row.dice: size for size, row in size_table().items()}, [], []
    for found in list(compiled(_LIMB).finditer(said.rest, *(within or (0, len(said.rest))))):
        count, size = int(found[1] or (2 if found[2] else 1)), found[3] or found[6]
        dice, to_hit = int(found[4] or found[5] or found[7] or 0), int(found[8] or found[9] or 0)
        if size and not (
            found[1]
            or dice
            or compiled(LIMB).search(found[0])
            or re.match(
                r"$|[,.?]| (?:a|and|plus|together|attack|hits?|needs?|on|to|vs|against|with|does|do|at|what|how|"
                r"odds|chance)\b",
                said.rest[found.end() :],
            )
        ):
            if not _ANOTHER_THING.match(said.rest, found.end()):
                said.doubt(rf"{size}(?={re.escape(said.rest[found.end() : found.end() + 3])})")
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
        if compiled(SHARP).search(found[0]) and "blunt" not in found[0]:
            limb["sharp"] = True
        said.matches.append(found)
        said.blank(*found.span())
        again = not found[1] and limb in found_limbs and re.search(r"\b(?:the|that) $", said.rest[: found.start()])
        if not again:
            found_limbs += [limb] * count
            marks = {"sharp": "sharp" in limb, (size or "").replace("wholebody", "whole-body"): size, f"{dice}d6": dice}
            kind = " ".join(mark for mark, applies in marks.items() if applies)
            attacks = "attacks" if count > 1 else "attack"
            hitting = f" on {to_hit}+" if to_hit else ""
            named.append(f"{count} {kind} {attacks}{hitting}")
    if named:
        said.note(listed(named))
    return found_limbs


def described(attacks: list[dict[str, Any]]) -> str:
    """Name some attacks for a sentence, as in "2 medium attacks and a 3d6 attack"."""
    kinds = Counter(f"{limb['dice']}d6" if "dice" in limb else limb["size"] for limb in attacks)
    return listed(f"a {kind} attack" if count == 1 else f"{count} {kind} attacks" for kind, count in kinds.items())


def envenomed(said: Said, attacks: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return a poisoner's attacks, which are taken to be sharp unless something says which are."""
    if said.affirms(r"(?:all|both)(?: \w+){0,2} sharp"):
        return [limb | {"sharp": True} for limb in attacks]
    if any("sharp" in limb for limb in attacks) or said.has(rf"{BLUNT}|(?:not|isnt|arent) sharp"):
        return attacks
    said.assume("the attacks are sharp")
    return [limb | {"sharp": True} for limb in attacks]
