"""Tonight: the game on the table, and how calculators and questions reach it."""
