"""Reading a position out of a question. A game declares its sentences in `calculators/<game>/sentences`."""
