"""How many books a table and a server may keep, and what reading one may cost. `docs/books.md` states the same."""

TABLE_GAMES = 500  # Those that it has removed count too.
TABLE_FILES = 50
TABLE_BYTES = 1_000_000_000
SERVER_FILES = 2_000
SERVER_BYTES = 10_000_000_000
NAME_LENGTH = 60

MEMORY_BYTES = 2_000_000_000
STEP_SECONDS = 45
READING_SECONDS = 3_600
READERS = 2
UPLOADS = 8
TABLE_UPLOADS = 2
