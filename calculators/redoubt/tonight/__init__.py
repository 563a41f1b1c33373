"""A game of Spaceship Redoubt in progress: its state, its events, and how calculators reach it."""
