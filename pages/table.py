"""Our table: its rulings, the link that lets other phones join, and files to take away."""

from referee.views import our_table

our_table.rulings()
our_table.invitation()
our_table.take_away()
our_table.transfer()
our_table.other_tables()
