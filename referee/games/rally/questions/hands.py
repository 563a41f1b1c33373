"""How many cards a hand holds, and how many a turn may play or swap."""

from calculators.core import facts
from calculators.core.wording import counted, listed
from referee.asking.positions.position import Position, fact
from referee.asking.positions.printed import Limit, limited
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence

_RECYCLE_DEPTH = 3
_DEPTHS = {"top": 1, "2nd": 2, "3rd": 3, "4th": 4, "5th": 5, "sixth": 6}


def _hand_size() -> int:
    return facts.number("rally.setup", "hand")


def _hand(said: Said) -> Position:
    said.rewrite(r"a (booster|special)", r"1 \1")
    said.take_all(rf"(?:limit|hand|up to|back to|over|under)(?: of| is| the)? {_hand_size()}")
    boosters, specials = said.number(r"# boosters?") or 0, said.number(r"# specials?") or 0
    hours = said.number(r"# (?:hour|normal|regular|ordinary|movement)(?: cards?| ones)?", r"# cards?")
    held = {"Hour card": hours, "Booster": boosters, "Special Action": specials}
    told = listed(counted(count, name) for name, count in held.items() if count)
    if not (boosters or specials or said.asks("draw")) or boosters > _hand_size() or not any(held.values()):
        said.decline()
    said.note(told)
    whys = [
        *(["Boosters count towards it"] if boosters else []),
        *(["Special Actions do not count"] if specials else []),
    ]
    limit = f"the limit is {_hand_size()}{f', and {listed(whys)}' if whys else ''}"
    rules = (
        ("rally.booster-hand-limit", "rally.dispute.booster-hand") if boosters else ("rally.special-action-hand-limit",)
    )
    room = _hand_size() - boosters - (hours or 0)
    if hours is None:
        return fact(f"With {told} you hold {counted(room, 'Hour card')}: {limit}.", *rules)
    if said.asks(r"towards?|against|counts?"):
        return fact(f"With {told} your hand counts as {_hand_size() - room}: {limit}.", *rules)
    if room > 0:
        return fact(f"With {told} your hand has room, so draw {counted(room, 'card')}: {limit}.", *rules)
    state = f"is {-room} over the limit" if room else "is full, which is allowed"
    return fact(f"With {told} your hand {state}: {limit}.", *rules)


def _recycle(said: Said) -> Position:
    nth = said.find(rf"({'|'.join(list(_DEPTHS)[1:])})")
    depth = _DEPTHS[nth[1]] if nth else said.number(r"# (?:cards? )?(?:down|deep|from the top|back|turns ago|ago)")
    said.take_all(rf"top {_RECYCLE_DEPTH}")
    said.note(f"a card {depth or said.decline()} from the top of the discards")
    if (depth or 0) <= _RECYCLE_DEPTH:
        return fact(
            f"Recycle can reach card {depth} from the top, as it is among the top {_RECYCLE_DEPTH}.", "rally.recycle"
        )
    return fact(
        f"Recycle cannot reach card {depth} from the top: it shows only the top {_RECYCLE_DEPTH}.", "rally.recycle"
    )


def _redrawn(said: Said) -> Position:
    cards = said.number(
        r"(?:binned|swapp?\w*|exchang\w+|discard\w*|dump\w*|ditch\w*|threw(?: away)?|traded?(?: in)?) #"
    )
    if not cards or cards > _hand_size():
        said.decline()
    said.note(f"{counted(cards, 'card')} exchanged")
    rule = "rally.bad-hand" if said.has("bad hand") else "rally.ghost-ability"
    return fact(f"For {counted(cards, 'card')} given up, you draw {counted(cards, 'new card')}.", rule)


def _exchange() -> Limit:
    return Limit("exchange {} at once", "card", "cards?", _hand_size(), ("rally.ghost-ability",))


def _boosters() -> Limit:
    rules = ("rally.booster", "rally.dispute.booster-once")
    return Limit("play {} in a turn", "Booster", "boosters?", 1, rules, done="played|used")


SENTENCES = (
    Sentence(
        _hand,
        about=r"boosters?|specials?|hand",
        asks=r"how many (?:hour |normal |regular )?cards|full|limit|too many|draw|room",
        unless=r"\d+h|pile|wanderers?|ghost|gone|missing",
        knows="hold holding keep over fit beside besides alongside them",
    ),
    Sentence(
        _recycle,
        about="recycle",
        asks=r"can|could|may|reach",
        knows="top discard discards discarded pile down deep grab",
        anyone=True,
    ),
    Sentence(_redrawn, r"ghost|bad hand", r"how many", knows="draw back ability", anyone=True),
    limited(
        _exchange, r"ghost|bad hand", unless=r"\d+h|specials?", knows="swap exchange ability discard redraw must new"
    ),
    limited(_boosters, r"(?:\d|2nd|both) boosters?", unless=r"hand|\d+h", knows="hold holding both each"),
)
