"""The reader for the number of players, however it is put: "7 of us", "me and 4 mates", "we were 12 but Jo came"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from calculators.core.wording import counted
from referee.asking.positions.patterns import compiled
from referee.asking.positions.readers import Wanted, groups_of
from referee.asking.positions.said import Said
from referee.asking.positions.tidying import KIN

_PEOPLE = (
    r"players?|people|persons?|friends?|mates?|kids?|children|child|adults?|grown ?ups?|guests?|students?|pupils?|"
    r"others?|boys?|girls?|teens?|teenagers?|parents?|colleagues?|coworkers?|cousins?|grandchildren|grandkids?|"
    r"neighbours?|buddies|pals?|lads?|scouts?|campers?|teachers?|leaders?|opponents?|folks?|couples?|heads?|newcomers?|"
    r"crew|participants?|gamers?"
)
_HEADS = (
    rf"(?:(?:\w+ )?(?:{_PEOPLE})|p|of us|(?:are )?playing|(?:standing |seated |sitting )?(?:in|at|round|around) "
    r"(?:the|our|my) (?:circle|ring|group|game|table|party|room|crew|class)|handed|man|way|strong|play(?=$|[,.?]))"
)
_ENDS = (
    r"(?=$|[,.?!;:]| (?:and|but|so|how|what|whats|who|which|is|are|do|does|can|will|tonight|today|now|here|at|in|"
    r"instead|playing|then|until|including|counting|plus)\b)"
)
_GROUP = r"group|table|party|game|troop|class|crew|family|circle|ring|player count"
PLAYERS_STATED = (
    rf"#(?= {_HEADS}\b)|(?:{_GROUP}) (?:of|is) #|(?:we are|we r|we was|we were|^were|(?<=[.,] )were) #{_ENDS}"
)
_PLAYERS_IMPLIED = (
    r"(?:were|we re|theres|there (?:are|is|were|was|will be)|we have|we had|weve got|we got|well be|makes|players:?|"
    rf"started with|(?:down|up) to) (?:only |just |now )?#{_ENDS}",
    rf"(?:with|for|at|as) (?:only |just |all )?#(?: standing| seated)?{_ENDS}",
)
_ENDS_A_LIST = (
    r"(?=$|[,.?!;:]| (?:(?:are |is )?playing|play(?=$|[,.?])|wants? to play|tonight|today|here|too|as well|so|how|"
    r"what|whats|"
    r"which|can|(?:is|will|does) (?:that|it|this|there|the)|do we|in teams)\b)"
)
_MEANWHILE = r"(?: (?:has|have|had|is|are|am|was|just|now|then|also|who|will|to|decided|suddenly|wants?|want|id like))*"
_ARRIVES = (
    r"(?:turn|show|rock)(?:ed|s|ing)? up|arriv\w+|join\w*(?: in| us)?|came(?: in| along)?|com(?:es?|ing)|walk\w* in|"
    r"wants? in|play(?:s|ing)? (?:too|as well)|wants? to play"
)
_LEAVES = (
    r"left(?! (?:in|over|on)\b)|leav(?:es?|ing)|(?:went|go|goes|gone|going) (?:home|to bed|away|out|off)|bail\w*|"
    r"(?:drop|pull|back|sit|sat)\w* (?:this ones )?out|cancel\w*|quits?|had to go|(?:isnt|arent|not|wont be) "
    r"(?:playing|coming|joining)|(?:only )?watch\w*|"
    r"(?:cant|couldnt|didnt|wont|doesnt) (?:make it|come|play|want to play)"
    r"|(?:fell )?asleep|(?:off )?sick"
)
_WITHOUT_THE_ASKER = r"_+(?: \w+){0,2},? (?:not (?:counting|including)|excluding|besides|apart from) (?:me|myself)"
# As in "6 of us and the vicar", where a word that we do not know may be one more player.
_AND_A_STRANGER = (
    r"_+(?: \w+){0,2},? (?:and|plus|\+) (?:a|the|my|our|his|her|their) "
    rf"(?!(?:\w+ )?(?:{_PEOPLE})\b)([a-z]+)(?: [a-z]+)?{_ENDS_A_LIST}"
)
_ITEMS = re.compile(rf",? (?:and|plus|\+) |, |(?:(?<=\bme)|{'|'.join(f'(?<={kin})' for kin in sorted(KIN))}) ")
_FIRST_NUMBER = re.compile(r"\d+")


def _size_of(people: str) -> int:
    """Return how many people a list has, such as "me, wife and 2 couples"."""
    sizes = ((_FIRST_NUMBER.search(item), 2 if "couple" in item else 1) for item in _ITEMS.split(people))
    return sum(int(number[0] if number else 1) * each for number, each in sizes)


@dataclass(frozen=True)
class HeadCount:
    """Reads the number of players. With `must_be_stated`, a bare "with 6" or "me and Bob" will not do."""

    wanted: Wanted | None = None
    must_be_stated: bool = False

    def read(self, said: Said) -> int | None:
        said.find_all(rf"(?<!not )(?:including|counting) (?:me|myself|{said.any_name})|me included")
        one = rf"me|myself|i|{said.any_name}|some(?:one|body)(?: else)?|(?:a|the|my|our|his|her|another) (?:{_PEOPLE})"
        several = rf"(?:my |our |the |another )?\d+(?: more| extra| other| of my| of our)? (?:{_PEOPLE}|of us|of them)"
        bare = r"(?:another )?\d+(?: more| extra)?"
        changes = self._changes(said, f"{one}|{several}|{bare}")
        before_any = said.rest
        for change, _ in changes:
            said.blank(*change.span())
        counted_at = self._listed(said, one, several) or self._stated(said)
        if counted_at is None and changes and changes[0][1] > 1:
            counted_at = 0, 0  # As in "7 people turned up".
        if counted_at is None:
            said.rest = before_any
            return None
        players, place = counted_at
        # A count that is given after a change has that change in it already.
        players += sum(size for change, size in changes if change.start() >= place)
        if said.find(_WITHOUT_THE_ASKER, said.rest):
            players += 1
        if unknown := compiled(_AND_A_STRANGER).match(said.rest, place):
            said.doubt(unknown[1])
        said.note(counted(players, "player"))
        return players

    @staticmethod
    def _changes(said: Said, somebody: str) -> list[tuple[re.Match[str], int]]:
        """Return each arrival and departure, with how many players it adds."""
        people = rf"(?:{somebody})(?: and (?:{somebody}))?"
        subject = rf"(?<!including )((?:{somebody})(?: and (?:{said.any_name}))?){_MEANWHILE}"
        found = [
            *((each, _size_of(each[1])) for each in said.find_all(rf"{subject} (?:{_ARRIVES})", said.rest)),
            *((each, -_size_of(each[1])) for each in said.find_all(rf"{subject} (?:{_LEAVES})", said.rest)),
            *((each, -_size_of(each[1])) for each in said.find_all(rf"(?:we lost|minus) ({people}){_ENDS}", said.rest)),
        ]
        return sorted(found, key=lambda change: change[0].start())

    def _listed(self, said: Said, one: str, several: str) -> tuple[int, int] | None:
        """Return the size and place of a list of who is playing."""
        item = rf"(?:{one}|{several}|(?<!on )(?<!at )\d+(?: more)?)"
        joined = r",? (?:and|plus|\+) "
        stated = (
            rf"(?:{several})(?:(?:{joined}|, )(?:{several}))*{joined}{item}{_ENDS_A_LIST}",
            rf"(?:{several})(?:(?:{joined}|, )(?:{several}))*{joined}(?:{several})",
            rf"(?:{one})(?:(?:{joined}|, | )(?:{one}))*{joined}(?:{several})(?! (?:are|is) (?:broken|jailed))",
        )
        implied = (
            rf"(?:me|myself)(?:(?:{joined}|, | ){item})*{joined}{item}{_ENDS_A_LIST}",
            rf"(?:{item}, )*{item}{joined}(?:me|myself|i){_ENDS_A_LIST}",
        )
        playing = (rf"(?:{one})(?:, (?:{one}))*{joined}(?:{one})(?= (?:are )?playing)", r"\d+ couples")
        found = said.take(*stated, *(() if self.must_be_stated else implied), *playing)
        return found and (_size_of(found[0]), found.start())

    def _stated(self, said: Said) -> tuple[int, int] | None:
        """Return the count and its place. Of two that differ, the one that holds now is meant."""
        stated = said.find_all(PLAYERS_STATED, said.rest)
        now = said.peek(rf"now (?:we are|were|theres|there are|its) #|(?:are|were|theres) now #|#(?: {_HEADS})? now")
        if len(set(groups_of(PLAYERS_STATED, said.rest))) > 1 or (now and stated):
            surest = now or said.peek(r"#(?= (?:are playing|playing|of us|player game|players)\b)") or said.decline()
            for found in (surest, *(stated if now else ())):
                said.blank(*found.span())
            return int(_FIRST_NUMBER.findall(surest[0])[0]), surest.start()
        unread = said.rest
        players = said.number(PLAYERS_STATED, *(() if self.must_be_stated else _PLAYERS_IMPLIED))
        if players is None:
            return None
        return players, next(
            place for place, (was, left) in enumerate(zip(unread, said.rest, strict=True)) if was != left
        )


PLAYERS = HeadCount()


def players_in(counts: Iterable[int]) -> HeadCount:
    """Return a reader for the number of players, which asks for it with these counts if it is missing."""
    return HeadCount(("How many are playing?", {str(count): f"{count} players" for count in counts}))
