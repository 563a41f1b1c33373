"""Rally's words, and who stands on which hour. Tidying writes every time of day as in `22h`."""

import re
from typing import Any

from calculators.core.wording import listed
from calculators.rally.dial import MIDNIGHT, NOON, clock
from calculators.rally.modes import Colour, Mode, modes_for, wanderer_counts
from referee.asking.positions.head_count import HeadCount
from referee.asking.positions.patterns import compiled
from referee.asking.positions.readers import ME, THEM, groups_of, holdings
from referee.asking.positions.said import Said
from referee.asking.positions.tidying import Dialect

COLOUR = "red|blue|green|purple|yellow"
_COLOURS = rf"(?:{COLOUR})(?:(?: and|,| \+| /) (?:the )?(?:{COLOUR}))?"
_NOT_AN_HOUR = (
    "behind|ahead|away|short|hours?|points?|cards?|boosters?|rounds?|players?|people|more|back|specials?|jumps?|"
    "from|of|times|wanderers?|figures?|each|minutes?"
)
_STANDS = r"|.*\b(?:on|at|to|from|onto|hits?|reach(?:ed|es)?|is|was|made|finished|exactly|only|still|now|position|are)"
_HEAD_COUNT = HeadCount(must_be_stated=True)


def _afternoon(time: re.Match[str]) -> str:
    return f"{int(time[1]) % NOON + NOON}h"


def _morning(time: re.Match[str]) -> str:
    return f"{int(time[1]) % NOON or MIDNIGHT}h"


DIALECT = Dialect(
    keywords="midnight wanderer wanderers purple yellow green blue red booster boosters energy special ghost finish "
    "morning scoring round rounds hours landed lands where closest refresh action figure figures",
    terms={
        r"(?:12 )?mid ?ni(?:ght|te)(?! party)|12(?::00)? (?:oclock )?at night|0?0:00": "24h",
        r"(?:12 )?(?:noon|midday)": "12h",
        r"(\d\d?)(?:[:.]00)?(?: oclock)? (?:pm|in the (?:afternoon|evening))|(?:(9|10|11) at night)": lambda time: (
            _afternoon(time) if time[1] else f"{int(time[2]) + NOON}h"
        ),
        r"(0?\d|1[012])(?:[:.]00)?(?: oclock)? (?:am(?! i\b)|in the morning|at night)": _morning,
        r"0?(\d\d?)(?:[:.]?00|(?= oclock))(?: oclock| h| hrs)?": r"\1h",
        r"([rbgpy]) ?(\d+h?)": lambda short: f"{next(each for each in Colour if each[0] == short[1])} {short[2]}",
        r"duel+ing": "duel",
        r"on the (\d+h?)(?! card)": r"on \1",
        r"hour (\d+)(?! card)": r"\1h",
        r"(\d+) (?:spaces?|steps?|hrs?|spots?)": r"\1 hours",
        r"(?<!is )(?<!im )(?:a )?(\d) hour card": r"a \1 card",
        (
            r"(is|im|hes|shes|am|sitting|was) (?:just |only )?(\d+) (?:hours? )?(?:away |short )?"
            r"(?:from|of|off|before) "
            r"(?:24h?|it)"
        ): (lambda gap: f"{gap[1]} on {MIDNIGHT - int(gap[2])}h"),
        r"d[eé]j[aà] ?vus?|deja": "dejavu",
        r"time ?jump(s?)(?:ed)?": r"timejump\1",
        r"(?:energy|boost(?:er)?) cards?|energy|boost(?= (?:of|worth|\+))": "booster",
        rf"({COLOUR})s": r"\1",
        r"(?<=\bam |\bim |\bis )in(?= \d+h)": "on",
        r"arrives?": "land",
        r"violet": "purple",
        r"special actions?(?: cards?)?|special cards?": "special",
        r"(?:ive|weve|has|have) 1(?= \d rounds?)": "have won",
        r"(?:the )?start(?:ing)? (?:spot|space|hour|time|position|point|square)|(?<=from )the start": "7h",
        r"(?:(?:very )?1st (?:move|turn|card)|(?:at the )?(?:start|beginning)) of the (?:game|"
        r"round)(?=[,.] .*\b(?:mov|play|get|card))": "everyone on 7h",
        r"(?:pawn|piece|token|meeple|guy|dude|marker)(s?)": r"figure\1",
        r"(?:neutral|dummy|unowned|npc|spare)(?: figure| ones(?!\w))?(s?)": r"wanderer\1",
        r"(?:2|ones|figures?) (?:that )?nobody (?:owns|plays|is playing|has|picked|chose)|"
        r"figures (?:belong to nobody|are unowned|have no owner)": "wanderers",
        r"(?:in )?last place(?: figure| player)?|(?:last|lowest|rearmost|hindmost|slowest|trailing) "
        r"(?:figure|player|person|ones)|"
        r"(?:furthest|farthest) (?:back|behind)(?: figure| player)?|"
        r"(?:last|lowest)(?= (?:is |was )?(?:on |at )?\d)(?<!is last)": "lastplace",
        rf"({COLOUR}|im|hes|shes)((?: is| was| am| came)?(?: dead| the)?) lastplace": r"\1\2 last",
        r"(?:just |only )?\d (?:hours? )?(?:short|off|away|behind|ahead),? (on|at)(?= \d)": r"\1",
        (
            rf"({COLOUR}) and ({COLOUR})((?: are| were)?(?: the)?(?: wanderers)?),? (?:on|at) (\d+h?) and "
            r"(\d+h?)"
        ): r"\1 and \2\3; \1 on \4; \2 on \5",
        r"rewind(?:s|ing)?|rewound": "going back",
        r"where (?:we|you|they|the figures) (?:all )?(?:start|begin)": "7h",
        r"(?<=to )the (?:finish(?: line)?|goal)(?=$|[,.?])": "24h",
        r"catch ?up|pity|consolation": "catchup",
    },
    kinds=(COLOUR,),
    harmless="hand free figure figures colour color hour hours card clock dial hit hits landed lands forward "
    "forwards ahead next "
    "afterwards stuck far away ffa mode played moved moves shoved pushed bumped sent drops nailed finished own shows",
    counted=r"hours?|points?|rounds?|cards?|boosters?|specials?|wanderers?|figures?",
)


