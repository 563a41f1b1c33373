"""Spaceship Redoubt's words. Tidying writes the engine's state as one word, so that its colours are not teams."""

from referee.asking.positions.readers import Flag
from referee.asking.positions.tidying import Dialect

CHARACTER = "admiral|engineer|medical|recruiter|science|security|tactical"
_ENGINE = r"(?:engines?|repairs?)(?: (?:repair|track|crystal|marker))*"
_STANDS = (
    r":?(?:,? (?:is|was|on|at|in|to|the|only|still|just|already|now|sitting|has|had|reached|hit|got|up|currently|its|"
    r"a))*"
)
_READY = r"(?:green|orange)(?: or (?:green|orange))?"

DIALECT = Dialect(
    keywords="admiral engineer medical recruiter science security tactical doubtful doubted captain jailed engine "
    "orange green invaders invader orbit orbits called claimed dealt dealing red blue reds blues",
    terms={
        rf"({CHARACTER})s|(securit)ies|(medic|scientist)s?": lambda role: (
            role[1] or {"securit": "security", "medic": "medical", "scientist": "science"}[role[2] or role[3]]
        ),
        r"(?:shape ?shifter|invader|traitor|alien|impost[eo]r|bad guy|baddie)(s?)": r"red\1",
        r"(?<=doing )recruit her|(?<=using )recruit her|(?<=the )recruit her": "recruiter",
        r"locked (?:up|away)|(?:in (?:the )?)(?:jail|prison|brig|gaol)|behind bars|imprisoned|brigged": "jailed",
        rf"{_ENGINE}{_STANDS} (?:(?:isnt|wasnt|hasnt|hadnt|didnt reach|not|never|nowhere near|"
        rf"(?:(?:\d|a)(?: \w+)? )?(?:short of|before|below))(?: yet| even)*{_STANDS} "
        rf"(?:been )?(?:{_READY}|ready|fixed|repaired|there|touched|started)|(?:nowhere(?: near)?|yellow|red|blank|"
        r"white|grey|untouched|broken|unrepaired|empty|start|neither))": "engineother",
        (
            rf"{_ENGINE}(?:,? \w+){{0,5}}?,? (?:not|isnt|wasnt|neither)(?: yet| on| at| in| the)* (?:green|orange)"
            r"(?: n?or (?:green|orange))?"
        ): "engineother",
        (
            rf"{_ENGINE}{_STANDS} (?:(?:very )?(?:last|final) (?:space|spot|slot|square)|full|maxed(?: out)?|"
            r"end(?: of the track)?)"
        ): "enginelast",
        rf"{_ENGINE}{_STANDS} (green|orange)|(green|orange) engine": r"engine\1\2",
        (
            r"(?:call(?:s|ed|ing)?|said|says|shout(?:s|ed)?|yell(?:s|ed)?) (?:a )?(?:doubtful|doubt|bs|"
            r"bullshit)(?: on)?|"
            r"doubt(?:s|ed|ing)|doubt(?= (?:him|her|it|them|me))|doubt(?= \w+, who)|"
            r"challeng(?:e|es|ed)|(?<=got )called|"
            r"(?<=was )called(?= by)|called (?:\w+ )?out(?: on it)?|"
            r"called (?:my|his|her) bluff"
        ): "doubted",
        r"(?:my|his|her|their|the|a) (?:very )?last card": lambda last: f"{last[0].split()[0]} 1 card",
        r"(?:say|says|said|declares?)(?: that)? (?:i|he|she) believes? (?:my|his|her|their) team has won": "called",
        r"no cards|empty hand(?:ed)?|out of cards": "0 cards",
        r"full hand|both (?:my |his |her )?cards": "2 cards",
        r"jail(?:ed)? (?:reminder )?(?:cards|tokens|markers)": "jailcards",
        r"(?:last|final) (?:orbit|round)": "finalorbit",
    },
    kinds=(CHARACTER, r"engine(?:green|orange|other|last)"),
    harmless="hand card cards character characters holding hold holds held action ship crew",
    counted=rf"cards?|reds?|blues?|spaces?|orbits?|rounds?|turns?|crystals?|{CHARACTER}",
)
FINAL_ORBIT = Flag("the final orbit", "finalorbit")
