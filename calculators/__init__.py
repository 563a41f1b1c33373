"""What follows from the rules: pure functions from a scenario to an outcome that shows its work."""
