"""The manual's examples run, and its links and limits are true."""

import json
import re

import pytest

from calculators.registry import calculators_of
from referee.api import batch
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


def test_links_lead_somewhere():
    links = [(path, link) for path, text in PAGES.items() for link in re.findall(r"\]\(([^)#]+)", text)]
    assert [link for path, link in links if not (path.parent / link).exists()] == []


def test_every_limit_of_the_store_is_stated():
    stated = re.findall(r"\d[\d,]*\d", PAGES[ROOT / "docs" / "limits.md"])
    assert [name for name, value in vars(limits).items() if name.isupper() and f"{value:,}" not in stated] == []
