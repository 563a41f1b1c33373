"""Under Spaceship Redoubt's calculators: which of tonight's players the result is about."""

from functools import partial
from typing import Any

from calculators.redoubt import tonight_tools as tools
from calculators.redoubt.doubtful import Challenge
from calculators.tonight.night import Night
from referee.views import surface, url
from referee.views.surface import Fields
from referee.views.tonight.actions import whole
from referee.views.tonight.linking import tool_link
from referee.views.tonight.tools import Offer


def _choose(op: str, scenario: Any, night: Night, fields: Fields) -> str:
    who, whom = (whole(fields.get(key, "0"), "The player", 0, len(night.names) - 1) for key in ("who", "whom"))
    if op == "redoubt.options":
        surface.go(tool_link(op, tools.options_for(who, night), who=who))
    elif who == whom:
        raise ValueError("Choose two different players.")
    else:
        kept = scenario.model_dump(mode="json", include={"action", "proof", "final_orbit"})
        surface.go(tool_link(op, kept | tools.challenge(who, whom, night), who=who, whom=whom))
    return ""


def _is_about(challenge: Challenge, who: int, whom: int, night: Night) -> bool:
    return who != whom and (challenge.player, *challenge.doubters) == (night.state.crew[who], night.state.crew[whom])


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    if night is None or op not in ("redoubt.doubtful", "redoubt.options"):
        return Offer()
    people, last = dict(enumerate(night.match.shown)), len(night.names) - 1
    made = Offer(template="players", actions={"choose": partial(_choose, op, scenario, night)})
    if op == "redoubt.options":
        made.values = {"pickers": [("who", "For", people, url.number("who", night.me or 0, 0, last))]}
        return made
    who, whom = url.number("who", 0, 0, last), url.number("whom", 1, 0, last)
    made.values = {"pickers": [("who", "Acting", people, who), ("whom", "Doubting", people, whom)]}
    if _is_about(scenario, who, whom, night):
        made.event = tools.losses(who, whom, outcome)
    return made
