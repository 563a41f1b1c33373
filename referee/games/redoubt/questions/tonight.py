"""What Ask can say of a game of Spaceship Redoubt in progress, and of the table's track cards."""

from dataclasses import replace

from calculators.core.wording import counted, listed
from calculators.redoubt.call import Engine
from calculators.redoubt.deck import DeckScenario, deck
from calculators.redoubt.options import DISCARDS, Moment, Option, Options, options
from calculators.redoubt.player import FULL_HAND
from calculators.redoubt.tonight.state import Ship
from calculators.redoubt.tonight.tools import options_for, rounds_after
from referee.asking.tonight.asked import Asked, Reply, Topic
from referee.asking.tonight.topics import SCORE, are, beside, extreme, turns, whose_reading

_ORBIT = ("redoubt.orbits",)
_ENGINE = ("redoubt.engine-repair-track",)
_ENTER = "Enter your track cards on Tonight to be told"
_COLOURS = {
    Engine.GREEN: "on green",
    Engine.ORANGE: "on orange",
    Engine.OTHER: "on neither green nor orange",
    Engine.LAST_SPACE: "on its last space, where Red wins",
}
_CAPTAIN_DOUBT = "redoubt.dispute.captain-doubt"
_FINAL_ORBIT = "redoubt.dispute.final-orbit"
_FREEING = "free|unjail|release|out|escape"
_CHARACTERS = "admiral|engineer|medical|recruiter|science|security|tactical"
_PLAYS: dict[str, tuple[str, str, dict[Option, str]]] = {
    "doubt|doubtful|challenge": ("call Doubtful", "redoubt.doubtful", {Option.DOUBT: ""}),
    "end": ("call the end", "redoubt.calling-the-end", {Option.CALL_END: ""}),
    _FREEING: (
        "free a player",
        "redoubt.unjailing",
        {Option.ABILITY: "claiming Security", Option.FREE: "discarding a card"},
    ),
    "jail": (
        "jail a player",
        "redoubt.jailing",
        {Option.ABILITY: "claiming Security", Option.JAIL: "discarding a card"},
    ),
    f"{_CHARACTERS}|ability|abilities|action|repair": (
        "claim any ability on their turn",
        "redoubt.turn",
        {Option.ABILITY: ""},
    ),
}
"""The words for a play → what it is, its rule, and the options that make it, each with how."""


def _jailed(asked: Asked) -> Reply:
    ship: Ship = asked.night.state
    seats = [ship.captain] if asked.has("captain") and ship.captain is not None else asked.things
    if seats:
        said = (f"{asked.name(seat)} is {'in jail' if seat in ship.jailed else 'free'}" for seat in seats)
        return Reply(f"{listed(said)}.", ("redoubt.jailing",))
    if asked.has("captain"):
        return _captain(asked)
    free = asked.has("free|out|unjailed") != asked.has("not")
    names = [asked.name(seat) for seat in range(len(ship.crew)) if (seat in ship.jailed) != free]
    return Reply(are(names, "free" if free else "in jail"), ("redoubt.jailing",))


def _side(asked: Asked) -> Reply:
    return Reply("Alignments are secret until the end is called, so tonight's notes hold none.", ("redoubt.alignment",))


def _captain(asked: Asked) -> Reply:
    captain = asked.night.state.captain
    return Reply(are([] if captain is None else [asked.name(captain)], "Captain"), ("redoubt.captaincy",))


def _keeper(asked: Asked) -> Reply:
    return Reply(f"{asked.name(0)} is the first player, and keeps both tracks.", ("redoubt.table-setup",))


def _hands(asked: Asked) -> Reply:
    crew = asked.night.state.crew
    cards = {asked.name(seat): crew[seat].cards for seat in asked.things or range(len(crew))}
    held = [f"{name} holds {counted(count, 'card')}" for name, count in cards.items()]
    said = listed(held) if asked.things else f"Cards in hand: {', '.join(f'{name} {n}' for name, n in cards.items())}"
    return Reply(f"{extreme(asked, cards, 'cards')}{said}.", ("redoubt.empty-hand",))


