"""What Ask can say of a game of Spaceship Redoubt in progress, and of the table's track cards."""

from typing import Any

from calculators.redoubt.call import Engine
from calculators.redoubt.options import Moment, options
from calculators.redoubt.tonight import Ship
from calculators.redoubt.tonight_tools import options_for, rounds_after
from calculators.tonight.night import Night
from calculators.tonight.questions import Asked, Reply, Topic, are, beside
from calculators.wording import counted, listed

_ORBIT = ("redoubt.orbits",)
_ENGINE = ("redoubt.engine-repair-track",)
_ENTER = "Enter your track cards on Tonight to be told"
_COLOURS = {
    Engine.GREEN: "on green",
    Engine.ORANGE: "on orange",
    Engine.OTHER: "on neither green nor orange",
    Engine.LAST_SPACE: "on its last space, where Red wins",
}


def named(night: Night | None, note: Any) -> dict[str, Any]:
    return {}


def _jailed(asked: Asked) -> Reply:
    ship: Ship = asked.night.state
    rules = ("redoubt.jailing",)
    if asked.things:
        return Reply(are([asked.name(asked.things[0])], "in jail" if asked.things[0] in ship.jailed else "free"), rules)
    if asked.has("free|out|not"):
        return Reply(
            are([asked.name(seat) for seat in range(len(ship.crew)) if seat not in ship.jailed], "free"), rules
        )
    return Reply(are([asked.name(seat) for seat in ship.jailed], "in jail"), rules)


def _captain(asked: Asked) -> Reply:
    captain = asked.night.state.captain
    return Reply(are([] if captain is None else [asked.name(captain)], "Captain"), ("redoubt.captaincy",))


def _keeper(asked: Asked) -> Reply:
    return Reply(f"{asked.name(0)} is the first player, and keeps both tracks.", ("redoubt.table-setup",))


def _hands(asked: Asked) -> Reply:
    crew = asked.night.state.crew
    held = (
        f"{asked.name(seat)} holds {counted(crew[seat].cards, 'card')}" for seat in asked.things or range(len(crew))
    )
    return Reply(f"{listed(held)}.", ("redoubt.empty-hand",))


def _orbit(asked: Asked) -> Reply:
    at, rounds = asked.night.state.orbit, rounds_after(asked.night)
    if rounds is None:
        return Reply(f"The orbit crystal has moved {counted(at, 'space')}. {_ENTER} how many are left.", _ORBIT)
    where = f"the crystal has moved {at} of your track's {counted(asked.note.orbits, 'space')}"
    if rounds <= 0:
        return Reply(f"{'The orbits have run out' if rounds else 'This is the final orbit'}: {where}.", _ORBIT)
    return Reply(f"There {'is' if rounds == 1 else 'are'} {counted(rounds, 'orbit')} still to come: {where}.", _ORBIT)


def _engine(asked: Asked) -> Reply:
    repairs = asked.night.state.repairs
    has = f"The engine has {counted(repairs, 'repair crystal')}"
    if (colour := asked.note.colour(repairs)) is None:
        return Reply(f"{has}. {_ENTER} its colour.", _ENGINE)
    ahead = [space - repairs for space in (*asked.note.green, *asked.note.orange) if space > repairs]
    more = f" It needs {min(ahead)} more to get there." if colour is Engine.OTHER and ahead else ""
    return Reply(f"{has}, and is {_COLOURS[colour]}.{more}", _ENGINE)


def _standing(asked: Asked) -> Reply:
    return Reply(" ".join(part(asked).answer for part in (_jailed, _orbit, _engine)), ("redoubt.calling-the-end",))


def _calling(asked: Asked) -> Reply:
    needs = "Blue's call needs every red player in jail, and the engine on green or orange; Red's, every blue in jail."
    now = f"{_engine(asked).answer} {_jailed(asked).answer}"
    return Reply(f"{needs} {now}", ("redoubt.calling-the-end", "redoubt.blue-victory"))


def _reds(asked: Asked) -> Reply:
    return Reply("", instead=f"how many reds with {len(asked.night.names)} players")


def _options(asked: Asked) -> Reply:
    seat = asked.things[0]
    inputs = options_for(seat, asked.night)
    outcome = options(asked.night.scenario(Moment, inputs))
    state = [counted(inputs["cards"], "card"), "in jail" if seat in asked.night.state.jailed else "free"]
    state += ["Captain"] * inputs["captain"] + ["the final orbit"] * inputs.get("final_orbit", False)
    read = f"{asked.name(seat)}'s own turn; {'; '.join(state)}"
    return Reply(
        f"For {asked.name(seat)}: {outcome.headline}", outcome.steps[0].rules, read, "redoubt.options", inputs, outcome
    )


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
    Topic(_calling, "can we (?:call|end)", "can call end"),
    Topic(_reds, "how many (?:reds|red players|invaders)", "how many red reds invaders"),
    Topic(
        _jailed,
        "(?:who|whos|is|am|which|how many)(?: .*)? (?:jail|jailed|prison|locked|free)",
        "jail jailed prison locked up free out not how many people",
        (0, 1),
    ),
    Topic(_captain, "(?:who|whos|is @|am @)(?: .*)? captain(?:cy)?", "captain captaincy holds", (0, 1)),
    Topic(
        _keeper,
        "(?:who|whos) .*(?:tracks|first player|moves the orbit)",
        "first keeps keeping manages moves tracks orbit crystal",
    ),
    Topic(_hands, "cards .*(?:@|everyone)|@ .*cards", "how many cards hold holding left hand", (0, 1)),
    Topic(
        _options,
        "what (?:can|may) @ do|@ options|can @ (?:still )?(?:escape|break out|get out)",
        "can may options on turn escape break get out jail",
        (1,),
    ),
    Topic(
        _orbit,
        "(?:orbits?|rounds|turns|time|long) .*(?:left|remain|remaining|to go)|orbits left|"
        "is (?:it|this) (?:the )?(?:final|last) (?:orbit|round)|"
        "(?:what|which|on the final|in the final) (?:orbit|round)|where is the orbit",
        "how many much long orbit orbits round rounds turns time left remain remaining to go final last on where "
        "crystal",
    ),
    Topic(
        _tracks,
        "how (?:long|many spaces).*track|spaces are (?:green|orange)|how many orbits are there",
        "how long many spaces on orbit orbits engine repair track green orange or",
        of_note=True,
    ),
    Topic(
        _engine,
        "(?:where is|wheres|hows|how is|colou?r is|is) the engine|"
        "how many (?:more )?(?:repairs|repair crystals|crystals)|engine status",
        "where wheres how hows many more colour color engine repairs repair crystals on green orange or doing status "
        "need track",
    ),
    Topic(_standing, "(?:whats|what is) the score|winning", "score winning"),
)
