"""What a "Doubtful" call costs."""

import re
from functools import partial
from typing import Any

from calculators.core.wording import counted
from calculators.redoubt.doubtful import Resolution
from calculators.redoubt.player import FULL_HAND
from referee.asking.positions.patterns import compiled
from referee.asking.positions.persons import OPPONENT, YOU, anybody, doers, person_in, whose
from referee.asking.positions.position import MissingError, Position
from referee.asking.positions.readers import OUTCOME, does, holdings
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.redoubt.questions.crew import CHARACTER, FINAL_ORBIT

_BLUFF = (
    r"bluff\w*|lied|lying|faked?|(?:dont|doesnt|didnt|do not|does not|did not|never|couldnt|cant|cannot|could not)"
    r"(?: actually| really)? (?:have|had|hold|show|prove|reveal)|(?:havent|hasnt|hadnt) got|"
    rf"(?:wasnt|isnt|(?:was|is) not)(?: really)?(?: the| a)? (?:{CHARACTER})|"
    r"without (?:it|the card|having|holding|1)|(?:had|has|have|held|showed) (?:nothing|none)(?! left)|"
    r"(?:doubt|doubter) was right|caught|rightly|correctly"
)
_SHOWN = (
    r"show\w*|reveal\w*|prov\w+|flip\w+|produc\w+|(?:really|actually|do|does|did) (?:have|had|has|hold)|"
    r"(?:had|has|have) (?:it|the card)|truth\w*|honest|legit|wrongly|incorrectly|"
    r"(?:wasnt|not|isnt|didnt) (?:bluff\w*|lying|lie)"
)
_CLAIMS = (
    r"(?:claim\w*|said|says|declar\w+|play(?:s|ed)?|used?|uses|did|took|announc\w+|call\w*|tried|went|pretend\w*|"
    rf"fak\w+)(?: \w+){{0,3}}? (?:{CHARACTER})|(?:(?:got|was|get|gets) caught )?(?:bluff\w*|lied|lying)|"
    r"(?:got|was|get|gets) doubted"
)
_ANY_ACTION = "science"
_THE_CLAIMED_CARD = (*(f" {name}" for name in CHARACTER.split("|")), ", its", " and show", " to show")


def _parties(said: Said) -> dict[str, str]:
    """Return who claimed the action, as the `player`, and who is the `doubter`."""
    somebody = anybody(said)
    aside = rf"(?:(?!(?:{somebody})\b)\w+,? ){{0,8}}?"
    objects = said.find(rf"doubted ({somebody})") or said.find(rf"({somebody}) (?:{CHARACTER})")
    by = said.find(rf"doubted by (?:a |the )?({somebody})")
    claimers = [person_in(said, objects)] if objects and objects[1] not in ("him", "her", "them") else []
    claimers = claimers or doers(said, rf"{aside}(?:{_CLAIMS})")
    doubters = [person_in(said, by)] if by else doers(said, rf"{aside}(?<!got )(?<!was )(?<!get )(?<!gets )doubted")
    if not doubters and not claimers:
        (claimers if said.has(rf"(?:got|was) doubted|{_CLAIMS}") else doubters).append(YOU)
    others = [name for name in map(said.called, said.names) if name not in (*claimers, *doubters)]
    player = next((name for name in claimers if name not in doubters[:1] or len(doubters) > 1), None)
    player = player or next(iter(others), YOU if doubters[:1] != [YOU] and said.has("me|my") else OPPONENT)
    doubter = next((name for name in doubters if name != player), OPPONENT if player == YOU else None)
    return {"player": player, "doubter": doubter or said.decline()}


