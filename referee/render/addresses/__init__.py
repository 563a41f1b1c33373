"""A calculator's input as a URL, and back. Each game lists its own in `referee/games/<game>/addresses.py`."""
