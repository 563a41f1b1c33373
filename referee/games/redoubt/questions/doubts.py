"""What a "Doubtful" call costs, and what a player may do."""

import re
from typing import Any

from calculators.core.wording import counted
from calculators.redoubt.doubtful import Resolution
from calculators.redoubt.player import FULL_HAND
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import MissingError, Position, UnreadableError
from referee.asking.positions.readers import ME, OUTCOME, THEM, Count, Flag, does, holdings
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.redoubt.questions.crew import CHARACTER, FINAL_ORBIT

_CARDS = Count("{} card(s) in hand", r"# cards?", r"(?:have|holding|hold|got|with|on) #")
_BLUFF = (
    r"bluff\w*|lied|lying|faked?|(?:dont|doesnt|didnt|do not|does not|did not|never|couldnt|cant|cannot|could not)"
    r"(?: actually| really)? "
    r"(?:have|had|hold|show|prove|reveal)|(?:havent|hasnt|hadnt) got|without (?:it|the card|having|holding|1)|"
    r"had nothing|(?:doubt|doubter) was right|caught"
)
_SHOWN = (
    r"show\w*|reveal\w*|prov\w+|flip\w+|(?:really|actually|do|does|did) (?:have|had|has|hold)|"
    r"(?:had|has|have) (?:it|the card)|truth|honest|legit|wrongly"
)
_SOMEONE = r"some(?:one|body)|doubter|challenger|player|guy"


class _Parties:
    """Tells the one who claimed from the one who doubted."""

    def __init__(self, said: Said) -> None:
        said.name_pronouns(unless_me=True)
        self.said, self.who = said, f"{ME}|{THEM}|{said.any_name}|{_SOMEONE}"
        who, gap = f"({self.who})", r"(?:,? (?!(?:" + self.who + r")\b)\w+){0,8}?,?"
        claims = (
            r"(?:claim\w*|said|says|declar\w+|play(?:s|ed)?|used?|uses|bluff\w*|did|took|announc\w+|call\w*|tried|"
            rf"went|lied|pretend\w*|fak\w+)(?: \w+){{0,3}}? (?:{CHARACTER})"
        )
        claimer = self._first(
            rf"{who}{gap} {claims}",
            rf"{who} (?:{CHARACTER})",
            rf"doubted {who}",
            rf"{who}{gap} (?:got|was|get|gets) doubted",
        )
        doubter = self._first(
            rf"doubted by (?:a |the )?{who}", rf"{who}{gap}(?<!got)(?<!was)(?<!get)(?<!gets)(?<!when)(?<!if) doubted"
        )
        if claimer is None or claimer == doubter:
            said.decline()
        self.claimer, self.doubter = claimer, doubter or ("them" if claimer == "me" else said.decline())

    def _first(self, *patterns: str) -> str | None:
        return next((self.key(found[1]) for pattern in patterns if (found := self.said.peek(pattern))), None)

    def key(self, word: str) -> str:
        return "me" if compiled(ME).fullmatch(word) else word if self.said.is_name(word) else "them"

    def role(self, word: str) -> str:
        key = self.key(word)
        if key in (self.claimer, self.doubter):
            return "player" if key == self.claimer else "doubter"
        if (
            key != "me"
            and "me" in (self.claimer, self.doubter)
            and (key == "them" or "them" in (self.claimer, self.doubter))
        ):
            return "doubter" if self.claimer == "me" else "player"
        raise UnreadableError

    def label(self, role: str) -> str:
        key = self.claimer if role == "player" else self.doubter
        return (
            "You"
            if key == "me"
            else f"The {'claimer' if role == 'player' else role}"
            if key == "them"
            else self.said.called(key)
        )


