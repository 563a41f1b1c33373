"""The Tonight page, and the game on the table as other pages read and change it."""
