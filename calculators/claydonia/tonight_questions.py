"""What Ask can say of a game of Claydonia in progress. It knows only the powers that have been revealed."""

from dataclasses import replace

from calculators.catalogue import calculators_of
from calculators.claydonia import tonight_tools as tools
from calculators.claydonia.health import last_gasp
from calculators.claydonia.monster import POISON, Design, build
from calculators.claydonia.tables import all_powers
from calculators.claydonia.tonight import BLOBS, CHARGE, STOMP, Arena, Body, Fighter
from calculators.claydonia.tonight_note import Note
from calculators.dice import SIDES
from calculators.tonight.asked import Asked, Reply, Topic, plain
from calculators.tonight.night import Night
from calculators.tonight.questions import SCORE, are, extreme, turns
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


def _wounds(asked: Asked) -> Reply:
    said = (
        f"{name} is on {each.hp} of its starting {each.starting_hp} HP, {max(each.starting_hp - each.hp, 0)} down"
        if tools.is_alive(each, asked.night)
        else f"{name} is dead"
        for name, each in _fighters(asked)
    )
    return Reply(f"{'; '.join(said)}.", _HP)


def _alive(asked: Asked) -> Reply:
    if asked.things:
        return _health(asked)
    wanted = asked.has("dead|died|out|killed") == asked.has("not")
    names = [name for name, each in _fighters(asked) if tools.is_alive(each, asked.night) == wanted]
    return Reply(are(names, "still alive" if wanted else "dead"), ("claydonia.game-end",))


def _survives(asked: Asked) -> Reply | None:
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
    keys = (tools.KEPT + thing.name if isinstance(thing, Body) else thing for thing in asked.things)
    players: dict[str, object] = dict(zip(("who", "whom"), keys, strict=True))
    if op == "claydonia.duel":
        wins = (
            "" if odds.endless else f"{name}, going first, beats {other_name} {percent(odds.first_wins)} of the time."
        )
        return Reply(wins or odds.headline, ("claydonia.game-end",), read, op, inputs, odds, players=players)
    kills = f"has a {percent(odds.kill_chance)} chance to kill" if odds.kill_chance else "cannot kill"
    answer = (
        f"With one turn's attacks, {name} {kills} {other_name}, which has {other.hp} HP. "
        f"It deals {odds.mean_damage:.1f} on average."
    )
    return Reply(answer, ("claydonia.attack-sizes",), f"{read}; no missiles", op, inputs, odds, players=players)


def _dies(asked: Asked) -> Reply | None:
    """This kind of question names the target first."""
    if asked.things[2:] not in ((), asked.things[:1]):
        return None
    return _meeting(replace(asked, things=asked.things[1::-1]), "claydonia.attack")


def _body(asked: Asked) -> Reply | None:
    (name, fighter), *_ = _fighters(asked)
    if fighter.half:  # Each half has the attacks and movement of its new form.
        return None
    if fighter.body is None:
        return Reply(f"{name} is not known. Name it on Tonight first.", _HP) if asked.by_name else None
    design = {"legs": fighter.body.legs, "limbs": fighter.body.attacks}
    monster = build(asked.night.scenario(Design, design | {"power": POISON if POISON in fighter.powers else None}))
    if asked.has("missiles?"):
        missiles = listed((f"{dice}d6" for dice in fighter.body.missiles), empty="none")
        return Reply(f"The missiles that {name} started with: {missiles}.", ("claydonia.missile-damage",))
    if asked.has("far|fast|speed|legs|movement|spans"):
        pace = counted(monster.movement, "hand-span") if monster.movement else "as far as the Clay Master says"
        return Reply(f"With {counted(fighter.body.legs, 'leg')}, {name} moves {pace}.", ("claydonia.movement",))
    attacks = listed(f"{attack.dice}d6 on {attack.to_hit}+" for attack in monster.attacks)
    damage = f"{monster.mean_damage:.1f} damage a turn on average"
    said = f"{name} has {counted(len(monster.attacks), 'attack')}, for {attacks}: {damage}."
    return Reply(said, ("claydonia.attack-sizes",))


def _owners(asked: Asked) -> Reply:
    said = (name if each.body else f"{name} (not named yet)" for name, each in _fighters(asked))
    return Reply(f"{'That is' if asked.things else 'The monsters are'} {listed(said)}.", _HP)


