"""ClockDown's words, and the reader for a circle of names."""

import re
from itertools import groupby
from typing import Any

from calculators.clockdown.circle import player_counts
from calculators.core.wording import listed
from referee.asking.positions.head_count import PLAYERS_STATED
from referee.asking.positions.known_words import known_words
from referee.asking.positions.patterns import compiled
from referee.asking.positions.readers import ME, groups_of
from referee.asking.positions.said import Said
from referee.asking.positions.tidying import Dialect
from rules_kb.text.people import ALSO_NAMES

DIALECT = Dialect(
    keywords="clockwise anticlockwise counterclockwise broken capture captured captures singularity plurality paradox "
    "adjacent neighbours neighbors ticktock circle cadet scope caster chrono foam tele teammate red blue swap trap",
    terms={
        r"(?:anti|counter) ?clockwise|ccw": "anticlockwise",
        r"cw": "clockwise",
        r"tic?k? ?toc?k?(?:s|ed)?": "ticktock",
        r"neighbou?r(s?)": r"neighbour\1",
        r"foes|rivals": "opponents",
        r"team ?mates?": "teammate",
        r"(?:movement|position|moving)(?= faces?)": "positioning",
        r"gr[ae]y (?:card|ones)": "paradox",
        r"(?:sitting|sat|sits|seated) down|on the (?:floor|ground)": "broken",
    },
    kinds=("clockwise|anticlockwise",),
    harmless="circle ring order throw throws threw thrown face standing lands landed shows next afterwards "
    "seating directly thrower named",
    counted=r"reds?|blues?|cards?|places?|broken|on each|captures?",
)
YOU = "You"
_FROM_ME = re.compile(r"\bfrom (?:me|my (?:left|right))\b")
_JOINS = (",", "and", "then", "broken", ">", "/")


