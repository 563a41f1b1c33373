"""Shorthand for Rally's scenarios, and random ones that cover every mode and reading."""

from rules_kb.loading import library

COLOURS = ("red", "blue", "green", "purple", "yellow")
TABLES = [
    ("duel", 1),
    ("free-for-all", 0),
    ("free-for-all", 1),
    ("free-for-all", 2),
    ("teams-of-two", 1),
    ("teams-of-two", 2),
    ("teams-of-three", 1),
]


def at(*hours):
    return dict(zip(COLOURS, hours, strict=True))


def ruled(**readings):
    return {f"rally.dispute.{name.replace('_', '-')}": reading for name, reading in readings.items()}


def run(calculator, **fields):
    return calculator.run(calculator.scenario.model_validate(fields)).model_dump(mode="json")


def any_dial(random):
    mode, count = random.choice(TABLES)
    hours = [*range(1, 25), *[1, 2, 12, 20, 21, 22, 23, 24] * 3]
    disputes = [entry for entry in library().of_game("rally") if entry.readings]
    return {
        "mode": mode,
        "wanderers": random.sample(COLOURS, count),
        "figures": {colour: random.choice(hours) for colour in COLOURS},
        "readings": {each.id: random.choice(each.readings).id for each in disputes},
    }


def sides_of(dial):
    owned = [colour for colour in COLOURS if colour not in dial["wanderers"]]
    return [owned[:2], owned[2:]] if dial["mode"] != "free-for-all" and len(owned) == 4 else [[each] for each in owned]


def goal_of(dial):
    readings = dial["readings"]
    four = {"duel-rules": "both-figures"}.get(finish := readings["rally.dispute.four-team-finish"], finish)
    return {
        "free-for-all": "points",
        "duel": "both-figures",
        "teams-of-two": four if len(dial["wanderers"]) == 1 else "one-figure",
        "teams-of-three": readings["rally.dispute.six-team-finish"],
    }[dial["mode"]]