def _clay_master(asked: Asked) -> Reply | None:
    name = asked.night.match.start.clay_master
    return Reply(f"{isolated(name)} is tonight's Clay Master.", ("claydonia.clay-master",)) if name else None


def _turn(asked: Asked) -> Reply:
    arena: Arena = asked.night.state
    following = tools.next_turn(asked.night)
    then = f" {asked.name(following.seat)} is next." if following else ""
    return Reply(f"It is {asked.name(arena.turn)}'s turn, in round {arena.round}.{then}", ("claydonia.turn",))


def _order(night: Night) -> list[int]:
    return list(dict.fromkeys(night.state.fighters[place].seat for place in tools.living(night)))


def _saved(asked: Asked) -> Reply | None:
    if asked.has("can @") and not asked.by_name and not asked.has("still|now"):
        return None
    saved = (
        f"{name} has {counted(each.saved, 'attack')} saved this round"
        if tools.is_alive(each, asked.night)
        else f"{name} is dead"
        for name, each in _fighters(asked)
    )
    return Reply(f"{listed(saved)}.", ("claydonia.counterattacks",))


def _powers(asked: Asked) -> Reply:
    shown = [
        f"{name} has revealed {listed((library()[power].title for power in each.powers), empty='no power')}"
        for name, each in _fighters(asked)
        if each.powers or asked.things
    ]
    return Reply(f"{'; '.join(shown) or 'No power has been revealed'}.", ("claydonia.declaring-powers",))


def _count(asked: Asked) -> Reply | None:
    cues = {STOMP: "stomps?|stomped", CHARGE: "charge", BLOBS: "blobs?"}
    power = next(power for power, cue in cues.items() if asked.has(cue))
    counts = [
        f"{name}: {count.text}."
        for name, each in _fighters(asked)
        if power in each.powers and (count := tools.count_of(power, each, asked.night))
    ]
    return Reply(" ".join(counts), (power,)) if counts else None


