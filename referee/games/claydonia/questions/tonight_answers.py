"""What Ask can say of a game of Claydonia in progress. It knows only the powers that have been revealed."""

from dataclasses import replace
from typing import NamedTuple

from calculators.claydonia.attack import TurnOdds
from calculators.claydonia.duel import DuelOdds
from calculators.claydonia.health import last_gasp
from calculators.claydonia.monster import POISON, REGENERATE, VAMPIRIC, Design, build
from calculators.claydonia.tonight import tools
from calculators.claydonia.tonight.meetings import MEETINGS, Pair
from calculators.claydonia.tonight.note import Note
from calculators.claydonia.tonight.state import BLOBS, CHARGE, STOMP, Arena, Body, Fighter
from calculators.claydonia.tonight.tools import ClaydoniaNight
from calculators.core.dice import SIDES
from calculators.core.wording import counted, isolated, listed, percent
from referee.asking.positions.position import Position, fact
from referee.asking.tonight.asked import Asked
from referee.asking.tonight.topics import are, extreme, whose_reading
from rules_kb.loading import library

_Asked = Asked[Arena, Note]

_HP = "claydonia.hit-points"
_STOMP_LIMIT = "claydonia.dispute.stomp-limit"
_IN_THE_ODDS = (POISON, REGENERATE, VAMPIRIC, "claydonia.endurance", "claydonia.mutation")


def _fighters(asked: _Asked) -> list[tuple[str, Fighter]]:
    """Return the monsters that were named, or else all, each after its name. A divided monster gives every half."""
    arena = asked.night.state
    found = []
    for thing in asked.things or arena.in_game:
        if isinstance(thing, Body):
            found.append((isolated(thing.name), tools.fresh(thing)))
        else:
            found += [(each.called(asked.night.match.shown), each) for each in arena.fighters if each.seat == thing]
    return found


def health(asked: _Asked) -> Position:
    if len(asked.things) == 1 and asked.has("most|least|winning|losing|weakest|healthiest"):
        asked = replace(asked, things=())
    fighters = sorted(_fighters(asked), key=lambda pair: pair[1].hp, reverse=not asked.has("least|weakest|losing"))
    alive = {name: each.hp for name, each in fighters if tools.is_alive(each, asked.night)}
    lead = extreme(asked, alive, "hit points")
    if asked.things:
        said = (f"{name} has {alive[name]} HP" if name in alive else f"{name} is dead" for name, _ in fighters)
        return fact(f"{lead}{listed(said)}.", _HP)
    dead = [name for name, _ in fighters if name not in alive]
    points = ", ".join(f"{name} {hp}" for name, hp in alive.items()) or "none left"
    return fact(f"{lead}Hit points: {points}.{' ' + are(dead, 'dead') if dead else ''}", _HP)


def wounds(asked: _Asked) -> Position:
    said = (
        f"{name} is on {each.hp} of its starting {each.starting_hp} HP, {max(each.starting_hp - each.hp, 0)} down"
        if tools.is_alive(each, asked.night)
        else f"{name} is dead"
        for name, each in _fighters(asked)
    )
    return fact(f"{'; '.join(said)}.", _HP)


def who_is_alive(asked: _Asked) -> Position:
    if asked.things:
        return health(asked)
    wanted = asked.has("dead|died|out|killed") == asked.has("not")
    names = [name for name, each in _fighters(asked) if tools.is_alive(each, asked.night) == wanted]
    return fact(are(names, "still alive" if wanted else "dead"), "claydonia.game-end")


def survives(asked: _Asked) -> Position | None:
    """Say what some damage does to the monster that is named last. With no number, say what would kill it."""
    (name, fighter), *halves = _fighters(replace(asked, things=asked.things[-1:]))
    if halves or len(asked.numbers) > 1 or len(set(map(str, asked.things[1:]))) > 1:
        return None
    may_be_to_hit = asked.has("rolled") and not asked.has("damage") and max(asked.numbers, default=0) <= 2 * SIDES
    if may_be_to_hit or asked.has("# hits?(?! @)"):
        return None
    if not tools.is_alive(fighter, asked.night):
        return fact(f"{name} is already dead.", _HP)
    lethal = fighter.hp + last_gasp(asked.night.working)
    damage = asked.numbers[0] if asked.numbers else lethal
    fate = f"leaves it on {fighter.hp - damage}" if damage < lethal else "kills it"
    return fact(f"{name} has {fighter.hp} HP, so {damage} damage {fate}.", _HP)


