"""ClockDown's calculator pages."""
