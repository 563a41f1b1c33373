"""A step that gives the ruling in force, in the knowledge base's own words."""

from calculators.working import Choice, Working
from rules_kb.loading import library


def follow(working: Working, dispute: str, readings: type[Choice]) -> Choice:
    """Like `Working.reading`, and notes that reading's ruling as a step."""
    chosen = working.reading(dispute, readings)
    ruling = next(reading.ruling for reading in library()[dispute].readings if reading.id == chosen)
    working.step(f"Open point, read this way: {ruling}", dispute)
    return chosen
