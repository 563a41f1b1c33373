"""What Ask can say of a game of Spaceship Redoubt in progress, and of the table's track cards."""

from dataclasses import replace
from functools import partial

from calculators.core.wording import counted, listed
from calculators.redoubt.call import Engine
from calculators.redoubt.deck import DeckScenario, deck
from calculators.redoubt.options import DISCARDS, Moment, Option, Options, options
from calculators.redoubt.player import FULL_HAND
from calculators.redoubt.tonight.note import Note
from calculators.redoubt.tonight.state import Ship
from calculators.redoubt.tonight.tools import options_for, rounds_after
from referee.asking.positions.position import Position, fact
from referee.asking.tonight.asked import Asked, Topic
from referee.asking.tonight.topics import SCORE, are, beside, extreme, turn_order, whose_reading
from referee.games.redoubt.questions.dealing import RED_COUNT_RULES, how_many_are_red

_Asked = Asked[Ship, Note]

_ORBIT = "redoubt.orbits"
_ENGINE = "redoubt.engine-repair-track"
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


def _who_is_jailed(asked: _Asked, *, free: bool = False) -> str:
    ship = asked.night.state
    names = [asked.name(seat) for seat in ship.in_game if (seat in ship.jailed) != free]
    return are(names, "free" if free else "in jail")


def _jailed(asked: _Asked) -> Position:
    ship = asked.night.state
    seats = [ship.captain] if asked.has("captain") and ship.captain is not None else asked.things
    if seats:
        said = (f"{asked.name(seat)} is {'in jail' if seat in ship.jailed else 'free'}" for seat in seats)
        return fact(f"{listed(said)}.", "redoubt.jailing")
    if asked.has("captain"):
        return _captain(asked)
    return fact(_who_is_jailed(asked, free=asked.has("free|out|unjailed") != asked.has("not")), "redoubt.jailing")


def _side(asked: _Asked) -> Position:
    return fact("Alignments are secret until the end is called, so tonight's notes hold none.", "redoubt.alignment")


def _captain(asked: _Asked) -> Position:
    captain = asked.night.state.captain
    return fact(are([] if captain is None else [asked.name(captain)], "Captain"), "redoubt.captaincy")


def _keeper(asked: _Asked) -> Position:
    if 0 in asked.night.state.gone:
        said = f"{asked.name(0)} was the first player. The orbit still moves as the turn passes their seat."
        return fact(said, "redoubt.dispute.leaving-early")
    return fact(f"{asked.name(0)} is the first player, and keeps both tracks.", "redoubt.table-setup")


def _hands(asked: _Asked) -> Position:
    crew = asked.night.state.crew
    cards = {asked.name(seat): crew[seat].cards for seat in asked.things or asked.night.state.in_game}
    held = [f"{name} holds {counted(count, 'card')}" for name, count in cards.items()]
    said = listed(held) if asked.things else f"Cards in hand: {', '.join(f'{name} {n}' for name, n in cards.items())}"
    return fact(f"{extreme(asked, cards, 'cards')}{said}.", "redoubt.empty-hand")


def _orbits_left(asked: _Asked) -> str:
    at, rounds = asked.night.state.orbit, rounds_after(asked.night)
    if rounds is None or asked.note.orbits is None:
        return f"The orbit crystal has moved {counted(at, 'space')}. {_ENTER} how many are left."
    if rounds > 0:
        left = f"There {'is' if rounds == 1 else 'are'} {counted(rounds, 'orbit')} still to come"
    else:
        left = "This is the final orbit" if rounds == 0 else "The orbits have run out"
    where = f"the crystal has moved {at} of your track's {counted(asked.note.orbits, 'space')}"
    return f"{left}: {where}. Which orbit is the last goes by {whose_reading(asked, _FINAL_ORBIT)}."


def _orbit(asked: _Asked) -> Position:
    if rounds_after(asked.night) is None:
        return fact(_orbits_left(asked), _ORBIT)
    return fact(_orbits_left(asked), _ORBIT, _FINAL_ORBIT)


def _how_the_engine_stands(asked: _Asked) -> str:
    repairs = asked.night.state.repairs
    has = f"The engine has {counted(repairs, 'repair crystal')}"
    if (colour := asked.note.colour(repairs)) is None:
        return f"{has}. {_ENTER} its colour."
    spaces = {"green": asked.note.green, "orange": asked.note.orange}
    wanted = [name for name in spaces if asked.has(name)] or list(spaces)
    ahead = [(space - repairs, name) for name in wanted for space in spaces[name] if space > repairs]
    is_there = any(repairs in spaces[name] for name in wanted)
    more = " It needs {} more to get to {}.".format(*min(ahead)) if ahead and not is_there else ""
    if asked.has("red|last|full|lose") and asked.note.engine and colour is not Engine.LAST_SPACE:
        more += f" Another {asked.note.engine - repairs} would fill the track, and Red would win."
    return f"{has}, and is {_COLOURS[colour]}.{more}"


def _engine(asked: _Asked) -> Position:
    return fact(_how_the_engine_stands(asked), _ENGINE)


def _standing(asked: _Asked) -> Position:
    said = f"{_who_is_jailed(asked)} {_orbits_left(asked)} {_how_the_engine_stands(asked)}"
    return fact(said, "redoubt.calling-the-end")


def _calling(asked: _Asked) -> Position:
    needs = "Blue's call needs every red player in jail, and the engine on green or orange; Red's, every blue in jail."
    of_no_one_colour = replace(asked, text="")
    now = f"{_how_the_engine_stands(of_no_one_colour)} {_who_is_jailed(asked)}"
    return fact(f"{needs} {now}", "redoubt.calling-the-end", "redoubt.blue-victory")


