"""The powers that throw a monster, and the swoop."""

from calculators.claydonia.powers.flight import Pass
from calculators.claydonia.powers.throw_opponent import OpponentCollision
from calculators.claydonia.powers.throw_self import SelfCollision
from calculators.core import facts
from calculators.core.wording import counted, percent
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import ODDS, OUTCOME, THEM
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.armament import envenomed, limbs
from referee.games.claydonia.questions.attacks import AVERAGE
from referee.games.claydonia.questions.blows import APPEARANCE, HURT, OWN, blow_worded, plus_appearance, with_target
from referee.games.claydonia.questions.bodies import WOUNDS
from referee.games.claydonia.questions.monsters import POISON, TARGET_HP, THE_HP, HitPoints, is_mine, other_powers


def _throw_self(said: Said) -> Position:
    given = said.fill(appearance=APPEARANCE)
    mine = is_mine(said, "throwself")
    if said.mentions(r"(?:now|currently|down to) (?:\w+ ){0,2}\d+"):  # Only the hit points of the moment count.
        said.take_all(r"(?:started|began) (?:on|at|with) #(?: hp)?")
    if not mine and len(said.names) > 1:
        said.decline()  # Whose hit points are whose is not read between two other players.
    own = said.get(HitPoints("a thrown monster on {} HP", own=mine, anyones=False))
    target = HitPoints(TARGET_HP.shown, own=not mine, wanted=TARGET_HP.wanted)
    if own and (aimed_at := said.need(target) if said.asks("kill") else said.get(target)):
        given["target_hp"] = aimed_at
    if not own and said.peek(r"# hp") and said.has(rf"(?:at|into|on) (?:{THEM}|{said.any_name}|me|a|some\w+) ~ # hp"):
        said.decline()
    if own is None and not said.has(r"\d+|full") and not said.asks(r"how (?:much|many)"):
        said.decline()
    given["hp"] = own or said.need(THE_HP)
    if said.mentions(r"(?:started|began) (?:on|at|with) \d+") and not said.peek(r"(?:started|began) \w+ _+ ~ now"):
        given["hp"] -= said.get(WOUNDS) or 0
    if "target_hp" not in given:  # Who is aimed at changes nothing then.
        said.has(rf"{THEM}|{said.any_name}|some(?:one|body)")

    def say(hit: SelfCollision) -> str:
        if said.asks("kill") and said.asks(ODDS):
            return (
                f"If the throw strikes, the chance of a kill is {percent(hit.kill_chance or 0)} on {hit.dice}d6, "
                "leaving out appearance."
            )
        own_dice = facts.number("claydonia.use-self-as-missile", "self_damage_dice")
        mean = f" ({hit.mean_damage:g} on average)" if said.asks(AVERAGE) else ""
        takes = [
            f"the target takes {hit.dice}d6{mean}{plus_appearance(given)}",
            f"the thrown monster takes {own_dice}d6 plus appearance",
        ]
        if mine and said.asks(r"(?:do|will|would) i take|to (?:me|myself)|hurt me"):
            takes.reverse()
        return f"Thrown on {given['hp']} HP, {takes[0]}, and {takes[1]}."

    return Position("claydonia.throw-self", given, say, ("claydonia.use-self-as-missile",))


def _throw_opponent(said: Said) -> Position:
    odds = said.asks(ODDS)
    hits = said.number(
        r"(?:hit|landed|connected)(?: \w+){0,2}? #(?: (?:out )?of(?: my)? \d)?(?: attacks?)?(?! hp)",
        r"#(?: of (?:my|his|her)(?: \d)?)? (?:successful )?(?:hits?|attacks? (?:hit|landed))",
    )
    hits = hits if hits is not None or not said.has("hit ~ twice") else 2
    attacks = limbs(said)
    if (odds and not attacks) or (not odds and hits is None):
        said.decline()
    said.note("Use Opponent As Missile")
    said.read += [] if odds else [counted(hits or 0, "hit")]

    def say(thrown: OpponentCollision) -> str:
        if odds:
            return f"The chance of the 3 hits that the throw needs is {percent(thrown.enough_hits_chance or 0)}."
        return f"With {hits} hits you can throw. {thrown.headline}" if thrown.allowed else thrown.headline

    if hits and hits > facts.number("claydonia.use-opponent-as-missile", "hits_needed"):
        said.decline()  # Whether the throw was passed up is the point then, and the entry has it.
    given = {"attacks": attacks} if odds else {"hits": hits}
    return Position("claydonia.throw-opponent", given, say, ("claydonia.use-opponent-as-missile",))


def _swoop(said: Said) -> Position:
    rolled = said.number(r"(?:rolled|got|came up|shows?) (?:a )?([1-6])(?! attacks| limbs)")
    if rolled and (most := said.number(r"# (?:attacks|limbs|attacking limbs)")):
        said.note(f"a {rolled} for the swoop's attacks; {counted(most, 'attack')} of your own")
        made = min(rolled, most, facts.number("claydonia.attack-limit", "attacks"))
        return fact(
            f"You make {counted(made, 'attack')}: the die gives {rolled}, up to your usual maximum of {most}.",
            "claydonia.flight",
        )
    if rolled or not said.asks(rf"{ODDS}|{AVERAGE}"):
        said.decline()
    given, attacks = with_target(said, said.fill(poison=POISON)), limbs(said)
    if not attacks and not said.asks(rf"{AVERAGE}|kill"):
        attacks = [{"size": "small"}]
        said.assume("one small limb, which does not change the odds")
    given["attacks"] = envenomed(said, attacks) if "poison" in given else attacks or said.decline()

    def say(swoop: Pass) -> str:
        if said.asks("kill"):
            return f"The chance of a kill is {percent(swoop.kill_chance or 0)}, with a failed swoop counted."
        if said.asks(AVERAGE):
            return f"The swoop averages {swoop.mean_damage:.1f} damage, with misses counted."
        return blow_worded(said, "swoop", "claydonia.flight", swoop, swoop.hit_chance, 0)

    return Position("claydonia.swoop", given, say, ("claydonia.flight",))


SENTENCES = (
    Sentence(
        _throw_self,
        "throwself",
        HURT,
        other_powers("throwself") + r"|off the \w+|missed|twice|again",
        bare=True,
        knows="weigh missile",
    ),
    Sentence(
        _throw_opponent,
        "throwopp",
        rf"{ODDS}|can \w+|enough|{OUTCOME}|damage",
        other_powers("throwopp") + "|off the table|4th|didnt|another attack|later|wait|keep attacking",
        OWN,
        bare=True,
        knows="throw missile another",
        anyone=True,
    ),
    Sentence(
        _swoop,
        "swoop",
        rf"{HURT}|how many",
        other_powers("swoop", "flight", "poison"),
        (r"# wings?",),
        knows="flight wings",
        anyone=True,
    ),
)
