"""How much a server and a table may hold. `docs/limits.md` states the same figures."""

TABLES = 5_000
RULINGS = 1_000
DOCUMENTS = 50
QUESTION_LENGTH = 500
RULING_LENGTH = 2_000
RECORD_BYTES = 50_000
TABLE_BYTES = 2_000_000
FILE_BYTES = 10_000_000
UNDO_STEPS = 20
REMOVED_KEPT = 20
