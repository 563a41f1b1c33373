"""What Ask can say of a game of Claydonia in progress. It knows only the powers that have been revealed."""

from dataclasses import replace

from calculators.claydonia.health import last_gasp
from calculators.claydonia.monster import POISON, REGENERATE, VAMPIRIC, Design, build
from calculators.claydonia.tonight import tools
from calculators.claydonia.tonight.meetings import MEETINGS, Pair
from calculators.claydonia.tonight.state import BLOBS, CHARGE, STOMP, Arena, Body, Fighter
from calculators.core.dice import SIDES
from calculators.core.wording import counted, isolated, listed, percent
from calculators.registry import calculators_of
from calculators.tonight.night import Night
from referee.asking.tonight.asked import Asked, Reply
from referee.asking.tonight.topics import are, extreme, whose_reading
from rules_kb.loading import library

_HP = ("claydonia.hit-points",)
_STOMP_LIMIT = "claydonia.dispute.stomp-limit"
_IN_THE_ODDS = (POISON, REGENERATE, VAMPIRIC, "claydonia.endurance", "claydonia.mutation")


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


def health(asked: Asked) -> Reply:
    if len(asked.things) == 1 and asked.has("most|least|winning|losing|weakest|healthiest"):
        asked = replace(asked, things=())
    fighters = sorted(_fighters(asked), key=lambda pair: pair[1].hp * (1 if asked.has("least|weakest|losing") else -1))
    alive = {name: each.hp for name, each in fighters if tools.is_alive(each, asked.night)}
    lead = extreme(asked, alive, "hit points")
    if asked.things:
        said = (f"{name} has {alive[name]} HP" if name in alive else f"{name} is dead" for name, _ in fighters)
        return Reply(f"{lead}{listed(said)}.", _HP)
    dead = [name for name, _ in fighters if name not in alive]
    points = ", ".join(f"{name} {hp}" for name, hp in alive.items()) or "none left"
    return Reply(f"{lead}Hit points: {points}.{' ' + are(dead, 'dead') if dead else ''}", _HP)


def wounds(asked: Asked) -> Reply:
    said = (
        f"{name} is on {each.hp} of its starting {each.starting_hp} HP, {max(each.starting_hp - each.hp, 0)} down"
        if tools.is_alive(each, asked.night)
        else f"{name} is dead"
        for name, each in _fighters(asked)
    )
    return Reply(f"{'; '.join(said)}.", _HP)


def who_is_alive(asked: Asked) -> Reply:
    if asked.things:
        return health(asked)
    wanted = asked.has("dead|died|out|killed") == asked.has("not")
    names = [name for name, each in _fighters(asked) if tools.is_alive(each, asked.night) == wanted]
    return Reply(are(names, "still alive" if wanted else "dead"), ("claydonia.game-end",))


def survives(asked: Asked) -> Reply | None:
    """The monster that is hit is named last. With no number, it is what would kill."""
    (name, fighter), *halves = _fighters(replace(asked, things=asked.things[-1:]))
    if halves or len(asked.numbers) > 1 or len(set(map(str, asked.things[1:]))) > 1:
        return None
    may_be_to_hit = asked.has("rolled") and not asked.has("damage") and max(asked.numbers, default=0) <= 2 * SIDES
    if may_be_to_hit or asked.has("# hits?(?! @)"):
        return None
    if not tools.is_alive(fighter, asked.night):
        return Reply(f"{name} is already dead.", _HP)
    lethal = fighter.hp + last_gasp(asked.night.working)
    damage = asked.numbers[0] if asked.numbers else lethal
    fate = f"leaves it on {fighter.hp - damage}" if damage < lethal else "kills it"
    return Reply(f"{name} has {fighter.hp} HP, so {damage} damage {fate}.", _HP)


def _left_out(*fighters: Fighter) -> str:
    powers = {library()[power].title for each in fighters for power in each.powers if power not in _IN_THE_ODDS}
    return f" That leaves out {listed(sorted(powers))}." if powers else ""


