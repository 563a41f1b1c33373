"""Small sums on a printed number: what is left of a stock of things, and how far a limit allows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from calculators.core.wording import counted
from referee.asking.positions.persons import of_one_person
from referee.asking.positions.position import Position, fact
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence

_HAVING = (
    r"count(?:ed)?|found|find|have|has|had|got|seen|see|saw|hold(?:ing|s)?|drawn|drew|taken|took|used|there are|theres|"
    r"showed|shown|revealed|spotted|only|out|came with"
)
_MISSING = r"missing|lost|lose|short|complete|full set|all of them|the lot"
_NOT_YET_MET = rf"{_MISSING}|left|more|others?|remain\w*|out there|elsewhere|unseen|(?:havent|not)(?: \w+)? seen"
_THE_REST = rf"{_NOT_YET_MET}|unaccounted|in the (?:deck|pile)"
_IN_ALL = (
    r"how many (?:\w+ ){0,5}(?:are there|exist|in (?:total|all|the (?:box|game|deck))|altogether|total|should|come|"
    r"supposed|meant|does the|are in)|total number"
)
_BELIEVED = r"honest|true|truth\w*|lying|lie|bluff\w*|possible|(?:can|could) (?:they|all|we|there|that|it|he|she)"
_ORDINALS = {"2nd": 2, "3rd": 3, "4th": 4, "5th": 5, "sixth": 6, "seventh": 7, "twice": 2, "both": 2, "thrice": 3}
_ORDINAL = "|".join(_ORDINALS)


@dataclass(frozen=True)
class Stock:
    """Things of one kind, of which a game has a fixed `total`. `name` is for one of them."""

    name: str
    pattern: str
    total: int
    rules: tuple[str, ...]


def _of_a_stock(stocks: Callable[[], Sequence[Stock]], said: Said) -> Position:
    named = [each for each in stocks() if said.mentions(each.pattern)]
    stock = named[0] if named else said.decline()
    said.has(stock.pattern)
    if said.mentions(r"\d+(?: [a-z]+){0,2} (?:each|per)"):
        said.decline()  # That is a share of the stock, and not all that was counted.
    wants_the_rest = said.asks(rf"{_THE_REST}|{_BELIEVED}")
    said.take_all(rf"(?:out )?of (?:the )?{stock.total}", rf"{stock.total} (?:{stock.pattern})(?=.*\d)")
    counts = said.take_all(
        rf"#(?: [a-z]+){{0,3}} (?:claim\w*|say|said)(?: [a-z]+){{0,4}} (?:{stock.pattern})",
        rf"#(?: different| more| other| of the)? (?:{stock.pattern})",
        r"#(?= (?:out )?of (?:the )?_| (?:are|have been|were) (?:gone|taken|drawn|used|out))",
        rf"(?:{_HAVING})(?: only| just| another)? #(?! players| people| of us)",
    )
    had = [int(found[1]) for found in counts]
    if wants_the_rest:
        had += [1] * len(said.find_all(rf"(?:{_HAVING}) (?:a (?:{stock.pattern})|another(?! _))", said.rest))
    whole = counted(stock.total, stock.name)
    said.note(f"{counted(sum(had), stock.name)} accounted for" if had else f"{stock.name}s")
    if not had:
        if said.asks(rf"{_NOT_YET_MET}|{_BELIEVED}|many cards ~ (?:deck|pile)"):
            said.decline()
        return fact(f"There are {whole} in the game.", *stock.rules)
    left = stock.total - sum(had)
    if left < 0:
        return fact(f"There are only {whole} in the game, so {sum(had)} is {-left} too many.", *stock.rules)
    if said.asks(_BELIEVED):
        return fact(f"{sum(had)} is possible: there are {whole} in the game.", *stock.rules)
    rest = f"{left} {'is' if left == 1 else 'are'}" if left else "none is"
    state = "left" if said.asks(_THE_REST) and not said.asks(_MISSING) else "missing"
    return fact(f"There are {whole} in the game, so with {sum(had)} accounted for, {rest} {state}.", *stock.rules)


def stock_taking(stocks: Callable[[], Sequence[Stock]], about: str, unless: str = "(?!)", knows: str = "") -> Sentence:
    """Make the sentence for "I count 21 cards, how many are lost?". The first stock that is named is meant."""
    return Sentence(
        partial(_of_a_stock, stocks),
        about,
        asks=rf"{_IN_ALL}|(?:how many|any|are|is|am)\b.*\b(?:{_THE_REST})|{_BELIEVED}|"
        rf"how many (?:{about})(?: cards)?\??$",
        unless=unless,
        knows=f"card cards deck hand different copies copy hold holding seen claim pile exist {knows}",
        anyone=True,
    )


@dataclass(frozen=True)
class Limit:
    """The most times that something may be done. `deed` says it, with `{}` for a number of the `thing`.

    `pattern` matches what a question counts, and `done` the verbs that tell of those that are used up already.
    """

    deed: str
    thing: str
    pattern: str
    most: int
    rules: tuple[str, ...]
    done: str = "(?!)"


def _within_a_limit(limit: Callable[[], Limit], said: Said) -> Position:
    each = limit()
    of_one_person(said, rf"(?:{each.done})(?= \d)", r"(?:have|has|got) \d")
    things = rf"(?:[a-z]+ )?(?:{each.pattern}|times|of them)"
    used = said.number(rf"(?:{each.done})(?: [a-z]+){{0,2}}? #(?: {things})?", rf"#(?: {things})? (?:{each.done})")
    if used is None and (times := said.peek(rf"(?:{each.done})(?: [a-z]+){{0,3}}? (once|twice)")):
        used = _ORDINALS.get(times[1], 1)
    numbers = [int(found[1]) for found in said.take_all(rf"# {things}", r"(?:all|just|only|throw|use|swap|do) #")]
    nth = said.find(_ORDINAL, said.asked)
    wants_one_more = said.asks("another|again|more") and not said.asks("how many")
    if nth:
        wanted = _ORDINALS[nth[0]]
    elif used is not None and (wants_one_more or numbers) and not said.asks("how many"):
        wanted = used + (numbers[-1] if numbers else 1)
    elif used is not None:
        left = max(min([each.most, *numbers]) - used, 0)
        said.note(f"{counted(used, each.thing)} so far")
        more = f"you have {counted(left, each.thing)} left" if left else "you have none left"
        return fact(f"After {used}, {more}: you can {each.deed.format(counted(each.most, each.thing))}.", *each.rules)
    else:
        in_the_question = [number for number in numbers if str(number) in said.asked.split()]
        wanted = (in_the_question or numbers or said.decline())[0]
    said.note(counted(wanted, each.thing))
    if said.asks("how many"):
        allowed = each.deed.format(counted(min(wanted, each.most), each.thing))
        return fact(f"Of {wanted}, you can {allowed}: the limit is {each.most}.", *each.rules)
    deed = each.deed.format(counted(wanted, each.thing))
    after = "" if used is None else f"you have used {used}, and "
    if wanted <= each.most:
        return fact(f"You can {deed}: {after}up to {each.most} is allowed.", *each.rules)
    return fact(
        f"You cannot {deed}: {after}only {each.most} is allowed, so that is {wanted - each.most} too many.", *each.rules
    )


def limited(limit: Callable[[], Limit], about: str, unless: str = "(?!)", knows: str = "") -> Sentence:
    """Make the sentence for "I have thrown 2 missiles, can I throw 2 more?"."""
    return Sentence(
        partial(_within_a_limit, limit),
        about,
        asks=r"can|could|may|allowed|ok|okay|legal|too many|how many ~~ (?:left|more|can|may)|yes|right",
        unless=unless,
        knows=knows,
        anyone=True,
    )
