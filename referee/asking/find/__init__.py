"""The second stage: look a question up, in a checked game's `entries.py` or in a book's `passages.py`.

Each has a finder. Making one may be slow, as the model reads the table's new house rules, but holds up no other
table. Its `find` is then quick, and says what was found and how well it fits, but gives no verdict.
"""
