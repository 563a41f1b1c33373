"""Finding text in YAML that a `#` has cut short, as all that follows a space and a `#` is a comment."""

import re
from collections.abc import Iterator

import yaml

Steps = tuple[str | int, ...]

_SENTENCES = frozenset({"answer", "text", "ruling", "case", "reason", "why", "blurb", "caption"})
_PHRASES = frozenset({"title", "name", "names", "label", "source", "asks", "examples", "colour"})
_COMMENT = re.compile(r"[ \t]+#.*")
_NUMBER_SIGN = re.compile(r"[ \t]+#\d")
_ENDS_A_SENTENCE = re.compile(r"""[.!?…]["'”’)]*$""")


def _unquoted(node: yaml.Node | None, steps: Steps, met: set[int]) -> Iterator[tuple[Steps, yaml.ScalarNode]]:
    """Yield each value that has no quotes. `met` has the nodes seen so far, as an alias can lead back to one."""
    if id(node) in met:
        return
    met.add(id(node))
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _unquoted(value, (*steps, str(key.value)), met)
    elif isinstance(node, yaml.SequenceNode):
        for place, item in enumerate(node.value):
            yield from _unquoted(item, (*steps, place), met)
    elif isinstance(node, yaml.ScalarNode) and not node.style:
        yield steps, node


def _seems_cut(field: str | None, kept: str, comment: str) -> bool:
    """Tell lost words from a comment that was meant, which follows a whole sentence and starts with no number."""
    if field in _SENTENCES | _PHRASES and _NUMBER_SIGN.match(comment):
        return True
    return field in _SENTENCES and bool(kept) and not _ENDS_A_SENTENCE.search(kept)


def cut_short(tree: yaml.Node | None, source: str) -> Iterator[tuple[Steps, str]]:
    """Yield the way to each text that seems to have been cut, with the words that it lost."""
    lines = [*source.splitlines(), ""]
    for steps, node in _unquoted(tree, (), set()):
        comment = _COMMENT.match(lines[node.end_mark.line], node.end_mark.column)
        field = next((step for step in reversed(steps) if isinstance(step, str)), None)
        if comment and _seems_cut(field, node.value, comment[0]):
            yield steps, comment[0].strip()