def _orbit(asked: Asked) -> Reply:
    at, rounds = asked.night.state.orbit, rounds_after(asked.night)
    if rounds is None:
        return Reply(f"The orbit crystal has moved {counted(at, 'space')}. {_ENTER} how many are left.", _ORBIT)
    where = f"the crystal has moved {at} of your track's {counted(asked.note.orbits, 'space')}"
    said = f"There {'is' if rounds == 1 else 'are'} {counted(rounds, 'orbit')} still to come"
    if rounds <= 0:
        said = "The orbits have run out" if rounds else "This is the final orbit"
    by = f"Which orbit is the last goes by {whose_reading(asked, _FINAL_ORBIT)}."
    return Reply(f"{said}: {where}. {by}", (*_ORBIT, _FINAL_ORBIT))


def _engine(asked: Asked) -> Reply:
    repairs = asked.night.state.repairs
    has = f"The engine has {counted(repairs, 'repair crystal')}"
    if (colour := asked.note.colour(repairs)) is None:
        return Reply(f"{has}. {_ENTER} its colour.", _ENGINE)
    spaces = {"green": asked.note.green, "orange": asked.note.orange}
    wanted = [name for name in spaces if asked.has(name)] or list(spaces)
    ahead = [(space - repairs, name) for name in wanted for space in spaces[name] if space > repairs]
    is_there = any(repairs in spaces[name] for name in wanted)
    more = " It needs {} more to get to {}.".format(*min(ahead)) if ahead and not is_there else ""
    if asked.has("red|last|full|lose") and colour is not Engine.LAST_SPACE:
        more += f" Another {asked.note.engine - repairs} would fill the track, and Red would win."
    return Reply(f"{has}, and is {_COLOURS[colour]}.{more}", _ENGINE)


def _standing(asked: Asked) -> Reply:
    return Reply(" ".join(part(asked).answer for part in (_jailed, _orbit, _engine)), ("redoubt.calling-the-end",))


def _calling(asked: Asked) -> Reply:
    needs = "Blue's call needs every red player in jail, and the engine on green or orange; Red's, every blue in jail."
    whole = replace(asked, text="", things=())
    now = f"{_engine(whole).answer} {_jailed(whole).answer}"
    return Reply(f"{needs} {now}", ("redoubt.calling-the-end", "redoubt.blue-victory"))


def _reds(asked: Asked) -> Reply:
    return Reply("", instead=f"how many reds with {len(asked.night.names)} players")


def _pile(asked: Asked) -> Reply:
    """Every card that leaves a hand, to Doubtful or as a discard, goes back into the deck."""
    players = len(asked.night.names)
    deal = deck(asked.night.scenario(DeckScenario, {"players": players}))
    back = sum(FULL_HAND - player.cards for player in asked.night.state.crew)
    said = (
        f"The deck has {deal.undealt + back} cards: {deal.undealt} that were never dealt, "
        f"and {back or 'none'} noted as lost or discarded into it."
    )
    return Reply(said, ("redoubt.dealing",))


def _options(asked: Asked) -> Reply | None:
    """A question that supposes a jailing, or that a free player asks as "can I", is about the rule."""
    seat, is_jailed = asked.things[0], not set(asked.things).isdisjoint(asked.night.state.jailed)
    if not is_jailed and (asked.has("jailed") or not (asked.by_name or asked.has("do|options"))):
        return None
    if asked.has("who|out of turn") or (_on_self(asked) and not asked.has(_FREEING)):
        return None
    if _asks_more(asked):
        return None
    inputs = options_for(seat, asked.night)
    outcome = options(asked.night.scenario(Moment, inputs))
    state = [counted(inputs["cards"], "card"), "in jail" if seat in asked.night.state.jailed else "free"]
    state += ["Captain"] * inputs["captain"] + [
        "the final orbit" if inputs.get("final_orbit") else "not the final orbit"
    ]
    play = _may(asked, outcome)
    said, rule = play or (
        f"For {asked.name(seat)}: {outcome.headline}{_orbit_may_turn(asked)}",
        outcome.steps[0].rules[0],
    )
    read = f"{asked.name(seat)}'s own turn; {'; '.join(state)}"
    gist = (lambda other: _may(asked, other)) if play else None
    return Reply(said, (rule,), read, "redoubt.options", inputs, outcome, players={"who": seat}, gist=gist)