def _left_out(*fighters: Fighter) -> str:
    powers = {library()[power].title for each in fighters for power in each.powers if power not in _IN_THE_ODDS}
    return f" That leaves out {listed(sorted(powers))}." if powers else ""


class _Opponents(NamedTuple):
    """Two monsters whose odds can be worked out, each with what it is called."""

    name: str
    own: Fighter
    other_name: str
    other: Fighter

    @property
    def read(self) -> str:
        both = f"{self.name} on {self.own.hp} HP; {self.other_name} on {self.other.hp} HP"
        return f"{both}; only powers that have been revealed"


def _opponents(asked: _Asked, *, both_attack: bool) -> _Opponents | Position | None:
    """Return the two monsters that were named, or else the fact that says why they have no odds."""
    if len(set(map(str, asked.things))) != 2:
        return None
    fighters = _fighters(asked)
    divided = list(dict.fromkeys(asked.name(each.seat) for _, each in fighters if each.half))
    if divided:
        return fact(f"The monster of {listed(divided)} has divided, so choose a half on Tonight for the odds.", _HP)
    if len(fighters) != 2:
        return None
    pair = _Opponents(*fighters[0], *fighters[1])
    for name, each in fighters:
        if not tools.is_alive(each, asked.night):
            return fact(f"{name} is already dead.", _HP)
        if each.form is None and (each is pair.own or both_attack):
            return fact(f"The attacks of {name} are not known. Name its monster on Tonight first.", _HP)
    return pair


def _players(asked: _Asked) -> dict[str, object]:
    """Return the two monsters that were named, as a calculator's page knows them."""
    place_of = asked.night.state.place_of
    who, whom = (tools.KEPT + thing.name if isinstance(thing, Body) else place_of(thing) for thing in asked.things)
    return {"who": who, "whom": whom}


def attack(asked: _Asked) -> Position | None:
    """Give the odds that the first monster named kills the second with one turn's attacks."""
    pair = _opponents(asked, both_attack=False)
    if not isinstance(pair, _Opponents):
        return pair

    def say(odds: TurnOdds) -> str:
        kills = f"has a {percent(odds.kill_chance)} chance to kill" if odds.kill_chance else "cannot kill"
        return (
            f"With one turn's attacks, {pair.name} {kills} {pair.other_name}, which has {pair.other.hp} HP. "
            f"It deals {odds.mean_damage:.1f} on average.{_left_out(pair.own)}"
        )

    inputs = MEETINGS["claydonia.attack"].inputs(Pair(pair.own, pair.other))
    read = f"{pair.read}; no missiles"
    return Position("claydonia.attack", inputs, say, ("claydonia.attack-sizes",), read, _players(asked))


def duel(asked: _Asked) -> Position | None:
    """Give the odds that the first monster named beats the second, going first."""
    pair = _opponents(asked, both_attack=True)
    if not isinstance(pair, _Opponents):
        return pair

    def say(odds: DuelOdds) -> str:
        if odds.endless or odds.first_wins is None:
            return odds.headline + _left_out(pair.own, pair.other)
        wins = f"{pair.name}, going first, beats {pair.other_name} {percent(odds.first_wins)} of the time."
        return wins + _left_out(pair.own, pair.other)

    inputs = MEETINGS["claydonia.duel"].inputs(Pair(pair.own, pair.other))
    return Position("claydonia.duel", inputs, say, ("claydonia.game-end",), pair.read, _players(asked))


def dies(asked: _Asked) -> Position | None:
    """Give the odds of an attack for "will Bob die to Ann", which names the target first."""
    if asked.things[2:] not in ((), asked.things[:1]):
        return None
    return attack(replace(asked, things=(asked.things[1], asked.things[0])))


