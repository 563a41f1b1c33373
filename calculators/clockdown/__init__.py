"""ClockDown: the circle, throws, captures and Break calls."""