def _orbit_may_turn(asked: Asked) -> str:
    """Whose turn it is is not noted, so a player's next one may be in this orbit or the next."""
    rounds = rounds_after(asked.night)
    if rounds == 1 or (rounds is None and asked.night.state.orbit):
        return " That is before the final orbit, when a discard can jail. Their next turn may fall in it."
    return ""


def _asks_more(asked: Asked) -> bool:
    """Whether the answer turns on more than one play and the player's own state."""
    jailed, plays = asked.night.state.jailed, [cue for cue in _PLAYS if asked.has(cue)]
    supposes = asked.has("while") or (asked.has("jailed") and not asked.has(_FREEING))
    if (supposes and asked.things[0] not in jailed) or (asked.things[1:] and not plays):
        return True
    if asked.has("doubt|doubtful|challenge"):
        return len(plays) > 1 or asked.has("discard") or any(seat in jailed for seat in asked.things[1:])
    return asked.has("security on|and")


def _on_self(asked: Asked) -> bool:
    return asked.has("himself|herself|themselves") or asked.things[1:] == asked.things[:1]


def _may(asked: Asked, outcome: Options) -> tuple[str, str] | None:
    """The one option that was asked about, with the rule for it."""
    ship: Ship = asked.night.state
    seat, target = asked.things[0], asked.things[-1] if asked.things[1:] else None
    who = f"{asked.name(seat)}{', who is in jail,' * (seat in ship.jailed)}"
    cue = next((cue for cue in _PLAYS if asked.has(cue)), None)
    if cue is None:
        return None
    deed, rule, ways = _PLAYS[cue]
    if cue == _FREEING and (_on_self(asked) or (target is None and asked.has("out|escape"))):
        deed, rule, ways, target = "escape", "redoubt.actions-in-jail", {Option.ESCAPE: "discarding a card"}, seat
    if Option.DOUBT in ways and target is not None and target == ship.captain:
        return f"{asked.name(target)} is Captain, and the rulebook is unclear on doubting the Captain.", _CAPTAIN_DOUBT
    if rule == "redoubt.turn" and target in ship.jailed:
        deed, ways = "claim an ability on a prisoner", {Option.ABILITY_ON_PRISONER: ""}
    if target is not None and ways.keys() & set(DISCARDS):
        if (target in ship.jailed) == (Option.JAIL in ways):
            return f"{asked.name(target)} is {'already' if target in ship.jailed else 'not'} in jail.", rule
        if not ship.crew[target].cards:
            return f"{asked.name(target)} has no cards, so stays in jail.", "redoubt.settled.last-card-escape"
        deed = deed.replace("a player", asked.name(target))
    how = [way for option, way in ways.items() if option in outcome.allowed]
    said = f"{who} {'may' if how else 'may not'} {deed}{' on their turn, by ' * any(how)}{' or '.join(how)}."
    if asked.has("discard") and Option.JAIL in ways and Option.JAIL not in outcome.allowed:
        said += " A discard jails only on the final orbit."
    if Option.JAIL in ways:
        said += _orbit_may_turn(asked)
    if how and asked.has("security") and Option.ABILITY not in outcome.allowed:
        said += " A prisoner cannot claim Security."
    if how and Option.JAIL in ways and ship.captain not in (None, seat, *ship.jailed):
        said += " The Captain may give up the Captaincy to stop Security."
    last = outcome.last_card and bool(ways.keys() & set(DISCARDS) & set(outcome.allowed))
    return said + " Discarding that last card means jail for good." * last, rule


def _tracks(asked: Asked) -> Reply | None:
    note = asked.note
    if asked.has("orbits?"):
        return (
            Reply(f"Your Orbits Remaining track has {counted(note.orbits, 'space')}.", _ORBIT) if note.orbits else None
        )
    if not note.engine:
        return None
    colours = f"green on {listed(note.green, empty='none')}; orange on {listed(note.orange, empty='none')}"
    return Reply(f"Your Engine Repair track has {counted(note.engine, 'space')}: {colours}.", _ENGINE)


