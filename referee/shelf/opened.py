"""The games whose books are in memory: the few that were last asked about."""

import threading
from contextlib import suppress
from functools import lru_cache

from referee.shelf import catalogue, child_process
from referee.shelf.catalogue import BookFile
from rules_kb.books.language import ENGLISH
from rules_kb.books.meaning import Meaning, was_prepared
from rules_kb.books.models import BookError, Text
from rules_kb.books.passages import Passage
from rules_kb.books.ranking import Index, Model, Ranked
from rules_kb.search.download import ModelUnavailableError
from rules_kb.search.model import shared_encoder
from rules_kb.text.scanning import rewritten, scan
from rules_kb.text.spelling import Vocabulary

IN_MEMORY = 8
_LOADING_SECONDS, _MOMENT_SECONDS = 10, 0.02
_PREPARING = "the model is still being prepared"
_embedding = threading.Lock()


class Opened:
    """A game's files in one language."""

    def __init__(self, files: tuple[BookFile, ...]) -> None:
        self._files, self._texts = files, [catalogue.sentences_of(file) for file in files]
        self.language = files[0].language
        self.index = Index(self._texts, self.language)
        self._vocabulary = Vocabulary(sentence.text for text in self._texts for sentence in text.sentences)
        self._model: Model | None = None
        self._loader: threading.Thread | None = None
        self._trouble = _PREPARING

    def _load(self) -> None:
        """Load the model for these files. A book that was added without the model is read by it now, once."""
        try:
            encoder, meanings = shared_encoder(), []
            for folder in map(catalogue.folder_of, self._files):
                if (meaning := Meaning.kept(folder, encoder)) is None:
                    with _embedding, suppress(BookError):
                        child_process.run("embed", folder)
                    meaning = Meaning.kept(folder, encoder)
                if meaning is None:
                    raise ModelUnavailableError("the model could not read this book")
                meanings.append(meaning)
            self._model = Model(encoder, meanings)
        except ModelUnavailableError as error:
            self._trouble = str(error)

    def model(self, *, wait: bool) -> Model | str:
        """Return the model, or why there is none. A download or a book's first pass is waited for only with `wait`."""
        if self._model is None:
            if self._loader is None or not self._loader.is_alive():
                self._loader = threading.Thread(target=self._load, name="book", daemon=True)
                self._loader.start()
            quick = all(was_prepared(catalogue.folder_of(file)) for file in self._files)
            patience = _LOADING_SECONDS if quick else _MOMENT_SECONDS
            self._loader.join(None if wait else patience)
        return self._model or self._trouble

    def _mended(self, question: str) -> str:
        """Return a question with its slips mended. What looks like shorthand may be one of the book's own words."""
        if self.language != ENGLISH:
            return question
        slips = (word for word in scan(question, self._vocabulary) if word.is_mended)
        slips = (word for word in slips if word.typed.lower() not in self._vocabulary)
        return rewritten(question, slips, lambda word: word.text)

    def rank(self, question: str, model: Model | None) -> Ranked:
        return self.index.rank(self._mended(question), model)

    def likeliest(self, question: str, model: Model | None, count: int) -> list[Passage]:
        return self.index.likeliest(self._mended(question), model, count)

    def place(self, passage: Passage) -> tuple[BookFile, Text, Passage]:
        """Return the file that a passage is in, and its place there."""
        at = int(self.index.starts.searchsorted(passage.start, side="right")) - 1
        start, stop, deciding = (place - int(self.index.starts[at]) for place in passage[:3])
        rival = None if passage.rival is None else passage.rival - passage.start + start
        return self._files[at], self._texts[at], Passage(start, stop, deciding, passage.chance, rival)


_opened = lru_cache(maxsize=IN_MEMORY)(Opened)


def by_language(files: list[BookFile]) -> list[Opened]:
    languages = dict.fromkeys(file.language for file in files)
    return [_opened(tuple(file for file in files if file.language == language)) for language in languages]
