"""A game of ClockDown in progress: its state, its events, and how calculators reach it."""
