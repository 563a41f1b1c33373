"""A game of 24/7 Rally in progress: its state, its events, and how calculators reach it."""
