"""Writing the file that a command's `--output` names: whole, or not at all."""

import secrets
from collections.abc import Iterable
from pathlib import Path


def write(output: Path, pieces: Iterable[bytes]) -> None:
    """Write the pieces to the file. Raises `ValueError` with the reason if that fails."""
    try:
        if output.exists() and not output.is_file():  # Such as /dev/stdout, which must not be replaced.
            with output.open("wb") as file:
                file.writelines(pieces)
            return
        target = output.resolve()
        partial = target.with_name(f".referee-{secrets.token_hex(4)}")
        try:
            with partial.open("wb") as file:
                file.writelines(pieces)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise ValueError(f"{output} could not be written: {error.strerror}.") from None