def body(asked: _Asked) -> Position | None:
    (name, fighter), *_ = _fighters(asked)
    if fighter.half or fighter.is_split:  # Each half has the attacks and movement of its new form.
        return None
    if not tools.is_alive(fighter, asked.night):
        return fact(f"{name} is dead.", _HP)
    if fighter.body is None:
        return fact(f"{name} is not known. Name it on Tonight first.", _HP) if asked.by_name else None
    design = {"legs": fighter.body.legs, "limbs": fighter.body.attacks}
    monster = build(asked.night.scenario(Design, design | {"power": POISON if POISON in fighter.powers else None}))
    if asked.has("missiles?"):
        missiles = listed((f"{dice}d6" for dice in fighter.body.missiles), empty="none")
        return fact(f"The missiles that {name} started with: {missiles}.", "claydonia.missile-damage")
    if asked.has("far|fast|speed|legs|movement|spans"):
        if "claydonia.flight" in fighter.powers:  # Its wings are not noted.
            return None
        pace = counted(monster.movement, "hand-span") if monster.movement else "as far as the Clay Master says"
        return fact(f"With {counted(fighter.body.legs, 'leg')}, {name} moves {pace}.", "claydonia.movement")
    attacks = listed(f"{attack.dice}d6 on {attack.to_hit}+" for attack in monster.attacks)
    damage = f"{monster.mean_damage:.1f} damage a turn on average"
    said = f"{name} has {counted(len(monster.attacks), 'attack')}, for {attacks}: {damage}."
    return fact(said, "claydonia.attack-sizes")


def owners(asked: _Asked) -> Position:
    said = (name if each.body else f"{name} (not named yet)" for name, each in _fighters(asked))
    return fact(f"{'That is' if asked.things else 'The monsters are'} {listed(said)}.", _HP)


def clay_master(asked: _Asked) -> Position | None:
    name = asked.night.match.start.clay_master
    return fact(f"{isolated(name)} is tonight's Clay Master.", "claydonia.clay-master") if name else None


def turn(asked: _Asked) -> Position:
    arena = asked.night.state
    following = tools.next_turn(asked.night)
    then = f" {asked.name(following.seat)} is next." if following else ""
    if arena.turn not in order(asked.night):
        return fact(f"The turn was {asked.name(arena.turn)}'s, whose monster is dead.{then}", "claydonia.turn")
    return fact(f"It is {asked.name(arena.turn)}'s turn, in round {arena.round}.{then}", "claydonia.turn")


def order(night: ClaydoniaNight) -> list[int]:
    return list(dict.fromkeys(night.state.fighters[place].seat for place in tools.living(night)))


def saved_attacks(asked: _Asked) -> Position | None:
    if asked.has("can @") and not asked.by_name and not asked.has("still|now"):
        return None
    living = [each for _, each in _fighters(asked) if tools.is_alive(each, asked.night)]
    if any(each.form is None and not each.spent for each in living):  # Its attacks are not noted.
        return None
    saved = (
        f"{name} has {counted(each.saved, 'attack')} saved this round"
        if tools.is_alive(each, asked.night)
        else f"{name} is dead"
        for name, each in _fighters(asked)
    )
    return fact(f"{listed(saved)}.", "claydonia.counterattacks")


def revealed(asked: _Asked) -> Position:
    shown = [
        f"{name} has revealed {listed((library()[power].title for power in each.powers), empty='no power')}"
        for name, each in _fighters(asked)
        if each.powers or asked.things
    ]
    return fact(f"{'; '.join(shown) or 'No power has been revealed'}.", "claydonia.declaring-powers")


def uses_left(asked: _Asked) -> Position | None:
    cues = {STOMP: "stomps?|stomped", CHARGE: "charge", BLOBS: "blobs?"}
    power = next(power for power, cue in cues.items() if asked.has(cue))
    having = [(name, each) for name, each in _fighters(asked) if power in each.powers]
    counts = [
        f"{name}: {count.text}." if tools.is_alive(each, asked.night) else f"{name} is dead."
        for name, each in having
        if (count := tools.count_of(power, each, asked.night))
    ]
    if power == STOMP and any(not use.hit for _, each in having for use in each.uses_of(STOMP)):
        counts.append(f"Whether a miss uses one up goes by {whose_reading(asked, _STOMP_LIMIT)}.")
        return fact(" ".join(counts), power, _STOMP_LIMIT)
    return fact(" ".join(counts), power) if counts else None