def meeting(asked: Asked, op: str) -> Reply | None:
    if len(set(map(str, asked.things))) != 2:
        return None
    fighters = _fighters(asked)
    if divided := list(dict.fromkeys(asked.name(each.seat) for _, each in fighters if each.half)):
        return Reply(f"The monster of {listed(divided)} has divided, so choose a half on Tonight for the odds.", _HP)
    if len(fighters) != 2:
        return None
    (name, own), (other_name, other) = fighters
    for called, each in fighters:
        if not tools.is_alive(each, asked.night):
            return Reply(f"{called} is already dead.", _HP)
        if each.form is None and (each is own or op == "claydonia.duel"):
            return Reply(f"The attacks of {called} are not known. Name its monster on Tonight first.", _HP)
    inputs = MEETINGS[op].inputs(Pair(own, other))
    calculator = next(each for each in calculators_of("claydonia") if each.op == op)
    odds = calculator.run(asked.night.scenario(calculator.scenario, inputs))
    read = f"{name} on {own.hp} HP; {other_name} on {other.hp} HP; only powers that have been revealed"
    keys = (tools.KEPT + thing.name if isinstance(thing, Body) else thing for thing in asked.things)
    players: dict[str, object] = dict(zip(("who", "whom"), keys, strict=True))
    if op == "claydonia.duel":
        wins = (
            "" if odds.endless else f"{name}, going first, beats {other_name} {percent(odds.first_wins)} of the time."
        )
        answer = (wins or odds.headline) + _left_out(own, other)
        return Reply(answer, ("claydonia.game-end",), read, op, inputs, odds, players=players)
    kills = f"has a {percent(odds.kill_chance)} chance to kill" if odds.kill_chance else "cannot kill"
    answer = (
        f"With one turn's attacks, {name} {kills} {other_name}, which has {other.hp} HP. "
        f"It deals {odds.mean_damage:.1f} on average.{_left_out(own)}"
    )
    return Reply(answer, ("claydonia.attack-sizes",), f"{read}; no missiles", op, inputs, odds, players=players)


def dies(asked: Asked) -> Reply | None:
    """This kind of question names the target first."""
    if asked.things[2:] not in ((), asked.things[:1]):
        return None
    return meeting(replace(asked, things=asked.things[1::-1]), "claydonia.attack")


def body(asked: Asked) -> Reply | None:
    (name, fighter), *_ = _fighters(asked)
    if fighter.half or fighter.is_split:  # Each half has the attacks and movement of its new form.
        return None
    if not tools.is_alive(fighter, asked.night):
        return Reply(f"{name} is dead.", _HP)
    if fighter.body is None:
        return Reply(f"{name} is not known. Name it on Tonight first.", _HP) if asked.by_name else None
    design = {"legs": fighter.body.legs, "limbs": fighter.body.attacks}
    monster = build(asked.night.scenario(Design, design | {"power": POISON if POISON in fighter.powers else None}))
    if asked.has("missiles?"):
        missiles = listed((f"{dice}d6" for dice in fighter.body.missiles), empty="none")
        return Reply(f"The missiles that {name} started with: {missiles}.", ("claydonia.missile-damage",))
    if asked.has("far|fast|speed|legs|movement|spans"):
        if "claydonia.flight" in fighter.powers:  # Its wings are not noted.
            return None
        pace = counted(monster.movement, "hand-span") if monster.movement else "as far as the Clay Master says"
        return Reply(f"With {counted(fighter.body.legs, 'leg')}, {name} moves {pace}.", ("claydonia.movement",))
    attacks = listed(f"{attack.dice}d6 on {attack.to_hit}+" for attack in monster.attacks)
    damage = f"{monster.mean_damage:.1f} damage a turn on average"
    said = f"{name} has {counted(len(monster.attacks), 'attack')}, for {attacks}: {damage}."
    return Reply(said, ("claydonia.attack-sizes",))


def owners(asked: Asked) -> Reply:
    said = (name if each.body else f"{name} (not named yet)" for name, each in _fighters(asked))
    return Reply(f"{'That is' if asked.things else 'The monsters are'} {listed(said)}.", _HP)


def clay_master(asked: Asked) -> Reply | None:
    name = asked.night.match.start.clay_master
    return Reply(f"{isolated(name)} is tonight's Clay Master.", ("claydonia.clay-master",)) if name else None


def turn(asked: Asked) -> Reply:
    arena: Arena = asked.night.state
    following = tools.next_turn(asked.night)
    then = f" {asked.name(following.seat)} is next." if following else ""
    if arena.turn not in order(asked.night):
        return Reply(f"The turn was {asked.name(arena.turn)}'s, whose monster is dead.{then}", ("claydonia.turn",))
    return Reply(f"It is {asked.name(arena.turn)}'s turn, in round {arena.round}.{then}", ("claydonia.turn",))


def order(night: Night) -> list[int]:
    return list(dict.fromkeys(night.state.fighters[place].seat for place in tools.living(night)))


def saved_attacks(asked: Asked) -> Reply | None:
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
    return Reply(f"{listed(saved)}.", ("claydonia.counterattacks",))


def revealed(asked: Asked) -> Reply:
    shown = [
        f"{name} has revealed {listed((library()[power].title for power in each.powers), empty='no power')}"
        for name, each in _fighters(asked)
        if each.powers or asked.things
    ]
    return Reply(f"{'; '.join(shown) or 'No power has been revealed'}.", ("claydonia.declaring-powers",))


def uses_left(asked: Asked) -> Reply | None:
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
        return Reply(" ".join(counts), (power, _STOMP_LIMIT))
    return Reply(" ".join(counts), (power,)) if counts else None
