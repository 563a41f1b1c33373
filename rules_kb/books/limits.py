"""How large a book may be. `docs/books.md` states the same figures."""

FILE_BYTES = 250_000_000
TEXT_FILE_BYTES = 30_000_000
PAGES = 1_500
CHARACTERS = 5_000_000
TAGS = 1_000_000
PASSAGE = 600
