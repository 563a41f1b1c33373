import contextlib
import io
import json

import pytest

from referee.books import adding, watching
from rules_kb.books import child
from rules_kb.books.models import BookError


@pytest.fixture
def in_process(monkeypatch):
    """The child's jobs run in this process, which saves starting one for each."""

    def run(job, folder, detail="", progress=None):
        with contextlib.redirect_stdout(output := io.StringIO()):
            child.work(job, str(folder.path), detail)
        last = json.loads(output.getvalue().splitlines()[-1])
        if "refusal" in last:
            raise BookError(last["refusal"])
        return last["result"]

    monkeypatch.setattr(watching, "run", run)


@pytest.fixture
def by_words(monkeypatch):
    monkeypatch.setenv("REFEREE_SEARCH", "words")


@pytest.fixture
def add(tmp_path, in_process):
    def add(file_name, content, owner=None, **options):
        (path := tmp_path / file_name).write_bytes(content.encode() if isinstance(content, str) else content)
        return adding.add(path, owner, **options)

    return add
