"""The questions on which `referee llm` tries a language model. All are on one game, which a server reads once."""

from typing import NamedTuple


class Trial(NamedTuple):
    """A question, the `rules` that answer it, if any do, and any `figure` that the answer must have."""

    question: str
    rules: tuple[str, ...] = ()
    figure: str = ""


GAME = "singularity"
TRIALS = (
    Trial("which of us kicks things off", ("singularity.first-player",)),
    Trial("Waar gaat een kaart heen nadat ik hem gespeeld heb?", ("singularity.played-cards",)),
    Trial("Mit welchem Wurf komme ich vom Pulsar weg?", ("singularity.pulsar",)),
    Trial("I know turns go to the left, but is that from round one?", ("singularity.turn-order",)),
    Trial(
        "My niece sulked all through tea, and now she wants to slap down a card while it is still my go. May she?",
        ("singularity.playing-cards",),
    ),
    Trial("Wir sind zu fünft. Wie viele Figuren stehen insgesamt auf Start?", ("singularity.starting-pieces",), "10"),
    Trial("how much rent do I owe on a space with a hotel"),
    Trial("Which shop has the expansion cheapest?"),
)
