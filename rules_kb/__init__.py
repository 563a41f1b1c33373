"""What the rules say: the entries of every game, search over them, and the graph of their links."""
