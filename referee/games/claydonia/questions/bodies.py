"""The powers that change or move a monster's own body."""

from typing import Any

from calculators.claydonia.health import missile_cost, usual_hit_points
from calculators.claydonia.powers.divide import Halves
from calculators.claydonia.powers.shape_shift import NewForm
from calculators.claydonia.powers.teleport import Arrival
from calculators.claydonia.powers.trade import Traded
from calculators.core import facts
from calculators.core.dice import hit_chance
from calculators.core.wording import counted, percent
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import ODDS, OUTCOME, Count, total_rolled
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.armament import missiles
from referee.games.claydonia.questions.attacks import AVERAGE, in_36
from referee.games.claydonia.questions.monsters import ANY_HP, MAXIMUM, OWN_HP, TARGET_HP, THE_HP, other_powers

WOUNDS = Count(
    "{} damage taken",
    r"(?:taken|took|take|takes|lost|suffered|down(?! to)|missing|hit for|wounded(?: for)?|hits? \w+ for|carrying) #"
    r"(?: points of)?(?: damage| hp| wounds)?",
    r"# (?:points of )?(?:damage|wounds)|# (?:hp )?(?:down|lost)",
    r"(?:wounds|damage(?: taken)?):? #",
)
_FORM = (
    r"(?:(?:other|2nd|new|spare|alt\w*|backup|smaller|bigger)(?: \w+)? (?:form|body|shape|monster|ones|guy|"
    r"claydonian)|(?:form|shape) b|my (?:spare|backup))"
)
_NEW_FORM = Count(
    "a new form with {} HP",
    rf"{_FORM} ~~ #(?: hp)?(?: max\w*)?",
    r"(?:shapeshift|into|to)(?: into| to)? (?:a|my|the) #(?: hp| point| max)+",
    r"shapeshift ~~ (?:has|with|of|max|is) #(?! damage)",
)
_BEGAN_ON = Count(
    "a maximum of {} HP",
    r"(?:had|was|was on|is a|im a|my) #(?: hp| pointer| point)?(?=,? (?:and|but|now|monster|form|body))",
)
_LEFT = (
    rf"{OUTCOME}|hp|left|how (?:much|many)|what (?:am|would|will|do|does|is|are) \w+|whats|where|survive|die|dead|"
    r"can \w+|end up|each|after"
)
_FORM_HP = _NEW_FORM.asking(
    "How many hit points has the other form, unhurt?", "the other form has {} hp", (30, 35, 38, 42, 44, 46, 48, 50)
)


def odds_of(said: Said, name: str, rule: str) -> Position:
    needs = facts.number(rule, "to_hit")
    said.take_all(rf"{needs}\+?", r"(?:on|with) 2d6")
    said.note(name)
    return fact(
        f"{name} works {in_36(hit_chance(needs))} of the time, on {needs} or more, and fails "
        f"{percent(1 - hit_chance(needs))}.",
        rule,
    )


def _shape_shift(said: Said) -> Position:
    if said.asks(ODDS):
        return odds_of(said, "Shape-Shift", "claydonia.shape-shift")
    wounds, form = said.get(WOUNDS), said.get(_NEW_FORM)
    if form is None and said.has(_FORM) and (thrown := missiles(said)):
        form = usual_hit_points() - missile_cost(sum(thrown))
    most = said.get(MAXIMUM) or said.get(_BEGAN_ON)
    now = said.get(THE_HP)
    if wounds is None:
        if now is None:
            said.decline()
        wounds = (most or usual_hit_points()) - now
        if most is None:
            said.assume(f"this form began on {usual_hit_points()} HP", unless="mutant|endurance|champion")
    elif now is not None and now + wounds != (most or usual_hit_points()) and now != usual_hit_points():
        said.decline()
    form = form or said.need(_FORM_HP)

    def say(new: NewForm) -> str:
        if not new.allowed or new.dies:
            return (
                f"{new.headline.removesuffix(' You stay as you are.').rstrip('.')}: {wounds} damage against {form} HP "
                f"leaves {form - wounds}."
            )
        return (
            f"You would have {counted(new.hp or 0, 'hit point')} left: the {wounds} damage carries over to the form "
            f"with {form}."
        )

    return Position(
        "claydonia.shape-shift",
        {"wounds": wounds, "new_form_hp": form},
        say,
        ("claydonia.shape-shift", "claydonia.settled.shape-wounds"),
    )


def read_body(said: Said, *, needed: bool = True) -> dict[str, Any]:
    """Read the monster in question, with what sets its maximum."""
    most, thrown = said.get(MAXIMUM), missiles(said)
    body: dict[str, Any] = {"starting_hp": most} if most else {}
    body |= {"missile_dice": sum(thrown)} if thrown else {}
    if said.affirms("mutant") and not most:
        said.decline()
    if not body:
        said.assume(f"a maximum of {usual_hit_points()} HP")
    return body | {"hp": said.need(THE_HP)} if needed else body


