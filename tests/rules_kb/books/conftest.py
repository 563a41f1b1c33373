import pytest

from rules_kb.books.formats import kind_of, ocr, read


@pytest.fixture
def opened(tmp_path):
    def opened(name, content):
        (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read(path, kind_of(path, name), lambda share, doing: None, name)

    return opened


@pytest.fixture
def no_ocr(monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)


@pytest.fixture
def lines(opened):
    """Read a file, and return its blocks' texts. A heading has as many # before it as its level."""

    def lines(name, content):
        return [f"{'#' * block.level} {block.text}".strip() for block in opened(name, content).blocks]

    return lines
