"""24/7 Rally: moves on the dial, round scoring and the score sheet."""
