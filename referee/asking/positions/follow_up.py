"""A follow-up such as "and with 7?", written into the question before it."""

import re
from collections.abc import Container

from referee.asking.positions.patterns import compiled
from referee.asking.positions.said import NUMBER, questions_in
from referee.asking.positions.tidying import Dialect

_LONGEST = 20
_SHORT = 3
_OPENING = compiled(
    r"^(?:(?:ok|okay|and|but|so|or|then|now|oh|no|sorry|actually|wait|same|also|hmm),? )*"
    r"(?:(?:what|how) about(?: if)?|what if|suppose|say|make (?:it|that)|i meant?|if|"
    r"and|but|or|now|ok|okay|same|actually|sorry|then|so|(?=with|without|for|from|on|at|against))"
)
_FILLER = frozenset(["a", "the", "is", "was", "its", "it", "were", "im", "i", "hes", "only", "just", "instead", "had"])


def _beside(text: str, number: re.Match[str]) -> tuple[list[str], str]:
    """The words before a number, nearest first, and the one after it."""
    before = re.findall(r"[a-z]+", re.split(r"[,.?!;]|\d\w*", text[: number.start()])[-1])
    after = re.match(r" ([a-z]+)", text[number.end() :])
    return before[::-1][:4], after[1].removesuffix("s") if after and after[1] not in _FILLER else ""


def _shape(number: str) -> str:
    return re.sub(r"^[\d.]+", "", number)


def _likeness(new: re.Match[str], old: re.Match[str]) -> float:
    """How well a follow-up's number fits the place of one in the earlier question. Negative if it cannot."""
    (new_before, new_after), (old_before, old_after) = _beside(new.string, new), _beside(old.string, old)
    shapes = {_shape(new[0]), _shape(old[0])}
    if len(shapes) > 1 and shapes != {"", "h"}:
        return -1
    shared = sum(
        (0.5 if word in _FILLER else 2) for word in new_before if any(word[:4] == each[:4] for each in old_before)
    )
    if new_after and new_after == old_after:
        return 4 + shared
    if new_after and shared < 2 and not compiled(r"player|people|of|then|now").fullmatch(new_after):
        return -1
    return shared + (len(shapes) == 1 and shapes != {""})


def joined(earlier: str, follow_up: str, dialect: Dialect, names: Container[str]) -> list[tuple[str, str]]:
    """The ways to read two tidied questions as one, likeliest first, each with the part that asks."""
    opening = _OPENING.match(follow_up)
    length = len(follow_up.split())
    if length > _LONGEST or not (opening or length <= _SHORT or questions_in(follow_up)):
        return []
    new = follow_up[opening.end() if opening else 0 :].strip(" ,?")
    asked, swapped, left = questions_in(new), earlier, new
    if new in names and (named := [name for name in re.findall(r"\w+", questions_in(earlier)) if name in names]):
        start = earlier.rindex(named[-1])
        way = earlier[:start] + new + earlier[start + len(named[-1]) :]
        return [(way, questions_in(way))]
    for kind in dialect.kinds:
        said, before = compiled(kind).findall(new), set(compiled(kind).findall(earlier))
        if len(said) == 1 and len(before) == 1:
            swapped, left = compiled(kind).sub(said[0], swapped), compiled(kind).sub("", left)
    for number in NUMBER.finditer(new):
        fits = sorted(((_likeness(number, old), old.span()) for old in NUMBER.finditer(swapped)), reverse=True)
        if fits and fits[0][0] >= 0 and (len(fits) == 1 or fits[0][0] > fits[1][0]):
            start, end = fits[0][1]
            swapped = swapped[:start] + number[0] + swapped[end:]
            left = compiled(re.escape(number[0])).sub("", left, count=1)
    if without := re.match(r"(?:without|with no|no) (?:the |a |any )?(\w+)", new):
        swapped = compiled(without[1]).sub(f"no {without[1]}", swapped)
    added = [f"{earlier.rstrip('.')}. {new}".replace("?.", "?")]
    if swapped == earlier:
        ways = added
    else:
        changed = f"{swapped.rstrip('.')}. {' '.join(left.split())}".replace("?.", "?").strip(". ")
        ways = [changed, *added]
    # "What about the average?" keeps the position, and asks for another figure.
    another = [(added[0], new)] * (not asked and swapped == earlier and not NUMBER.search(new))
    return [*((way, asked or questions_in(way)) for way in ways), *another]
