"""Markdown as HTML, with none of its author's words or signs taken for markup."""

import re
from contextlib import suppress

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from rules_kb.books.formats.web.placeholders import with_placeholders_escaped

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n([a-z_][\w-]*:.*?)\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_TIMES = re.compile(r"(?<=[A-Za-z0-9)])\*(?=[A-Za-z0-9(])|(?<=\d)\*\*(?=\d)")
_LINE_END = re.compile(r"\r\n?")
# Unicode keeps these two for a program's own use. They carry a sign past the parser, even inside code.
_LESS_THAN, _STAR = "\ufdd0", "\ufdd1"


def _without_front_matter(text: str) -> str:
    if opening := _FRONT_MATTER.match(text):
        with suppress(yaml.YAMLError, ValueError):
            if isinstance(yaml.safe_load(opening[1]), dict):
                return text[opening.end() :]
    return text


def _keep_typed_numbers(tokens: list[Token]) -> None:
    """Keep the numbers of a list such as "2. 4. 6.". Only items that repeat the number before them are counted on."""
    before: dict[int, str] = {}
    for token in tokens:
        if token.type == "ordered_list_open":
            before.pop(token.level + 1, None)
        elif token.type == "list_item_open" and token.info:
            if token.info != before.get(token.level):
                token.attrSet("value", token.info)
            before[token.level] = token.info


def as_html(text: str) -> str:
    text = _without_front_matter(_LINE_END.sub("\n", text))
    text = with_placeholders_escaped(text, _LESS_THAN, is_html=False)
    text = _TIMES.sub(lambda stars: _STAR * len(stars[0]), text)
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"]).use(footnote_plugin)
    footnotes: dict[str, object] = {}
    tokens = parser.parse(text, footnotes)
    _keep_typed_numbers(tokens)
    html: str = parser.renderer.render(tokens, parser.options, footnotes)
    return html.replace(_LESS_THAN, "&lt;").replace(_STAR, "*")
