"""Add a game from its rulebook, or look after a game's files."""

from referee.views.books import files

files.show()
