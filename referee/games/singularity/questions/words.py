"""Singularity's words. Tidying writes each kind of space as one word."""

from calculators.singularity.plan import Space
from referee.asking.positions.tidying import Dialect

SPACES = {
    "magnetar": Space.MAGNETAR,
    "pulsar": Space.PULSAR,
    "disk": Space.ACCRETION_DISK,
    "jet": Space.RELATIVISTIC_JET,
    "dropzone": Space.DROP_ZONE,
    "takecard": Space.TAKE_CARD,
    "wormhole": Space.WORMHOLE,
    "horizon": Space.EVENT_HORIZON,
    "greenspace": Space.GREEN,
    "start": Space.START,
}
SPACE = "|".join(SPACES)
DIALECT = Dialect(
    keywords="magnetar pulsar accretion relativistic wormhole horizon singularity spaces pieces captured collected "
    "forward backward survived survivor start green",
    terms={
        r"peace(s?)": r"piece\1",
        r"accretion(?: dis[ck])?|disc": "disk",
        r"relativistic(?: jet)?": "jet",
        r"drop ?zone": "dropzone",
        (
            r"(?:take|draw) (?:a )?card (?:space|spot|square)|(?<=on )(?:a |the )?take card|(?<=onto )(?:a |the )?take "
            r"card|card (?:space|spot|square)"
        ): "takecard",
        r"worm ?w?holes?": "wormhole",
        r"event horizon": "horizon",
        r"black ?w?hole|the (?:hole|cent(?:re|er)|middle)": "singularity",
        r"green (?:space|spot|square|zone)s?|(?<=on )green(?=$|[,.]| and| \d)": "greenspace",
        r"(?:start(?:ing)?|home) planet|planet start|start planet|(?<=from )home": "start",
        r"(?:pawn|token|guy|dude|ship|meeple|counter|rocket)(s?)": r"piece\1",
        r"(?:space|spot|square|step|place)s|space|spot|square|step": "spaces",
        r"no (captures|kills)": r"0 \1",
        r"none(?! of)|nothing(?! (?:special|else|in the))|nil|zilch": "0",
        r"backwards?": "back",
        r"forwards|towards? (?:the )?singularity": "forward",
    },
    kinds=("magnetar|pulsar|disk|jet",),
    harmless="hand free piece pieces spaces planet away far off own track lands landed landing stuck travel next "
    "afterwards "
    "empty blank distance through toward towards parked show shows",
    players="red blue green yellow purple orange black white pink",
    counted=r"pieces?|spaces|cards?|away|from|out|past|short|captures?|collected|enemy|left",
)