def _reds(asked: _Asked) -> Position:
    players = len(asked.night.match.start.seats)
    if asked.night.state.in_game != tuple(range(players)):
        said = "Players have come or gone since the deal, so its odds no longer hold, and alignments are secret."
        return fact(said, "redoubt.alignment")
    say = partial(how_many_are_red, players)
    return Position("redoubt.deck", {"players": players}, say, RED_COUNT_RULES, counted(players, "player"))


def _pile(asked: _Asked) -> Position:
    """Count the deck. Every card that leaves a hand, to Doubtful or as a discard, goes back into it."""
    ship, players = asked.night.state, len(asked.night.match.start.seats)
    deal = deck(asked.night.scenario(DeckScenario, {"players": players}))
    undealt = deal.undealt - (FULL_HAND + 1) * (len(ship.crew) - players)  # Each latecomer has an alignment too.
    back = FULL_HAND * len(ship.crew) - sum(ship.crew[seat].cards for seat in ship.in_game)
    said = (
        f"The deck has {undealt + back} cards: {undealt} that were never dealt, "
        f"and {back or 'none'} noted as lost or discarded into it."
    )
    return fact(said, "redoubt.dealing")


def _options(asked: _Asked) -> Position | None:
    """Say what a player may do. A supposed jailing, or a free player's "can I", is left to the rule."""
    seat, is_jailed = asked.things[0], not set(asked.things).isdisjoint(asked.night.state.jailed)
    if not is_jailed and (asked.has("jailed") or not (asked.by_name or asked.has("do|options"))):
        return None
    if asked.has("who|out of turn") or (_on_self(asked) and not asked.has(_FREEING)):
        return None
    if _asks_more(asked):
        return None
    inputs = options_for(seat, asked.night)

    def said_and_rule(outcome: Options) -> tuple[str, str]:
        everything = f"For {asked.name(seat)}: {outcome.headline}{_orbit_may_turn(asked)}"
        return _may(asked, outcome) or (everything, outcome.steps[0].rules[0])

    read = [f"{asked.name(seat)}'s own turn", counted(inputs["cards"], "card")]
    read.append("in jail" if seat in asked.night.state.jailed else "free")
    if inputs["captain"]:
        read.append("Captain")
    read.append("the final orbit" if inputs.get("final_orbit") else "not the final orbit")
    _, rule = said_and_rule(options(asked.night.scenario(Moment, inputs)))
    return Position(
        "redoubt.options", inputs, lambda outcome: said_and_rule(outcome)[0], (rule,), "; ".join(read), {"who": seat}
    )


def _orbit_may_turn(asked: _Asked) -> str:
    """Warn that a player's next turn may fall in the final orbit, as the turn marker may not have been kept up."""
    rounds = rounds_after(asked.night)
    if rounds == 1 or (rounds is None and asked.night.state.orbit):
        return " That is before the final orbit, when a discard can jail. Their next turn may fall in it."
    return ""


def _asks_more(asked: _Asked) -> bool:
    """Say whether the answer turns on more than one play and the player's own state."""
    jailed, plays = asked.night.state.jailed, [cue for cue in _PLAYS if asked.has(cue)]
    supposes = asked.has("while") or (asked.has("jailed") and not asked.has(_FREEING))
    if (supposes and asked.things[0] not in jailed) or (asked.things[1:] and not plays):
        return True
    if asked.has("doubt|doubtful|challenge"):
        return len(plays) > 1 or asked.has("discard") or any(seat in jailed for seat in asked.things[1:])
    return asked.has("security on|and")


def _on_self(asked: _Asked) -> bool:
    return asked.has("himself|herself|themselves") or asked.things[1:] == asked.things[:1]


def _may(asked: _Asked, outcome: Options) -> tuple[str, str] | None:
    """Say whether the one play that was asked about is allowed, and give its rule. None means that none was named."""
    ship = asked.night.state
    seat, target = asked.things[0], asked.things[-1] if asked.things[1:] else None
    who = f"{asked.name(seat)}, who is in jail," if seat in ship.jailed else asked.name(seat)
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
    by = f" on their turn, by {' or '.join(how)}" if any(how) else ""
    said = f"{who} {'may' if how else 'may not'} {deed}{by}."
    if asked.has("discard") and Option.JAIL in ways and Option.JAIL not in outcome.allowed:
        said += " A discard jails only on the final orbit."
    if Option.JAIL in ways:
        said += _orbit_may_turn(asked)
    if how and asked.has("security") and Option.ABILITY not in outcome.allowed:
        said += " A prisoner cannot claim Security."
    if how and Option.JAIL in ways and ship.captain not in (None, seat, *ship.jailed):
        said += " The Captain may give up the Captaincy to stop Security."
    if outcome.last_card and ways.keys() & set(DISCARDS) & set(outcome.allowed):
        said += " Discarding that last card means jail for good."
    return said, rule


def _tracks(asked: _Asked) -> Position | None:
    note = asked.note
    if asked.has("orbits?"):
        if not note.orbits:
            return None
        return fact(f"Your Orbits Remaining track has {counted(note.orbits, 'space')}.", _ORBIT)
    if not note.engine:
        return None
    colours = f"green on {listed(note.green, empty='none')}; orange on {listed(note.orange, empty='none')}"
    return fact(f"Your Engine Repair track has {counted(note.engine, 'space')}: {colours}.", _ENGINE)


TOPICS: tuple[Topic[Ship, Note], ...] = (
    beside(lambda night: night.state.in_game),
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
    *turn_order(lambda night: night.state.taking_turns, "redoubt.turn"),
)

PLAINLY = (
    "who is in jail",
    "who is the captain",
    "how many cards does everyone have",
    "how many cards does @ have",
    "where is the engine",
    "how many orbits are left",
    "what can @ do",
    "can we call the end",
)
