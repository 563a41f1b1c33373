"""The powers that gain hit points: Regenerate, Scavenger and Missile Mastery."""

from calculators.claydonia.health import usual_hit_points
from calculators.claydonia.powers.healing import Healing
from calculators.claydonia.powers.mastery import Handled
from calculators.core.wording import counted, listed, percent
from referee.asking.positions.position import Position
from referee.asking.positions.readers import ODDS, Choice, total_rolled
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.armament import missiles
from referee.games.claydonia.questions.bodies import HOW_MANY, odds_of, read_body
from referee.games.claydonia.questions.monsters import THE_HP, other_powers


def _regenerate(said: Said) -> Position:
    said.take_all(r"1d6")
    roll, rounds = (
        total_rolled(said, r"(?:heal|regenerate)(?: for| of)? (?:a )?#(?! rounds| turns)"),
        said.number(r"# (?:more )?(?:rounds|turns)"),
    )
    if not said.peek(r"\d+"):
        said.decline()
    body = read_body(said) | ({"rounds": rounds} if rounds else {})
    if rounds:
        said.note(f"moving for {counted(rounds, 'round')}")
    if said.has(r"still|didnt move|not mov\w+|without moving") or (roll and (rounds or roll > 6)):
        said.decline()

    def say(healing: Healing) -> str:
        most = max(healing.hp.exactly)
        if roll:
            after = min(body["hp"] + roll, most)
            capped = (
                f", your maximum: only {after - body['hp']} of the {roll} counts" if after < body["hp"] + roll else ""
            )
            return f"From {body['hp']} with a roll of {roll}, you go up to {after} hit points{capped}."
        if said.asks(ODDS):
            return (
                f"The chance of getting back to your maximum is {percent(healing.full_chance)}."
                if said.asks("full|max\\w*")
                else said.decline()
            )
        return healing.headline

    return Position("claydonia.regenerate", body, say, ("claydonia.regenerate",))


def _scavenge(said: Said) -> Position:
    dead = r"corpses?|bod(?:y|ies)|carcass|dead|died|remains|kill"
    eaten = said.number(r"#(?: \w+){0,2}? (?:missiles?|marbles?)") or int(said.has(r"a (?:\w+ )?(?:missile|marble)"))
    own = said.number(r"(?:im|i am|ive|i have|me)(?: \w+)? (?:on |at |to |got )?#(?: hp)?(?! (?:dead|corpses?))")
    count = said.number(rf"# (?:{dead})") or 1
    worth = (
        [
            int(found[1])
            for found in said.take_all(
                r"#(?= hp| max| point)", r"(?:max\w*|hp|started (?:on|with|at)|had|and|was)(?: \w+){0,2}? #"
            )
        ]
        if said.has(dead) or said.has(r"hp")
        else []
    )
    if said.has(dead) and not worth and (count > 1 or eaten or said.has(r"normal|standard|regular|ordinary")):
        worth = [usual_hit_points()]
        said.assume(f"a dead monster's maximum was {usual_hit_points()} HP")
    if len(worth) == 1:
        worth *= min(count, 99)
    if not (worth or eaten) or len(worth) < count > 1:
        said.decline()
    if eaten:
        said.note(counted(eaten, "missile"))
    for maximum in worth:
        said.note(f"a dead monster with a maximum of {maximum} HP")
    if own:
        said.note(f"you on {own} HP")
    else:
        said.assume("you on 1 HP, which does not change the dice")

    def say(healing: Healing) -> str:
        after = f", taking you to about {healing.hp.mean:.3g}" if own else ""
        meals = [*(f"a monster of {each} HP" for each in worth), *([counted(eaten, "missile")] if eaten else [])]
        return f"You gain {healing.dice}d6 hit points for {listed(meals)} ({healing.dice * 3.5:g} on average{after})."

    meal = {"hp": own or 1, "missiles": eaten, "corpses": [{"starting_hp": each} for each in worth]}
    return Position("claydonia.scavenger", meal, say, ("claydonia.scavenger",))


_HANDLING = Choice(
    {
        "catch": ("a catch", r"catch\w*|caught"),
        "absorb": ("absorbing", r"(?:re)?absorb\w*|back in\w*|stick\w* ~ back"),
        "tear": ("tearing off", r"tear\w*|tore|rip\w*|pull\w*|make|making|made|creat\w+|break\w* off"),
    }
)


def _mastery(said: Said) -> Position:
    action = said.need(_HANDLING)
    if len(_HANDLING.found(said)) > 1 or (action == "catch") != said.asks(ODDS):
        said.decline()
    dice = missiles(said) or [int(found[1]) for found in said.take_all(r"(\d+)d6")]
    own = said.get(THE_HP)
    if action == "catch" and not dice:
        return odds_of(said, "A catch", "claydonia.missile-mastery")
    if len(dice) != 1:
        said.decline()
    said.note(f"1 missile of {dice[0]}d6")
    start = own or usual_hit_points()
    if own is None:
        said.assume(f"you are on {start} HP")

    def say(handled: Handled) -> str:
        if action == "catch" or not handled.allowed or len(handled.hp.exactly) > 1 or handled.death_chance:
            return handled.headline
        after = max(handled.hp.exactly)
        change = counted(abs(after - start), "hit point")
        verb = (
            f"Tearing off {dice[0]}d6 costs {change}"
            if action == "tear"
            else f"Absorbing {dice[0]}d6 gives back {change}"
        )
        return f"{verb}{f', so from {own} you are left on {after}' if own else ''}."

    enemy = {"missile": "enemy"} if action == "absorb" and said.has(r"his|her|their|enemy|opponents?|caught") else {}
    return Position(
        "claydonia.missile-mastery",
        {"action": action, "dice": dice[0], "hp": start} | enemy,
        say,
        ("claydonia.missile-mastery",),
    )


SENTENCES = (
    Sentence(
        _scavenge,
        r"scavenger|(?:eat|ate|eating) ~~ (?:corpse|dead|body)",
        HOW_MANY,
        other_powers("scavenger") + "|half|halves",
        bare=True,
        knows="eat eats eating ate heal gain back missiles max maximum plus off floor grab spent",
        anyone=True,
    ),
    Sentence(
        _regenerate,
        "regenerate",
        HOW_MANY,
        other_powers("regenerate", "mutant") + "|small|medium|large|giant|huge",
        bare=True,
        knows="heal healing heals walked walk moved moving back missiles",
        anyone=True,
    ),
    Sentence(
        _mastery,
        r"mastery|(?:re)?absorb\w*|catch\w*|(?:tear|tore|rip)\w* off",
        rf"{HOW_MANY}|costs?",
        other_powers("mastery") + "|legs?|limbs?|arms?",
        knows="off back gain lose chunk piece heal",
    ),
)