_ODDS = "monster can will a an odds chance chances probability that how many likely to for against good"
_POWERS = [" ".join(plain(library()[power].title)).removeprefix("the ") for power in all_powers()]
TOPICS = (
    Topic(
        _dies,
        "@ (?:monster )?(?:die|dead|survive|live) (?:if |to |from |against )?(?:a turn of |an attack from )?@|"
        "killed by @",
        f"{_ODDS} die dead survive live if from turn attack attacks hits be get killed by",
        (2, 3),
    ),
    Topic(
        _survives,
        "@ .*(?:survives?|takes?|took) #|# (?:damage |hp )?(?:enough to )?kills? @|(?:hits?|# (?:damage )?to) @ .*#|"
        "(?:deals?|do|does|rolled) # (?:damage )?(?:to|against|on) @|^how many .*to (?:kill|finish off|finish) @",
        "# monster can will if survive survives take takes took damage kill kills dead die he she they enough to hit "
        "hits for deal deals rolled against how many hp left need needs finish off most",
        (1, 2, 3),
        unless="# monster|how many (?:hits|die)",
        of_past=True,
    ),
    Topic(
        _body,
        "damage (?:can|does|do|will) @ (?:monster )?(?:do|deal)|"
        "what (?:is @ (?:monster )?attacks$|attacks (?:does|do) @)|"
        "what die .*@ .*roll|what does @ (?:monster )?hit for|how fast .*@|how (?:far|hard) (?:can|does|do|will) @|"
        "@ (?:monster )?(?:speed|movement)|"
        "(?:attacks|legs|missiles) (?:does|do|has) @ (?:monster )?has$|spans .*@ .*move|@ (?:monster )?has .*missiles",
        "monster how many damage can will deal attacks fast hard hit move moves movement speed legs missiles get hand "
        "spans a turn per on average any die roll",
        (1,),
        unless="how far .*(?:hit|missiles)",
    ),
    Topic(_clay_master, "(?:who|is @) (?:is )?(?:the |our )?clay ?master", "clay master claymaster", (0, 1)),
    Topic(
        lambda asked: _meeting(asked, "claydonia.attack"),
        "@ .*(?:kills?|killing|finish|finishes|shot|take out) .*@|damage (?:\\w+ )?@ .*(?:to|against) @",
        f"{_ODDS} kill kills killing finish finishes take out off one shot turn round next attack attacks hit hits "
        "damage deal if goes enough",
        (2,),
        unless="damage .*take|one (?:hit|attack)|how many (?:hits|attacks)",
    ),
    Topic(
        lambda asked: _meeting(asked, "claydonia.duel"),
        "@ .*@ & beats?|beating|vs|versus|v|wins?|duel|fight|stronger|(?:odds|chances?) .*against",
        f"{_ODDS} beat beats beating vs versus v or win wins duel fight between stronger with",
        (2,),
    ),
    Topic(
        _count,
        "(?:stomps?|blobs?) .*(?:left|@)|@ .*(?:stomps?|stomped|charge|blobs?)|charge ready",
        "monster how many can when stomp stomps stomped charge ready blobs death left used use thrown round turn any a "
        "times next",
        (0, 1),
        unless="been stomped",
        of_past=True,
    ),
    Topic(
        _saved,
        "(?:attacks?|counterattacks?) & saved|left|has .*counterattacks?",
        "monster how many attacks attack counterattack counterattacks saved left can any round for",
        (1,),
    ),
    Topic(
        _saved,
        "can @ (?:monster )?(?:still )?(?:counter|counterattack|hit back)",
        "monster can counter counterattack attack hit back",
        (1,),
    ),
    Topic(_saved, "who & attacks? saved|saved (?:an? |any )?attacks?", "attacks attack saved a an any"),
    Topic(
        _powers,
        "@ .*powers?|powers? .*@|(?:what|which|any|who) .*(?:powers? .*(?:revealed|known)|revealed)|"
        f"(?:who|@)(?: monster)? has (?:has )?(?:the )?(?:{'|'.join(_POWERS)})",
        f"monster power powers special been revealed known any a their {' '.join(_POWERS)}",
        (0, 1),
        of_past=True,
    ),
    Topic(
        _wounds,
        "damage .*@ .*taken?|hp .*@ .*lost|hp did @ .*start|@ .*(?:max|maximum|starting|full) hp|"
        "how (?:badly )?hurt is @|"
        "is @ (?:monster )?(?:hurt|wounded|damaged)",
        "monster how many damage taken take hp lost start with on max maximum starting full hurt badly wounded damaged",
        (1,),
        of_past=True,
    ),
    Topic(
        _health,
        "hp .*(?:@|everyone)|(?:@|everyone|most|least) .*hp|hp left$|^(?:current )?hp(?: score)?$|"
        "(?:who|which|is @).* (?:weakest|healthiest)|how (?:healthy |low )?is (?:@|everyone)|"
        "what is (?:@|everyone) (?:monster )?on$|"
        "how close .*@ .*(?:dying|death|dead)",
        "monster how many hp left on most least score weakest healthiest healthy low doing or than close to dying "
        "death dead",
        (0, 1, 2),
        once_over=True,
    ),
    Topic(_health, f"{SCORE}|is @ .*(?:winning|losing)", "monster score winning losing or", (0, 1, 2), once_over=True),
    Topic(
        lambda asked: _health(replace(asked, text="least")),
        "who is (?:closest to|nearly|almost|about to) (?:dying|death|dead|die)",
        "closest to nearly almost about dying death dead die",
    ),
    Topic(
        _alive,
        "(?:who|(?:is|has|did) @|is everyone|which|how many)(?: .*)? (?:alive|dead|died|sits|out)|did @ .*die|"
        "(?:who|monster|players|us) (?:is )?(?:still )?left|(?:who|is @) .*still in|has @ .*been killed",
        "monster alive dead die died sits out been killed left how many not any almost nearly",
        (0, 1),
        of_past=True,
    ),
    Topic(
        _owners,
        "whose (?:monster )?is @|who (?:owns|controls|is playing|goes|is) @$|@ monster (?:called|named|name)|"
        "(?:name of|is) @ monster$|which (?:monster )?is @$|"
        "(?:what|which) monster (?:is (?:there|in)|(?:does|do) @ has)",
        "monster owns controls playing goes called named name arena",
        (0, 1),
    ),
    Topic(_turn, "(?:what|which) round", "round on"),
    *turns(_order, "claydonia.initiative", whose=_turn),
)
