"""Each game as players meet it, in a folder of its own."""
