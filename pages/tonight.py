"""Tonight: the game on the table, live on every phone."""

from referee.views.tonight import page

page.show()