def _divide(said: Said) -> Position:
    if not said.has(r"\d+|full hp"):
        said.decline()
    said.take_all(r"(?:the |my |both |into )?2 (?:halves|pieces|monsters|parts)")
    wounds = said.get(WOUNDS)
    body = read_body(said, needed=wounds is None)
    if wounds is not None:
        body["hp"] = body.get("starting_hp", usual_hit_points() - missile_cost(body.get("missile_dice", 0))) - wounds
    if "starting_hp" not in body and body["hp"] > usual_hit_points():
        body["starting_hp"] = body["hp"]
    said.assumed.clear()

    def say(split: Halves) -> str:
        larger, smaller = (half.hp for half in split.halves)
        if larger == smaller:
            return f"Each half has {counted(larger, 'hit point')}, which is half of {body['hp']}."
        return f"One half has {larger} hit points and the other {smaller}, as {body['hp']} does not halve evenly."

    return Position("claydonia.divide-self", body, say, ("claydonia.divide-self",))


def _die(said: Said, sides: int, word: str) -> int | None:
    die = rf"(?:the )?(?:1?d{sides}|{word})"
    value = said.number(rf"#(?= (?:on|for) {die}\b)", rf"{die}(?: \w+){{0,2}}?:? (?:a )?#(?! on)")
    if value is not None:
        said.note(f"{value} on the d{sides}")
    return value


def _teleport(said: Said) -> Position:
    jump: dict[str, Any] = {"direction": _die(said, 8, "direction"), "distance": _die(said, 6, "distance")}
    said.take_all(r"(?:on|with) (?:the )?2d6|1d6")
    jump["roll"] = total_rolled(said, r"(?:does|is|with) (?:a )?#")
    if said.has(r"escape|away|counter\w*|after (?:i |my )?attack\w*|dodge"):
        jump["purpose"] = "escape"
        said.note("teleporting to escape a counterattack")
    if jump["roll"] is None and jump["distance"] and jump["direction"]:
        jump["roll"] = facts.number("claydonia.teleport", "to_hit") - 1
        said.assume("the roll failed narrowly")
    if (jump["roll"] is None) != said.asks(ODDS):
        said.decline()
    said.note("Teleport")

    def say(arrival: Arrival) -> str:
        if jump["roll"] is None:
            return (
                f"The Teleport works {in_36(arrival.success_chance)} of the time, and fails "
                f"{percent(1 - arrival.success_chance)}."
            )
        result = (
            f"the Teleport fails, so y{arrival.headline[1:]}" if arrival.scatter_chance else f"t{arrival.headline[1:]}"
        )
        return f"T{result[1:]}" if said.assumed else f"With a roll of {jump['roll']}, {result}"

    return Position(
        "claydonia.teleport", {field: value for field, value in jump.items() if value}, say, ("claydonia.teleport",)
    )


def _trade(said: Said) -> Position:
    if said.asks(ODDS):
        return odds_of(said, "Trade Bodies", "claydonia.trade-bodies")
    own, target = said.get(OWN_HP) or said.decline(), said.need(TARGET_HP)
    bodies = [{"hp": hp} | ({"starting_hp": hp} if hp > usual_hit_points() else {}) for hp in (own, target)]

    def say(traded: Traded) -> str:
        return (
            f"You end up on {traded.own_hp} hit points and the other player on {traded.target_hp}, as hit points go "
            "with the body."
        )

    return Position("claydonia.trade-bodies", {"own": bodies[0], "target": bodies[1]}, say, ("claydonia.trade-bodies",))


HOW_MANY = (
    rf"{OUTCOME}|{ODDS}|{AVERAGE}|hp|dice|how (?:much|many)|what (?:am|do|does|would|will) \w+|whats|where|end up"
)
SENTENCES = (
    Sentence(
        _shape_shift,
        "shapeshift",
        rf"{_LEFT}|{ODDS}",
        other_powers("shapeshift"),
        bare=True,
        knows="form forms shape changing change switch unhurt missiles back pull off max",
        anyone=True,
    ),
    Sentence(
        _divide,
        "divide",
        rf"{OUTCOME}|hp|(?:what|how much|how many) ~ (?:each|halves|half)",
        other_powers("divide") + "|again|powers?|attacks|legs",
        bare=True,
        knows="half halves piece pieces part",
        anyone=True,
    ),
    Sentence(
        _teleport,
        "teleport",
        rf"{OUTCOME}|{ODDS}|where|work|works|enough|make it|succeed|how far|which way",
        other_powers("teleport") + "|twice|again",
        (ANY_HP,),
        bare=True,
        anyone=True,
    ),
    Sentence(
        _trade, "trade", rf"{HOW_MANY}|who (?:has|gets|ends)", other_powers("trade") + r"|max\w*", knows="both him her"
    ),
)
