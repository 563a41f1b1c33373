"""What a table enters once and keeps between games: what only its components show, and its monsters."""

from importlib import import_module

from rules_kb.models import Frozen

NOTES = {
    "claydonia": "claydonia-monsters",
    "rally": "rally-components",
    "redoubt": "redoubt-components",
    "singularity": "singularity-components",
}
"""Game → the name of its document. Its model is `Note`, in the game's `tonight_note.py`."""


def read(game: str, body: object) -> Frozen:
    """A game's note, which is empty if `body` is None. Keys from a later version are passed over."""
    model: type[Frozen] = import_module(f"calculators.{game}.tonight.note").Note
    if isinstance(body, dict):
        body = {key: value for key, value in body.items() if key in model.model_fields}
    return model.model_validate({} if body is None else body)


def check(name: str, body: object) -> None:
    """Raises `ValueError` if this is one of these documents, and is malformed."""
    for game, known in NOTES.items():
        if name == known:
            read(game, body)
