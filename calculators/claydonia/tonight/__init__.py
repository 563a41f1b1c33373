"""A game of Claydonia in progress: its state, its events, and how calculators reach it."""
