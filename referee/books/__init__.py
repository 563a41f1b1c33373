"""Users' own rulebooks on this server: who may see which, adding them, and asking them."""
