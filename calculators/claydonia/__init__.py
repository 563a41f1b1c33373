"""Claydonia: attacks, monsters, the random tables, duels and powers."""
