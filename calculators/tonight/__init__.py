"""The game in progress: a list of events that only grows, and the state that follows from it."""
