"""Which words are ordinary English. Such a word is no slip, and no name unless it has a capital in mid-sentence."""

import re
from functools import cache

from referee.asking.positions.patterns import words
from rules_kb.loading import library

NEVER_NAMES = words(
    """a about after again ago all almost alone along already also altogether always am an and another any anybody
    anyone anything anyway are arent argh around as at atm away back basically be because been before behind being
    both btw but by came can cant could couldnt currently did didnt do does doesnt doing done dont down dude each
    earlier either else even ever every everybody everyone exactly far finally for from get gets getting go goes going
    gone gonna got gotten had hadnt haha has hasnt have havent having he hello help her here heres hers hes hey hi him
    his hmm how hows hp i id if ill im in instead into is isnt it its ive just last later left lets like literally
    lmao lol many mate maybe me meanwhile mine minus more most much must my myself nah need needs neither never next
    no nobody none nope nor not nothing now of off oh ok okay omg on once ones only onto oops or other others our ours
    out over please pls plus plz pm poor quick right rn said same sat says she shes should since so some somebody
    someone sorry still stood such sure than thanks that thats the their theirs them then there theres these they
    theyd theyre theyve this tho those though through thx to today tonight too total twice ugh uh um until up us very
    vs wait wanna was wasnt we well went were werent weve what whats when where wheres which while who whos whose why
    with without wont would wow yeah yep yes yesterday yet you your youre yours"""
)
ALSO_NAMES = words("art bill dawn dot drew frank grace guy hope jack joy mark max pat ray rich rob rose sue will")
_EVERYDAY = words(
    """afternoon alive apiece ate aunt awful bang beat began blew bloody bought boyfriend brother brought carts caught
    chanced chances changed charged chose close cords cousin crazy daughter dead drew drunk duel evening favor favour
    fell final forgot friend gave girlfriend grabbed great guy guys held hit husband idea joints kept knew lands
    larger lead led likelihood lost lucky made meant measly mere miles morning nice night odds overall overshot paid
    paints pawn pawns percent percentage pints prison probability question ran reckon result round sadly sank saw
    scare scored scores scorn sent shore shot sister sitting smell solid son spins spot spots stand standing star
    stars stole store stuck stump sunk swung taken tally thing things think thought threw told took tore tried uncle
    unlucky way weird whopping wife win winner wins won worth yards zero"""
)


@cache
def known_words() -> frozenset[str]:
    """The entries' own words, and those of table talk."""
    texts = " ".join(f"{entry.title.lower()} {entry.answer} {entry.text}" for entry in library().entries.values())
    return frozenset(re.findall(r"\b[a-z]+\b", texts)) | _EVERYDAY | NEVER_NAMES


def is_inflected(word: str) -> bool:
    """Whether a word looks like a form of an ordinary one, as "pushing" and "nailed" do."""
    found = re.fullmatch(r"(.{3,}?)(s|ed|ing|ly)", word)
    return found is not None and (found[1] in known_words() or (len(word) > 5 and found[2] in ("ed", "ing")))
