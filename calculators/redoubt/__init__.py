"""Spaceship Redoubt: challenges, a player's options, the end of the game and the deck."""
