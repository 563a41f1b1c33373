"""`python -m rules_kb.printed GAME_FOLDER QUOTES` marks the passages that a YAML file quotes for each entry."""

import sys
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from rules_kb.printed.marks import marks_of, read_marks, write_marks


def mark(folder: Path, quotes: Path) -> int:
    """Other entries keep their marks."""
    marks = dict(read_marks(folder))
    quoted = TypeAdapter(dict[str, list[str]]).validate_python(yaml.safe_load(quotes.read_bytes()))
    for entry, passages in quoted.items():
        try:
            marks[entry] = tuple(map(marks_of, passages))
        except ValueError as error:
            raise ValueError(f"{entry}: {error}") from None
    write_marks(folder, marks)
    return len(quoted)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        print(f"Marked {mark(Path(sys.argv[1]), Path(sys.argv[2]))} entries")
    except (OSError, ValueError, yaml.YAMLError) as error:
        sys.exit(str(error))
