"""Our table: its rulings, the ways for phones to join, and files to take away."""

from referee.views import our_table

our_table.show()