def _doubt(said: Said) -> Position:
    actions = set(compiled(CHARACTER).findall(said.text))
    claimed = compiled(rf"(?:claim\w*|said|declar\w+|bluff\w*)(?: \w+){{0,3}}? ({CHARACTER})").search(said.text)
    action = actions.pop() if len(actions) == 1 else claimed[1] if claimed and said.has(_BLUFF) else said.decline()
    parties, cards = _Parties(said), {}
    if both := said.number(r"both(?: \w+){0,3} #(?: cards?)?", r"# cards? each"):
        cards = {"player": both, "doubter": both}
    for held in holdings(said, parties.who, not_before="players|of|people|orbits?|rounds?"):
        if re.match(r" (?:cards?|left|in hand)", said.rest[held.span[1] :]) or re.search(
            r"(?:has|have|holding|holds?|with|on|got|had|to)$", held.link
        ):
            cards.setdefault(parties.role(held.owners[-1]), held.numbers[0])
            said.blank(*held.span)
    challenge: dict[str, Any] = {"action": action} | said.fill(final_orbit=FINAL_ORBIT)
    if not cards:
        said.decline()
    said.note(f"{parties.label('player')} claimed {action.title()}")
    if captain := said.peek(rf"({parties.who})(?:,? (?:is|am|was|as|the|who|whos))* captain"):
        challenge |= {"captain": True} if parties.role(captain[1]) == "player" else said.decline()
        said.note("as Captain")
    elif said.affirms("captain\\w*"):
        said.decline()
    if said.has(r"alignment|face ?down"):
        challenge["proof"] = "alignment" if not said.has("from (?:my|his|her) hand") else said.decline()
    elif said.has(_BLUFF) or said.has(_SHOWN):
        challenge["proof"] = "none" if said.has(_BLUFF) else "hand"
    elif action == "medical" and "final_orbit" in challenge:
        challenge["proof"] = "hand"
    elif wrong := said.peek(rf"({parties.who}) (?:was|were|is|am) (wrong|right)"):
        challenge["proof"] = "hand" if (parties.role(wrong[1]) == "doubter") == (wrong[2] == "wrong") else "none"
    else:
        raise MissingError("Was the card shown from the hand?", {"Shown": "it was shown", "A bluff": "it was a bluff"})
    (said.note if said.has(rf"{_SHOWN}|{_BLUFF}|wrong|right|alignment") else said.assume)(
        {"hand": "shown from the hand", "none": "not shown", "alignment": "only the alignment card matches"}[
            challenge["proof"]
        ]
    )
    for role in ("player", "doubter"):
        held_now = cards.get(role, FULL_HAND)
        (said.note if role in cards else said.assume)(
            f"{does(parties.label(role), 'have')} {counted(held_now, 'card')}"
        )
    challenge |= {
        "player": {"cards": cards.get("player", FULL_HAND)},
        "doubters": [{"cards": cards.get("doubter", FULL_HAND)}],
    }

    def say(result: Resolution) -> str:
        if not result.allowed:
            return result.headline
        acted = f"the {action.title()} action {'happens' if result.action_happens else 'fails'}"
        if not (result.player_loses_card or result.doubters_losing_card):
            return f"Nobody loses a card, and {acted}."
        role = "player" if result.player_loses_card else "doubter"
        name, left = parties.label(role), cards.get(role, FULL_HAND) - 1
        verbs = ("lose your", "are", "have", "stay") if name == "You" else ("loses their", "is", "has", "stays")
        if not left:
            return f"{name} {verbs[0]} last card, shuffled into the deck, and {verbs[1]} jailed; {acted}."
        return (
            f"{does(name, 'lose')} a card, shuffled into the deck, and {verbs[2]} {left} card left, so {verbs[3]} "
            f"free; {acted}."
        )

    return Position("redoubt.doubtful", challenge, say, ("redoubt.doubtful", "redoubt.empty-hand"))


def _options(said: Said) -> Position:
    moment: dict[str, Any] = {"cards": said.need(_CARDS)}
    moment |= said.fill(
        jailed=Flag("in jail", "jailed"), captain=Flag("the Captain", "captain"), final_orbit=FINAL_ORBIT
    )
    if said.has(rf"(?:{THEM}|{said.any_name}|some\w+)(?: is)? (?:jailed|the captain|captain)") and said.has(ME):
        said.decline()
    if said.has(r"not (?:my|his|her) turn|else turn|out of turn"):
        moment["own_turn"] = False
        said.note("another player's turn")
    elif not said.has("turn"):
        said.assume("it is your turn")
    rules = ("redoubt.actions-in-jail",) if "jailed" in moment or not moment["cards"] else ("redoubt.turn",)
    return Position("redoubt.options", moment, lambda options: options.headline, rules)


SENTENCES = (
    Sentence(
        _doubt,
        about="doubted",
        asks=(
            rf"{OUTCOME}|who ~ (?:loses?|pays?|jailed|jail|discards?)|where does (?:that|this|it) leave|"
            r"(?:am|is|do|does) \w+ (?:now )?(?:jailed|go to jail|get jailed|out)|how many (?:cards|do)|"
            r"(?:do|does) \w+ lose|"
            r"does (?:the|it|my|his|her) (?:\w+ )?(?:still )?(?:happen|work|go (?:ahead|through))|"
            r"what (?:do|does) \w+ lose"
        ),
        unless=(
            r"both doubted|\d (?:people|players|of them) doubted|also doubted|(?:from|while|whos|who is|already) "
            r"jail\w*|discard\w* to|jailed (?:player|and|with)"
        ),
        ignoring=(r"(?:show\w*|reveal\w*|had|have|flipp\w+|produce\w*) 1(?! card)",),
        bare=True,
    ),
    Sentence(
        _options,
        about=r"\d cards?",
        asks=r"what (?:can|may) \w+ (?:still |actually |even )?do|options|what \w+ \w+ allowed to do",
        unless="doubted",
    ),
)
