"""A game of Singularity in progress: its state, its events, and how calculators reach it."""
