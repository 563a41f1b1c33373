"""A user's books and checked games: adding, keeping and opening them."""
