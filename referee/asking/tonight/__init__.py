"""Questions about the game in progress."""