class Figures:
    """Gives a colour to everyone who is spoken of: "me", a name, "the wanderer"."""

    def __init__(self, said: Said) -> None:
        self.said = said
        self.hours: dict[Colour, int] = {}
        self.others: int | None = None
        self.wanderers = self._named_wanderers()
        self.players = said.get(_HEAD_COUNT)
        self._labels: dict[Colour, str] = {}
        self._colours = {"wanderer": self.wanderers[0]} if len(self.wanderers) == 1 else {}
        wanderer = "" if len(self.wanderers) > 1 else "|wanderer"
        self.who = f"{COLOUR}{wanderer}|lastplace|{ME}|{THEM}|{said.any_name}|some(?:one|body)"
        people = f"{ME}|{THEM}|{said.any_name}"
        bound = (
            rf"({people})(?: am| is| are| was)?(?: playing(?: as)?| play as| the)? ({COLOUR})(?! \d(?!\w))",
            rf"({people}), ({COLOUR})(?=,)",
            rf"({people})(?: \w+){{1,3}} 24h? with ({COLOUR})(?=[,.])",
            rf"(?=(?:{COLOUR}) (me|mine)\b)({COLOUR})",
            rf"({people})(?: \w+){{1,3}} (?:as|(?<=finished )with|(?<=won )with) ({COLOUR})",
            rf"(?=(?:{COLOUR})(?:,| is| thats|, thats) ({people})(?:[,.]| and))({COLOUR})",
        )
        for found in (found for pattern in bound for found in said.find_all(pattern)):
            self._colours.setdefault(self.key(found[1]), Colour(found[2]))

    def _named_wanderers(self) -> list[Colour]:
        hour = r"(?: (?:is )?(?:on |at )?\d+h?)?"
        patterns = (
            rf"{_COLOURS}{hour},?(?: (?:is|are|as|being|was|were|which is|who is))?(?: (?:the|a|our|both|just|2))* "
            r"wanderers?"
            rf"(?!,? (?:is |are )?(?:{COLOUR})\b)",
            rf"wanderers(?: are| were|[,:])? (?:{COLOUR}){hour}(?:,| and)? (?:{COLOUR})",
            rf"wanderer(?: is| was|[,:])? (?:{COLOUR})(?! (?:wanderer|\d+h? wanderer))",
        )
        # After "green 15," a bare "wanderer" starts the next item of a list, and says nothing of green.
        next_item = r"\d+h?,?(?: the)? wanderers?,? (?:(?:is|are|was|were|on|at) |\d)"
        named = []
        for found in (found for pattern in patterns for found in self.said.find_all(pattern)):
            tail = self.said.text[found.start() : found.end() + 6]
            if not (re.search(next_item, tail) and found[0].split()[0].strip(",") in COLOUR):
                named += groups_of(COLOUR, found[0])
        return [Colour(colour) for colour in dict.fromkeys(named)]

    @staticmethod
    def key(word: str) -> str:
        return "me" if compiled(ME).fullmatch(word) else "them" if compiled(THEM).fullmatch(word) else word

    def is_anonymous(self, colour: Colour) -> bool:
        return self._labels.get(colour) in ("Another figure", "Last place")

    def stands_in(self, word: str) -> bool:
        """Say whether somebody's colour was not told, so that a spare one stands in for it."""
        return self._colours.get(word) in self._labels

    def asked_about(self) -> list[Colour]:
        """Return the figures that the question itself speaks of, in order."""
        words = (found[0] for found in self.said.find_all(self.who, self.said.asked))
        keys = (word for word in words if word in COLOUR or self.knows(self.key(word)) or self.key(word) == "them")
        return [self.colour(word) for word in keys if self.key(word) != "them" or self._is_told(word)]

    def _is_told(self, word: str) -> bool:
        return self.knows(self.key(word)) or sum(map(self.said.is_name, self._colours)) == 1

    def call(self, colour: Colour, label: str) -> None:
        """Give a label to a figure whose colour was not told."""
        if colour in self._labels:
            self._labels[colour] = label

    def knows(self, word: str) -> bool:
        return word in self._colours

    def colour(self, word: str) -> Colour:
        if compiled(COLOUR).fullmatch(word):
            return Colour(word)
        key, named = self.key(word), set(compiled(COLOUR).findall(self.said.text))
        if key == "them" and key not in self._colours and len(named) == 1 and not self.said.mentions(ME):
            return Colour(named.pop())
        if key == "them" and key not in self._colours:
            others = [known for known in self._colours if self.said.is_name(known)]
            key = others[0] if len(others) == 1 else key
        if key not in self._colours:
            colour = self._colours[key] = (self.spare() or self.said.decline())[0]
            plain = {"me": "You", "them": "Their figure", "wanderer": "The Wanderer", "lastplace": "Last place"}
            plain["other figure"] = "The other figure"
            plain |= dict.fromkeys(("someone", "somebody"), "The other player")
            self._labels[colour] = plain.get(key) or self.said.called(key)
            if key == "wanderer":
                self.wanderers.append(colour)
        return self._colours[key]

    def spare(self) -> list[Colour]:
        """The colours that nobody has spoken of."""
        taken = {*self._colours.values(), *self.hours}
        return [colour for colour in Colour if colour not in taken and not self.said.mentions(colour)]

    def label(self, colour: Colour) -> str:
        return self._labels.get(colour, colour.label)

    def read_hours(self) -> None:
        said = self.said
        hours = r"\d+h?(?:(?:,| and|, and) (?:on |at )?\d+h?)*(?! (?:points?|cards?))"
        for found in said.take_all(
            r"(?:(wanderers)|others|rest|everyone else|other (?:players|figures|\d)|then(?= \d+h?, \d))"
            rf"(?: (?:are|were|is|was|both|all|sitting|sat|on|at))*:? ({hours})"
        ):
            for hour in map(int, re.findall(r"\d+", found[2])):
                unplaced = [colour for colour in self.wanderers if colour not in self.hours and found[1]]
                colour = (
                    unplaced[0]
                    if unplaced
                    else self.colour(f"{'wanderer' if found[1] else 'figure'} {len(self.hours)}")
                )
                if not unplaced:
                    self._labels[colour] = "A Wanderer" if found[1] else "Another figure"
                    if found[1]:
                        self.wanderers.append(colour)
                self.place(colour, hour)
        if everyone := said.take(
            r"(?:every(?:one|body|thing)(?: else)?|all(?: figures)?)(?: is| are| still)* (?:on|at) (\d+)h?"
        ):
            self.others = int(everyone[1])
        said.rewrite(rf"(24h?) with (?:{COLOUR})(?=[,.])", r"\1")
        for held in holdings(said, self.who, unit="h", not_before=_NOT_AN_HOUR):
            is_time = said.rest[held.span[1] - 1] == "h"
            after_jump = "timejump" in re.split(r"[.?]", said.rest[: held.span[0]])[-1][-45:]
            if after_jump and not is_time and not re.search(r"\b(?:on|at|from)$", held.link):
                continue
            if not (is_time or re.fullmatch(_STANDS, held.link.rstrip(",:")) or held.link.strip() in ("figure", "for")):
                continue
            if not held.link and held.owners[-1] in ("my", "his", "her", "their"):
                continue
            owners = held.owners if re.search(r"\b(?:both|all|are)\b", held.link) else held.owners[-1:]
            for owner in owners:
                self.place(self.colour(owner), held.numbers[0])
            said.blank(*held.span)
        for colour in Colour if self.others else ():
            if colour not in self.hours and said.has(colour):
                self.place(colour, self.others or 0)

    def place(self, colour: Colour, hour: int) -> None:
        if self.hours.setdefault(colour, hour) != hour or not 1 <= hour <= MIDNIGHT:
            self.said.decline()
        wanderer = ", a Wanderer," if colour in self.wanderers and colour not in self._labels else ""
        self.said.note(f"{self.label(colour)}{wanderer} on {clock(hour)}")

    def mode(self) -> Mode:
        said = self.said
        if self.players == 2 or said.affirms(r"duel|head to head|1 vs 1|1 on 1"):
            said.note("a duel")
            return Mode.DUEL
        if said.has(r"teams of 3|3 vs 3"):
            return Mode.TEAMS_OF_THREE
        if self.players == 6 or said.affirms(r"teams?|teamplay|partners?|teammates?|2 vs 2"):
            said.note("teams of two")
            return Mode.TEAMS_OF_TWO
        if self.players is None and not said.has(r"free for all|ffa|solo"):
            said.assume("free-for-all")
        return Mode.FREE_FOR_ALL

    def seating(self, usual: int, keep: tuple[Colour, ...] = ()) -> dict[str, Any]:
        """The mode and its Wanderers. Spare colours make up the number, which is `usual` unless the table fixes it."""
        mode, wanderers = self.mode(), list(self.wanderers)
        if self.players is not None and mode not in modes_for(self.players):
            self.said.decline()
        counts = [
            count
            for (heads, each), count in wanderer_counts().items()
            if each is mode and self.players in (None, heads)
        ]
        wanted = counts[0] if len(counts) == 1 else max(usual, len(wanderers))
        if self.said.has(r"no wanderers?"):
            wanted = 0
        wanderers += [colour for colour in self.spare()[::-1] if colour not in keep][: max(wanted - len(wanderers), 0)]
        if len(counts) == 1 and len(wanderers) != wanted:
            self.said.decline()
        seating: dict[str, Any] = {"wanderers": [colour.value for colour in wanderers]}
        if mode is not Mode.FREE_FOR_ALL:
            seating["mode"] = mode.value
            pair = rf"(?:{ME}|we|our|were)(?: (?:am|are|have|got|figures|colours|team|is|own|playing|2))* "
            if team := self.said.find(rf"{pair}({COLOUR})(?: and| \+| /) ({COLOUR})"):
                seating["team"] = [team[1], team[2]]
                self.said.note(f"one side has {team[1].title()} and {team[2].title()}")
        return seating

    def dial(self, others: int) -> dict[str, int]:
        """Every figure's hour, with `others` for those that were not placed."""
        if self._labels:
            stand_ins = listed(
                f"{colour.label} for {label.lower() if ' ' in label or label == 'You' else label}"
                for colour, label in self._labels.items()
            )
            self.said.assume(f"the calculator has {stand_ins}")
        return {colour.value: self.hours.get(colour, self.others or others) for colour in Colour}
