"""Around the core: asking with a table's rulings, the command line, the table store and export."""
