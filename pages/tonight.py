"""Tonight: the game on the table, live on every phone."""

from referee.games.screens import screens_of
from referee.views.tonight import page

page.show(lambda game: screens_of(game).tonight)
