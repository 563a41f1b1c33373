"""What the model makes of a book."""

from rules_kb.books.folder import Folder
from rules_kb.books.models import Progress


def prepare(folder: Folder, progress: Progress) -> None:
    progress(1, "Done")
