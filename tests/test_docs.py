"""The manual's examples run, and its links, paths, keys and limits are true."""

import json
import re

import pytest

from calculators.registry import calculators_of
from referee.api import batch
from referee.asking.reply import Reply
from referee.table import limits
from rules_kb.loading import library
from tests.backups import restore
from tests.browser.serving import ROOT

PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
EXAMPLES = [line for text in PAGES.values() for line in text.splitlines() if line.startswith('{"op"')]


@pytest.mark.parametrize("line", EXAMPLES, ids=lambda line: json.loads(line)["op"])
def test_each_batch_example_gets_a_result(line):
    assert "error" not in batch.reply(line.encode())


def test_every_op_has_an_example():
    ops = {calculator.op for game in library().games for calculator in calculators_of(game)}
    assert ops - {json.loads(line)["op"] for line in EXAMPLES} == set()


def test_the_table_file_example_imports(table):
    (example,) = re.findall(r"```json\n(.*?)```", PAGES[ROOT / "docs" / "saved-tables.md"], re.S)
    assert restore(table, example.encode()) == "Imported 2 rulings."


def anchors(page):
    headings = re.findall(r"^#+ (.+)", PAGES[page], re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page, text in PAGES.items():
        for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / file).resolve() if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, file, anchor))
    assert broken == []


def test_every_path_in_the_source_exists():
    """Shingle is the game that the manual's recipe adds."""
    named = re.findall(
        r"`((?:benchmarks|calculators|pages|referee|rules_kb|tests)/[\w/.<>-]*)`", "".join(PAGES.values())
    )
    patterns = {path.replace("<game>", "*").rstrip("/") for path in named if "shingle" not in path}
    assert len(patterns) > 50
    assert [pattern for pattern in sorted(patterns) if not any(ROOT.glob(pattern))] == []


@pytest.mark.parametrize(
    ("heading", "model"),
    [
        ("Key", "Reply"),
        ("Key in `results`", "Result"),
        ("Key in `readings`", "Reading"),
        ("Key in `worked`", "WorkedAnswer"),
        ("Key in `needs`", "NeededInput"),
        ("Key in `choices`", "NeededChoice"),
    ],
)
def test_the_keys_of_asks_reply_are_listed(heading, model):
    schema = Reply.model_json_schema(mode="serialization")
    models = {"Reply": schema, **schema["$defs"]}
    section = PAGES[ROOT / "docs" / "command-line.md"].partition("### The reply to `ask`")[2]
    table = section.partition(f"| {heading} |")[2].partition("\n\n")[0]
    first_column = " ".join(re.findall(r"^\| (.+?) \|", table, re.M))
    assert set(re.findall(r"`(\w+)`", first_column)) == set(models[model]["properties"])


def test_every_limit_of_the_store_is_stated():
    stated = re.findall(r"\d[\d,]*\d", PAGES[ROOT / "docs" / "limits.md"])
    assert [name for name, value in vars(limits).items() if name.isupper() and f"{value:,}" not in stated] == []
