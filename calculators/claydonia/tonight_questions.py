"""What Ask can say of a game of Claydonia in progress. It knows only the powers that have been revealed."""

from dataclasses import replace

from calculators.catalogue import calculators_of
from calculators.claydonia import tonight_tools as tools
from calculators.claydonia.health import last_gasp
from calculators.claydonia.monster import POISON, Design, build
from calculators.claydonia.tonight import BLOBS, CHARGE, STOMP, Arena, Body, Fighter
from calculators.claydonia.tonight_note import Note
from calculators.tonight.night import Night
from calculators.tonight.questions import Asked, Reply, Topic, are, in_turn, turn_order
from calculators.wording import counted, isolated, listed, percent
from rules_kb.loading import library

_HP = ("claydonia.hit-points",)


def named(night: Night | None, note: Note) -> dict[str, int | Body]:
    fighters = night.state.fighters if night else ()
    entered = {fighter.body.name: fighter.seat for fighter in fighters if fighter.body}
    return {body.name: body for body in note.monsters} | entered


def _fighters(asked: Asked) -> list[tuple[str, Fighter]]:
    """Those named, or else all. A divided monster is every one of its halves."""
    arena: Arena = asked.night.state
    found = []
    for thing in asked.things or arena.order:
        if isinstance(thing, Body):
            found.append((isolated(thing.name), tools.fresh(thing)))
        else:
            found += [(each.called(asked.night.match.shown), each) for each in arena.fighters if each.seat == thing]
    return found


def _health(asked: Asked) -> Reply:
    fighters = sorted(_fighters(asked), key=lambda pair: pair[1].hp * (1 if asked.has("least|lowest|weakest") else -1))
    if asked.things:
        said = (
            f"{name} {f'has {each.hp} HP' if tools.is_alive(each, asked.night) else 'is dead'}"
            for name, each in fighters
        )
        return Reply(f"{listed(said)}.", _HP)
    alive = [f"{name} {each.hp}" for name, each in fighters if tools.is_alive(each, asked.night)]
    dead = [name for name, each in fighters if not tools.is_alive(each, asked.night)]
    return Reply(f"Hit points: {', '.join(alive) or 'none left'}.{' ' + are(dead, 'dead') if dead else ''}", _HP)


def _alive(asked: Asked) -> Reply:
    if asked.things:
        return _health(asked)
    wanted = not asked.has("dead|died|out")
    names = [name for name, each in _fighters(asked) if tools.is_alive(each, asked.night) == wanted]
    return Reply(are(names, "still alive" if wanted else "dead"), ("claydonia.game-end",))


def _survives(asked: Asked) -> Reply | None:
    (name, fighter), *halves = _fighters(asked)
    if halves or len(asked.numbers) != 1:
        return None
    left = fighter.hp - asked.numbers[0]
    fate = f"leaves it on {left}" if left + last_gasp(asked.night.working) > 0 else "kills it"
    return Reply(f"{name} has {max(fighter.hp, 0)} HP, so {asked.numbers[0]} damage {fate}.", _HP)


def _meeting(asked: Asked, op: str) -> Reply | None:
    if len(fighters := _fighters(asked)) != 2 or len(set(map(str, asked.things))) != 2:
        return None
    (name, own), (other_name, other) = fighters
    for called, each in fighters:
        if not tools.is_alive(each, asked.night):
            return Reply(f"{called} is already dead.", _HP)
        if each.body is None and (each is own or op == "claydonia.duel"):
            return Reply(f"The attacks of {called} are not known. Name its monster on Tonight first.", _HP)
    inputs = tools.meeting(op, own, other)
    calculator = next(each for each in calculators_of("claydonia") if each.op == op)
    odds = calculator.run(asked.night.scenario(calculator.scenario, inputs))
    read = f"{name} on {own.hp} HP; {other_name} on {other.hp} HP; only powers that have been revealed"
    if op == "claydonia.duel":
        wins = (
            "" if odds.endless else f"{name}, going first, beats {other_name} {percent(odds.first_wins)} of the time."
        )
        return Reply(wins or odds.headline, ("claydonia.game-end",), read, op, inputs, odds)
    kills = f"has a {percent(odds.kill_chance)} chance to kill" if odds.kill_chance else "cannot kill"
    answer = (
        f"With one turn's attacks, {name} {kills} {other_name}, which has {other.hp} HP. "
        f"It deals {odds.mean_damage:.1f} on average."
    )
    return Reply(answer, ("claydonia.attack-sizes",), f"{read}; no missiles", op, inputs, odds)


def _dies(asked: Asked) -> Reply | None:
    """This kind of question names the target first."""
    return _meeting(replace(asked, things=asked.things[1::-1]), "claydonia.attack")


def _body(asked: Asked) -> Reply:
    (name, fighter), *_ = _fighters(asked)
    if fighter.body is None:
        return Reply(f"{name} is not known. Name it on Tonight first.", _HP)
    design = {"legs": fighter.body.legs, "limbs": fighter.body.attacks}
    monster = build(asked.night.scenario(Design, design | {"power": POISON if POISON in fighter.powers else None}))
    if asked.has("far|fast|speed"):
        pace = counted(monster.movement, "hand-span") if monster.movement else "as far as the Clay Master says"
        return Reply(f"With {counted(fighter.body.legs, 'leg')}, {name} moves {pace}.", ("claydonia.movement",))
    attacks = listed(f"{attack.dice}d6 on {attack.to_hit}+" for attack in monster.attacks)
    said = f"{name} attacks for {attacks}: {monster.mean_damage:.1f} damage a turn on average."
    return Reply(said, ("claydonia.attack-sizes",))