def _hands(said: Said, parties: dict[str, str]) -> dict[str, int]:
    """Read how many cards each of the two holds, as far as that is told."""
    # In "I do have one", the one is the claimed card and not the size of a hand.
    said.take_all(r"(?:do|does|did|really|actually) (?:have|has|had|hold|holds) 1(?! (?:cards?|left))")
    each = r"(?:both(?: \w+){0,3}|each(?: of us)? (?:ha(?:ve|s|d)|holds?|held|holding|on|with)) #(?: cards?)?"
    if both := said.number(each, r"#(?: cards?)? (?:each|apiece)"):
        return dict.fromkeys(parties, both)
    roles = {name: role for role, name in parties.items()}
    cards: dict[str, int] = {}
    said.name_pronouns(unless_me=True)
    for held in holdings(said, anybody(said), not_before="players|of|people|orbits?|rounds?"):
        counts_cards = re.match(r" (?:cards?|left|in hand)", said.rest[held.span[1] :])
        if counts_cards or re.search(r"(?:has|have|holding|holds?|with|on|got|had|to)$", held.link):
            if not counts_cards and held.numbers[0] == 1 and said.rest[held.span[1] :].startswith(_THE_CLAIMED_CARD):
                continue
            owner = said.find(f"({held.owners[-1]})", said.rest) or said.decline()
            cards.setdefault(roles.get(person_in(said, owner)) or said.decline(), held.numbers[0])
            said.blank(*held.span)
    if not cards and YOU in roles and (own := said.number(r"# cards?")):
        cards[roles[YOU]] = own
    return cards


def _proof(said: Said, parties: dict[str, str], *, is_beaten_anyway: bool) -> str:
    if said.has(r"alignment|face ?down"):
        return "alignment" if not said.mentions("from (?:my|his|her) hand") else said.decline()
    if said.affirms(_BLUFF):
        return "none"
    if said.affirms(_SHOWN) or is_beaten_anyway:
        return "hand"
    if judged := said.peek(rf"({anybody(said)}) (?:was|were|is|am) (wrong|right)"):
        return "hand" if (person_in(said, judged) == parties["doubter"]) == (judged[2] == "wrong") else "none"
    raise MissingError("Was the card shown from the hand?", {"Shown": "it was shown", "A bluff": "it was a bluff"})


def _worded(result: Resolution, challenge: dict[str, Any], parties: dict[str, str], known: set[str]) -> str:
    """Word a doubt's result. `known` has the roles whose hands were told, and "action" if that was."""
    if not result.allowed:
        return result.headline
    action = f"{challenge['action'].title()} " if "action" in known else ""
    acted = f"the {action}action {'happens' if result.action_happens else 'fails'}"
    hands = {"player": challenge["player"]["cards"], "doubter": challenge["doubters"][0]["cards"]}
    if not (result.player_loses_card or result.doubters_losing_card):
        return f"Nobody loses a card, and {acted}."
    role, other = ("player", "doubter") if result.player_loses_card else ("doubter", "player")
    name, left = parties[role], hands[role] - 1
    if role == "doubter" and name == OPPONENT:  # Whoever doubts may be on the claimer's own team.
        name = "The doubter"
    shown = {"hand": "the card was shown", "none": f"{parties['player']} cannot show the card"}
    why = shown.get(challenge["proof"], "only the alignment card matches")
    kept = f"; {does(parties[other], 'keep')} {counted(hands[other], 'card')}" if other in known else ""
    if role not in known:
        return f"{does(name, 'lose')} a card, as {why}{kept}; {acted}."
    if not left:
        their = whose(name) if name == YOU else "their"
        jailed = "are jailed" if name == YOU else "is jailed"
        return f"{does(name, 'lose')} {their} last card and {jailed}, as {why}{kept}; {acted}."
    has, stays = ("have", "stay") if name == YOU else ("has", "stays")
    return f"{does(name, 'lose')} a card and {has} {left} card left, so {stays} free, as {why}{kept}; {acted}."


