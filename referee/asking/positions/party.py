"""Sentences about the table itself, which are the same in every game: its size, its ages and its time."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from calculators.core.wording import counted
from calculators.setup.checklist import Setup
from calculators.setup.fits import player_range, takes
from referee.asking.positions.head_count import PLAYERS
from referee.asking.positions.position import Position, fact
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from rules_kb.loading import library

SETTING_UP = (
    r"set ?up|set (?:it|this|the game) up|what do we need|what changes|how does (?:it|that) work|how do we play"
)
HOW_MANY_PLAY = (
    r"how many (?:players|people|of (?:us|them)|are playing|kids|persons|were playing|are we|"
    r"is (?:that|it) for)|player count|head ?count|(?:what size|how big)(?: is| a| the| of)* (?:group|game|table|party)"
)
_PLAYING = (
    r"(?:can|could|may) (?:we|you|i|it|this|they|everyone|\d+(?: \w+){0,2}) (?:still |all |even )*(?:play|"
    r"be played|join)"
)
_ENOUGH = (
    rf"{_PLAYING}|enough|too (?:many|few|big|small)|(?<!how )(?:does|will|would) (?:it|that|this|the game) "
    r"(?:still |even )?(?:work|do|fit|stretch|take|handle|support|go (?:that|so) (?:high|low))|possible|playable|"
    r"(?:is|are) (?:that|this|it|we|\d+(?: \w+)?) (?:still )?(?:ok|okay|alright|fine|allowed|good|legal)|room for|"
    r"how many (?:more|extra)(?: \w+){0,3} (?:need|find|recruit)\w*|"
    r"how many(?: \w+){0,4} (?:sit(?:ting)? out|short|over|"
    r"(?:left )?watch\w*|left out|miss out)|"
    r"(?:all|we|every(?:one|body)) fits?|^(?:ok|okay|alright)\?"
)
_MINUTES = re.compile(r"(\d+)(?:-(\d+))? minutes( per player)?")
_MINUTES_IN_AN_HOUR = 60


def setting_up(game: str, players: int, say: Callable[[Setup], str], *rules: str, **more: str) -> Position:
    """Return the position of setting a game up. `say` words any number of players, so that a chip can change it."""

    def position(fields: dict[str, Any]) -> Position:
        return Position("setup", fields, say, rules, chips={"players": "Players"}, again=position)

    return position({"game": game, "players": players, **more})


def _enough_players(game: str, rule: str, said: Said) -> Position:
    played = library().games[game]
    players = said.get(PLAYERS) or said.number(r"(?:can|is|are) #(?= (?:play|enough|too|ok))") or said.decline()
    said.note(party := counted(players, "player"))
    limits = f"{played.name} takes {player_range(played)}"
    if takes(played, players):
        room = played.players.most - players
        spare = f", so there is room for {room} more" if said.asks("how many") and room else ""
        return fact(f"You can play with {party}, which is enough and within the limit: {limits}{spare}.", rule)
    short, over = played.players.least - players, players - played.players.most
    gap = f"too few, and you need {short} more" if short > 0 else f"{over} too many"
    return fact(f"You cannot play with {party}, which is {gap}: {limits}.", rule)


def _age(game: str, rule: str, said: Said) -> Position:
    played = library().games[game]
    least = int((played.age or said.decline()).rstrip("+"))
    own = r"(?:im|i am)(?: only| just)? #(?! of)"
    age = said.number(own) if said.asks("i|im|me") else None
    if age is not None:  # The age of whoever is asked about is meant, whatever anyone else's is.
        said.take_all(rf"(?:{said.any_name}) is #")
    elif said.asks(rf"he|she|{said.any_name}"):
        said.take_all(own)
    age = age or said.number(
        r"#(?= years?| yrs?| yo\b)", r"(?:aged?|is|am|im|hes|shes|turned|turns)(?: only| just)? #(?! of)"
    )
    if age is None:
        said.decline()
    said.take_all(rf"{least}\+?")
    said.note(f"aged {age}")
    fits = "old enough" if age >= least else f"{counted(least - age, 'year')} too young"
    return fact(f"At {age}, a player is {fits} by the box: {played.name} is for ages {least} and up.", rule)


def _time(game: str, rule: str, said: Said) -> Position:
    length = _MINUTES.fullmatch(library().games[game].length or "") or said.decline()
    said.rewrite("half a hour", "30 minutes")
    said.rewrite(r"a hour and a half|1\.5 hours", "90 minutes")
    said.rewrite("a hour", "60 minutes")
    hours, minutes, games = (said.number(rf"# (?:{unit})") for unit in ("hours?|hrs?", "minutes?|mins?", "games?"))
    spare = (hours or 0) * _MINUTES_IN_AN_HOUR + (minutes or 0)
    players = said.get(PLAYERS)
    if (length[3] and not (players and takes(library().games[game], players))) or not (length[3] or spare or games):
        said.decline()
    least, most = (int(each or length[1]) * (players if length[3] and players else 1) for each in length.group(1, 2))

    def lasting(times: int) -> str:
        return f"about {least * times}{f' to {most * times}' if most > least else ''} minutes"

    party = f" with {players} players" if length[3] else ""
    if spare:
        said.note(f"{spare} minutes to spare")
        fitting = sorted({spare // most, spare // least})
        fit = f"{fitting[0]} to {counted(fitting[1], 'game')}" if fitting[1:] else counted(fitting[0], "game")
        fit = f"there is time for {fit}" if fitting[0] else f"a game {'may' if fitting[-1] else 'will'} not fit"
        return fact(f"In {spare} minutes {fit}: one takes {lasting(1)}{party}.", rule)
    if games and games > 1:
        said.note(counted(games, "game"))
        return fact(f"{games} games take {lasting(games)}{party}, at {lasting(1)} each.", rule)
    return fact(f"A game takes {lasting(1)}{party}.", rule)


def about_the_table(game: str, rule: str) -> tuple[Sentence, ...]:
    """Make the sentences for "can we play with 4?", a player's age and a game's length. `rule` gives these figures."""
    return (
        Sentence(
            partial(_age, game, rule),
            about=r"years? old|yo|aged?|ages|youngest|(?:old|young) enough|too young",
            asks=r"old|young|age|ages|can|ok|okay|suitable|years",
            knows="under short over below above off youngest child kid suitable recommended printed says far",
            anyone=True,
        ),
        Sentence(
            partial(_time, game, rule),
            about=r"long|hours?|hrs?|minutes?|mins?|time",
            asks=r"how long|how many (?:minutes|games)|how much time|(?:enough|have|got) time|fits?|squeeze|"
            r"finish(?:ed)? in|long enough",
            unless=r"turns?|rounds?|rolled|orbits?|midnight|24h",
            knows="take last run left booked spare longest shortest most least max maximum minimum bed bedtime back",
        ),
        Sentence(
            partial(_enough_players, game, rule),
            about=r"\d+|me|i",
            asks=_ENOUGH,
            unless=r"teams?|booster|rolled|paradox",
            knows="high low limit maximum minimum max min more role left",
        ),
    )
