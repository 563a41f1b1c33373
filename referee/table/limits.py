"""How much a server and a table may hold. `docs/limits.md` states the same figures."""

TABLES = 5_000
RULINGS = 1_000
DOCUMENTS = 50
PREFERENCES = 3_000  # One for a game, so above all that a table and a server can add together.
QUESTION_LENGTH = 2_000
RULING_LENGTH = 2_000
RECORD_BYTES = 50_000
TABLE_BYTES = 2_000_000
HISTORY_BYTES = 20_000_000
GAMES = 5_000
GAMES_BYTES = 50_000_000
BYTES_TO_FINISH_GAMES = 5_000_000  # Beyond `GAMES_BYTES`, at which no game starts, for those that are going.
FILE_BYTES = 100_000_000  # Above all that a table can hold, so that every export can be imported.
UNDO_STEPS = 20  # For a setup or a note. A ruling keeps every change.
CHANGE_IDS_KEPT = 500
THIS_GAME_HOURS = 12