def _position(challenge: dict[str, Any], parties: dict[str, str], known: set[str]) -> Position:
    chips = {
        **({"action": f"{parties['player']} claimed"} if "action" in known else {}),
        "proof": "The card shown",
        "player.cards": f"{whose(parties['player'])} cards",
        "doubters.0.cards": f"{whose(parties['doubter'])} cards",
        "final_orbit": "Final orbit",
    }
    return Position(
        "redoubt.doubtful",
        challenge,
        partial(_worded, challenge=challenge, parties=parties, known=known),
        ("redoubt.doubtful", "redoubt.empty-hand"),
        chips=chips,
        again=partial(_position, parties=parties, known=known | set(parties)),
    )


def _doubt(said: Said) -> Position:
    actions = {found[0] for found in said.find_all(CHARACTER)}
    if len(actions) > 1:
        claimed = said.find(rf"(?:claim\w*|said|declar\w+|bluff\w*)(?: \w+){{0,3}}? ({CHARACTER})")
        actions = {claimed[1]} if claimed and said.has(_BLUFF) else said.decline()
    parties = _parties(said)
    cards = _hands(said, parties)
    if not cards and not (said.asks("who|which of us") and said.mentions(rf"{said.any_name}|i|me")):
        said.decline()
    known = set(cards) | ({"action"} if actions else set())
    challenge: dict[str, Any] = {"action": next(iter(actions), _ANY_ACTION)} | said.fill(final_orbit=FINAL_ORBIT)
    said.note(
        f"{parties['doubter']} doubted {whose(parties['player'])} {challenge['action'].title() if actions else 'claim'}"
    )
    if not actions:
        said.assume(f"the claim was {_ANY_ACTION.title()}, which does not change who pays")
    if captain := said.peek(rf"({anybody(said)})(?:,? (?:is|am|was|as|the|who|whos))* captain"):
        challenge |= {"captain": True} if person_in(said, captain) == parties["player"] else said.decline()
        said.note("as Captain")
    elif said.affirms(r"captain\w*"):
        said.decline()
    challenge["proof"] = _proof(said, parties, is_beaten_anyway=actions == {"medical"} and "final_orbit" in challenge)
    proofs = {"hand": "shown from the hand", "none": "not shown", "alignment": "only the alignment card matches"}
    is_told = compiled(rf"{_SHOWN}|{_BLUFF}|wrong|right|alignment").search(said.text)
    (said.note if is_told else said.assume)(proofs[challenge["proof"]])
    for role, name in parties.items():
        (said.note if role in cards else said.assume)(
            f"{does(name, 'have')} {counted(cards.get(role, FULL_HAND), 'card')}"
        )
    challenge["player"] = {"cards": cards.get("player", FULL_HAND)}
    challenge["doubters"] = [{"cards": cards.get("doubter", FULL_HAND)}]
    return _position(challenge, parties, known)


SENTENCES = (
    Sentence(
        _doubt,
        about=r"doubted|caught",
        asks=(
            rf"{OUTCOME}|(?:who|which of us) ~ (?:loses?|pays?|jailed|jail|discards?)|"
            rf"where does (?:that|this|it) leave|"
            r"(?:am|is|do|does) \w+ (?:now |still )?(?:jailed|go to jail|get jailed|out|free)|how many|"
            r"(?:do|does) \w+ lose|does (?:the|it|my|his|her) (?:\w+ )?(?:still )?(?:happen|work|go (?:ahead|through))|"
            r"what (?:do|does|am|is) \w+ (?:lose|left|holding|down to)"
        ),
        unless=(
            r"both doubted|\d (?:people|players|of them) doubted|also doubted|(?:from|while|whos|who is|already) "
            r"jail\w*|discard\w* to|jailed (?:player|and|with)|doubted\b.*\btwice"
        ),
        ignoring=(r"(?:show\w*|reveal\w*|had|have|flipp\w+|produce\w*|loses?|hold) 1(?! card)",),
        bare=True,
        knows="jail jailed left claim claimed claiming keep swap including",
    ),
)