def _clay_master(asked: Asked) -> Reply | None:
    name = asked.night.match.start.clay_master
    return Reply(f"{isolated(name)} is tonight's Clay Master.", ("claydonia.clay-master",)) if name else None


def _turn(asked: Asked) -> Reply:
    arena: Arena = asked.night.state
    following = tools.next_turn(asked.night)
    then = f" {asked.name(following.seat)} is next." if following else ""
    return Reply(f"It is {asked.name(arena.turn)}'s turn, in round {arena.round}.{then}", ("claydonia.turn",))


def _order(asked: Asked) -> Reply | None:
    arena: Arena = asked.night.state
    alive = {arena.fighters[place].seat for place in tools.living(asked.night)}
    return in_turn(asked, [seat for seat in arena.order if seat in alive], "claydonia.initiative")


def _saved(asked: Asked) -> Reply:
    saved = (f"{name} has {counted(each.saved, 'attack')} saved" for name, each in _fighters(asked))
    return Reply(f"By tonight's notes, {listed(saved)} this round.", ("claydonia.counterattacks",))


def _powers(asked: Asked) -> Reply:
    shown = [
        f"{name} has revealed {listed((library()[power].title for power in each.powers), empty='no power')}"
        for name, each in _fighters(asked)
        if each.powers or asked.things
    ]
    return Reply(f"{'; '.join(shown) or 'No power has been revealed'}.", ("claydonia.declaring-powers",))


def _count(asked: Asked) -> Reply | None:
    cues = {STOMP: "stomps?", CHARGE: "charge", BLOBS: "blobs?", POISON: "poison"}
    power = next(power for power, cue in cues.items() if asked.has(cue))
    counts = [
        f"{name}: {count.text}."
        for name, each in _fighters(asked)
        if power in each.powers and (count := tools.count_of(power, each, asked.night))
    ]
    return Reply(" ".join(counts), (power,)) if counts else None


_MONSTER = "monster monsters claydonian creature guy"
_ODDS = f"{_MONSTER} can could will would a an odds chance chances that how likely to for against"
TOPICS = (
    Topic(_dies, "@ (?:monster )?(?:die|survive) if @", f"{_ODDS} die survive if attacks hits", (2, 3)),
    Topic(
        _body,
        "damage (?:can|does|do) @ (?:monster )?(?:do|deal)|are @ (?:monsters )?attacks$|how (?:far|fast) .*@|@ speed",
        f"{_MONSTER} how much damage can deal attacks far fast move moves speed",
        (1,),
    ),
    Topic(_clay_master, "whos? (?:is )?(?:the |our )?clay ?master", "clay master claymaster"),
    Topic(
        lambda asked: _meeting(asked, "claydonia.attack"),
        "@ .*(?:kills?|killing|finish|finishes|shot|take out) .*@|damage (?:\\w+ )?@ .*(?:to|against) @",
        f"{_ODDS} kill kills killing finish finishes take out off one shot turn round next attack attacks hit hits "
        "much damage "
        "deal if",
        (2,),
    ),
    Topic(
        lambda asked: _meeting(asked, "claydonia.duel"),
        "@ .*(?:beats?|vs|versus|against|or|v) .*@|(?:duel|fight) .*@ .*@",
        f"{_ODDS} beat beats vs versus v or win wins duel fight between",
        (2,),
    ),
    Topic(
        _survives,
        "@ .*(?:survives?|takes?|took) #|# (?:damage )?kills? @",
        f"# {_MONSTER} can will would if survive survives take takes took damage kill kills dead die he she they",
        (1,),
    ),
    Topic(
        _count,
        "stomps? .*left|stomps left|stomps .*@|(?:can|may) @ .*(?:stomp|charge)|charge ready|blobs .*@",
        f"{_MONSTER} how many can may when stomp stomps charge ready blobs left used thrown round turn",
        (0, 1),
    ),
    Topic(
        _saved,
        "(?:attacks|counterattacks) .*@.*(?:saved|left)|saved attacks .*@|@ saved attacks|can @ .*counter(?:attack)?",
        f"{_MONSTER} how many attacks counterattacks saved left can counter counterattack",
        (1,),
    ),
    Topic(
        _powers,
        "@ .*powers?|powers? .*@|powers? .*(?:revealed|known)|@ (?:have|got) poison",
        f"{_MONSTER} power powers poison been revealed known",
        (0, 1),
    ),
    Topic(
        _alive,
        "(?:who|whos|is @|am @|which|how many)(?: .*)? (?:alive|dead|died|standing|out)|"
        "(?:who|whos) (?:is )?(?:left|still in)",
        f"{_MONSTER} alive dead died standing out left how many nearly almost",
        (0, 1),
    ),
    Topic(
        _health,
        "(?:hp|health|hit points|hitpoints|life) .*(?:@|everyone|left)|"
        "(?:@|everyones|most|least|lowest|highest) .*(?:hp|health|hit points|hitpoints|life)|"
        "(?:whats|what is|what are|current) (?:the )?scores?|^scores?$|winning|weakest|how (?:hurt|healthy) is @|"
        "hows (?:@|everyone)|(?:@|everyone) on$|what monsters",
        f"{_MONSTER} how hows much many hp health hit points hitpoints life left on most least lowest highest score "
        "scores winning weakest hurt healthy doing",
        (0, 1, 2),
        once_over=True,
    ),
    turn_order(_order),
    Topic(
        _turn,
        "(?:whose|whos) (?:turn|go)|(?:who|whos) (?:is |goes )?(?:next|up)|(?:what|which) round|is it @ (?:turn|go)",
        "turn go goes next up round on",
        (0, 1),
    ),
)
