"""Ask: from a message to its answer. `referee.py` is the way in, and takes each message through four stages.

1. `read.py` finds the game that a message is about, and parts it into questions.
2. `find/` looks each question up, among a checked game's entries or a book's passages.
3. `work_out.py` works out a position that was typed (`positions/`), or the game in progress (`tonight/`).
4. `verdict.py` decides from those two what is shown, and how sure it is.

What comes in is a game's `GameQuestions` and a table's `TableState`. What goes out is an `Answer`, which the page and
the command draw, and its `Reply`, which other programs get. No stage calls another, and none names a game.
"""
