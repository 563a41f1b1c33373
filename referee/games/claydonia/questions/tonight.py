"""The questions that Ask takes about a game of Claydonia in progress, each with the function that answers it."""

from dataclasses import replace

from calculators.claydonia.tables import all_powers
from calculators.claydonia.tonight.note import Note
from calculators.claydonia.tonight.state import Arena, Body
from calculators.claydonia.tonight.tools import ClaydoniaNight
from referee.asking.tonight.asked import Topic
from referee.asking.tonight.topics import SCORE, turn_order
from referee.games.claydonia.questions import tonight_answers as answers
from rules_kb.loading import library
from rules_kb.text.words import plain_words


def named(night: ClaydoniaNight | None, note: Note) -> dict[str, int | Body]:
    """Return the monsters by name: the seat of each one in the arena, and the body of each that is only kept."""
    fighters = night.state.fighters if night else ()
    entered = {fighter.body.name: fighter.seat for fighter in fighters if fighter.body}
    return {body.name: body for body in note.monsters} | entered


_ODDS = "monster can will a an odds chance chances probability that how many likely to for against good"
_POWERS = [" ".join(plain_words(library()[power].title)).removeprefix("the ") for power in all_powers()]
TOPICS: tuple[Topic[Arena, Note], ...] = (
    Topic(
        answers.dies,
        "@ (?:monster )?(?:die|dead|survive|live) (?:if |to |from |against )?(?:a turn of |an attack from )?@|"
        "killed by @",
        f"{_ODDS} die dead survive live if from turn attack attacks hits be get killed by",
        (2, 3),
    ),
    Topic(
        answers.survives,
        "@ .*(?:survives?|takes?|took) #|# (?:damage |hp )?(?:enough to )?kills? @|(?:hits?|# (?:damage )?to) @ .*#|"
        "(?:deals?|do|does|rolled) # (?:damage )?(?:to|against|on) @|^how many .*to (?:kill|finish off|finish) @",
        "# monster can will if survive survives take takes took damage kill kills dead die he she they enough to hit "
        "hits for deal deals rolled against how many hp left need needs finish off most",
        (1, 2, 3),
        unless="# monster|how many (?:hits|die|monster)|^did @|can @ (?:monster )?(?:deal|do|hit)|@ and @",
        of_past=True,
    ),
    Topic(
        answers.body,
        "damage (?:can|does|do|will) @ (?:monster )?(?:do|deal)|"
        "what (?:is @ (?:monster )?attacks$|attacks (?:does|do) @)|"
        "what die .*@ .*roll|what does @ (?:monster )?hit for|how fast .*@|how (?:far|hard) (?:can|does|do|will) @|"
        "@ (?:monster )?(?:speed|movement)|"
        "(?:attacks|legs|missiles) (?:does|do|has) @ (?:monster )?has$|spans .*@ .*move|@ (?:monster )?has .*missiles",
        "monster how many damage can will deal attacks fast hard hit move moves movement speed legs missiles get hand "
        "spans a turn per on average any die roll",
        (1,),
        unless="how far .*(?:hit|missiles)|get hit",
    ),
    Topic(answers.clay_master, "(?:who|is @) (?:is )?(?:the |our )?clay ?master", "clay master claymaster", (0, 1)),
    Topic(
        answers.attack,
        "@ .*(?:kills?|killing|finish|finishes|shot|take out) .*@|damage (?:\\w+ )?@ .*(?:to|against) @",
        f"{_ODDS} kill kills killing finish finishes take out off one shot turn round next attack attacks hit hits "
        "damage deal if goes enough",
        (2,),
        unless="damage .*take|one (?:hit|attack)|how many (?:hits|attacks|turn|round)|"
        "(?:^|what |goes )if @ (?:monster )?kills?",
    ),
    Topic(
        answers.duel,
        "@ .*@ & beats?|beating|vs|versus|v|wins?|duel|fight|stronger|(?:odds|chances?) .*against",
        f"{_ODDS} beat beats beating vs versus v or win wins duel fight between stronger with",
        (2,),
        unless="@ and @ win|win with|^can @ (?:monster )?(?:fight|duel)",
    ),
    Topic(
        answers.uses_left,
        "(?:stomps?|blobs?) .*(?:left|@)|@ .*(?:stomps?|stomped|charge|blobs?)|charge ready",
        "monster how many can when stomp stomps stomped charge ready blobs death left used use thrown round turn any a "
        "times next",
        (0, 1),
        unless="been stomped|(?:is|was) @ (?:monster )?stomped|who .*@|when did|(?:did|has) @ .*(?:round|turn)",
        of_past=True,
    ),
    Topic(
        answers.saved_attacks,
        "(?:attacks?|counterattacks?) & saved|left|has .*counterattacks?",
        "monster how many attacks attack counterattack counterattacks saved left can any round for",
        (1,),
    ),
    Topic(
        answers.saved_attacks,
        "can @ (?:monster )?(?:still )?(?:counter|counterattack|hit back)",
        "monster can counter counterattack attack hit back",
        (1,),
    ),
    Topic(answers.saved_attacks, "who & attacks? saved|saved (?:an? |any )?attacks?", "attacks attack saved a an any"),
    Topic(
        answers.revealed,
        "@ .*powers?|powers? .*@|(?:what|which|any|who) .*(?:powers? .*(?:revealed|known)|revealed)|"
        f"(?:who|@)(?: monster)? has (?:has )?(?:the )?(?:{'|'.join(_POWERS)})",
        f"monster power powers special been revealed known any a their {' '.join(_POWERS)}",
        (0, 1),
        of_past=True,
    ),
    Topic(
        answers.wounds,
        "damage .*@ .*taken?|hp .*@ .*(?:lost|lose)|hp did @ .*start|@ .*(?:max|maximum|starting|full) hp|"
        "how (?:badly )?hurt is @|"
        "is @ (?:monster )?(?:hurt|wounded|damaged)",
        "monster how many damage taken take hp lost lose start with on max maximum starting full hurt badly "
        "wounded damaged",
        (1,),
        unless="(?:does|do) @ (?:monster )?(?:take|lose)",
        of_past=True,
    ),
    Topic(
        answers.health,
        "hp .*(?:@|everyone)|(?:@|everyone|most|least) .*hp|hp left$|^(?:current )?hp(?: score)?$|"
        "(?:who|which|is @).* (?:weakest|healthiest)|how (?:healthy |low )?is (?:@|everyone)|"
        "what is (?:@|everyone) (?:monster )?on$|"
        "how close .*@ .*(?:dying|death|dead)",
        "monster how many hp left on most least score weakest healthiest healthy low doing or than close to dying "
        "death dead",
        (0, 1, 2),
        once_over=True,
    ),
    Topic(
        answers.health,
        f"{SCORE}|is @ .*(?:winning|losing)",
        "monster score winning losing or",
        (0, 1, 2),
        once_over=True,
    ),
    Topic(
        lambda asked: answers.health(replace(asked, text="least")),
        "who is (?:closest to|nearly|almost|about to) (?:dying|death|dead|die)",
        "closest to nearly almost about dying death dead die",
    ),
    Topic(
        answers.who_is_alive,
        "(?:who|(?:is|has|did) @|is everyone|which|how many)(?: .*)? (?:alive|dead|died|sits|out)|did @ .*die|"
        "(?:who|monster|players|us) (?:is )?(?:still )?left|(?:who|is @) .*still in|has @ .*been killed",
        "monster alive dead die died sits out been killed left how many not any almost nearly",
        (0, 1),
        unless="(?:who|which|how many) .*(?:almost|nearly)|@ killed",
        of_past=True,
    ),
    Topic(
        answers.owners,
        "whose (?:monster )?is @|who (?:owns|controls|is playing|goes|is) @$|@ monster (?:called|named|name)|"
        "(?:name of|is) @ monster$|which (?:monster )?is @$|"
        "(?:what|which) monster (?:is (?:there|in)|(?:does|do) @ has)",
        "monster owns controls playing goes called named name arena",
        (0, 1),
    ),
    Topic(answers.turn, "(?:what|which) round", "round on"),
    *turn_order(answers.order, "claydonia.initiative", whose=answers.turn),
)

PLAINLY = (
    "how many hp does everyone have",
    "how many hp does @ have",
    "who is still alive",
    "what round is it",
    "what attacks does @ have",
    "how far can @ move",
    "can @ kill @",
    "who would win between @ and @",
    "does @ survive # damage",
)
