"""A user's own rulebook: reading its file, cutting it into sentences, and ranking its passages."""
