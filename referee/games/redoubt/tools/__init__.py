"""Spaceship Redoubt's calculator pages. None asks for a hand or an alignment that the table has not seen."""
