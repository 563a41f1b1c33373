"""The small pattern language that sentences are declared in.

A pattern is a regular expression that matches whole words of a tidied question, with three additions:

- `#` is a whole number, captured.
- ` ~ ` skips up to four words and ` ~~ ` up to ten, within one sentence and never over a number that is still unread.
- `_` is what a number becomes once it has been read.
"""

import re
from functools import lru_cache

_NUMBER = r"(?<![\d.])(\d+)(?![.:]?\d)"
_SKIP = r"(?:[,:]? (?:[a-z_+]+|\d(?:st|nd|rd|th)|d\d+)){0,%d}?[,:]? "


@lru_cache(maxsize=2048)  # About 1,200 are fixed, and the rest hold players' names.
def compiled(pattern: str) -> re.Pattern[str]:
    """Compile a pattern of this language."""
    expanded = pattern.replace(" ~~ ", _SKIP % 10).replace(" ~ ", _SKIP % 4).replace("#", _NUMBER)
    return re.compile(rf"(?<!\w)(?:{expanded})(?!\w)")


def groups(found: re.Match[str]) -> list[str]:
    """Return what a pattern with several alternatives captured."""
    return [group for group in found.groups() if group is not None]
