"""What a table of players saves: rulings, score sheets and notes on its own components."""
