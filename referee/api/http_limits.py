"""What one caller may ask of the HTTP API. `docs/api.md` states the same figures."""

LARGEST_BODY = 100_000
REQUESTS_A_MINUTE = 120
MOST_WAITING = 16
SECONDS = 60  # The first question in a game may have to build its index.
