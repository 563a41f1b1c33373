"""The pages of a game that is known by its rulebook, and the shelf of files."""
