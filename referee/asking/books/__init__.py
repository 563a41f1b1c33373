"""Questions about a game that is known by its rulebook."""