class Ring:
    """The circle that a question lists, and who is broken or out. `after` is the question without that list."""

    def __init__(self, said: Said) -> None:
        self.said = said
        words, start, end = self._longest_list()
        if len(words) < player_counts()[0] or said.number(rf"(?<!which )(?<!the )(?:{PLAYERS_STATED})") not in (
            None,
            len(words),
        ):
            said.decline()
        if re.match(
            r",(?: and| then)? (?!(?:anti)?clockwise|going)\w+(?:[.?]| clockwise|$)| and \w+(?:[,.]| clockwise)",
            said.text[end:],
        ) and not re.match(r", (?:broken|" + "|".join(map(re.escape, words)) + ")", said.text[end:]):
            said.decline()  # The list goes on with a word that we do not take for a name.
        self._names = {word: YOU if word == "me" else said.called(word) for word in words}
        self.who = "|".join(re.escape(word) for word in words if word != "me")
        if "me" in words:
            self.who += f"|{ME}"
        self.circle = list(self._names.values())
        opening = re.split(r"[.?!]", said.text[:start])[-1]
        goes_right = said.find(r"anticlockwise|(?:to|from) (?:my|the) right", opening)
        said.find(r"(?:to|from) (?:my|the) left", opening)
        said.find(rf"^,? (?:and |then )*back (?:round )?to {re.escape(words[0])}", said.text[end:])
        if goes_right or said.find(r"^,? (?:going |in )?anticlockwise", said.text[end:]):
            self.circle = [self.circle[0], *self.circle[:0:-1]]
        elif not said.has("clockwise"):
            said.assume("the names run clockwise")
        self.after = f"{said.text[:start].replace('anticlockwise', '')} . {said.text[end:]}"
        self.after = re.sub(r" \. ,? (?:going |in )?anticlockwise", " . ", self.after)
        for word in words:
            self.after = (
                re.sub(rf"\b{re.escape(word)}s\b", word, self.after)
                if word != "me" and f"{word}s" not in words
                else self.after
            )
        said.note(f"clockwise {', '.join(self.circle)}")
        self.broken = self._broken(said.text[start : end + len(", broken")])
        self.out = self.first(r"WHO(?: is| was|,)?(?: the paradox and| the paradox,)?(?: is)? (?:already |now )?out")

    def _longest_list(self) -> tuple[list[str], int, int]:
        tokens = list(re.finditer(r"\w+|[^\w\s]", self.said.text))
        text = ["", *(token[0] for token in tokens), ""]

        def in_list(place: int) -> bool:
            before, word, after = text[place : place + 3]
            # Between two commas, even "will" or "mark" is a name.
            if word in _JOINS or word == "me" or self.said.is_name(word):
                return True
            between_commas = before == "," and after in (",", "and") and word.isalpha()
            return between_commas or (
                word in ALSO_NAMES and (before in _JOINS or after in _JOINS or self.said.is_name(before))
            )

        best: list[re.Match[str]] = []
        for inside, places in groupby(range(len(tokens)), in_list):
            names: dict[str, re.Match[str]] = {}
            for token in (tokens[place] for place in places if inside and tokens[place][0] not in _JOINS):
                if token[0] in names or token[0].removesuffix("s") in names:
                    break
                if token[0] not in ("clockwise", "anticlockwise"):
                    names[token[0]] = token
            best = max(best, list(names.values()), key=len)
        if not best:
            return [], 0, 0
        listed_names, start = [token[0] for token in best], best[0].start()
        if "me" not in listed_names and _FROM_ME.search(self.said.text[:start]):
            listed_names.insert(0, "me")
        return listed_names, start, best[-1].end()

    def name(self, word: str) -> str:
        return YOU if compiled(ME).fullmatch(word) else self._names[word]

    def pattern(self, pattern: str) -> str:
        """`WHO` captures one player, and `SOME` a list of them."""
        one = f"(?:{self.who})"
        some = (
            rf"({one}(?:(?:,| and| and then|, then| then|, and| and also|) "
            rf"(?:both )?{one}(?! (?:is|was|has|goes|gets|moves|rolled|hits?)\b))*)"
        )
        return pattern.replace("SOME", some).replace("WHO", f"({self.who})")

    def every(self, *patterns: str, within: str | None = None) -> list[str]:
        found = (
            each[1]
            for pattern in patterns
            for each in self.said.find_all(self.pattern(pattern), self.after if within is None else within)
        )
        return list(dict.fromkeys(self.name(word) for words in found for word in groups_of(self.who, words)))

    def first(self, *patterns: str, within: str | None = None) -> str | None:
        return next(iter(self.every(*patterns, within=within)), None)

    def _broken(self, the_list: str) -> list[str]:
        are = (
            r"(?: (?:is|are|was|were|am|got|both|all|already|currently|still|now|has|have|been|just|who|whos|also|"
            r"being))*"
        )
        broken = self.every(r"WHO, broken", within=the_list) + self.every(
            rf"SOME,?{are} (?:broken|broke|sitting|down)(?! (?:next|between|by))",
            r"broken(?: ones| players)?(?: are| is|:) SOME",
            r"broken WHO",
        )
        if self.said.has(
            rf"(?:{self.who}) (?:isnt|is not|wasnt) broken,? (?:but )?(?:{self.who})|no longer|unbroken|recover\w*|"
            r"back up|since|any ?more"
        ):
            self.said.decline()
        if not broken and self.said.affirms(
            r"(?<!who )(?<!who is )(?<!whos )(?<!who gets )(?<!ends up )broken(?! players?)"
        ):
            self.said.decline()
        if broken := list(dict.fromkeys(broken)):
            self.said.note(f"{listed(broken)} broken")
        elif not self.said.has(r"(?:(?:nobody|none)(?: \w+){0,2} )?broken|standing|nobody(?: is)? (?:down|sitting)"):
            self.said.assume("nobody is broken")
        return broken

    def seating(self) -> dict[str, Any]:
        strangers = [
            word for word in self.said.names if word not in self._names and word.removesuffix("s") not in self._names
        ]
        if any(self.said.has_capital(word) and word not in known_words() for word in strangers):
            self.said.decline()
        if self.out:
            self.said.note(f"{self.out} out of the game")
        return (
            {"circle": self.circle}
            | ({"broken": self.broken} if self.broken else {})
            | ({"out": self.out} if self.out else {})
        )