TOPICS = (
    beside(lambda night: range(len(night.names))),
    Topic(
        _calling,
        "(?:can|should) we (?:call|end|win)|can (?:blue|red) (?:call|win).* (?:now|yet)|safe to call",
        "can should call end win blue red safe to",
    ),
    Topic(_reds, "how many (?:reds|red players|invaders)", "how many red reds invaders", unless="still"),
    Topic(_pile, "how many .*(?:deck|pile)", "how many cards left deck draw pile"),
    Topic(
        _options,
        "what (?:else )?can @ (?:still )?do|@ options|@ (?:still )?gets? a turn|"
        "(?:can @|@ can) (?:still )?(?:to )?(?:call |use |take |claim |discard to )?(?:the |an |a )?"
        f"(?:{'|'.join(_PLAYS)}|(?:break|get|let) (?:@ )?out)",
        "can else options on their turn get gets call use take while jailed claim discard to a an break let engine "
        "himself herself "
        f"themselves {' '.join(_PLAYS).replace('|', ' ')}",
        (1, 2),
        unless="@ turn|end .*turn|everyone",
    ),
    Topic(
        _jailed,
        "(?:who|is @|is the captain|is everyone|is there|which|how many)(?: .*)? (?:of jail|jailed|unjailed|free)",
        "jail jailed unjailed free out not how many captain any both",
        (0, 1, 2),
        unless="who .*@",
    ),
    Topic(
        _captain, "(?:who|is @|does @|do @|is there a|we has a)(?: .*)? captain(?:cy)?", "a captain captaincy", (0, 1)
    ),
    Topic(
        _keeper,
        "who .*(?:tracks?|first player|moves the orbit)",
        "first keeps keeping manages managing moves track tracks orbit crystal charge",
    ),
    Topic(
        _hands,
        "cards? .*(?:@|everyone)|(?:@|who) .*cards?|@ hand size & how many|who|^(?:does|do|has|is) @|size",
        "# how many card cards left hand most least no one only any out on down to last their his her size or than",
        (0, 1, 2),
        unless="who has @",
    ),
    Topic(
        _orbit,
        "(?:orbits?|rounds|turns|time|long) "
        ".*(?:left|to goes|we has|(?:until|till|before) .*(?:crash|final orbit|last orbit))|"
        "is (?:it|this) (?:the )?(?:final|last) (?:orbit|round)|(?:what|which) (?:orbit|round)(?! is the)|"
        "we (?:on|in) the (?:final|last) (?:orbit|round)|where is the orbit|how many most (?:orbits|rounds)",
        "how many most long orbit orbits round rounds turns time left to goes final last on where crystal until till "
        "before crash ship",
    ),
    Topic(
        _tracks,
        "how (?:long|many spaces).*track|spaces is (?:green|orange)|how many orbits is there",
        "how long many spaces on orbit orbits engine repair track green orange or",
        of_note=True,
    ),
    Topic(
        _engine,
        "(?:where|how|colour|what space) is the engine|^is the engine|how (?:far|close) .*engine|engine status|"
        "what is the engine (?:at|on)|how many (?:most )?(?:repairs|repair crystals|crystals)|"
        "we (?:on|in|at) (?:the )?(?:green|orange)",
        "where how many most colour space engine repairs repair repaired fixed crystals on green orange or doing "
        "status "
        "need track close to from until till before red wins done enough along for get reach",
        unless="crystals is (?:there$|in the game)",
    ),
    Topic(
        _side,
        "is @ (?:an? |on )?(?:the )?(?:red|blue|invader|shapeshifter)|(?:team|side|alignment) is @|"
        "who is (?:red|blue)$|"
        "who is the (?:reds|invaders|shapeshifters)",
        "a an on red reds blue or invader invaders shapeshifter shapeshifters team side alignment",
        (0, 1),
    ),
    Topic(_standing, f"{SCORE}|how is we doing", "score winning losing how doing"),
    *turns(lambda night: range(len(night.names)), "redoubt.turn"),
)
